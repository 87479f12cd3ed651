#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "core/files.h"
#include "formats/patch/completing.h"
#include "formats/patch/copying.h"

/* Nothing tells whether one that is there was edited by hand. */
static gboolean
add_companions (const MwPatch *patch, const char *path, gboolean force, MwFileBatch *batch,
                GError **error)
{
  g_autoptr (GArray) copies = mw_patch_list_companions (patch, path);

  if (copies->len > 0 && g_str_equal (path, "-"))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the level is in several files, so give -o a name"));
  for (guint i = 0; i < copies->len; i++) {
    const MwCompanionCopy *copy = &g_array_index (copies, MwCompanionCopy, i);
    g_autofree char *stamp = force ? NULL : mw_file_batch_dup_stamp (copy->path);
    g_autoptr (GBytes) old = mw_file_read_regular (copy->path, NULL, NULL);

    if (!force && g_file_test (copy->path, G_FILE_TEST_EXISTS) &&
        (old == NULL || !g_bytes_equal (old, copy->data)))
      return mw_fail (error, MW_ERROR_WOULD_DESTROY, "%s", copy->path);
    mw_file_batch_add (batch, copy->path, copy->data, stamp);
  }
  return TRUE;
}

static gboolean
add_copy (const MwPatch *patch, const char *path, gboolean force, MwFileBatch *batch,
          GError **error)
{
  g_autofree char *stamp = force ? NULL : mw_file_batch_dup_stamp (path);
  g_autoptr (GBytes) data = mw_patch_dup_data_for (patch, path, error);

  if (data == NULL || !(force || mw_patch_check_target (patch->model, path, error)))
    return FALSE;
  mw_file_batch_add (batch, path, data, stamp);
  return add_companions (patch, path, force, batch, error) &&
         mw_patch_copy_references (patch->model, path, batch, error);
}

/* A .maze file is not patched but replaced, which is more likely two arguments in the wrong order.
 */
static gboolean
check_model (const MwPatch *patch, const char *path, const MwGuard *guard, GError **error)
{
  return patch->model->format != mw_format_native () ||
         mw_guard_check (guard, &(MwWriting){ mw_format_native (), path }, patch->data, error);
}

int
mw_apply_run (GOptionContext *context, char ***arguments)
{
  g_autoptr (MwReading) model = mw_reading_new (NULL);
  g_autoptr (MwReading) edited = NULL;
  g_autoptr (MwLevel) level = NULL;
  g_autoptr (MwPatch) patch = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();
  g_autofree char *output = NULL;
  MwGuard guard = { .spares_levels = TRUE };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write here, and leave FILE as it is"),
      N_ ("PATH") },
    { "force", 0, 0, G_OPTION_ARG_NONE, &guard.force,
      N_ ("Delete objects that have properties or are referred to, and replace what is in the way"),
      NULL },
    { 0 },
  };
  const char *path;

  if (!mw_command_parse (context, entries, arguments, &model->options))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != 2)
    return mw_command_misuse (_ ("give a level, and the game’s file to write it into"));
  edited = mw_reading_new ((*arguments)[0]);
  model->source.path = g_strdup ((*arguments)[1]);
  if (!mw_command_read (edited) || !mw_command_read_model (&model))
    return MW_EXIT_ERROR;
  level = model->format == mw_format_native () ? mw_level_copy (edited->level)
                                               : mw_level_complete (edited, model);
  patch = mw_patch_new (model, level, NULL, &error);
  path =
      output == NULL || mw_file_is_same (output, model->source.path) ? model->source.path : output;
  if (patch == NULL || (path != output && !mw_patch_check_in_place (patch, &error))) {
    fprintf (stderr, _ ("%s: not changed: %s\n"), model->source.path, error->message);
    return MW_EXIT_ERROR;
  }
  if (!guard.force && !mw_patch_check_losses (patch, &error)) {
    fprintf (stderr, _ ("%s: not changed, since this would be deleted: %s; --force deletes it\n"),
             path, error->message);
    return MW_EXIT_ERROR;
  }
  mw_patch_note_unwritten (patch, path == output);
  if (path != output)
    mw_patch_add_to_batch (patch, batch);
  if (!check_model (patch, path, &guard, &error) ||
      (path == output && !add_copy (patch, path, guard.force, batch, &error)) ||
      !mw_file_batch_commit (batch, path, patch->notes, &error))
    return mw_command_fail_to_write (path, error);
  mw_command_print_clauses (path, patch->notes);
  return MW_EXIT_OK;
}
