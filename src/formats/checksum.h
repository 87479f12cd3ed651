/* The checksum that an export in XML or JSON carries, by which any later change to it shows. It is
 * of the file's tree, so line endings and indentation are no change. */
#pragma once

#include "formats/format.h"

/* Of the map's property, or the object's key. */
#define MW_CHECKSUM_NAME "mazewright-checksum"
/* What a writer gives as its value. */
#define MW_CHECKSUM_BLANK "0000000000000000"

/* The node of its value, or NULL. */
const MwNode *mw_checksum_find (const MwNode *root);
/* Whether the file has one, and has changed since that was worked out. */
gboolean mw_checksum_is_stale (const MwNode *root);
/* Takes a @written file, and gives it with its checksum filled in. */
GBytes *mw_checksum_fill_in (GBytes *written, const MwWriting *writing);
