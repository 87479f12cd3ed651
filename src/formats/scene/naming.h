/* What the names in a scene say. Unlike a map, a scene names everything, and holds much that is no
 * part of the level: "GhostManager" is no ghost, and "Ghosts" only holds them. */
#pragma once

#include "formats/scene/scene.h"

/* Without the number that the editor gave a copy, as in "Coin12" or "Coin (12)". */
char *mw_scene_dup_base_name (const char *name);

/* Sets the classes of the tiles and the roles of the layers, and adds the objects. */
void mw_scene_apply_names (MwScene *self);
