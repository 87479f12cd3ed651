#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "formats/reader.h"
#include "formats/writer.h"

#define NOT_GIVEN G_MININT

static char *
list_formats (void)
{
  GString *names = g_string_new (NULL);

  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->write != NULL)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", format->name);
  return g_string_free (names, FALSE);
}

static gboolean
check_settings (MwWriting *writing, const char *wall_as)
{
  MwTakes takes = writing->format->takes;
  const char *unheeded = wall_as != NULL && !(takes & MW_TAKES_WALL_AS) ? "--wall-as"
                         : writing->cell_size != NOT_GIVEN && !(takes & MW_TAKES_CELL_SIZE)
                             ? "--cell-size"
                         : writing->with_route && !(takes & MW_TAKES_ROUTE) ? "--route"
                                                                            : NULL;

  if (unheeded != NULL)
    return !mw_command_misuse (_ ("%s does not apply to the format %s"), unheeded,
                               writing->format->name);
  if (writing->cell_size != NOT_GIVEN &&
      (writing->cell_size < 1 || writing->cell_size > MW_LARGEST_CELL_SIZE))
    return !mw_command_misuse (_ ("--cell-size is from 1 to %d"), MW_LARGEST_CELL_SIZE);
  if (writing->fit != 0 &&
      (writing->fit < 1 || writing->fit > 4096 || !g_str_equal (writing->format->name, "png")))
    return !mw_command_misuse (_ ("--fit is for png, from 1 to 4096"));
  writing->cell_size = MAX (writing->cell_size, 0);
  if (wall_as != NULL && !g_strv_contains (mw_wall_as_names, wall_as))
    return !mw_command_misuse (_ ("--wall-as is true, false, 1 or 0"));
  while (wall_as != NULL && !g_str_equal (mw_wall_as_names[writing->wall_as], wall_as))
    writing->wall_as++;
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
  g_autofree char *wall_as = NULL;
  MwWriting writing = { .cell_size = NOT_GIVEN };
  MwGuard guard = { 0 };
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, format_help, N_ ("FORMAT") },
    { "wall-as", 0, 0, G_OPTION_ARG_STRING, &wall_as,
      N_ ("How matrix and h spell a wall (default: true)"), "true|false|1|0" },
    { "cell-size", 0, 0, G_OPTION_ARG_INT, &writing.cell_size,
      N_ ("Pixels for each cell of png and svg (default: 16)"), "N" },
    { "fit", 0, 0, G_OPTION_ARG_INT, &writing.fit,
      N_ ("Make a png thumbnail with this many pixels on its longer side"), "N" },
    { "route", 0, 0, G_OPTION_ARG_NONE, &writing.with_route,
      N_ ("Draw the shortest walk on png, svg and pdf"), NULL },
    MW_FORCE_OPTION (guard),
    { 0 },
  };

  if (!mw_command_parse (context, entries, arguments, &reading->options))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != 2)
    return mw_command_misuse (_ ("give one file to read and one to write"));
  reading->source.path = g_strdup ((*arguments)[0]);
  writing.path = (*arguments)[1];
  writing.format = to != NULL                        ? mw_format_named (to)
                   : g_str_equal (writing.path, "-") ? mw_format_native ()
                                                     : mw_format_for_path (writing.path);
  if (writing.format == NULL)
    return mw_command_misuse (
        _ ("“%s” names no format that can be written; use --to with one of: %s"),
        to != NULL ? to : writing.path, formats);

  if (!check_settings (&writing, wall_as))
    return MW_EXIT_ERROR;
  if (!mw_reading_run (reading, &error) || !mw_command_settle_markers (reading, &error)) {
    mw_command_print_error (reading, reading->source.path, error);
    return MW_EXIT_ERROR;
  }
  mw_command_print_notes (reading, reading->source.path);
  if (!mw_writing_run (&writing, reading->level, &guard, &error))
    return mw_command_fail_to_write (writing.path, error);
  loss = mw_format_describe_loss (writing.format, reading->level);
  if (loss != NULL)
    fprintf (stderr, _ ("%s: note: this format cannot hold: %s\n"), writing.path, loss);
  return MW_EXIT_OK;
}
