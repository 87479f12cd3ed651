#pragma once

#include "core/level.h"

/* The way in which an edit seems meant to wrap: it has opened facing cells in a border that is
 * mostly wall, and the level does not wrap that way. Without a level from @before, any that the
 * player reaches count. */
MwWrap mw_tunnels_find_opened (const MwLevel *before, const MwLevel *after);
