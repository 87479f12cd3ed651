#include "cli/batch.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "campaign/level-iter.h"
#include "campaign/set-check.h"
#include "cli/operands.h"
#include "cli/report.h"
#include "core/parallel.h"

/* Few enough that output keeps coming and large levels do not pile up. */
#define AT_ONCE 16

typedef struct {
  const MwQuestions *questions;
  MwReportFunc report;
  gpointer data;
  MwSetCheck *set;
  gboolean has_several_files;
  /* The MwDiagnostics about a folder, until one of its levels can carry them. */
  GPtrArray *pending;
  MwLevelIter iters[AT_ONCE];
  /* For the first level of each. */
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

  self->findings[index] =
      mw_finding_new (mw_level_iter_next (&self->iters[index]), self->questions);
}

static void
compare_with_earlier (Batch *self, const MwOperandFile *file, MwLevelEntry *entry)
{
  mw_diagnostics_add_all (entry->diagnostics, self->pending);
  g_ptr_array_set_size (self->pending, 0);
  if (self->has_several_files || entry->part != NULL)
    mw_set_check_find_repeat (self->set, entry, entry->diagnostics);
  if (self->questions->must_rise)
    mw_set_check_find_drop (self->set, file->folder, entry, entry->diagnostics);
}

/* Takes the @finding. */
static void
report_level (Batch *self, const MwOperandFile *file, MwFinding *finding)
{
  MwLevelEntry *entry = finding->entry;
  g_autoptr (GPtrArray) failures = NULL;

  finding->folder = file->folder;
  finding->place = file->place;
  mw_finding_play (finding, self->questions);
  if (entry->error == NULL)
    compare_with_earlier (self, file, entry);
  if (self->report != NULL)
    self->report (finding, self->questions, self->data);
  else
    mw_report_finding (finding, self->questions);
  self->total++;
  self->exit_status = MAX (self->exit_status, mw_finding_get_exit_status (finding));
  if (entry->check == NULL)
    self->unreadable++;
  else
    self->by_status[entry->check->status]++;
  failures = mw_finding_list_messages (finding, MW_SEVERITY_FAILURE);
  self->warned += mw_diagnostics_count (entry->diagnostics, MW_SEVERITY_WARNING) > 0;
  self->failed_gates += failures->len > 0;
  mw_finding_free (finding);
}

static void
report_file (Batch *self, const MwOperandFile *file, int index)
{
  if (file->warnings != NULL)
    mw_diagnostics_add_all (self->pending, file->warnings);
  report_level (self, file, self->findings[index]);
  for (MwLevelEntry *entry; (entry = mw_level_iter_next (&self->iters[index])) != NULL;)
    report_level (self, file, mw_finding_new (entry, self->questions));
  mw_level_iter_clear (&self->iters[index]);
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
  gboolean has_empty_folder = FALSE;
  g_autoptr (GArray) list =
      mw_operands_list_files (operands, questions->must_rise, &has_empty_folder);
  g_autoptr (MwSetCheck) set = mw_set_check_new ();
  g_autoptr (GPtrArray) pending = mw_diagnostics_new ();
  Batch self = { questions,
                 report,
                 data,
                 set,
                 list->len > 1,
                 pending,
                 .exit_status = has_empty_folder ? MW_EXIT_ERROR : MW_EXIT_OK };

  for (guint first = 0; first < list->len; first += AT_ONCE) {
    const MwOperandFile *files = &g_array_index (list, MwOperandFile, first);
    int count = (int) MIN (list->len - first, AT_ONCE);

    for (int i = 0; i < count; i++) {
      MwReading *reading = mw_reading_new_with_options (files[i].path, options);

      reading->source.must_be_regular = files[i].folder != NULL;
      self.iters[i] = mw_level_iter_new (reading, NULL);
    }
    mw_parallel_for (count, judge_one, &self);
    for (int i = 0; i < count; i++)
      report_file (&self, &files[i], i);
  }
  mw_command_print_warnings (pending, g_get_prgname ());
  if (!questions->as_json && (self.total > 1 || questions->is_quiet))
    print_summary (&self);
  return self.exit_status;
}
