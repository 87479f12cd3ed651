/* What the PDF report says of a level. */
#pragma once

#include "campaign/level-entry.h"
#include "render/contact-sheet.h"

/* For an @entry that has been checked, which this rates. Its name is given from the @folder, which
 * may be NULL. */
MwCard mw_card_of (MwLevelEntry *entry, const char *folder, gboolean is_strict,
                   GCancellable *cancellable);

/* For a report on that file or folder, or with NULL on several. */
char *mw_cards_make_title (const char *path);
