/* Makes variants or a campaign from a level, and shows them as they are found.
 *
 * Signals:
 *   replace (const MwLevel *original, const MwLevel *variant, gboolean is_similar)
 *   open-copy (const MwLevel *variant)
 */
#pragma once

#include <adwaita.h>

#include "core/level.h"

#define MW_TYPE_VARIANTS_DIALOG (mw_variants_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwVariantsDialog, mw_variants_dialog, MW, VARIANTS_DIALOG, AdwWindow)

/* @selected may be empty, and @near, a file to save beside, NULL. */
MwVariantsDialog *mw_variants_dialog_show (GtkWindow *parent, const MwLevel *level, MwRect selected,
                                           const char *near, gboolean is_campaign);
