/* How Godot packs a layer's cells into an array. In all layouts a cell is a few little-endian
 * words, and begins with its x and y in 16 bits each. */
#pragma once

#include "formats/syntax/node.h"

typedef enum {
  /* Godot 3: a tile's id with three flips above it, and then its place in an autotile, which the
   * oldest layout lacks. */
  MW_GODOT_IDS,
  MW_GODOT_AUTOTILES,
  /* Godot 4: the source, the place in its atlas, and the alternative with three flips above it. A
   * TileMapLayer has the same as bytes, after a version. */
  MW_GODOT_ATLASES,
  MW_GODOT_BYTES,
} MwGodotLayout;

typedef struct {
  int x;
  int y;
  /* The tile's id in Godot 3. Negative for an empty cell. */
  int source;
  int atlas_x;
  int atlas_y;
  int alternative;
  /* As in a GID. */
  guint32 flips;
} MwGodotCell;

/* Of MwGodotCell; NULL if the @array is damaged. */
GArray *mw_godot_cells_decode (const MwNode *array, MwGodotLayout layout);
/* The text of an array like the @old one that holds those MwGodotCells. */
char *mw_godot_cells_encode (const GArray *cells, const MwNode *old, MwGodotLayout layout);
