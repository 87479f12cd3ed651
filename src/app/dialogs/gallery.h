/* Thumbnails of generated levels, each marked where it differs from the original. */
#pragma once

#include <adwaita.h>

#include "model/solving/variant.h"

#define MW_TYPE_GALLERY (mw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwGallery, mw_gallery, MW, GALLERY, AdwBin)

/* A list of MwVariant. */
void mw_gallery_bind (MwGallery *self, GListModel *variants);
/* Borrows the level that the variants to come are compared with, or NULL. */
void mw_gallery_set_original (MwGallery *self, const MwLevel *original);

/* Copies of the selected levels in order or, if @or_all and none is selected, of all. */
GPtrArray *mw_gallery_dup_levels (MwGallery *self, gboolean or_all);
