/* A finding as a line of text or of JSON, on standard output. */
#pragma once

#include "cli/finding.h"

void mw_report_finding (const MwFinding *finding, const MwQuestions *questions);
