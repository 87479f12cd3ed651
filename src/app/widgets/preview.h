/* A picture of a whole level, for dialogs and lists. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/difference.h"
#include "core/level.h"
#include "render/artwork.h"

#define MW_TYPE_PREVIEW (mw_preview_get_type ())
G_DECLARE_FINAL_TYPE (MwPreview, mw_preview, MW, PREVIEW, GtkWidget)

/* Keeps a copy. NULL shows nothing. */
void mw_preview_set_level (MwPreview *self, const MwLevel *level);

/* Marks the @changes that led to the level that is set. NULL marks none. */
void mw_preview_set_changes (MwPreview *self, MwDifference *changes);

/* For the level that is set, before it is shown. Either may be NULL. */
void mw_preview_set_art (MwPreview *self, MwArtwork *artwork, const MwGrid *guesses);
void mw_preview_show_locks (MwPreview *self);
/* The cell under a point, or MW_NO_CELL. */
MwCell mw_preview_locate (MwPreview *self, double x, double y);
