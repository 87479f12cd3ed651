/* LDtk's projects, and the levels that it keeps in files of their own. */
#pragma once

#include "formats/format.h"

gboolean mw_ldtk_recognise (const MwReading *reading);
gboolean mw_ldtk_read (MwReading *reading, GError **error);

gboolean mw_ldtk_patch (MwPatch *patch, GError **error);
void mw_ldtk_prepare_copy (const MwNode *root, MwTreeEdit *edit, GPtrArray *needed,
                           GPtrArray *mentioned);
