/* Puts a generated level in place of a document's, and remembers what differs until the next
 * change. It does the same for a level that another program has changed.
 *
 * Signals:
 *   revised ()        Those changes have been marked.
 *   failed ()         No small change makes the level harder or easier.
 *   fell-short ()     Tuning has brought the level nearer to its target, but not into it.
 *   busy-changed ()   It has begun or ceased to look for changes.
 */
#pragma once

#include "campaign/difference.h"
#include "core/range.h"
#include "model/document/skin.h"

#define MW_TYPE_REVISER (mw_reviser_get_type ())
G_DECLARE_FINAL_TYPE (MwReviser, mw_reviser, MW, REVISER, GObject)

MwReviser *mw_reviser_new (MwDocument *document, MwSkin *skin);

/* These look for changes off the main thread, and give up if the level changes meanwhile. */
void mw_reviser_nudge (MwReviser *self, gboolean harder);
void mw_reviser_tune (MwReviser *self, MwRange target);
gboolean mw_reviser_is_busy (MwReviser *self);
void mw_reviser_cancel (MwReviser *self);
/* As one undo step. @variant was made from @original, and properties that have changed since stay.
 */
void mw_reviser_replace (MwReviser *self, const MwLevel *original, const MwLevel *variant,
                         gboolean mark_changes);

/* Marks how the level differs from what it was @before, which may be NULL. */
void mw_reviser_mark_changes (MwReviser *self, const MwLevel *before);
/* May be NULL. */
MwDifference *mw_reviser_get_changes (MwReviser *self);
