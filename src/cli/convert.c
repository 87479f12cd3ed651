#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/writing-options.h"

int
mw_convert_run (GOptionContext *context, char ***arguments)
{
  g_autoptr (MwReading) reading = mw_reading_new (NULL);
  g_autofree char *loss = NULL;
  g_auto (MwWritingOptions) options = { 0 };
  const MwWriting *writing = &options.writing;

  mw_writing_options_add (&options, context);
  if (!mw_command_parse (context, (GOptionEntry[]){ { 0 } }, arguments, &reading->options))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != 2)
    return mw_command_misuse (_ ("give one file to read and one to write"));
  reading->source.path = g_strdup ((*arguments)[0]);
  if (!mw_writing_options_settle (&options, (*arguments)[1]) || !mw_command_read (reading))
    return MW_EXIT_ERROR;
  options.writing.project = mw_project_get_game (reading->project);
  options.guard.successor = reading->level;
  if (mw_command_write (*writing, reading->level, &options.guard) != MW_EXIT_OK)
    return MW_EXIT_ERROR;
  loss = mw_format_describe_loss (writing->format, reading->level);
  if (loss != NULL)
    fprintf (stderr, _ ("%s: note: this format cannot hold: %s\n"), writing->path, loss);
  return MW_EXIT_OK;
}
