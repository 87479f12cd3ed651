/* A level's walls as a bare array of arrays. */
#pragma once

#include "formats/format.h"

GBytes *mw_matrix_write (const MwLevel *level, const MwWriting *writing, GError **error);
gboolean mw_matrix_is_as_written (GBytes *data);

/* @brackets is the opening and the closing one. */
void mw_matrix_append_rows (GString *out, const MwLevel *level, MwWallAs wall_as,
                            const char *brackets);
/* Whether the lines that are neither such rows nor items, taken together, match the pattern @frame.
 * @is_item may be NULL. */
gboolean mw_matrix_has_rows_in_frame (GBytes *data, const char *frame,
                                      gboolean (*is_item) (MwSpan line));
