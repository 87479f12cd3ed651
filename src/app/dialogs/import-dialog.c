#include "app/dialogs/import-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/widgets/legend-editor.h"
#include "app/widgets/preview.h"
#include "campaign/remembering.h"
#include "core/user-state.h"
#include "formats/grid/naming.h"
#include "formats/text/quoting.h"
#include "model/document/loader.h"
#include "model/sandbox/granted-folders.h"

struct _MwImportDialog {
  MwForm parent_instance;

  MwPreview *preview;
  GtkLabel *verdict;
  GtkLabel *remarks;
  GtkWidget *binary_group;
  GtkCheckButton *zero_is_wall;
  GtkCheckButton *one_is_wall;
  GtkWidget *doubtful_group;
  GtkCheckButton *doubtful_floor;
  GtkCheckButton *doubtful_wall;
  GtkWidget *parts_group;
  AdwComboRow *layer_row;
  AdwComboRow *level_row;
  MwLegendEditor *legend;
  AdwComboRow *wrap_row;
  GtkEditable *start_row;
  GtkEditable *sides_row;
  GtkCheckButton *remember;

  MwLoader *loader;
  /* What the designer has chosen, and the reading on show. */
  MwReading *settings;
  MwReading *shown;
  gboolean needs_controls;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW_TYPE_FORM)

static void read_again (MwImportDialog *self);

/* A legend replaces every guess, so the first answer keeps those that it does not change. */
static MwLegend *
edit_legend (MwImportDialog *self)
{
  MwReadOptions *options = &self->settings->options;
  g_autoptr (MwLegend) old = options->legend;

  options->legend =
      old != NULL ? mw_legend_new_merged (old, NULL) : mw_naming_dup_legend (self->shown);
  return options->legend;
}

static void
assigned_cb (MwImportDialog *self, char **values, const char *name)
{
  MwLegend *legend = edit_legend (self);
  MwMeaning meaning = mw_meaning_named (name);

  for (char **value = values; *value != NULL; value++) {
    gboolean is_dark = g_str_equal (*value, "dark");

    mw_legend_set (legend, *value, meaning);
    /* In a picture, one of the two tones is the wall and the other is not. */
    if (is_dark || g_str_equal (*value, "light"))
      mw_legend_set (legend, is_dark ? "light" : "dark",
                     (MwMeaning){ meaning.kind == MW_WALL ? MW_FLOOR : MW_WALL });
    if (g_str_equal (*value, "0") || g_str_equal (*value, "1"))
      gtk_widget_set_visible (self->binary_group, FALSE);
  }
  read_again (self);
}

static void
binary_toggled_cb (MwImportDialog *self)
{
  gboolean one = gtk_check_button_get_active (self->one_is_wall);
  MwLegend *legend = edit_legend (self);

  mw_legend_set (legend, one ? "1" : "0", (MwMeaning){ MW_WALL });
  mw_legend_set (legend, one ? "0" : "1", (MwMeaning){ MW_FLOOR });
  read_again (self);
}

static void
doubtful_toggled_cb (MwImportDialog *self, GtkCheckButton *button)
{
  if (self->is_filling || !gtk_check_button_get_active (button))
    return;
  self->settings->options.doubtful =
      button == self->doubtful_wall ? MW_DOUBTFUL_WALL : MW_DOUBTFUL_FLOOR;
  read_again (self);
}

static void
wrap_changed_cb (MwImportDialog *self)
{
  if (self->is_filling)
    return;
  self->settings->options.has_wrap = TRUE;
  self->settings->options.wrap = adw_combo_row_get_selected (self->wrap_row);
  read_again (self);
}

static void
typed_cb (MwImportDialog *self)
{
  if (!self->is_filling)
    read_again (self);
}

static void
preview_pressed_cb (MwImportDialog *self, int n_presses, double x, double y)
{
  MwCell cell = mw_preview_locate (self->preview, x, y);
  g_autofree char *text = g_strdup_printf ("%d,%d", cell.row, cell.col);

  if (mw_cell_is_set (cell) && self->shown->level != NULL &&
      mw_level_is_walkable (self->shown->level, cell))
    gtk_editable_set_text (self->start_row, text);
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
  self->needs_controls = TRUE;
  read_again (self);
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

static gboolean
has_unknown_symbols (const MwReading *reading)
{
  for (guint i = 0; i < reading->symbols->len; i++)
    if (!g_array_index (reading->symbols, MwSymbol, i).has_meaning)
      return reading->question != NULL;
  return FALSE;
}

static void
fill_binary (MwImportDialog *self, const MwReading *reading)
{
  int wall = reading->has_evidence ? -1 : last_answer (reading);

  for (guint i = 0; wall < 0 && i < reading->symbols->len; i++) {
    const MwSymbol *symbol = &g_array_index (reading->symbols, MwSymbol, i);

    if (g_str_equal (symbol->text, "0") || g_str_equal (symbol->text, "1"))
      wall = (symbol->text[0] == '1') == (symbol->meaning.kind == MW_WALL);
  }
  gtk_widget_set_visible (self->binary_group, TRUE);
  gtk_check_button_set_active (wall ? self->one_is_wall : self->zero_is_wall, TRUE);
}

static void
fill_controls (MwImportDialog *self, const MwReading *reading)
{
  gboolean has_layers;
  gboolean has_levels;

  self->is_filling = TRUE;
  has_layers = fill_chooser (self->layer_row, _ ("Automatic"), reading->layers,
                             reading->settings.layer != NULL ? reading->chosen_layer + 1 : 0);
  has_levels = fill_chooser (self->level_row, NULL, reading->levels, reading->chosen_level);
  gtk_widget_set_visible (self->parts_group, has_layers || has_levels);
  if (reading->level != NULL)
    adw_combo_row_set_selected (self->wrap_row, reading->level->details.wrap);
  self->is_filling = FALSE;
  if (reading->is_binary && !has_unknown_symbols (reading))
    fill_binary (self, reading);
}

static void
fill_entries (MwImportDialog *self, const MwReadOptions *options)
{
  g_autofree char *start = g_strdup_printf ("%d,%d", options->start.row, options->start.col);
  g_autofree char *sides = mw_sides_to_text (&options->sides);

  self->is_filling = TRUE;
  gtk_editable_set_text (self->start_row, mw_cell_is_set (options->start) ? start : "");
  gtk_editable_set_text (self->sides_row, sides);
  self->is_filling = FALSE;
}

static void
show_guesses (MwImportDialog *self, const MwReading *reading)
{
  MwDoubtful doubtful = reading->settings.doubtful;
  gboolean is_shown =
      reading->rests_on_guess || (reading->guesses != NULL && doubtful != MW_DOUBTFUL_UNSETTLED);

  self->is_filling = TRUE;
  gtk_check_button_set_active (self->doubtful_floor, doubtful == MW_DOUBTFUL_FLOOR);
  gtk_check_button_set_active (self->doubtful_wall, doubtful == MW_DOUBTFUL_WALL);
  self->is_filling = FALSE;
  gtk_widget_set_visible (self->doubtful_group, is_shown);
  mw_preview_set_art (self->preview, NULL, is_shown ? reading->guesses : NULL);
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

  if (connectivity != NULL && !reading->rests_on_guess) {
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
  show_guesses (self, reading);
  mw_form_set_acceptable (MW_FORM (self), connectivity != NULL && !reading->rests_on_guess);
}

static void
loaded_cb (MwImportDialog *self, MwLoad *load)
{
  if (load == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  g_clear_pointer (&self->shown, mw_reading_free);
  self->shown = g_steal_pointer (&load->reading);
  show_result (self, load->connectivity, load->error);
  if (load->error == NULL || self->shown->symbols->len > 0)
    mw_legend_editor_set_symbols (self->legend, self->shown->symbols);
  /* Even a level that cannot be read leaves the others to choose from. */
  if (self->needs_controls) {
    self->needs_controls = FALSE;
    fill_controls (self, self->shown);
  }
}

static gboolean
apply_entry (MwImportDialog *self, const char *name, GtkEditable *row, GError **error)
{
  const char *text = gtk_editable_get_text (row);

  return *text == '\0' || mw_read_options_set (&self->settings->options, name, text, error);
}

static void
read_again (MwImportDialog *self)
{
  g_autoptr (GError) error = NULL;

  mw_form_set_acceptable (MW_FORM (self), FALSE);
  self->settings->options.start = MW_NO_CELL;
  self->settings->options.sides = (MwSides){ 0 };
  if (apply_entry (self, "start", self->start_row, &error) &&
      apply_entry (self, "sides", self->sides_row, &error)) {
    mw_loader_start (self->loader, mw_reading_new_like (self->settings));
  } else {
    g_autofree char *sentence = mw_text_to_sentence (error->message);

    mw_loader_cancel (self->loader);
    gtk_label_set_text (self->remarks, sentence);
  }
}

/* A guess that the designer has accepted must hold when the file is read again, unasked. */
static void
keep_guesses (MwReading *reading)
{
  MwLegend *legend;

  if (!reading->is_binary && !reading->may_be_board && !has_unknown_symbols (reading))
    return;
  legend = mw_naming_dup_legend (reading);
  g_clear_pointer (&reading->settings.legend, mw_legend_unref);
  g_clear_pointer (&reading->options.legend, mw_legend_unref);
  reading->settings.legend = legend;
  reading->options.legend = mw_legend_ref (legend);
}

static gboolean
mw_import_dialog_accept (MwForm *form)
{
  MwImportDialog *self = MW_IMPORT_DIALOG (form);
  g_autoptr (GError) error = NULL;

  keep_guesses (self->shown);
  if (gtk_check_button_get_active (self->remember) && !mw_project_remember (self->shown, &error)) {
    mw_dialog_tell (self, _ ("Could Not Write mazewright.ini"), error->message);
    return FALSE;
  }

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
  g_type_ensure (MW_TYPE_LEGEND_EDITOR);
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, binary_group);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, zero_is_wall);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, one_is_wall);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, parts_group);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, doubtful_group);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, doubtful_floor);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, doubtful_wall);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, layer_row);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, level_row);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, legend);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, wrap_row);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, start_row);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, sides_row);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, remember);
  gtk_widget_class_bind_template_callback (widget_class, assigned_cb);
  gtk_widget_class_bind_template_callback (widget_class, wrap_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, preview_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, binary_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, doubtful_toggled_cb);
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
  if (reading->levels->len > 1 && reading->settings.level_name == NULL)
    self->settings->options.level_name = g_strdup (reading->levels->pdata[0]);
  self->needs_controls = TRUE;
  fill_entries (self, &reading->options);
  gtk_widget_set_visible (GTK_WIDGET (self->remember),
                          reading->source.path != NULL &&
                              !mw_granted_is_alone (reading->source.path));
  gtk_window_present (GTK_WINDOW (self));
  read_again (self);
  return MW_FORM (self);
}
