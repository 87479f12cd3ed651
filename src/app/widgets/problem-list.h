/* A scrolling list of MwProblems.
 *
 * Signals:
 *   activated (MwProblem *problem)   One that belongs to a level was clicked.
 */
#pragma once

#include <adwaita.h>

#include "model/problem.h"

#define MW_TYPE_PROBLEM_LIST (mw_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (MwProblemList, mw_problem_list, MW, PROBLEM_LIST, AdwBin)

/* It is as high as its rows, up to @max_height. */
void mw_problem_list_set_model (MwProblemList *self, GListModel *problems, int max_height);
