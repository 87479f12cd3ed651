#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "core/file-writing.h"
#include "core/files.h"
#include "formats/guard.h"
#include "formats/patch/copying.h"

static gboolean
write_copy (const MwPatch *patch, const char *path, gboolean force, GError **error)
{
  g_autoptr (GBytes) data = mw_patch_dup_data_for (patch, path);

  return (force || mw_patch_check_target (patch->model, path, error)) &&
         mw_file_write (path, data, error) && mw_patch_copy_references (patch->model, path, error);
}

int
mw_apply_run (GOptionContext *context, char ***arguments)
{
  g_autoptr (MwReading) model = mw_reading_new (NULL);
  g_autoptr (MwReading) edited = NULL;
  g_autoptr (MwPatch) patch = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  MwGuard guard = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write here, and leave FILE as it is"),
      N_ ("PATH") },
    MW_FORCE_OPTION (guard),
    { 0 },
  };
  const char *path;

  if (!mw_command_parse (context, entries, arguments, &model->options))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != 2)
    return mw_command_misuse (_ ("give a level, and the game’s file to write it into"));
  edited = mw_reading_new ((*arguments)[0]);
  if (!mw_command_read (edited) || !mw_command_read_model (&model, (*arguments)[1]))
    return MW_EXIT_ERROR;
  patch = mw_patch_new (model, edited->level, &error);
  if (patch == NULL) {
    fprintf (stderr, _ ("%s: not changed: %s\n"), model->source.path, error->message);
    return MW_EXIT_ERROR;
  }
  path =
      output == NULL || mw_file_is_same (output, model->source.path) ? model->source.path : output;
  if (!(path == output ? write_copy (patch, path, guard.force, &error)
                       : mw_patch_store (patch, &error)))
    return mw_command_fail_to_write (path, error);
  for (guint i = 0; i < patch->notes->len; i++)
    fprintf (stderr, _ ("%s: note: %s\n"), path, (char *) patch->notes->pdata[i]);
  return MW_EXIT_OK;
}
