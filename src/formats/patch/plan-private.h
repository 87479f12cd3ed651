/* What plan.c and matching.c share. */
#pragma once

#include "formats/patch/plan.h"

/* A pin that is known to have been dragged or renamed. Each end is a cell and the pin's code. */
typedef struct {
  MwEntry from;
  MwEntry to;
} MwPinMove;

/* Of MwPinMove, sorted by where they are from. */
GArray *mw_plan_find_moves (const MwPlan *self, const MwLevel *ancestor);
/* Settles the fate of every thing. */
void mw_plan_match (MwPlan *self);

/* The cell's first item, or the one after @item; NULL at the end. */
MwItem *mw_plan_next_item (const MwPlan *self, MwCell cell, MwItem *item);

/* pair-values.c: for each pair of teleporters, by its number, the code of the value that the file
 * has or is to have for it; or 0. */
MwCode *mw_plan_list_old_pair_values (const MwPlan *self);
MwCode *mw_plan_choose_pair_values (const MwPlan *self);
