#include "cli/finding.h"

#include <glib/gi18n.h>

#include "cli/meter.h"
#include "solve/tours/tour.h"

static void
find_route (MwFinding *self, MwAlgorithm algorithm)
{
  const MwLevel *level = self->entry->reading->level;
  g_autoptr (MwSearch) search = mw_search_new (level, algorithm, NULL);

  mw_search_begin (search, level->details.start);
  mw_search_run_to (search, level->details.end);
  self->route = mw_search_extend_walk (search, NULL);
  self->steps = (int) self->route->len - 1;
}

static void
check_gate (MwFinding *self, const char *option, MwRange range, double value, double margin)
{
  g_autofree char *text = mw_range_to_text (range);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (mw_range_miss_by (range, value, margin) != 0)
    mw_diagnostics_add (self->entry->diagnostics, MW_DIAGNOSTIC_GATE, _ ("%s is outside %s %s"),
                        g_ascii_formatd (number, sizeof number, "%.10g", value), option, text);
}

static void
note_lack_of_ghosts (MwLevelEntry *entry)
{
  mw_reading_note (entry->reading, _ ("the board has no ghosts; --ghost-home, or ghost-homes in "
                                      "mazewright.ini, says where they start"));
}

static void
measure (MwFinding *self, const MwQuestions *questions)
{
  const MwLevel *level = self->entry->reading->level;
  MwCheck *check = self->entry->check;

  self->length = (MwLength){ self->steps, TRUE };
  if (check->verdict.end_reachable && (questions->with_path || questions->algorithm != MW_BFS))
    find_route (self, questions->algorithm);
  if (questions->with_analysis || questions->difficulty.is_set || questions->must_rise)
    self->analysis = mw_analysis_new (level, MW_PROOF, NULL);
  if (check->status != MW_SOLVABLE)
    return;
  if (self->analysis != NULL && !check->is_rated) {
    check->difficulty = self->analysis->difficulty;
    mw_difficulty_ask_bots (&check->difficulty, level, &check->game, NULL);
    check->is_rated = TRUE;
  }
  if (check->is_rated && check->difficulty.rated_by == MW_RATED_BEYOND_BOTS)
    mw_reading_note (self->entry->reading, _ ("rated by shape, since the bots’ games are beyond "
                                              "the limit on work; “playtest” has no such limit"));
  if (check->is_rated && check->difficulty.rated_by == MW_RATED_FOR_WANT_OF_GHOSTS)
    note_lack_of_ghosts (self->entry);
  if (check->is_rated)
    self->length = check->difficulty.length;
  else if (check->verdict.treats > 0 && (!questions->as_json || questions->steps.is_set))
    self->length = mw_tour_measure (level, MW_PROOF, NULL);
  check_gate (self, "--steps", questions->steps, self->length.steps, 0);
  if (self->analysis != NULL)
    check_gate (self, "--difficulty", questions->difficulty, check->difficulty.tenths / 10.0,
                check->difficulty.margin / 10.0);
}

static void
find_record (MwFinding *self, const MwQuestions *questions)
{
  MwLevelEntry *entry = self->entry;

  self->record = mw_record_find (entry->reading->level, &entry->check->game, NULL);
  if (mw_level_lacks_ghosts (entry->reading->level))
    note_lack_of_ghosts (entry);
  if (mw_record_is_found (self->record)) {
    check_gate (self, "--seconds", questions->seconds, self->record->seconds, 0);
  } else if (self->record->status == MW_RECORD_NOT_FOUND) {
    self->length = self->record->par;
    mw_diagnostics_add (entry->diagnostics, MW_DIAGNOSTIC_NO_RUN, "%s", mw_record_get_warning ());
    if (questions->seconds.is_set)
      mw_diagnostics_add (entry->diagnostics, MW_DIAGNOSTIC_GATE,
                          _ ("there is no record for --seconds"));
  } else if (entry->check->status == MW_SOLVABLE) {
    g_set_error (
        &entry->error, MW_ERROR, MW_ERROR_TOO_LARGE,
        _ ("a record is looked for on levels of up to 128x128 cells, or 4100x4100 without ghosts"));
  }
}

MwFinding *
mw_finding_new (MwLevelEntry *entry, const MwQuestions *questions)
{
  MwFinding *self =
      g_memdup2 (&(MwFinding){ entry, .is_strict = questions->is_strict }, sizeof *self);
  MwDiagnosticKinds kinds = MW_ALL_DIAGNOSTICS;

  if (questions->n_games > 0)
    kinds &= ~MW_DIAGNOSTIC_BIT (MW_DIAGNOSTIC_RULE);
  mw_level_entry_drop_source (entry);
  mw_level_entry_check (entry, kinds, NULL);
  if (entry->error != NULL)
    return self;
  self->steps = entry->check->steps;
  mw_game_options_apply (&entry->check->game, questions->game_options, NULL);
  if (questions->with_record)
    find_record (self, questions);
  else if (questions->n_games == 0)
    measure (self, questions);
  return self;
}

void
mw_finding_play (MwFinding *self, const MwQuestions *questions)
{
  MwLevelEntry *entry = self->entry;
  const MwLevel *level = entry->reading->level;
  g_autoptr (MwMeter) meter = NULL;

  if (questions->n_games == 0 || entry->error != NULL ||
      !mw_level_is_walkable (level, level->details.start))
    return;
  if (!mw_arena_can_hold (level)) {
    g_set_error (&entry->error, MW_ERROR, MW_ERROR_TOO_LARGE,
                 _ ("bots play levels of up to %d cells"), MW_MAX_ARENA_CELLS);
    return;
  }
  if (mw_level_lacks_ghosts (level))
    note_lack_of_ghosts (entry);
  meter = mw_meter_new (entry->name);
  self->playtest = mw_playtest_run (level, &entry->check->game, questions->n_games, questions->seed,
                                    mw_meter_get_progress (meter));
  check_gate (self, "--clear-rate", questions->clear_rate, mw_playtest_get_rate (self->playtest),
              mw_playtest_get_margin (self->playtest));
}

void
mw_finding_free (MwFinding *self)
{
  mw_level_entry_free (self->entry);
  g_clear_pointer (&self->analysis, mw_analysis_free);
  g_clear_pointer (&self->playtest, mw_playtest_free);
  g_clear_pointer (&self->record, mw_record_free);
  g_clear_pointer (&self->route, g_array_unref);
  g_free (self);
}

int
mw_finding_get_exit_status (const MwFinding *self)
{
  return self->entry->error != NULL
             ? MW_EXIT_ERROR
             : mw_command_get_exit_status (self->entry->diagnostics, self->is_strict);
}

const char *
mw_finding_get_status_name (const MwFinding *self)
{
  return self->entry->check != NULL ? mw_status_names[self->entry->check->status]
                                    : N_ ("unreadable");
}

GPtrArray *
mw_finding_list_messages (const MwFinding *self, MwSeverity severity)
{
  GPtrArray *messages = g_ptr_array_new ();

  for (guint i = 0; i < self->entry->diagnostics->len; i++) {
    const MwDiagnostic *diagnostic = self->entry->diagnostics->pdata[i];

    if (diagnostic->severity == severity && diagnostic->kind != MW_DIAGNOSTIC_VERDICT)
      g_ptr_array_add (messages, diagnostic->message);
  }
  return messages;
}

char *
mw_finding_describe (const MwFinding *self)
{
  g_autofree char *verdict =
      self->entry->error != NULL
          ? g_strdup (self->entry->error->message)
          : mw_verdict_describe (&self->entry->check->verdict, &self->length);
  g_autoptr (GPtrArray) failures = mw_finding_list_messages (self, MW_SEVERITY_FAILURE);
  GString *text = g_string_new (verdict);

  for (guint i = 0; i < failures->len; i++)
    g_string_append_printf (text, ", %s", (char *) failures->pdata[i]);
  return g_string_free (text, FALSE);
}
