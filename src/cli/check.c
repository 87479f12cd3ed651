#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "cli/finding.h"
#include "core/folder.h"

typedef struct {
  int by_status[3];
  int failed_gates;
  int unreadable;
  int total;
  int exit_status;
} Tally;

static void
count (Tally *tally, const MwFinding *finding)
{
  tally->total++;
  tally->exit_status = MAX (tally->exit_status, mw_finding_get_exit_status (finding));
  if (finding->error != NULL)
    tally->unreadable++;
  else
    tally->by_status[mw_verdict_get_status (&finding->verdict)]++;
  tally->failed_gates += finding->objections->len > 0;
}

static void
print_summary (const Tally *tally)
{
  printf (ngettext ("%d level: %d solvable", "%d levels: %d solvable", tally->total), tally->total,
          tally->by_status[MW_SOLVABLE]);
  if (tally->failed_gates > 0)
    printf (_ (" (%d off target)"), tally->failed_gates);
  if (tally->by_status[MW_UNSOLVABLE] > 0)
    printf (_ (", %d unsolvable"), tally->by_status[MW_UNSOLVABLE]);
  if (tally->by_status[MW_INCOMPLETE] > 0)
    printf (_ (", %d incomplete"), tally->by_status[MW_INCOMPLETE]);
  if (tally->unreadable > 0)
    printf (_ (", %d unreadable"), tally->unreadable);
  putchar ('\n');
}

static void
check_file (const char *path, const MwReading *settings, const MwQuestions *questions, Tally *tally)
{
  MwReading *reading = mw_reading_new_like (settings);
  g_autoptr (MwFinding) whole = NULL;

  reading->path = g_strdup (path);
  whole = mw_finding_new (reading, questions);
  if (reading->levels->len < 2 || reading->level_name != NULL) {
    mw_finding_print (whole, questions);
    count (tally, whole);
    return;
  }
  for (guint i = 0; i < reading->levels->len; i++) {
    MwReading *part = mw_reading_new_like (reading);
    g_autoptr (MwFinding) finding = NULL;

    part->level_name = g_strdup (reading->levels->pdata[i]);
    finding = mw_finding_new (part, questions);
    mw_finding_print (finding, questions);
    count (tally, finding);
  }
}

static int
check_all (char **operands, const MwReading *settings, const MwQuestions *questions)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  Tally tally = { 0 };

  for (char **operand = operands; *operand != NULL; operand++) {
    guint before = paths->len;

    if (g_file_test (*operand, G_FILE_TEST_IS_DIR))
      mw_folder_find_levels (*operand, paths);
    else
      g_ptr_array_add (paths, g_strdup (*operand));
    /* A gate that was pointed at the wrong folder must not pass. */
    if (paths->len == before) {
      fprintf (stderr, _ ("%s: there is no .maze file in this folder\n"), *operand);
      tally.exit_status = MW_EXIT_ERROR;
    }
  }
  for (guint i = 0; i < paths->len; i++)
    check_file (paths->pdata[i], settings, questions, &tally);
  if (!questions->as_json && tally.total > 1)
    print_summary (&tally);
  return tally.exit_status;
}

int
mw_check_run (GOptionContext *context, char ***arguments)
{
  g_autoptr (MwReading) settings = mw_reading_new (NULL);
  g_autofree char *algorithm = NULL;
  g_autofree char *steps = NULL;
  MwQuestions questions = { 0 };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &questions.as_json,
      N_ ("Print one JSON object for each level"), NULL },
    { "path", 0, 0, G_OPTION_ARG_NONE, &questions.with_path,
      N_ ("Also print the route from start to end"), NULL },
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm,
      N_ ("The search that finds the route (default: bfs)"), "bfs|dfs" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps,
      N_ ("Fail levels whose length is outside this range"), "LO..HI" },
    { 0 },
  };

  if (!mw_command_parse (context, entries, arguments, settings) ||
      !mw_command_parse_range ("--steps", steps, &questions.steps))
    return MW_EXIT_ERROR;
  if (g_strcmp0 (algorithm, "dfs") == 0)
    questions.algorithm = MW_DFS;
  else if (algorithm != NULL && !g_str_equal (algorithm, "bfs"))
    return mw_command_misuse (_ ("--algorithm is bfs or dfs, not “%s”"), algorithm);
  if (**arguments == NULL)
    return mw_command_misuse (_ ("give a file or folder to check, or - for standard input"));
  if (questions.as_json)
    setlocale (LC_MESSAGES, "C");
  return check_all (*arguments, settings, &questions);
}
