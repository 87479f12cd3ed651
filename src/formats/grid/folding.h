/* Finds the rows of a grid that is stored as one run of cells, whose width only the game knows. */
#pragma once

#include "formats/reading.h"

/* In cells. A shorter run shows too little, and a longer one is no row of a sheet. */
#define MW_SHORTEST_RUN 49
#define MW_LONGEST_RUN MW_MAX_SIDE

/* The width at which the @cells have the straight walls and the border of a maze; or 0. The width
 * of the file's lines, if @stated is not 0, counts unless walls line up far better at another. */
int mw_folding_find_width (const guint8 *cells, gint64 count, int stated);

void mw_folding_note (MwReading *reading, int width);
/* Folds a sheet of one row, with that note. */
void mw_folding_apply (MwReading *reading, MwSheet *sheet, int width);
/* The same if it has one row, and its cells show a width. */
void mw_folding_try (MwReading *reading, MwSheet *sheet);
/* Fills the empty @sheet from @lines, of MwSpan, if each is one short value and they show a width.
 */
gboolean mw_folding_try_column (MwReading *reading, const GArray *lines, MwSheet *sheet);
