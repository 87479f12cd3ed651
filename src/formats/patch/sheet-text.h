/* Rewrites the cells of a sheet that knows where in the text they stand. */
#pragma once

#include "formats/patch/patch.h"

/* As it stands there, with its quotes if it has its own. Empty beyond the end of a short row. */
MwSpan mw_sheet_text_get (const MwReading *model, MwCell cell);
/* A value that the file does not have yet, spelled like those that it has. */
char *mw_sheet_text_make_token (const MwReading *model, const char *value);

/* Gives a cell of the patch's @model, or of an overlay of that, a new token. Cells must come in
 * reading order, and @last, which begins as MW_NO_CELL, is the one before. */
void mw_sheet_text_set (MwPatch *patch, const MwReading *model, MwCell cell, const char *token,
                        gboolean is_aligned, MwCell *last);
/* Whether values of different widths are padded so that they end in columns. */
gboolean mw_sheet_text_is_aligned (const MwReading *model);

/* Replaces all rows by the @values of a grid of another size, which are indices of the @tokens.
 */
gboolean mw_sheet_text_replace (MwPatch *patch, const guint32 *values, const GPtrArray *tokens,
                                GError **error);
