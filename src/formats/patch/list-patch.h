/* Writes the new cells of a sheet that was drawn from lists back into those lists. */
#pragma once

#include "formats/patch/patch.h"

/* There is one of the @values for each cell, an index of the @texts, which begin with the sheet's
 * symbols. */
gboolean mw_list_patch (MwPatch *patch, const MwSheet *sheet, const guint32 *values,
                        const GPtrArray *texts, GError **error);
