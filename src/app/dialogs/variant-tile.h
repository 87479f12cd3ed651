/* A generated level with its number, its figures, and the switch that keeps it.
 *
 * Properties:
 *   tinted (boolean)   Whether the cells that differ from the original are marked.
 */
#pragma once

#include <adwaita.h>

#include "model/solving/variant.h"

#define MW_TYPE_VARIANT_TILE (mw_variant_tile_get_type ())
G_DECLARE_FINAL_TYPE (MwVariantTile, mw_variant_tile, MW, VARIANT_TILE, AdwBin)

/* With @may_enlarge, it has a button for the action gallery.enlarge. */
GtkWidget *mw_variant_tile_new (MwVariant *variant, gboolean may_enlarge);
void mw_variant_tile_set_position (MwVariantTile *self, guint position);
const char *mw_variant_tile_get_summary (MwVariantTile *self);
