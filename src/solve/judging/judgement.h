#pragma once

#include "solve/judging/stages.h"
#include "solve/judging/verdict.h"

/* The verdict of a level that is not plain. Takes @regions. */
MwVerdict mw_judge_regions (MwRegions *regions, gint64 work);
