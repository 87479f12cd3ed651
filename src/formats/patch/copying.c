#include "formats/patch/copying.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/companions.h"
#include "formats/reader.h"

static gboolean
is_left_behind (const MwReading *model, const char *path, const char *reference)
{
  g_autofree char *from = mw_file_locate_reference (model->source.path, reference);
  g_autofree char *to = mw_file_locate_reference (path, reference);

  return g_file_test (from, G_FILE_TEST_IS_REGULAR) && !g_file_test (to, G_FILE_TEST_EXISTS);
}

/* A copy of a file from elsewhere would land outside the folder that was asked for. */
static gboolean
needs_new_references (const MwReading *model, const char *path)
{
  g_autofree char *folder = mw_file_locate_reference (model->source.path, ".");

  for (guint i = 0; i < model->references->len; i++) {
    g_autofree char *file =
        mw_file_locate_reference (model->source.path, model->references->pdata[i]);

    if (is_left_behind (model, path, model->references->pdata[i]) &&
        mw_file_get_name_below (folder, file) != file + strlen (folder) + 1)
      return TRUE;
  }
  return FALSE;
}

static void
redirect (const MwReading *model, const char *path, MwTreeEdit *edit, const GPtrArray *nodes)
{
  for (guint i = 0; i < nodes->len; i++) {
    const char *reference = mw_node_string (nodes->pdata[i]);
    gboolean is_relative = reference != NULL && *reference != '\0' && *reference != ':' &&
                           !g_path_is_absolute (reference) && g_uri_peek_scheme (reference) == NULL;
    g_autofree char *file =
        is_relative ? mw_file_locate_reference (model->source.path, reference) : NULL;
    g_autofree char *reached = is_relative ? mw_file_locate_reference (path, reference) : NULL;
    g_autofree char *relative =
        g_strcmp0 (file, reached) != 0 ? mw_file_make_reference (path, file) : NULL;

    if (relative != NULL)
      mw_tree_edit_set_string (edit, nodes->pdata[i], relative);
  }
}

GBytes *
mw_patch_dup_data_for (const MwPatch *self, const char *path, GError **error)
{
  const MwReading *model = self->model;
  const MwSource *patched;
  g_autoptr (GPtrArray) needed = g_ptr_array_new ();
  g_autoptr (GPtrArray) mentioned = g_ptr_array_new ();
  g_autoptr (MwFileEdit) copy = NULL;

  if (model->format->adapt_copy == NULL &&
      (g_str_equal (path, "-") || model->format->prepare_copy == NULL))
    return g_bytes_ref (self->data);
  patched = mw_patch_get_result (self, 0);
  copy = mw_file_edit_new (patched, model->format->adapt_copy == NULL
                                        ? mw_tree_get_root (patched->tree, NULL, NULL)
                                        : NULL);
  if (model->format->adapt_copy != NULL)
    model->format->adapt_copy (patched, path, mw_tree_edit_open (copy->edit, NULL));
  else
    model->format->prepare_copy (copy->root, copy->edit, needed, mentioned);
  if (model->format->state_game != NULL)
    model->format->state_game (copy->root, copy->edit, self->level);
  if (needs_new_references (model, path))
    redirect (model, path, copy->edit, needed);
  redirect (model, path, copy->edit, mentioned);
  return mw_file_edit_finish (copy, error) ? g_bytes_ref (copy->result.data) : NULL;
}

static void
companion_copy_clear (gpointer copy)
{
  g_free (((MwCompanionCopy *) copy)->path);
}

GArray *
mw_patch_list_companions (const MwPatch *self, const char *path)
{
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (MwCompanionCopy));

  g_array_set_clear_func (copies, companion_copy_clear);
  for (guint i = 0; i < self->model->overlays->len; i++) {
    const MwReading *overlay = self->model->overlays->pdata[i];
    GBytes *data = overlay->source.data;

    if (overlay->companion_pattern == NULL)
      continue;
    for (guint n = 1; mw_patch_get_result (self, n) != NULL; n++)
      if (g_str_equal (mw_patch_get_result (self, n)->path, overlay->source.path))
        data = mw_patch_get_result (self, n)->data;
    g_array_append_vals (copies,
                         &(MwCompanionCopy){ mw_companion_locate_copy (overlay, path), data }, 1);
  }
  return copies;
}

gboolean
mw_patch_check_target (const MwReading *model, const char *path, GError **error)
{
  g_autoptr (MwReading) old = mw_reading_new_with_options (path, &model->options);
  g_autoptr (MwPatch) patch = NULL;
  g_autoptr (GBytes) again = NULL;

  if (g_str_equal (path, "-") || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  old->project = model->project != NULL ? mw_project_ref (model->project) : NULL;
  old->options.ignores_project = TRUE;
  patch = mw_reading_run (old, NULL) ? mw_patch_new (model, old->level, NULL, NULL) : NULL;
  again = patch != NULL ? mw_patch_dup_data_for (patch, path, NULL) : NULL;
  if (old->source.data != NULL && (g_bytes_get_size (old->source.data) == 0 ||
                                   (again != NULL && g_bytes_equal (again, old->source.data))))
    return TRUE;
  return mw_fail (error, MW_ERROR_WOULD_DESTROY,
                  _ ("contents that were not made from this model as it is now"));
}

gboolean
mw_patch_copy_references (const MwReading *model, const char *path, MwFileBatch *batch,
                          GError **error)
{
  gboolean copies = !g_str_equal (path, "-") && !needs_new_references (model, path);

  for (guint i = 0; copies && i < model->references->len; i++) {
    g_autofree char *from =
        mw_file_locate_reference (model->source.path, model->references->pdata[i]);
    g_autofree char *to = mw_file_locate_reference (path, model->references->pdata[i]);
    g_autoptr (GBytes) contents = NULL;

    if (!is_left_behind (model, path, model->references->pdata[i]) || mw_file_batch_has (batch, to))
      continue;
    contents = mw_file_read_regular (from, NULL, error);
    if (contents == NULL) {
      g_prefix_error (error, "%s: ", from);
      return FALSE;
    }
    mw_file_batch_add_with_folder (batch, to, contents, NULL);
  }
  return TRUE;
}
