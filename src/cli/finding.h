/* What was found out about one level. */
#pragma once

#include "cli/command.h"
#include "solve/analysis.h"

typedef struct {
  gboolean as_json;
  gboolean with_path;
  MwAlgorithm algorithm;
  MwRange steps;
  MwRange difficulty;
  gboolean with_analysis;
} MwQuestions;

typedef struct {
  MwReading *reading;
  /* The file, and the level if the file has several. */
  char *name;
  /* If this is set, nothing below is. */
  GError *error;
  MwVerdict verdict;
  MwLength length;
  /* Of the chosen algorithm's route from start to end, which `route` holds if it was asked for. */
  int steps;
  GArray *route;
  /* NULL unless it was asked for. */
  MwAnalysis *analysis;
  /* Why a gate failed the level, in words. */
  GPtrArray *objections;
} MwFinding;

/* Takes @reading, runs it and judges the level. */
MwFinding *mw_finding_new (MwReading *reading, const MwQuestions *questions);
void mw_finding_free (MwFinding *self);

int mw_finding_get_exit_status (const MwFinding *self);
const char *mw_finding_get_status_name (const MwFinding *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFinding, mw_finding_free)
