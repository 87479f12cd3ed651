/* The ways in, above the empty level that the editor starts with.
 *
 * Signals:
 *   dismissed ()
 */
#pragma once

#include <adwaita.h>

#define MW_TYPE_WELCOME (mw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (MwWelcome, mw_welcome, MW, WELCOME, AdwBin)

void mw_welcome_show (MwWelcome *self, GMenuModel *examples);
