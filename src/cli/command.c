#include "cli/command.h"

#include <glib/gi18n.h>

#include <stdio.h>

#include "formats/patch/patch.h"
#include "formats/reader.h"
#include "formats/writer.h"

/* The message begins with the key of mazewright.ini, which for ghosts is a plural. */
static const char *
name_option (GError *error)
{
  GString *message = g_string_new (error->message);

  g_string_replace (message, "ghost-homes", "ghost-home", 1);
  g_free (error->message);
  return error->message = g_string_free (message, FALSE);
}

static gboolean
apply_reading_options (char *const *values, char **lists, MwReadOptions *options)
{
  g_autoptr (GError) error = NULL;

  for (int i = 0; mw_read_option_names[i] != NULL; i++)
    if (values[i] != NULL &&
        !mw_read_options_set (options, mw_read_option_names[i], values[i], &error))
      return !mw_command_misuse ("--%s", name_option (error));
  options->legend = lists != NULL ? mw_legend_new () : NULL;
  for (char **list = lists; list != NULL && *list != NULL; list++) {
    g_auto (GStrv) halves = g_strsplit (*list, "=", 2);

    if (g_strv_length (halves) != 2)
      return !mw_command_misuse (_ ("--legend takes MEANING=VALUES, as in wall=1,3..9"));
    if (!mw_legend_add_list (options->legend, halves[0], halves[1], &error))
      return !mw_command_misuse ("--legend: %s", error->message);
  }
  return TRUE;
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
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  /* In the order of mw_read_option_names. */
  char **values;
  g_auto (GStrv) lists = NULL;
  g_auto (GStrv) homes = NULL;
  guint kept = 0;
  gboolean is_literal = FALSE;

  g_ptr_array_set_size (texts, (int) g_strv_length ((char **) mw_read_option_names));
  values = (char **) texts->pdata;
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (options != NULL) {
    /* As file names, values are passed through whatever the locale's character set is. */
    const GOptionEntry reading_entries[] = {
      { "legend", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &lists,
        N_ ("What a game’s values mean, as in wall=3..9; repeatable"), N_ ("MEANING=VALUES") },
      { "wall", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->wall_values,
        N_ ("Exactly these values are walls; repeatable"), N_ ("VALUES") },
      { "start", 0, 0, G_OPTION_ARG_FILENAME, &values[0],
        N_ ("Use this start instead of the file’s"), "R,C" },
      { "end", 0, 0, G_OPTION_ARG_FILENAME, &values[1], N_ ("Use this end instead of the file’s"),
        "R,C" },
      { "ghost-home", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &homes,
        N_ ("Where the game’s code puts a ghost; repeatable"), "R,C" },
      { "wrap", 0, 0, G_OPTION_ARG_FILENAME, &values[2],
        N_ ("A step off these edges arrives at the opposite one"), "left-right|top-bottom|both" },
      { "sides", 0, 0, G_OPTION_ARG_FILENAME, &values[3],
        N_ ("Each value is a room, and these bits are its walls"), "left=N,top=N,…" },
      { "doubtful", 0, 0, G_OPTION_ARG_FILENAME, &values[4],
        N_ ("What the cells are that the file leaves in doubt"), "floor|wall" },
      { "layer", 0, 0, G_OPTION_ARG_FILENAME, &values[5],
        N_ ("The layer or JSON key that holds the walls"), N_ ("NAME") },
      { "level", 0, 0, G_OPTION_ARG_FILENAME, &values[6],
        N_ ("The level to take from a file of several"), N_ ("NAME|NUMBER") },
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
  values[7] = homes != NULL ? g_strjoinv (";", homes) : NULL;
  return options == NULL || apply_reading_options (values, lists, options);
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

static void
command_print_notes (const MwReading *reading, const char *name)
{
  mw_command_print_clauses (name, reading->notes);
}

static gboolean
has_message (gconstpointer diagnostic, gconstpointer message)
{
  return g_str_equal (((const MwDiagnostic *) diagnostic)->message, message);
}

void
mw_command_print_mere_notes (const MwReading *reading, const char *name)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new ();

  for (guint i = 0; i < reading->notes->len; i++)
    if (!g_ptr_array_find_with_equal_func (reading->warnings, reading->notes->pdata[i], has_message,
                                           NULL))
      g_ptr_array_add (notes, reading->notes->pdata[i]);
  mw_command_print_clauses (name, notes);
}

void
mw_command_print_warnings (const GPtrArray *diagnostics, const char *name)
{
  for (guint i = 0; i < diagnostics->len; i++) {
    const MwDiagnostic *diagnostic = diagnostics->pdata[i];

    if (diagnostic->severity != MW_SEVERITY_WARNING)
      continue;
    fflush (stdout);
    fprintf (stderr, _ ("%s: warning: %s\n"), name, diagnostic->message);
  }
}

int
mw_command_get_exit_status (const GPtrArray *diagnostics, gboolean is_strict)
{
  if (mw_diagnostics_count (diagnostics, MW_SEVERITY_ERROR) > 0)
    return MW_EXIT_ERROR;
  return mw_diagnostics_count (diagnostics, MW_SEVERITY_FAILURE) > 0 ||
                 (is_strict && diagnostics->len > 0)
             ? MW_EXIT_FAILED_CHECK
             : MW_EXIT_OK;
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
    if (mw_grid_get (level->walls, markers[i]) && mw_sides_are_set (&reading->settings.sides))
      return mw_reading_fail (reading, 0, error,
                              _ ("%d,%d is a wall; thin walls have cells of their own, so the room "
                                 "at that row and column is %d,%d"),
                              markers[i].row, markers[i].col, 2 * markers[i].row + 1,
                              2 * markers[i].col + 1);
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

gboolean
mw_command_report_reading (MwReading *reading, const GError *error)
{
  g_autoptr (GError) failure = NULL;

  if (error == NULL && settle_markers (reading, &failure)) {
    command_print_notes (reading, reading->source.path);
    return TRUE;
  }
  mw_command_print_error (reading, reading->source.path, error != NULL ? error : failure);
  return FALSE;
}

gboolean
mw_command_read (MwReading *reading)
{
  g_autoptr (GError) error = NULL;

  mw_reading_run (reading, &error);
  return mw_command_report_reading (reading, error);
}

gboolean
mw_command_read_model (MwReading **reading)
{
  g_autoptr (GError) error = NULL;

  mw_patch_read_model (reading, &error);
  return mw_command_report_reading (*reading, error);
}

void
mw_command_print_clauses (const char *name, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++) {
    fflush (stdout);
    fprintf (stderr, _ ("%s: note: %s\n"), name, (char *) notes->pdata[i]);
  }
}

int
mw_command_write (MwWriting writing, const MwLevel *level, const MwGuard *guard)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  writing.notes = notes;
  if (!mw_writing_run (&writing, level, guard, &error))
    return mw_command_fail_to_write (writing.path, error);
  mw_command_print_clauses (writing.path, notes);
  return MW_EXIT_OK;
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
