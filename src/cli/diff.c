#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "campaign/comparison.h"
#include "cli/command.h"
#include "cli/report.h"
#include "core/files.h"
#include "formats/writer.h"

/* Version control hands over copies, beside which there is no mazewright.ini or tileset. */
static MwReading *
read_level (const char *path, const char *home, const MwReadOptions *options)
{
  g_autoptr (MwReading) reading = mw_reading_new_with_options (path, options);
  g_autoptr (GError) error = NULL;

  if (home != NULL) {
    reading->source.data = mw_file_read (path, NULL, &error);
    if (reading->source.data == NULL) {
      mw_command_print_error (reading, path, error);
      return NULL;
    }
    g_free (reading->source.path);
    reading->source.path = g_strdup (home);
  }
  return mw_command_read (reading) ? g_steal_pointer (&reading) : NULL;
}

static void
print_text (const MwComparison *comparison, const char *const names[2])
{
  g_autoptr (GPtrArray) phrases = mw_difference_describe (comparison->difference);

  printf (phrases->len > 0 ? _ ("%s → %s:\n") : _ ("%s and %s are the same level\n"), names[0],
          names[1]);
  for (guint i = 0; i < phrases->len; i++)
    printf ("  %s\n", (char *) phrases->pdata[i]);
  for (MwFigure figure = 0; phrases->len > 0 && figure < MW_N_FIGURES; figure++) {
    g_autofree char *change = mw_comparison_describe_change (comparison, figure, NULL);

    printf ("%s: %s\n", mw_figure_get_title (figure), change);
  }
}

int
mw_diff_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_autoptr (MwReading) old = NULL;
  g_autoptr (MwReading) now = NULL;
  g_autoptr (MwDifference) difference = NULL;
  g_autoptr (MwComparison) comparison = NULL;
  g_autoptr (GBytes) drawn = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *picture = NULL;
  g_autofree char *home = NULL;
  gboolean as_json = FALSE;
  MwGuard guard = { 0 };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object"), NULL },
    { "picture", 0, 0, G_OPTION_ARG_FILENAME, &picture,
      N_ ("Also draw the changes, as PNG, SVG or PDF"), N_ ("FILE") },
    { "as", 0, 0, G_OPTION_ARG_FILENAME, &home,
      N_ ("Read both as if they lay here, as git difftool needs"), N_ ("PATH") },
    MW_FORCE_OPTION (guard),
    { 0 },
  };
  const MwFormat *format;
  MwGameOptions projects[2];
  const char *names[2];

  if (!mw_command_parse (context, entries, arguments, &options))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != 2)
    return mw_command_misuse (_ ("give the old file and the new one"));
  format = picture != NULL ? mw_format_for_path (picture) : NULL;
  if (picture != NULL && (format == NULL || !(format->takes & MW_TAKES_ROUTE)))
    return mw_command_misuse (_ ("--picture takes a name that ends in .png, .svg or .pdf"));
  if (picture != NULL &&
      (mw_file_is_same (picture, (*arguments)[0]) || mw_file_is_same (picture, (*arguments)[1])))
    return mw_command_misuse (_ ("--picture names one of the two levels"));
  if (as_json)
    setlocale (LC_MESSAGES, "C");
  if ((old = read_level ((*arguments)[0], home, &options)) == NULL ||
      (now = read_level ((*arguments)[1], home, &options)) == NULL)
    return MW_EXIT_ERROR;
  names[0] = home != NULL ? _ ("Before") : (*arguments)[0];
  names[1] = now->source.path;
  projects[0] = mw_game_options_of (mw_project_get_game (old->project), NULL);
  projects[1] = mw_game_options_of (mw_project_get_game (now->project), NULL);
  difference = mw_difference_new (old->level, now->level, projects);
  comparison = mw_comparison_new (difference, projects, NULL);
  if (as_json)
    mw_report_comparison (comparison);
  else
    print_text (comparison, names);
  if (picture != NULL &&
      !mw_writing_store (&(MwWriting){ format, picture },
                         drawn = mw_comparison_draw (comparison, names, format->name), &guard,
                         &error))
    return mw_command_fail_to_write (picture, error);
  return mw_difference_is_empty (difference) ? MW_EXIT_OK : MW_EXIT_FAILED_CHECK;
}
