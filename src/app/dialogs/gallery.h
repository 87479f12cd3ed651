/* Thumbnails of generated levels, any of which can be enlarged.
 *
 * Signals:
 *   changed ()   The selection did, or what is kept.
 */
#pragma once

#include <adwaita.h>

#include "model/solving/variant.h"

#define MW_TYPE_GALLERY (mw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwGallery, mw_gallery, MW, GALLERY, AdwBin)

/* A list of MwVariant. Their differences are tinted while @tint is active. */
void mw_gallery_bind (MwGallery *self, GListModel *variants, GtkToggleButton *tint);
/* The enlarged variant, or the selected ones in order or, if @or_all and none is selected, all. */
GPtrArray *mw_gallery_list_chosen (MwGallery *self, gboolean or_all);
/* Goes back to the thumbnails. FALSE if it was there already. */
gboolean mw_gallery_shrink (MwGallery *self);
