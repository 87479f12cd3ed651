/* Judges every level that the operands name, on all cores, and reports them in order. */
#pragma once

#include "cli/finding.h"

typedef void (*MwReportFunc) (const MwFinding *finding, const MwQuestions *questions,
                              gpointer data);

/* Parses the options that `check` and `analyze` share, beside those already in @context. */
gboolean mw_batch_parse (GOptionContext *context, char ***arguments, MwReadOptions *options,
                         MwQuestions *questions);

/* Without a @report, each finding is printed. Ends with a summary unless it is JSON, and returns
 * the exit status. */
int mw_batch_run (char **operands, const MwReadOptions *options, const MwQuestions *questions,
                  MwReportFunc report, gpointer data);
