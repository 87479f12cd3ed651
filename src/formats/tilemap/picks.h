/* The tiles that a designer has picked for shapes that the map has no example of. A level keeps
 * each as a line of one property: the shape in octal, the GID and the layer's name. */
#pragma once

#include "solve/layout/terrain.h"

/* From a shape without its hidden corners to a GID, for one @layer. */
GHashTable *mw_picks_list (const MwLevel *level, const char *layer);
void mw_picks_add (MwLevel *level, const char *layer, MwShape shape, guint32 gid);
