/* What generating must not break in a level with tunnels or fixtures. */
#pragma once

#include "core/level.h"

/* These set cells in @kept. Fixtures come with the walls that make them work, and the tunnels of a
 * level that wraps with their whole edges. */
void mw_mechanisms_mark_fixtures (const MwLevel *level, MwGrid *kept);
void mw_mechanisms_mark_tunnels (const MwLevel *level, MwGrid *kept);
/* From its mouth, for as long as it runs straight without a side turning. */
void mw_mechanisms_mark_tunnel (const MwLevel *level, MwGrid *kept, MwCell cell,
                                MwDirection inwards);

/* Locks all of those, the pen, and the pellets that must be eaten. */
void mw_mechanisms_lock (MwLevel *level);

/* How much is wrong with them: a softlock, doors that need not be opened, ghosts and pellets out of
 * reach. An unsolvable level has more faults than any other. */
int mw_mechanisms_count_faults (const MwLevel *level);
