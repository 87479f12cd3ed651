/* Follows an editor, apart from the solver so that it never delays the verdict. Nothing is stale.
 *
 * Signals:
 *   analysed ()    The analysis came or went.
 *   predicted ()   So did the prediction.
 */
#pragma once

#include "core/movement.h"
#include "model/editing/editor.h"
#include "solve/rating/analysis.h"
#include "solve/rating/figures.h"

/* An analysis takes about twenty bytes for each cell and set of keys. */
static inline gboolean
mw_analyst_can_take (const MwLevel *level)
{
  return mw_level_count_states (level) <= MW_RATED_STATES;
}

#define MW_TYPE_ANALYST (mw_analyst_get_type ())
G_DECLARE_FINAL_TYPE (MwAnalyst, mw_analyst, MW, ANALYST, GObject)

/* It begins paused, which is to say that it holds no results and works out none. */
MwAnalyst *mw_analyst_new (MwEditor *editor);
void mw_analyst_set_paused (MwAnalyst *self, gboolean is_paused);

/* NULL while it is being worked out, or if the level is too large. */
const MwAnalysis *mw_analyst_get_analysis (MwAnalyst *self);

/* What a click at the cursor would do to the solution, or NULL. */
const char *mw_analyst_get_prediction (MwAnalyst *self);
