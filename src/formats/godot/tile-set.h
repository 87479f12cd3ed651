/* What a Godot TileSet says about its tiles: their names, collision shapes, custom data and
 * pictures. */
#pragma once

#include "formats/godot/cells.h"
#include "formats/godot/project.h"
#include "formats/scene/scene.h"

typedef struct {
  /* It may have no node. */
  MwGodotValue resource;
  gboolean is_godot_4;
  /* Whether the layers that use it collide, and the size of their cells in pixels. */
  gboolean collides;
  double cell_width;
  double cell_height;
} MwGodotTileSetUse;

typedef struct MwGodotTileSet MwGodotTileSet;

/* Adds its first tiles to the @scene as the set of that @number, and those that the legend names.
 */
MwGodotTileSet *mw_godot_tile_set_new (MwScene *scene, int number, const MwGodotTileSetUse *use,
                                       GError **error);
void mw_godot_tile_set_free (MwGodotTileSet *self);

/* With the cell's flips. */
guint32 mw_godot_tile_set_get_gid (MwGodotTileSet *self, const MwGodotCell *cell);
/* The other way round. */
MwGodotCell mw_godot_cell_of (const MwScene *scene, const MwSceneCell *cell);
