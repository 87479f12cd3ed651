#include "cli/command.h"

#include <glib/gi18n.h>

#include <stdio.h>

#include "formats/text/choice.h"
#include "formats/text/pair.h"

static gboolean
parse_cell (const char *option, const char *text, MwCell *cell)
{
  if (text == NULL || mw_text_parse_pair (text, ",", &cell->row, &cell->col))
    return TRUE;
  mw_command_misuse (_ ("%s takes ROW,COL counted from 0, not “%s”"), option, text);
  return FALSE;
}

static gboolean
parse_wrap (const char *text, MwReadOptions *options)
{
  int wrap = mw_text_find_choice (mw_wrap_names, text);

  options->has_wrap = wrap >= 0;
  options->wrap = MAX (wrap, 0);
  return text == NULL || wrap >= 0 ||
         !mw_command_misuse (_ ("--wrap is left-right, top-bottom, both or none"));
}

int
mw_command_misuse (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, _ ("%s: %s\nTry “%s --help”.\n"), g_get_prgname (), message, g_get_prgname ());
  return MW_EXIT_ERROR;
}

gboolean
mw_command_parse (GOptionContext *context, const GOptionEntry *entries, char ***arguments,
                  MwReadOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *start = NULL;
  g_autofree char *end = NULL;
  g_autofree char *wrap = NULL;
  guint kept = 0;
  gboolean is_literal = FALSE;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (options != NULL) {
    /* As file names, values are passed through whatever the locale's character set is. */
    const GOptionEntry reading_entries[] = {
      { "start", 0, 0, G_OPTION_ARG_FILENAME, &start, N_ ("Use this start instead of the file’s"),
        "R,C" },
      { "end", 0, 0, G_OPTION_ARG_FILENAME, &end, N_ ("Use this end instead of the file’s"),
        "R,C" },
      { "wall", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->wall_values,
        N_ ("Exactly these values are walls; repeatable"), N_ ("VALUE") },
      { "wrap", 0, 0, G_OPTION_ARG_STRING, &wrap,
        N_ ("A step off these edges arrives at the opposite one"), "left-right|top-bottom|both" },
      { "layer", 0, 0, G_OPTION_ARG_FILENAME, &options->layer,
        N_ ("The layer or JSON key that holds the walls"), N_ ("NAME") },
      { "level", 0, 0, G_OPTION_ARG_FILENAME, &options->level_name,
        N_ ("The level to take from a project"), N_ ("NAME") },
      { 0 },
    };

    g_option_context_add_main_entries (context, reading_entries, GETTEXT_PACKAGE);
  }
  if (!g_option_context_parse_strv (context, arguments, &error)) {
    mw_command_misuse ("%s", error->message);
    return FALSE;
  }
  /* Drop the command's name, and the "--" that GLib leaves in. */
  for (guint i = 0; (*arguments)[i] != NULL; i++) {
    if (i == 0 || (!is_literal && g_str_equal ((*arguments)[i], "--"))) {
      is_literal = i > 0;
      g_free ((*arguments)[i]);
    } else {
      (*arguments)[kept++] = (*arguments)[i];
    }
  }
  (*arguments)[kept] = NULL;
  return options == NULL ||
         (parse_cell ("--start", start, &options->start) &&
          parse_cell ("--end", end, &options->end) && parse_wrap (wrap, options));
}

gboolean
mw_command_parse_range (const char *option, const char *text, MwRange *range)
{
  if (mw_range_parse (text, range))
    return TRUE;
  mw_command_misuse (_ ("%s takes a range such as 20..40, 20.. or ..40, not “%s”"), option, text);
  return FALSE;
}

void
mw_command_print_error (const MwReading *reading, const char *name, const GError *error)
{
  g_autofree char *message = mw_reading_describe_error (reading, name, error);

  fflush (stdout);
  fprintf (stderr, "%s\n", message);
}

void
mw_command_print_notes (const MwReading *reading, const char *name)
{
  for (guint i = 0; i < reading->notes->len; i++) {
    fflush (stdout);
    fprintf (stderr, _ ("%s: note: %s\n"), name, (char *) reading->notes->pdata[i]);
  }
}

gboolean
mw_command_settle_markers (MwReading *reading, GError **error)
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
mw_command_fail_to_write (const char *path, const GError *error)
{
  fflush (stdout);
  if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY))
    fprintf (stderr, _ ("%s: not replaced, since this would be lost: %s; --force replaces it\n"),
             path, error->message);
  else
    fprintf (stderr, "%s: %s\n", path, error->message);
  return MW_EXIT_ERROR;
}
