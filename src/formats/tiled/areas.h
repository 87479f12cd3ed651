/* Walls and gates that stand in a layer as shapes, each over any number of cells. */
#pragma once

#include "formats/tiled/object-text.h"

typedef struct MwAreas MwAreas;

/* Finds them among the things of a @list, and counts their cells. */
MwAreas *mw_areas_new (MwObjectWriter *writer, MwCast *cast, MwThingList *list);
/* Cuts out the cells that have been opened, and adds rectangles for those that are new. */
void mw_areas_update (MwAreas *self);
void mw_areas_free (MwAreas *self);
