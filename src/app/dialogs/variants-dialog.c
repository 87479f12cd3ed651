#include "app/dialogs/variants-dialog.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/gallery.h"
#include "app/dialogs/recipe-form.h"
#include "app/widgets/curve.h"
#include "core/level-files.h"
#include "formats/text/quoting.h"
#include "formats/writer.h"
#include "model/solving/variant-search.h"

struct _MwVariantsDialog {
  AdwWindow parent_instance;

  MwRecipeForm *form;
  MwGallery *gallery;
  MwCurve *curve;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkButton *run_button;
  MwLevel *original;
  MwRect selected;
  /* The recipe last placed, and its job while that runs. */
  MwRecipe recipe;
  MwVariantSearch *job;
  int n_found;
  guint timer;
  char *folder;
};

G_DEFINE_FINAL_TYPE (MwVariantsDialog, mw_variants_dialog, ADW_TYPE_WINDOW)

static MwWindow *
get_window (gpointer self)
{
  return MW_WINDOW (gtk_window_get_transient_for (self));
}

static void
update_actions (MwVariantsDialog *self)
{
  g_autoptr (GPtrArray) chosen =
      self->original != NULL ? mw_gallery_dup_levels (self->gallery, FALSE) : NULL;

  if (chosen == NULL)
    return;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variants.replace", chosen->len == 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variants.open-copy", chosen->len == 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variants.save",
                                 self->n_found > 0 && self->job == NULL);
  gtk_button_set_label (self->run_button, self->job != NULL ? _ ("_Cancel") : _ ("_Generate"));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), self->job != NULL);
}

static gboolean
collect_cb (gpointer data)
{
  MwVariantsDialog *self = data;
  MwCandidate found;

  for (; mw_variant_search_take_found (self->job, &found); self->n_found++) {
    mw_gallery_add (self->gallery, &found, self->recipe.from);
    mw_candidate_clear (&found);
  }
  gtk_progress_bar_set_fraction (self->progress, (double) self->n_found / self->recipe.count);
  return G_SOURCE_CONTINUE;
}

static void
show_series (MwVariantsDialog *self, const GArray *levels)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));

  mw_gallery_clear (self->gallery);
  for (guint i = 0; i < levels->len; i++) {
    mw_gallery_add (self->gallery, &g_array_index (levels, MwCandidate, i), self->recipe.from);
    g_array_append_val (scores, g_array_index (levels, MwCandidate, i).difficulty.tenths);
  }
  mw_curve_set_scores (self->curve, scores, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->curve), self->recipe.ramp);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwVariantsDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) levels = mw_variant_search_finish (result, &error);
  g_autofree char *cause = error != NULL ? mw_text_to_sentence (error->message) : NULL;
  gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (self));

  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_open)
    collect_cb (self);
  self->job = NULL;
  if (!is_open)
    return;
  if (levels != NULL)
    show_series (self, levels);
  gtk_label_set_text (self->status,
                      cause != NULL ? cause
                                    : _ ("Choose a level. Ctrl+click chooses several to save."));
  update_actions (self);
}

static void
run_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwVariantsDialog *self = MW_VARIANTS_DIALOG (widget);
  g_autoptr (MwGrid) keep = mw_grid_new (self->original->rows, self->original->cols);
  gboolean only_selection;

  if (self->job != NULL) {
    mw_variant_search_cancel (self->job);
    return;
  }
  self->recipe = mw_recipe_form_read (self->form, self->original, &only_selection);
  mw_grid_fill (keep, only_selection ? self->selected : mw_grid_bounds (keep), TRUE);
  if (only_selection)
    mw_symmetry_spread (self->recipe.symmetry, keep);
  mw_grid_invert (keep);
  self->recipe.keep = keep;
  self->job = mw_variant_search_start (&self->recipe, finished_cb, g_object_ref (self));
  self->recipe.keep = NULL;
  self->n_found = 0;
  self->timer = g_timeout_add (80, collect_cb, self);
  mw_gallery_clear (self->gallery);
  gtk_widget_set_visible (GTK_WIDGET (self->curve), FALSE);
  gtk_label_set_text (self->status, _ ("Searching…"));
  update_actions (self);
}

static void
replace_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) chosen =
      mw_gallery_dup_levels (MW_VARIANTS_DIALOG (widget)->gallery, FALSE);

  mw_window_replace_level (get_window (widget), chosen->pdata[0],
                           MW_VARIANTS_DIALOG (widget)->recipe.similarity > 0);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
open_copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) chosen =
      mw_gallery_dup_levels (MW_VARIANTS_DIALOG (widget)->gallery, FALSE);
  g_autoptr (MwDocument) document = mw_document_new (chosen->pdata[0], NULL);

  mw_document_mark_unsaved (document);
  mw_application_show_document (NULL, document, NULL);
}

static void
write_levels (gpointer dialog, const char *answer)
{
  MwVariantsDialog *self = dialog;
  g_autoptr (GPtrArray) levels = mw_gallery_dup_levels (self->gallery, TRUE);
  g_autofree char *name = g_filename_display_basename (self->folder);
  g_autofree char *done = g_strdup_printf (
      ngettext ("Saved %u level in “%s”.", "Saved %u levels in “%s”.", levels->len), levels->len,
      name);

  if (!g_str_equal (answer, "replace"))
    return;
  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *path = mw_level_files_name (self->folder, (int) i, (int) levels->len);
    g_autoptr (GError) error = NULL;

    if (!mw_writing_run (&(MwWriting){ .format = mw_format_native (), .path = path },
                         levels->pdata[i], &(MwGuard){ .force = TRUE }, &error)) {
      mw_dialog_tell (self, _ ("Could Not Save the Level"), error->message);
      return;
    }
  }
  gtk_label_set_text (self->status, done);
}

static void
folder_chosen_cb (gpointer dialog, const char *const *paths)
{
  MwVariantsDialog *self = dialog;
  g_autoptr (GPtrArray) levels = mw_gallery_dup_levels (self->gallery, TRUE);
  g_autofree char *taken =
      *paths != NULL ? mw_level_files_find_taken_name (*paths, (int) levels->len) : NULL;
  g_autofree char *name = g_filename_display_basename (taken != NULL ? taken : "");
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                               { 0 } };

  g_free (self->folder);
  self->folder = g_strdup (*paths);
  if (taken != NULL)
    mw_dialog_ask (self, _ ("Replace the Levels in That Folder?"), body, answers, write_levels);
  else if (*paths != NULL)
    write_levels (self, "replace");
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mw_dialog_choose_folder (widget, _ ("Save Levels"),
                           mw_document_get_path (mw_window_get_document (get_window (widget))),
                           folder_chosen_cb);
}

static void
hidden_cb (MwVariantsDialog *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->original, mw_level_free);
  g_clear_pointer (&self->folder, g_free);
  if (self->job != NULL)
    mw_variant_search_cancel (self->job);
}

static void
mw_variants_dialog_class_init (MwVariantsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MW_TYPE_CURVE);
  g_type_ensure (MW_TYPE_GALLERY);
  g_type_ensure (MW_TYPE_RECIPE_FORM);
  gtk_widget_class_install_action (widget_class, "variants.run", NULL, run_cb);
  gtk_widget_class_install_action (widget_class, "variants.replace", NULL, replace_cb);
  gtk_widget_class_install_action (widget_class, "variants.open-copy", NULL, open_copy_cb);
  gtk_widget_class_install_action (widget_class, "variants.save", NULL, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/variants-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, gallery);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, curve);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, status);
  gtk_widget_class_bind_template_child (widget_class, MwVariantsDialog, run_button);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);
  gtk_widget_class_bind_template_callback (widget_class, hidden_cb);
}

static void
mw_variants_dialog_init (MwVariantsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_variants_dialog_show (MwWindow *window, MwRect selected, gboolean is_campaign)
{
  MwVariantsDialog *self = g_object_new (MW_TYPE_VARIANTS_DIALOG, "transient-for", window, "title",
                                         is_campaign ? _ ("Campaign") : _ ("Variants"), NULL);

  self->original = mw_level_copy (mw_document_get_settled_level (mw_window_get_document (window)));
  self->selected = selected;
  mw_recipe_form_prepare (self->form, self->original, !mw_rect_is_empty (selected), is_campaign);
  gtk_window_present (GTK_WINDOW (self));
  run_cb (GTK_WIDGET (self), NULL, NULL);
}
