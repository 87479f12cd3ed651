/* A finding as a line of text or of JSON, on standard output. */
#pragma once

#include "campaign/comparison.h"
#include "cli/finding.h"

void mw_report_finding (const MwFinding *finding, const MwQuestions *questions);
/* As JSON. */
void mw_report_comparison (const MwComparison *comparison);
