/* Lets bots play a document's level, and looks for its record, after each pause in editing. Nothing
 * is stale.
 *
 * Signals:
 *   tested ()   The bots' result or the record came or went.
 */
#pragma once

#include "model/document/document.h"
#include "solve/record/record.h"

#define MW_TYPE_PLAYTESTER (mw_playtester_get_type ())
G_DECLARE_FINAL_TYPE (MwPlaytester, mw_playtester, MW, PLAYTESTER, GObject)

/* It begins paused. */
MwPlaytester *mw_playtester_new (MwDocument *document);
void mw_playtester_set_paused (MwPlaytester *self, gboolean is_paused);
/* It does so by itself when the level changes. */
void mw_playtester_restart (MwPlaytester *self);

/* NULL while it is busy, and for a level that is not solvable or that bots do not rate. */
const MwPlaytest *mw_playtester_get_result (MwPlaytester *self);
gboolean mw_playtester_is_busy (MwPlaytester *self);
/* The clear rate of the result before this one, or -1. */
double mw_playtester_get_earlier_rate (MwPlaytester *self);

/* Whether the level is given a record at all. A plain maze is spared one. */
gboolean mw_playtester_seeks_record (const MwLevel *level);
/* NULL while it is being looked for, and for the other levels. */
const MwRecord *mw_playtester_get_record (MwPlaytester *self);
