/* A picture of two levels side by side, above their figures and what has changed. */
#pragma once

#include "render/scene.h"

typedef struct {
  /* They need no palette. */
  MwScene scenes[2];
  const char *names[2];
  /* Three texts for each row: its title, and one for each level. */
  const GPtrArray *table;
  const GPtrArray *changes;
} MwComparisonSheet;

/* The @format is "png", "svg" or "pdf". */
GBytes *mw_comparison_sheet_draw (const MwComparisonSheet *self, const char *format);

/* The marks of a difference, and what they stand for. */
#define MW_N_CHANGE_MARKS 3
const char *mw_change_mark_get_title (MwMark mark);
/* On the ground that it usually has, with its corner at the origin. */
void mw_change_mark_draw_swatch (cairo_t *cr, const MwPalette *palette, MwMark mark, double size);
