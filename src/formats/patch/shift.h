#pragma once

#include "core/level.h"

/* By how much all of @before has moved in @after, as when a border was added or a part was cropped.
 * It is 0,0 unless the two clearly agree otherwise. */
MwCell mw_level_find_shift (const MwLevel *before, const MwLevel *after);
