/* The tiles of a layer, in each of Tiled's encodings. */
#pragma once

#include "formats/tilemap/edit.h"

typedef struct {
  /* The array or string of JSON, or the element of XML, that holds the tiles. */
  const MwNode *data;
  gboolean is_base64;
  gboolean is_csv;
  gboolean is_known;
  /* Empty for none. */
  const char *compression;
} MwChunkEncoding;

MwChunkEncoding mw_chunk_get_encoding (const MwChunk *self, const MwTileMap *map);
gboolean mw_tiled_parse_gid (const MwNode *node, guint32 *gid);

/* Fills in its tiles from its node. */
gboolean mw_chunk_decode (MwChunk *self, const MwTileMap *map, GError **error);
/* As base64. */
char *mw_chunk_encode (const guint32 *gids, gsize count, const char *compression);

/* store-tiles.c: writes a layer's new tiles in the encoding and layout that it has. */
gboolean mw_tiled_store_tiles (const MwMapEdit *edit, guint layer, GError **error);
