#include "app/dialogs/import-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"
#include "core/user-state.h"
#include "formats/text/quoting.h"
#include "model/document/loader.h"

struct _MwImportDialog {
  MwForm parent_instance;

  MwPreview *preview;
  GtkLabel *verdict;
  GtkLabel *remarks;
  GtkWidget *binary_group;
  GtkCheckButton *zero_is_wall;
  GtkCheckButton *one_is_wall;
  GtkWidget *parts_group;
  AdwComboRow *layer_row;
  AdwComboRow *level_row;
  GtkListBox *legend;

  MwLoader *loader;
  /* What the designer has chosen, and the reading on show. */
  MwReading *settings;
  MwReading *shown;
  gboolean needs_controls;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW_TYPE_FORM)

static void read_again (MwImportDialog *self);

static void
set_meaning (MwImportDialog *self, const char *text, MwKind kind)
{
  g_hash_table_insert (self->settings->options.meanings, g_strdup (text), GINT_TO_POINTER (kind));
}

static void
meaning_changed_cb (AdwComboRow *row, GParamSpec *pspec, MwImportDialog *self)
{
  const char *symbol = g_object_get_data (G_OBJECT (row), "symbol");
  MwKind kind = adw_combo_row_get_selected (row);

  set_meaning (self, symbol, kind);
  /* In a picture, one of the two tones is the wall and the other is not. */
  if ((g_str_equal (symbol, "dark") || g_str_equal (symbol, "light")) && kind <= MW_WALL) {
    set_meaning (self, g_str_equal (symbol, "dark") ? "light" : "dark",
                 kind == MW_WALL ? MW_FLOOR : MW_WALL);
    self->needs_controls = TRUE;
  }
  read_again (self);
}

static void
binary_toggled_cb (MwImportDialog *self)
{
  gboolean one = gtk_check_button_get_active (self->one_is_wall);

  set_meaning (self, "0", one ? MW_FLOOR : MW_WALL);
  set_meaning (self, "1", one ? MW_WALL : MW_FLOOR);
  if (!self->is_filling)
    read_again (self);
}

static void
part_changed_cb (MwImportDialog *self, GParamSpec *pspec, AdwComboRow *row)
{
  char **setting =
      row == self->layer_row ? &self->settings->options.layer : &self->settings->options.level_name;
  GtkStringObject *item = adw_combo_row_get_selected_item (row);

  if (self->is_filling || item == NULL)
    return;
  g_free (*setting);
  *setting = row == self->layer_row && adw_combo_row_get_selected (row) == 0
                 ? NULL
                 : g_strdup (gtk_string_object_get_string (item));
  if (row == self->level_row)
    g_clear_pointer (&self->settings->options.layer, g_free);
  g_hash_table_remove_all (self->settings->options.meanings);
  self->needs_controls = TRUE;
  read_again (self);
}

static void
add_legend_row (MwImportDialog *self, const MwSymbol *symbol)
{
  const char *const kinds[] = {
    [MW_FLOOR] = _ ("Floor"), [MW_WALL] = _ ("Wall"),   [MW_START] = _ ("Start"),
    [MW_END] = _ ("End"),     [MW_TREAT] = _ ("Treat"), NULL
  };
  g_autoptr (GtkStringList) model = gtk_string_list_new (kinds);
  g_autofree char *quoted =
      *symbol->text != '\0' ? mw_text_quote (symbol->text) : g_strdup (_ ("Blank"));
  g_autofree char *title = g_markup_escape_text (quoted, -1);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%d cell", "%d cells", symbol->count), symbol->count);
  GObject *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "subtitle", count, "model",
                               model, "selected", symbol->kind, NULL);

  g_object_set_data_full (row, "symbol", g_strdup (symbol->text), g_free);
  g_signal_connect (row, "notify::selected", G_CALLBACK (meaning_changed_cb), self);
  gtk_list_box_append (self->legend, GTK_WIDGET (row));
}

static gboolean
fill_chooser (AdwComboRow *row, const char *first, const GPtrArray *names, guint chosen)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *[]){ first, NULL });

  for (guint i = 0; i < names->len; i++)
    gtk_string_list_append (model, names->pdata[i]);
  adw_combo_row_set_model (row, G_LIST_MODEL (model));
  adw_combo_row_set_selected (row, chosen);
  gtk_widget_set_visible (GTK_WIDGET (row), names->len > 1);
  return names->len > 1;
}

static int
last_answer (const MwReading *reading)
{
  g_autofree char *folder =
      g_path_get_dirname (reading->source.path != NULL ? reading->source.path : "");

  g_autofree char *digit = mw_user_state_recall ("imports", folder, "wall");

  return digit != NULL ? g_str_equal (digit, "1") : -1;
}

static void
fill_controls (MwImportDialog *self, const MwReading *reading)
{
  gboolean has_layers;
  gboolean has_levels;
  GtkWidget *row;
  int wall = 1;

  self->is_filling = TRUE;
  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->legend))) != NULL)
    gtk_list_box_remove (self->legend, row);
  for (guint i = 0; i < reading->legend->len; i++) {
    const MwSymbol *symbol = &g_array_index (reading->legend, MwSymbol, i);

    if (reading->is_binary && (g_str_equal (symbol->text, "0") || g_str_equal (symbol->text, "1")))
      wall = (symbol->text[0] == '1') == (symbol->kind == MW_WALL);
    else
      add_legend_row (self, symbol);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->legend),
                          gtk_widget_get_first_child (GTK_WIDGET (self->legend)) != NULL);
  gtk_widget_set_visible (self->binary_group, reading->is_binary);
  gtk_check_button_set_active (wall ? self->one_is_wall : self->zero_is_wall, TRUE);
  has_layers = fill_chooser (self->layer_row, _ ("Automatic"), reading->layers,
                             reading->options.layer != NULL ? reading->chosen_layer + 1 : 0);
  has_levels = fill_chooser (self->level_row, NULL, reading->levels, reading->chosen_level);
  gtk_widget_set_visible (self->parts_group, has_layers || has_levels);
  self->is_filling = FALSE;
  if (reading->is_binary && !reading->has_evidence && last_answer (reading) >= 0)
    gtk_check_button_set_active (last_answer (reading) ? self->one_is_wall : self->zero_is_wall,
                                 TRUE);
}

static void
show_result (MwImportDialog *self, const MwConnectivity *connectivity, const GError *error)
{
  const MwReading *reading = self->shown;
  g_autofree char *problem =
      error != NULL || reading->question != NULL
          ? mw_text_to_sentence (error != NULL ? error->message : reading->question)
          : NULL;
  g_autofree char *notes = mw_reading_describe_notes (reading, "\n");
  g_autofree char *remarks =
      g_strstrip (g_strconcat (problem != NULL ? problem : "", "\n", notes, NULL));
  g_autofree char *summary = NULL;

  if (connectivity != NULL) {
    MwVerdict verdict = mw_connectivity_get_verdict (connectivity);
    g_autofree char *sentence = mw_verdict_get_status (&verdict) == MW_SOLVABLE
                                    ? g_strdup (_ ("Solvable"))
                                    : mw_verdict_describe (&verdict, NULL);

    /* Translators: the size of a level, then its verdict. */
    summary = g_strdup_printf (_ ("%d wide, %d high · %s"), reading->level->cols,
                               reading->level->rows, sentence);
  }

  gtk_label_set_text (self->verdict, summary != NULL ? summary : "");
  gtk_label_set_text (self->remarks, remarks);
  mw_preview_set_level (self->preview, connectivity != NULL ? reading->level : NULL);
  mw_form_set_acceptable (MW_FORM (self), connectivity != NULL);
}

static void
loaded_cb (MwImportDialog *self, MwLoad *load)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  g_clear_pointer (&self->shown, mw_reading_free);
  self->shown = g_steal_pointer (&load->reading);
  show_result (self, load->connectivity, load->error);
  /* Even a level that cannot be read leaves the others to choose from. */
  if (self->needs_controls) {
    self->needs_controls = FALSE;
    fill_controls (self, self->shown);
  }
}

static void
read_again (MwImportDialog *self)
{
  mw_form_set_acceptable (MW_FORM (self), FALSE);
  mw_loader_start (self->loader, mw_reading_new_like (self->settings));
}

static gboolean
mw_import_dialog_accept (MwForm *form)
{
  MwImportDialog *self = MW_IMPORT_DIALOG (form);

  if (gtk_widget_get_visible (self->binary_group) && self->shown->source.path != NULL) {
    g_autofree char *folder = g_path_get_dirname (self->shown->source.path);

    mw_user_state_remember ("imports", folder, "wall",
                            gtk_check_button_get_active (self->one_is_wall) ? "1" : "0");
  }
  mw_form_return (form, self->shown);
  return FALSE;
}

static void
mw_import_dialog_finalize (GObject *object)
{
  MwImportDialog *self = MW_IMPORT_DIALOG (object);

  g_object_unref (self->loader);
  g_clear_pointer (&self->settings, mw_reading_free);
  g_clear_pointer (&self->shown, mw_reading_free);
  G_OBJECT_CLASS (mw_import_dialog_parent_class)->finalize (object);
}

static void
mw_import_dialog_class_init (MwImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_import_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_import_dialog_accept;
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, binary_group);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, zero_is_wall);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, one_is_wall);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, parts_group);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, layer_row);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, level_row);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, legend);
  gtk_widget_class_bind_template_callback (widget_class, binary_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, part_changed_cb);
}

static void
mw_import_dialog_init (MwImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->loader = mw_loader_new (TRUE);
  g_signal_connect_object (self->loader, "finished", G_CALLBACK (loaded_cb), self,
                           G_CONNECT_SWAPPED);
}

MwForm *
mw_import_dialog_show (GtkWindow *parent, const MwReading *reading)
{
  g_autofree char *name = reading->source.path != NULL
                              ? g_filename_display_basename (reading->source.path)
                              : g_strdup (_ ("Pasted Text"));
  MwImportDialog *self =
      g_object_new (MW_TYPE_IMPORT_DIALOG, "transient-for", parent, "title", name, NULL);

  self->settings = mw_reading_new_like (reading);
  self->needs_controls = TRUE;
  gtk_window_present (GTK_WINDOW (self));
  read_again (self);
  return MW_FORM (self);
}
