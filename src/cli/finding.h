/* What was found out about one level. */
#pragma once

#include "campaign/level-entry.h"
#include "cli/command.h"
#include "solve/chase/playtest.h"
#include "solve/rating/analysis.h"
#include "solve/record/record.h"

typedef struct {
  gboolean as_json;
  gboolean with_path;
  MwAlgorithm algorithm;
  MwRange steps;
  MwRange difficulty;
  gboolean with_analysis;
  /* Whether a warning fails a level. */
  gboolean is_strict;
  /* Whether a level fails by being easier than the one before it in campaign order. */
  gboolean must_rise;
  /* Whether only failures, warnings and the summary are printed. */
  gboolean is_quiet;
  /* For a playtest, which takes the place of the other gates; else 0. */
  int n_games;
  guint64 seed;
  /* The record does so too. */
  gboolean with_record;
  MwRange seconds;
  /* Those that were given, as for mw_game_options_apply(). */
  const char *game_options;
  MwRange clear_rate;
} MwQuestions;

typedef struct {
  /* If it has an error, nothing below is set but the folder and the place. */
  MwLevelEntry *entry;
  /* The operand that it was found in, or NULL; and its file's place in campaign order. */
  const char *folder;
  guint place;
  gboolean is_strict;
  MwLength length;
  /* Of the chosen algorithm's route from start to end, which `route` holds if it was asked for. */
  int steps;
  GArray *route;
  /* NULL unless it was asked for. */
  MwAnalysis *analysis;
  MwPlaytest *playtest;
  MwRecord *record;
} MwFinding;

/* Takes the @entry, checks it and answers the @questions. */
MwFinding *mw_finding_new (MwLevelEntry *entry, const MwQuestions *questions);
/* Runs the playtest, if one was asked for. It takes all cores, and shows its progress on a
 * terminal. */
void mw_finding_play (MwFinding *self, const MwQuestions *questions);
void mw_finding_free (MwFinding *self);

int mw_finding_get_exit_status (const MwFinding *self);
const char *mw_finding_get_status_name (const MwFinding *self);
/* The borrowed messages of its diagnostics of that @severity, but for the verdict's own. */
GPtrArray *mw_finding_list_messages (const MwFinding *self, MwSeverity severity);
/* The verdict and the failures, or the error, as one sentence. */
char *mw_finding_describe (const MwFinding *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFinding, mw_finding_free)
