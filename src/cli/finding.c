#include "cli/finding.h"

#include <glib/gi18n.h>

#include "cli/meter.h"
#include "core/error.h"
#include "core/files.h"
#include "formats/project/project.h"
#include "formats/reader.h"
#include "solve/judging/warnings.h"
#include "solve/repair.h"
#include "solve/tours/tour.h"

static const char *const status_names[] = { [MW_SOLVABLE] = N_ ("solvable"),
                                            [MW_UNSOLVABLE] = N_ ("unsolvable"),
                                            [MW_INCOMPLETE] = N_ ("incomplete"),
                                            [MW_UNDECIDED] = N_ ("undecided") };

static void
find_route (MwFinding *self, MwAlgorithm algorithm)
{
  const MwLevel *level = self->reading->level;
  g_autoptr (MwSearch) search = mw_search_new (level, algorithm, NULL);

  mw_search_begin (search, level->details.start);
  mw_search_run_to (search, level->details.end);
  self->route = mw_search_get_route (search);
  self->steps = (int) self->route->len - 1;
}

static void
check_gate (MwFinding *self, const char *option, MwRange range, double value)
{
  g_autofree char *text = mw_range_to_text (range);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (mw_range_miss (range, value) != 0)
    g_ptr_array_add (self->objections,
                     g_strdup_printf (_ ("%s is outside %s %s"),
                                      g_ascii_formatd (number, sizeof number, "%.10g", value),
                                      option, text));
}

static void
judge (MwFinding *self, const MwQuestions *questions)
{
  const MwLevel *level = self->reading->level;

  self->verdict = mw_verdict_compute (level, &self->steps);
  if (mw_verdict_get_status (&self->verdict) == MW_UNDECIDED) {
    g_autofree char *reason = mw_verdict_dup_reason (&self->verdict);

    g_set_error_literal (&self->error, MW_ERROR, MW_ERROR_TOO_LARGE, reason);
    return;
  }
  if (questions->n_games > 0)
    return;
  self->length = (MwLength){ self->steps, TRUE };
  if (self->verdict.end_reachable && (questions->with_path || questions->algorithm != MW_BFS))
    find_route (self, questions->algorithm);
  if (questions->with_analysis || questions->difficulty.is_set || questions->must_rise)
    self->analysis = mw_analysis_new (level, FALSE, MW_PROOF, NULL);
  mw_warn_of_rules (self->objections, level);
  if (questions->with_analysis && mw_verdict_get_status (&self->verdict) == MW_UNSOLVABLE)
    self->editor_repair = mw_repair_level (level, TRUE, NULL);
  if (mw_verdict_get_status (&self->verdict) != MW_SOLVABLE)
    return;
  if (self->analysis != NULL)
    self->length = self->analysis->difficulty.length;
  else if (self->verdict.treats > 0 && (!questions->as_json || questions->steps.is_set))
    self->length = mw_tour_measure (level, MW_PROOF, NULL);
  check_gate (self, "--steps", questions->steps, self->length.steps);
  if (self->analysis != NULL)
    check_gate (self, "--difficulty", questions->difficulty,
                self->analysis->difficulty.tenths / 10.0);
}

static void
warn (MwFinding *self, const MwQuestions *questions)
{
  const MwLevel *level = self->reading->level;
  MwDifficulty difficulty = { .tenths = -1 };

  if (mw_verdict_get_status (&self->verdict) == MW_SOLVABLE) {
    self->softlock = mw_softlock_find (level, MW_WORK_LIMIT, NULL);
    if (self->analysis != NULL)
      difficulty = self->analysis->difficulty;
    else if (mw_level_get_key (level, "target") != NULL)
      mw_difficulty_of (level, MW_PROOF, &difficulty);
  }
  mw_warn_of_softlock (self->warnings, self->softlock);
  mw_warn_of_pins (self->warnings, level, NULL);
  mw_warn_of_keys (self->warnings, level, difficulty.tenths);
}

MwFinding *
mw_finding_new (MwReading *reading, const MwQuestions *questions)
{
  MwFinding *self = g_new0 (MwFinding, 1);

  self->reading = reading;
  self->objections = g_ptr_array_new_with_free_func (g_free);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  if (reading->source.data == NULL && mw_source_has_extension (&reading->source, "maze"))
    reading->source.data = mw_file_map_large (reading->source.path);
  mw_reading_run (reading, &self->error);
  self->name = reading->levels->len > 1 && reading->settings.level_name != NULL
                   ? g_strdup_printf ("%s[%s]", reading->source.path, reading->settings.level_name)
                   : g_strdup (reading->source.path);
  if (self->error != NULL)
    return self;
  /* The file is eight times the size of its level, and the search should not come on top of it. */
  g_clear_pointer (&reading->source.data, g_bytes_unref);
  g_clear_pointer (&reading->source.text, g_bytes_unref);
  g_clear_pointer (&reading->level->details.spelling, g_bytes_unref);
  judge (self, questions);
  if (self->error == NULL)
    warn (self, questions);
  return self;
}

void
mw_finding_play (MwFinding *self, const MwQuestions *questions)
{
  const MwLevel *level = self->reading->level;
  g_autoptr (MwMeter) meter = NULL;
  MwGameOptions options;

  if (questions->n_games == 0 || self->error != NULL ||
      !mw_level_is_walkable (level, level->details.start))
    return;
  if (!mw_arena_can_hold (level)) {
    g_set_error (&self->error, MW_ERROR, MW_ERROR_TOO_LARGE,
                 _ ("bots play levels of up to %d cells"), MW_MAX_ARENA_CELLS);
    return;
  }
  options = mw_project_get_game_options (self->reading->project, level, TRUE);
  mw_game_options_apply (&options, questions->game_options, NULL);
  meter = mw_meter_new (self->name);
  self->playtest = mw_playtest_run (level, &options, questions->n_games, questions->seed,
                                    mw_meter_get_progress (meter));
  check_gate (self, "--clear-rate", questions->clear_rate, mw_playtest_get_rate (self->playtest));
}

void
mw_finding_free (MwFinding *self)
{
  mw_reading_free (self->reading);
  g_clear_error (&self->error);
  g_clear_pointer (&self->analysis, mw_analysis_free);
  g_clear_pointer (&self->playtest, mw_playtest_free);
  g_clear_pointer (&self->editor_repair, mw_grid_free);
  g_free (self->name);
  g_clear_pointer (&self->route, g_array_unref);
  g_ptr_array_unref (self->objections);
  g_clear_pointer (&self->softlock, mw_softlock_free);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

int
mw_finding_get_exit_status (const MwFinding *self)
{
  if (self->error != NULL)
    return MW_EXIT_ERROR;
  return mw_verdict_get_status (&self->verdict) == MW_SOLVABLE && self->objections->len == 0 &&
                 !self->has_failed_by_warning
             ? MW_EXIT_OK
             : MW_EXIT_FAILED_CHECK;
}

gboolean
mw_finding_is_unreadable (const MwFinding *self)
{
  return self->error != NULL && mw_verdict_get_status (&self->verdict) != MW_UNDECIDED;
}

const char *
mw_finding_get_status_name (const MwFinding *self)
{
  return mw_finding_is_unreadable (self) ? N_ ("unreadable")
                                         : status_names[mw_verdict_get_status (&self->verdict)];
}

char *
mw_finding_describe (const MwFinding *self)
{
  g_autofree char *verdict = self->error != NULL
                                 ? g_strdup (self->error->message)
                                 : mw_verdict_describe (&self->verdict, &self->length);
  GString *text = g_string_new (verdict);

  for (guint i = 0; i < self->objections->len; i++)
    g_string_append_printf (text, ", %s", (char *) self->objections->pdata[i]);
  return g_string_free (text, FALSE);
}
