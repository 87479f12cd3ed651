/* Some games turn their ghosts only where an object stands, and put one on every corner and
 * junction. Such pins belong to the ways, and not to their cells. */
#pragma once

#include "core/level.h"

/* The name of those pins, or NULL if the @level has none. */
const char *mw_node_pins_find_name (const MwLevel *level);
void mw_node_pins_remove (MwLevel *level);
/* Gives a @level that was made from the @source such pins on its own nodes, if that has them. */
void mw_node_pins_place (MwLevel *level, const MwLevel *source);
