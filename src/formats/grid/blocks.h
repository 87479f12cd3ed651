/* Finds the grids in a text, apart from one another and from the titles, comments and settings
 * around them. */
#pragma once

#include "formats/legend.h"
#include "formats/text/lines.h"

typedef struct {
  /* Among the lines. */
  guint first;
  guint count;
  /* The line that names it, which may be empty. */
  MwSpan title;
  /* Where grids stand side by side in a sheet; else no columns. */
  int first_col;
  int n_cols;
  char separator;
} MwBlock;

typedef struct {
  /* Of MwSpan: every line of the text. */
  GArray *lines;
  /* At least one MwBlock. */
  GArray *blocks;
  /* The lines that are neither empty nor part of a grid: how many, and the first. */
  int n_set_aside;
  MwSpan set_aside;
  /* A line of words that cuts a row off from its grid, or 0. */
  int interruption;
} MwBlocks;

/* Takes @lines. The @legend may be NULL. */
MwBlocks *mw_blocks_find (GArray *lines, const MwLegend *legend);
void mw_blocks_free (MwBlocks *self);

/* Of MwSpan. */
GArray *mw_blocks_list_rows (const MwBlocks *self, guint index);
/* The title without its comment marks; may be empty. */
char *mw_blocks_dup_name (const MwBlocks *self, guint index);
