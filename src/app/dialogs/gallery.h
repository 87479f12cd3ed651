/* Thumbnails of generated levels, each marked where it differs from the original. */
#pragma once

#include <adwaita.h>

#include "generate/target-search.h"

#define MW_TYPE_GALLERY (mw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwGallery, mw_gallery, MW, GALLERY, AdwBin)

void mw_gallery_clear (MwGallery *self);

/* Keeps a copy. @original may be NULL. */
void mw_gallery_add (MwGallery *self, const MwCandidate *candidate, const MwLevel *original);

/* Copies of the selected levels in order or, if @or_all and none is selected, of all. */
GPtrArray *mw_gallery_dup_levels (MwGallery *self, gboolean or_all);
