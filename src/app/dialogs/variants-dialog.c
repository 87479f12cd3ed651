#include "app/dialogs/variants-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/gallery.h"
#include "app/dialogs/recipe-form.h"
#include "app/widgets/curve.h"
#include "campaign/campaign-files.h"
#include "formats/like.h"
#include "formats/project/project.h"
#include "formats/text/quoting.h"

/* Room for twelve levels, if the window behind has it. */
#define WIDTH 1120
#define HEIGHT 780

struct _MwVariantsDialog {
  AdwWindow parent_instance;

  MwRecipeForm *form;
  MwGallery *gallery;
  MwCurve *curve;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkToggleButton *tint;
  GtkButton *run_button;
  GtkButton *save_button;
  GtkWidget *folder_button;

  MwVariantSearch *search;
  /* NULL unless the dialog is shown. */
  MwLevel *level;
  MwRect selected;
  char *path;
  char *folder;
  MwGameArt *art;
  MwReading *own_file;
};

G_DEFINE_FINAL_TYPE (MwVariantsDialog, mw_variants_dialog, ADW_TYPE_WINDOW)

enum {
  REPLACE,
  OPEN_COPY,
  OPEN_FOLDER,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
update (MwVariantsDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GPtrArray) chosen = NULL;
  g_autoptr (GPtrArray) saved = NULL;
  g_autofree char *save = NULL;
  gboolean is_running;

  if (self->level == NULL)
    return;
  chosen = mw_gallery_list_chosen (self->gallery, FALSE);
  saved = mw_gallery_list_chosen (self->gallery, TRUE);
  is_running = mw_variant_search_is_running (self->search);
  save = g_strdup_printf (
      ngettext ("_Save %u Level to a Folder…", "_Save %u Levels to a Folder…", saved->len),
      saved->len);
  gtk_widget_action_set_enabled (widget, "variants.replace", chosen->len == 1);
  gtk_widget_action_set_enabled (widget, "variants.open-copy", chosen->len == 1);
  gtk_widget_action_set_enabled (widget, "variants.save", saved->len > 0 && !is_running);
  gtk_button_set_label (self->save_button, save);
  gtk_button_set_label (self->run_button, is_running ? _ ("_Cancel")
                                          : mw_variant_search_count_kept (self->search) > 0
                                              ? _ ("_Generate the Rest Again")
                                              : _ ("_Generate"));
}

static void
progressed_cb (MwVariantsDialog *self)
{
  GListModel *found = mw_variant_search_get_found (self->search);
  const MwRecipe *recipe = mw_variant_search_get_recipe (self->search);
  const char *remark = mw_variant_search_get_remark (self->search);
  g_autofree char *sentence = remark != NULL ? mw_text_to_sentence (remark) : NULL;
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean is_running = mw_variant_search_is_running (self->search);
  double fraction = mw_variant_search_get_fraction (self->search);

  for (guint i = 0; i < g_list_model_get_n_items (found); i++) {
    g_autoptr (MwVariant) variant = g_list_model_get_item (found, i);

    g_array_append_val (scores, mw_variant_get_candidate (variant)->difficulty.tenths);
  }
  mw_curve_set_scores (self->curve, scores, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->curve), recipe->ramp);
  gtk_widget_set_visible (GTK_WIDGET (self->tint), recipe->from != NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), is_running);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_label_set_text (self->status,
                      is_running         ? (fraction < 1 ? _ ("Searching…") : _ ("Comparing…"))
                      : sentence != NULL ? sentence
                      : scores->len > 0
                          ? _ ("Choose a level, or pin those to keep and generate the rest again.")
                          : "");
  update (self);
}

static void
run_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwVariantsDialog *self = MW_VARIANTS_DIALOG (widget);
  gboolean only_selection;
  MwRecipe recipe = mw_recipe_form_read (self->form, self->level, &only_selection);
  MwGameOptions project = mw_project_find_game (self->path);

  recipe.project = &project;
  if (mw_variant_search_is_running (self->search))
    mw_variant_search_cancel (self->search);
  else
    mw_variant_search_start (self->search, &recipe, self->level,
                             only_selection ? self->selected : (MwRect){ 0 }, self->art);
}

static void
replace_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) chosen =
      mw_gallery_list_chosen (MW_VARIANTS_DIALOG (widget)->gallery, FALSE);
  MwVariant *variant = chosen->pdata[0];

  g_signal_emit (widget, signals[REPLACE], 0, mw_variant_get_original (variant),
                 mw_variant_get_candidate (variant)->level, mw_variant_is_similar (variant));
  gtk_window_close (GTK_WINDOW (widget));
}

/* Once it leaves this window, a variant has to remember the file that it is like. */
static MwLevel *
dup_level (MwVariantsDialog *self, MwVariant *variant)
{
  MwLevel *level = mw_level_copy (mw_variant_get_candidate (variant)->level);

  if (self->own_file != NULL && mw_variant_get_changes (variant) != NULL)
    mw_level_set_like (level, self->own_file);
  return level;
}

static void
open_copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) chosen =
      mw_gallery_list_chosen (MW_VARIANTS_DIALOG (widget)->gallery, FALSE);
  g_autoptr (MwLevel) level = dup_level (MW_VARIANTS_DIALOG (widget), chosen->pdata[0]);

  g_signal_emit (widget, signals[OPEN_COPY], 0, level);
}

static void
save_chosen (MwVariantsDialog *self, const char *folder)
{
  g_autoptr (GPtrArray) chosen = mw_gallery_list_chosen (self->gallery, TRUE);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_free);
  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *done = g_strdup_printf (
      ngettext ("Saved %u level in “%s”.", "Saved %u levels in “%s”.", chosen->len), chosen->len,
      name);
  g_autofree char *note = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < chosen->len; i++)
    g_ptr_array_add (levels, dup_level (self, chosen->pdata[i]));
  if (!mw_campaign_files_write (folder, levels, MW_CAMPAIGN_APPEND, &note, &error)) {
    mw_dialog_tell (self, _ ("Could Not Save the Level"), error->message);
    return;
  }
  g_free (self->folder);
  self->folder = g_strdup (folder);
  gtk_label_set_text (self->status, done);
  gtk_widget_set_visible (self->folder_button, TRUE);
}

static void
folder_chosen_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_auto (GStrv) paths = mw_dialog_choose_finish (result);

  if (paths != NULL)
    save_chosen (self, paths[0]);
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mw_dialog_choose_async (widget, _ ("Save Levels"), MW_VARIANTS_DIALOG (widget)->path, NULL,
                          folder_chosen_cb, widget);
}

static void
open_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MwVariantsDialog) self = g_object_ref (MW_VARIANTS_DIALOG (widget));

  gtk_widget_set_visible (widget, FALSE);
  g_signal_emit (self, signals[OPEN_FOLDER], 0, self->folder);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!mw_gallery_shrink (MW_VARIANTS_DIALOG (widget)->gallery))
    gtk_window_close (GTK_WINDOW (widget));
}

static void
hidden_cb (MwVariantsDialog *self)
{
  g_clear_pointer (&self->level, mw_level_free);
  g_signal_handlers_disconnect_by_data (self->search, self);
  mw_variant_search_cancel (self->search);
}

/* Whether the results that are there still answer the request. */
static gboolean
can_resume (const MwVariantsRequest *request)
{
  MwRect area;

  if (g_list_model_get_n_items (mw_variant_search_get_found (request->search)) == 0)
    return FALSE;
  area = mw_variant_search_get_area (request->search);
  return mw_level_equal (request->level, mw_variant_search_get_original (request->search)) &&
         (request->is_campaign || memcmp (&area, &request->selected, sizeof area) == 0 ||
          (mw_rect_is_empty (area) && mw_rect_is_empty (request->selected)));
}

static void
mw_variants_dialog_finalize (GObject *object)
{
  MwVariantsDialog *self = MW_VARIANTS_DIALOG (object);

  g_object_unref (self->search);
  mw_game_art_unref (self->art);
  g_clear_pointer (&self->own_file, mw_reading_free);
  g_free (self->path);
  g_free (self->folder);
  G_OBJECT_CLASS (mw_variants_dialog_parent_class)->finalize (object);
}

static void
mw_variants_dialog_class_init (MwVariantsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_variants_dialog_finalize;
  signals[REPLACE] =
      g_signal_new ("replace", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  signals[OPEN_COPY] = g_signal_new ("open-copy", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[OPEN_FOLDER] = g_signal_new ("open-folder", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure (MW_TYPE_CURVE);
  g_type_ensure (MW_TYPE_GALLERY);
  g_type_ensure (MW_TYPE_RECIPE_FORM);
  gtk_widget_class_install_action (widget_class, "variants.run", NULL, run_cb);
  gtk_widget_class_install_action (widget_class, "variants.replace", NULL, replace_cb);
  gtk_widget_class_install_action (widget_class, "variants.open-copy", NULL, open_copy_cb);
  gtk_widget_class_install_action (widget_class, "variants.save", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "variants.open-folder", NULL, open_folder_cb);
  gtk_widget_class_install_action (widget_class, "variants.back", NULL, back_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "variants.back", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/variants-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, gallery);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, curve);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, status);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, tint);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, run_button);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, folder_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, hidden_cb);
}

static void
mw_variants_dialog_init (MwVariantsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwVariantsDialog *
mw_variants_dialog_show (GtkWindow *parent, const MwVariantsRequest *request)
{
  MwVariantsDialog *self =
      g_object_new (MW_TYPE_VARIANTS_DIALOG, "transient-for", parent, "title",
                    request->is_campaign ? _ ("Campaign") : _ ("Variants"), NULL);
  int width = gtk_widget_get_width (GTK_WIDGET (parent));
  int height = gtk_widget_get_height (GTK_WIDGET (parent));

  self->search = g_object_ref (request->search);
  mw_gallery_bind (self->gallery, mw_variant_search_get_found (self->search), self->tint);
  self->level = mw_level_copy (request->level);
  self->path = g_strdup (request->path);
  self->selected = request->selected;
  self->art = mw_game_art_ref (request->art);
  self->own_file = request->own_file != NULL ? mw_reading_new_like (request->own_file) : NULL;
  g_signal_connect_object (self->search, "progressed", G_CALLBACK (progressed_cb), self,
                           G_CONNECT_SWAPPED);
  mw_recipe_form_prepare (self->form, self->level, mw_game_art_get_use (self->art),
                          request->difficulty, self->selected, request->is_campaign);
  if (can_resume (request)) {
    mw_recipe_form_restore (self->form, mw_variant_search_get_recipe (self->search));
    progressed_cb (self);
  } else {
    run_cb (GTK_WIDGET (self), NULL, NULL);
  }
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (WIDTH, width), MIN (HEIGHT, height));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}
