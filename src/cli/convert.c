#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "formats/format.h"

static char *
list_formats (void)
{
  GString *names = g_string_new (NULL);

  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->write != NULL)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", format->name);
  return g_string_free (names, FALSE);
}

/* A file cannot hold what `check` can be asked about: a marker on a wall, or two on one cell. */
static gboolean
settle_markers (MwReading *reading, GError **error)
{
  MwLevel *level = reading->level;
  const MwCell markers[] = { level->details.start, level->details.end };

  if (mw_cell_is_set (markers[0]) && mw_cell_equal (markers[0], markers[1]))
    return mw_reading_fail (reading, 0, error,
                            _ ("the start and the end need a cell each, but both are at %d,%d"),
                            markers[0].row, markers[0].col);
  for (int i = 0; i < 2; i++) {
    if (mw_grid_get (level->walls, markers[i]))
      return mw_reading_fail (reading, 0, error,
                              _ ("%d,%d is a wall, and cannot hold the start or the end"),
                              markers[i].row, markers[i].col);
    if (mw_grid_get (level->treats, markers[i]))
      mw_reading_note (reading, _ ("the marker at %d,%d replaces a treat"), markers[i].row,
                       markers[i].col);
    mw_grid_set (level->treats, markers[i], FALSE);
  }
  return TRUE;
}

int
mw_convert_run (GOptionContext *context, char ***arguments)
{
  g_autoptr (MwReading) reading = mw_reading_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *formats = list_formats ();
  g_autofree char *format_help =
      g_strdup_printf (_ ("Write this format, whatever OUT’s extension: %s"), formats);
  g_autofree char *to = NULL;
  g_autofree char *loss = NULL;
  MwWriting writing = { 0 };
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, format_help, N_ ("FORMAT") },
    { 0 },
  };

  if (!mw_command_parse (context, entries, arguments, reading))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != 2)
    return mw_command_misuse (_ ("give one file to read and one to write"));
  reading->path = g_strdup ((*arguments)[0]);
  writing.path = (*arguments)[1];
  writing.format = to != NULL                        ? mw_format_named (to)
                   : g_str_equal (writing.path, "-") ? mw_format_native ()
                                                     : mw_format_for_path (writing.path);
  if (writing.format == NULL)
    return mw_command_misuse (
        _ ("“%s” names no format that can be written; use --to with one of: %s"),
        to != NULL ? to : writing.path, formats);

  if (!mw_reading_run (reading, &error) || !settle_markers (reading, &error)) {
    mw_command_print_error (reading, error);
    return MW_EXIT_ERROR;
  }
  mw_command_print_notes (reading, reading->path);
  if (!mw_format_save (reading->level, &writing, &error)) {
    fprintf (stderr, "%s: %s\n", writing.path, error->message);
    return MW_EXIT_ERROR;
  }
  loss = mw_format_describe_loss (writing.format, reading->level);
  if (loss != NULL)
    fprintf (stderr, _ ("%s: note: this format cannot hold: %s\n"), writing.path, loss);
  return MW_EXIT_OK;
}
