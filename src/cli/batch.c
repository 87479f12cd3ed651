#include "cli/batch.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "cli/roster.h"
#include "core/parallel.h"

/* Few enough that output keeps coming and large levels do not pile up. */
#define AT_ONCE 16

typedef struct {
  const MwQuestions *questions;
  MwReportFunc report;
  gpointer data;
  MwRoster *roster;
  MwReading *readings[AT_ONCE];
  MwFinding *findings[AT_ONCE];
  int by_status[MW_N_STATUSES];
  int failed_gates;
  int warned;
  int unreadable;
  int total;
  int exit_status;
} Batch;

static void
judge_one (int index, gpointer data)
{
  Batch *self = data;

  self->findings[index] = mw_finding_new (self->readings[index], self->questions);
}

static void
report_one (Batch *self, MwMember *member, MwFinding *finding)
{
  mw_finding_play (finding, self->questions);
  mw_roster_compare (self->roster, member, finding, self->questions);
  self->report (finding, self->questions, self->data);
  self->total++;
  self->exit_status = MAX (self->exit_status, mw_finding_get_exit_status (finding));
  if (mw_finding_is_unreadable (finding))
    self->unreadable++;
  else
    self->by_status[mw_verdict_get_status (&finding->verdict)]++;
  self->warned += finding->warnings->len > 0;
  self->failed_gates += finding->objections->len > 0;
}

static void
report_file (Batch *self, MwMember *member, MwFinding *whole)
{
  const MwReading *reading = whole->reading;
  gboolean is_project = reading->levels->len > 1 && reading->settings.level_name == NULL;

  if (!is_project)
    report_one (self, member, whole);
  for (guint i = 0; is_project && i < reading->levels->len; i++) {
    MwReading *part = mw_reading_new_like (reading);
    g_autoptr (MwFinding) finding = NULL;

    part->options.level_name = g_strdup (reading->levels->pdata[i]);
    finding = mw_finding_new (part, self->questions);
    report_one (self, member, finding);
  }
}

static void
print_summary (const Batch *self)
{
  printf (ngettext ("%d level: %d solvable", "%d levels: %d solvable", self->total), self->total,
          self->by_status[MW_SOLVABLE]);
  if (self->by_status[MW_UNSOLVABLE] > 0)
    printf (_ (", %d unsolvable"), self->by_status[MW_UNSOLVABLE]);
  if (self->by_status[MW_INCOMPLETE] > 0)
    printf (_ (", %d incomplete"), self->by_status[MW_INCOMPLETE]);
  if (self->by_status[MW_UNDECIDED] > 0)
    printf (_ (", %d undecided"), self->by_status[MW_UNDECIDED]);
  if (self->unreadable > 0)
    printf (_ (", %d unreadable"), self->unreadable);
  if (self->failed_gates > 0)
    printf (_ ("; %d outside a range or rule"), self->failed_gates);
  if (self->warned > 0)
    printf (_ ("; %d with a warning"), self->warned);
  putchar ('\n');
}

gboolean
mw_batch_parse (GOptionContext *context, char ***arguments, MwReadOptions *options,
                MwQuestions *questions)
{
  g_autofree char *algorithm = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *difficulty = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &questions->as_json,
      N_ ("Print one JSON object for each level"), NULL },
    { "path", 0, 0, G_OPTION_ARG_NONE, &questions->with_path,
      N_ ("Also print the route from start to end"), NULL },
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm,
      N_ ("The search that finds the route (default: bfs)"), "bfs|dfs" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps,
      N_ ("Fail levels whose length is outside this range"), "LO..HI" },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty,
      N_ ("Fail levels whose difficulty is outside this range"), "LO..HI" },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &questions->is_strict,
      N_ ("Fail levels that have a warning"), NULL },
    { 0 },
  };

  if (!mw_command_parse (context, entries, arguments, options) ||
      !mw_command_parse_range ("--steps", steps, &questions->steps) ||
      !mw_command_parse_range ("--difficulty", difficulty, &questions->difficulty))
    return FALSE;
  if (g_strcmp0 (algorithm, "dfs") == 0)
    questions->algorithm = MW_DFS;
  else if (algorithm != NULL && !g_str_equal (algorithm, "bfs"))
    return !mw_command_misuse (_ ("--algorithm is bfs or dfs, not “%s”"), algorithm);
  if (**arguments == NULL)
    return !mw_command_misuse (_ ("give a file or folder to check, or - for standard input"));
  if (questions->as_json)
    setlocale (LC_MESSAGES, "C");
  return TRUE;
}

int
mw_batch_run (char **operands, const MwReadOptions *options, const MwQuestions *questions,
              MwReportFunc report, gpointer data)
{
  g_autoptr (MwRoster) roster = mw_roster_new (operands, questions->must_rise);
  Batch self = { questions, report, data, roster,
                 .exit_status = roster->has_empty_folder ? MW_EXIT_ERROR : MW_EXIT_OK };

  for (guint first = 0; first < roster->members->len; first += AT_ONCE) {
    MwMember *members = &g_array_index (roster->members, MwMember, first);
    int count = (int) MIN (roster->members->len - first, AT_ONCE);

    for (int i = 0; i < count; i++) {
      self.readings[i] = mw_reading_new_with_options (members[i].path, options);
      self.readings[i]->source.must_be_regular = members[i].folder != NULL;
    }
    mw_parallel_for (count, judge_one, &self);
    for (int i = 0; i < count; i++) {
      report_file (&self, &members[i], self.findings[i]);
      mw_finding_free (self.findings[i]);
    }
  }
  if (!questions->as_json && (self.total > 1 || questions->is_quiet))
    print_summary (&self);
  return self.exit_status;
}
