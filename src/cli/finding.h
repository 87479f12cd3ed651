/* What was found out about one level. */
#pragma once

#include "cli/command.h"
#include "solve/analysis.h"
#include "solve/chase/playtest.h"
#include "solve/judging/softlock.h"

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
  /* Those that were given, as for mw_game_options_apply(). */
  const char *game_options;
  MwRange clear_rate;
} MwQuestions;

typedef struct {
  MwReading *reading;
  /* The file, and the level if the file has several. */
  char *name;
  /* The operand that it was found in, or NULL; and its file's place in campaign order. */
  const char *folder;
  guint place;
  /* If this is set, only the verdict below may be. */
  GError *error;
  MwVerdict verdict;
  MwLength length;
  /* Of the chosen algorithm's route from start to end, which `route` holds if it was asked for. */
  int steps;
  GArray *route;
  /* NULL unless it was asked for. */
  MwAnalysis *analysis;
  MwPlaytest *playtest;
  /* The repair that keeps locks and symmetry, if there is one. */
  MwGrid *editor_repair;
  /* Why a gate failed the level, in words. */
  GPtrArray *objections;
  /* NULL unless it is solvable. */
  MwSoftlock *softlock;
  GPtrArray *warnings;
  gboolean has_failed_by_warning;
} MwFinding;

/* Takes @reading, runs it and judges the level. */
MwFinding *mw_finding_new (MwReading *reading, const MwQuestions *questions);
/* Runs the playtest, if one was asked for. It takes all cores, and shows its progress on a
 * terminal. */
void mw_finding_play (MwFinding *self, const MwQuestions *questions);
void mw_finding_free (MwFinding *self);

int mw_finding_get_exit_status (const MwFinding *self);
/* The other kind of error is a level beyond the limit on work. */
gboolean mw_finding_is_unreadable (const MwFinding *self);
const char *mw_finding_get_status_name (const MwFinding *self);
/* The verdict and the objections, or the error, as one sentence. */
char *mw_finding_describe (const MwFinding *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFinding, mw_finding_free)
