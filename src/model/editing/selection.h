/* A rectangle of a document. Once moved, turned or pasted it floats: what it covers is remembered,
 * and comes back if it moves on. Every operation is one undo step.
 *
 * Signals:
 *   changed ()   The rectangle changed.
 */
#pragma once

#include "core/transform.h"
#include "model/document/document.h"

#define MW_TYPE_SELECTION (mw_selection_get_type ())
G_DECLARE_FINAL_TYPE (MwSelection, mw_selection, MW, SELECTION, GObject)

MwSelection *mw_selection_new (MwDocument *document);

/* Empty when nothing is selected. */
MwRect mw_selection_get_rect (MwSelection *self);
void mw_selection_set_rect (MwSelection *self, MwRect rect);

/* These two act on the whole level when nothing is selected. */
MwLevel *mw_selection_copy (MwSelection *self);
void mw_selection_transform (MwSelection *self, MwTransform transform);

void mw_selection_delete (MwSelection *self);
void mw_selection_crop (MwSelection *self);

/* Selects the pasted cells, as near to @corner as they fit. The level grows if they do not. */
void mw_selection_paste (MwSelection *self, const MwLevel *piece, MwCell corner);

/* Moves within an edit that the caller has begun, and will commit or cancel. */
void mw_selection_move (MwSelection *self, MwLevel *edited, MwCell corner);
