/* Plays a search of a document's level, and records it again when the level changes.
 *
 * Signals:
 *   changed (GArray *rects)   It moved, started or stopped. The MwRects cover the cells that look
 *                             different; NULL means all of them.
 */
#pragma once

#include "model/document/document.h"
#include "solve/search/replay.h"

#define MW_TYPE_PLAYBACK (mw_playback_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayback, mw_playback, MW, PLAYBACK, GObject)

MwPlayback *mw_playback_new (MwDocument *document, MwAlgorithm algorithm);

MwAlgorithm mw_playback_get_algorithm (MwPlayback *self);

/* Starts again from the beginning. */
void mw_playback_set_algorithm (MwPlayback *self, MwAlgorithm algorithm);

/* NULL while a large level is being recorded, or if it is too large to be. */
const MwReplay *mw_playback_get_replay (MwPlayback *self);
gboolean mw_playback_is_too_large (MwPlayback *self);

gboolean mw_playback_is_playing (MwPlayback *self);

/* Playing from the end rewinds first. */
void mw_playback_set_playing (MwPlayback *self, gboolean playing);
void mw_playback_set_speed (MwPlayback *self, double visits_per_second);

/* These pause. */
void mw_playback_seek (MwPlayback *self, int position);
void mw_playback_step (MwPlayback *self, int visits);
