/* Puts a generated level in place of a document's, and remembers the walls that differ until the
 * next change.
 *
 * Signals:
 *   revised ()   Those walls have been marked.
 *   failed ()    No small change makes the level harder or easier.
 */
#pragma once

#include "model/document/document.h"

#define MW_TYPE_REVISER (mw_reviser_get_type ())
G_DECLARE_FINAL_TYPE (MwReviser, mw_reviser, MW, REVISER, GObject)

MwReviser *mw_reviser_new (MwDocument *document);

/* Looks for the change off the main thread, and gives up if the level changes meanwhile. */
void mw_reviser_nudge (MwReviser *self, gboolean harder);
/* As one undo step. @variant was made from @original, and properties that have changed since stay.
 */
void mw_reviser_replace (MwReviser *self, const MwLevel *original, const MwLevel *variant,
                         gboolean mark_changes);

/* May be NULL. */
const MwGrid *mw_reviser_get_changes (MwReviser *self);
