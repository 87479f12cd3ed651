#include "app/dialogs/variants-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/gallery.h"
#include "app/dialogs/recipe-form.h"
#include "app/widgets/curve.h"
#include "formats/project/level-files.h"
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
  char *near;
  MwVariantSearch *search;
  /* The one last followed. */
  MwRecipe recipe;
  char *folder;
};

G_DEFINE_FINAL_TYPE (MwVariantsDialog, mw_variants_dialog, ADW_TYPE_WINDOW)

enum {
  REPLACE,
  OPEN_COPY,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static guint
count_found (MwVariantsDialog *self)
{
  return g_list_model_get_n_items (mw_variant_search_get_found (self->search));
}

static void
update_actions (MwVariantsDialog *self)
{
  g_autoptr (GPtrArray) chosen =
      self->original != NULL ? mw_gallery_dup_levels (self->gallery, FALSE) : NULL;
  gboolean is_running = mw_variant_search_is_running (self->search);

  if (chosen == NULL)
    return;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variants.replace", chosen->len == 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variants.open-copy", chosen->len == 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variants.save",
                                 count_found (self) > 0 && !is_running);
  gtk_button_set_label (self->run_button, is_running ? _ ("_Cancel") : _ ("_Generate"));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), is_running);
}

static void
found_cb (MwVariantsDialog *self)
{
  gtk_progress_bar_set_fraction (self->progress, (double) count_found (self) / self->recipe.count);
}

static void
show_curve (MwVariantsDialog *self)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < count_found (self); i++) {
    g_autoptr (MwVariant) variant =
        g_list_model_get_item (mw_variant_search_get_found (self->search), i);

    g_array_append_val (scores, mw_variant_get_candidate (variant)->difficulty.tenths);
  }
  mw_curve_set_scores (self->curve, scores, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->curve), TRUE);
}

static void
finished_cb (MwVariantsDialog *self, const char *failure)
{
  g_autofree char *cause = failure != NULL ? mw_text_to_sentence (failure) : NULL;

  if (failure == NULL && self->recipe.ramp && count_found (self) == (guint) self->recipe.count)
    show_curve (self);
  gtk_label_set_text (self->status, cause != NULL ? cause
                                    : count_found (self) > 0
                                        ? _ ("Choose a level. Ctrl+click chooses several to save.")
                                        : "");
  update_actions (self);
}

static void
run_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwVariantsDialog *self = MW_VARIANTS_DIALOG (widget);
  g_autoptr (MwGrid) keep = mw_grid_new (self->original->rows, self->original->cols);
  gboolean only_selection;

  if (mw_variant_search_is_running (self->search)) {
    mw_variant_search_cancel (self->search);
    finished_cb (self, NULL);
    return;
  }
  self->recipe = mw_recipe_form_read (self->form, self->original, &only_selection);
  mw_grid_fill (keep, only_selection ? self->selected : mw_grid_bounds (keep), TRUE);
  if (only_selection)
    mw_symmetry_spread (self->recipe.symmetry, keep);
  mw_grid_invert (keep);
  self->recipe.keep = keep;
  mw_gallery_set_original (self->gallery, self->recipe.from);
  mw_variant_search_start (self->search, &self->recipe);
  self->recipe.keep = NULL;
  found_cb (self);
  gtk_widget_set_visible (GTK_WIDGET (self->curve), FALSE);
  gtk_label_set_text (self->status, _ ("Searching…"));
  update_actions (self);
}

static void
replace_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) chosen =
      mw_gallery_dup_levels (MW_VARIANTS_DIALOG (widget)->gallery, FALSE);

  g_signal_emit (widget, signals[REPLACE], 0, MW_VARIANTS_DIALOG (widget)->original,
                 chosen->pdata[0], MW_VARIANTS_DIALOG (widget)->recipe.similarity > 0);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
open_copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) chosen =
      mw_gallery_dup_levels (MW_VARIANTS_DIALOG (widget)->gallery, FALSE);
  g_signal_emit (widget, signals[OPEN_COPY], 0, chosen->pdata[0]);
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

  if (g_str_equal (answer, "cancel"))
    return;
  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *path = mw_level_files_name (self->folder, (int) i, (int) levels->len);
    g_autoptr (GError) error = NULL;

    if (!mw_writing_run (&(MwWriting){ .format = mw_format_native (), .path = path },
                         levels->pdata[i], &(MwGuard){ .force = g_str_equal (answer, "replace") },
                         &error)) {
      mw_dialog_tell (self, _ ("Could Not Save the Level"), error->message);
      return;
    }
  }
  gtk_label_set_text (self->status, done);
}

static void
folder_chosen_cb (gpointer dialog, const char *folder)
{
  MwVariantsDialog *self = dialog;
  g_autoptr (GPtrArray) levels = mw_gallery_dup_levels (self->gallery, TRUE);
  g_autofree char *taken =
      folder != NULL ? mw_level_files_find_taken_name (folder, (int) levels->len) : NULL;
  g_autofree char *name = g_filename_display_basename (taken != NULL ? taken : "");
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "replace", _ ("_Replace"), MW_ANSWER_DESTRUCTIVE },
                               { 0 } };

  g_free (self->folder);
  self->folder = g_strdup (folder);
  if (taken != NULL)
    mw_dialog_ask (self, _ ("Replace the Levels in That Folder?"), body, answers, write_levels,
                   self);
  else if (folder != NULL)
    write_levels (self, "create");
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mw_dialog_choose (widget, _ ("Save Levels"), MW_VARIANTS_DIALOG (widget)->near, NULL,
                    folder_chosen_cb, widget);
}

static void
hidden_cb (MwVariantsDialog *self)
{
  mw_variant_search_cancel (self->search);
  g_clear_pointer (&self->original, mw_level_free);
}

static void
mw_variants_dialog_finalize (GObject *object)
{
  MwVariantsDialog *self = MW_VARIANTS_DIALOG (object);

  g_object_unref (self->search);
  g_free (self->near);
  g_free (self->folder);
  G_OBJECT_CLASS (mw_variants_dialog_parent_class)->finalize (object);
}

static void
mw_variants_dialog_class_init (MwVariantsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_variants_dialog_finalize;
  signals[REPLACE] =
      g_signal_new ("replace", MW_TYPE_VARIANTS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  signals[OPEN_COPY] = g_signal_new ("open-copy", MW_TYPE_VARIANTS_DIALOG, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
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
  self->search = mw_variant_search_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_gallery_bind (self->gallery, mw_variant_search_get_found (self->search));
  g_signal_connect_object (self->search, "finished", G_CALLBACK (finished_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_variant_search_get_found (self->search), "items-changed",
                           G_CALLBACK (found_cb), self, G_CONNECT_SWAPPED);
}

MwVariantsDialog *
mw_variants_dialog_show (GtkWindow *parent, const MwLevel *level, MwRect selected, const char *near,
                         gboolean is_campaign)
{
  MwVariantsDialog *self = g_object_new (MW_TYPE_VARIANTS_DIALOG, "transient-for", parent, "title",
                                         is_campaign ? _ ("Campaign") : _ ("Variants"), NULL);

  self->original = mw_level_copy (level);
  self->near = g_strdup (near);
  self->selected = selected;
  mw_recipe_form_prepare (self->form, self->original, !mw_rect_is_empty (selected), is_campaign);
  gtk_window_present (GTK_WINDOW (self));
  run_cb (GTK_WIDGET (self), NULL, NULL);
  return self;
}
