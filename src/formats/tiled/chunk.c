#include "formats/tiled/chunk.h"

#include <glib/gi18n.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "formats/text/quoting.h"
#include "formats/tiled/parts.h"

#define DAMAGED G_MAXSIZE

static gsize
count_tiles (const MwChunk *self)
{
  return (gsize) self->area.rows * self->area.cols;
}

/* These stop one tile past the declared size, however much more the data would give. */
static gsize
parse_csv (MwChunk *self, const char *text)
{
  gsize count = 0;

  for (text += strspn (text, ", \t\r\n"); *text != '\0' && count <= count_tiles (self);
       text += strspn (text, ", \t\r\n")) {
    guint64 gid = 0;

    if (!g_ascii_isdigit (*text))
      return DAMAGED;
    for (; g_ascii_isdigit (*text) && gid <= G_MAXUINT32; text++)
      gid = gid * 10 + (*text - '0');
    if (gid > G_MAXUINT32)
      return DAMAGED;
    self->gids[count++] = gid;
  }
  return count;
}

static gsize
inflate (const guchar *data, gsize length, GZlibCompressorFormat format, guchar *out,
         gsize capacity)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (format);
  GConverterResult result = G_CONVERTER_CONVERTED;
  gsize total = 0;

  while (result == G_CONVERTER_CONVERTED && total < capacity) {
    gsize n_read = 0;
    gsize n_written = 0;

    result = g_converter_convert (G_CONVERTER (zlib), data, length, out + total, capacity - total,
                                  G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
    data += n_read;
    length -= n_read;
    total += n_written;
  }
  return result == G_CONVERTER_ERROR ? DAMAGED : total;
}

static gsize
parse_base64 (MwChunk *self, char *text, const char *compression)
{
  gsize capacity = sizeof (guint32) * (count_tiles (self) + 1);
  guchar *out = (guchar *) self->gids;
  gsize length = 0;
  const guchar *data =
      strlen (text) > 1 ? g_base64_decode_inplace (text, &length) : (guchar *) text;

  if (g_str_equal (compression, "zstd")) {
    gsize written = ZSTD_decompress (out, capacity, data, length);

    length = !ZSTD_isError (written)                                      ? written
             : ZSTD_getErrorCode (written) == ZSTD_error_dstSize_tooSmall ? capacity
                                                                          : DAMAGED;
  } else if (*compression != '\0') {
    length = inflate (data, length,
                      g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                        : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                      out, capacity);
  } else {
    length = MIN (length, capacity);
    memcpy (out, data, length);
  }
  if (length % sizeof (guint32) != 0)
    return DAMAGED;
  for (gsize i = 0; i < length / sizeof (guint32); i++)
    self->gids[i] = GUINT32_FROM_LE (self->gids[i]);
  return length / sizeof (guint32);
}

/* The numbers of JSON, or the elements of plain XML. */
static gsize
parse_children (MwChunk *self, const MwNode *data)
{
  gsize count = 0;

  MW_NODE_FOREACH (child, data) {
    const MwNode *gid = mw_tiled_is_xml (data) ? mw_node_get (child, "gid") : child;

    if (count > count_tiles (self) || (mw_tiled_is_xml (data) && !mw_node_has_tag (child, "tile")))
      continue;
    if (gid != NULL && !mw_tiled_parse_gid (gid, &self->gids[count]))
      return DAMAGED;
    count++;
  }
  return count;
}

static gboolean
check_count (const MwChunk *self, const MwTileMap *map, gsize count, GError **error)
{
  MwReading *reading = map->reading;
  g_autofree char *layer = count != count_tiles (self)
                               ? mw_text_quote (mw_tile_map_get_layer (map, self->layer)->name)
                               : NULL;

  if (count == DAMAGED)
    return mw_reading_fail (reading, 0, error, _ ("the tiles of layer %s are damaged"), layer);
  if (count > count_tiles (self))
    return mw_reading_fail (reading, 0, error,
                            _ ("layer %s holds more than the %d tiles that it declares"), layer,
                            (int) count_tiles (self));
  return layer == NULL ||
         mw_reading_fail (reading, 0, error, _ ("layer %s holds only %d of its %d tiles"), layer,
                          (int) count, (int) count_tiles (self));
}

MwChunkEncoding
mw_chunk_get_encoding (const MwChunk *self, const MwTileMap *map)
{
  const MwNode *layer = mw_tile_map_get_layer (map, self->layer)->node;
  gboolean is_xml = mw_tiled_is_xml (layer);
  const MwNode *data = is_xml ? self->node : mw_node_get (self->node, "data");
  const MwNode *stating = is_xml ? mw_node_get_element (layer, "data") : layer;
  const char *name =
      is_xml || mw_node_is (data, MW_NODE_STRING) ? mw_node_get_string (stating, "encoding") : NULL;
  const char *compression = mw_node_get_string (stating, "compression");
  MwChunkEncoding encoding = { data, g_strcmp0 (name, "base64") == 0, g_strcmp0 (name, "csv") == 0,
                               .compression = compression != NULL ? compression : "" };

  encoding.is_known = encoding.is_base64
                          ? g_strv_contains ((const char *[]){ "", "zlib", "gzip", "zstd", NULL },
                                             encoding.compression)
                          : encoding.is_csv || (name == NULL && !mw_node_is (data, MW_NODE_STRING));
  return encoding;
}

gboolean
mw_tiled_parse_gid (const MwNode *node, guint32 *gid)
{
  double number = mw_node_number (node, -1);

  if (!(number >= 0 && number <= G_MAXUINT32))
    return FALSE;
  *gid = (guint32) number;
  return TRUE;
}

gboolean
mw_chunk_decode (MwChunk *self, const MwTileMap *map, GError **error)
{
  MwChunkEncoding encoding = mw_chunk_get_encoding (self, map);
  g_autofree char *text = NULL;

  if (!encoding.is_known)
    return mw_reading_fail (map->reading, 0, error,
                            _ ("a layer has an unknown encoding or compression"));
  if (!encoding.is_base64 && !encoding.is_csv)
    return check_count (self, map, parse_children (self, encoding.data), error);
  text = mw_tiled_is_xml (encoding.data) ? mw_node_dup_content (encoding.data)
                                         : mw_node_dup_value (encoding.data);
  return check_count (self, map,
                      encoding.is_csv ? parse_csv (self, text)
                                      : parse_base64 (self, text, encoding.compression),
                      error);
}

char *
mw_chunk_encode (const guint32 *gids, gsize count, const char *compression)
{
  gsize size = count * sizeof *gids;
  g_autofree guint32 *raw = g_malloc (size);
  /* Which is more than deflating can make of it, too. */
  gsize capacity = ZSTD_compressBound (size) + 64;
  g_autofree guchar *packed = g_malloc (capacity);
  gsize length = 0;

  for (gsize i = 0; i < count; i++)
    raw[i] = GUINT32_TO_LE (gids[i]);
  if (compression == NULL || *compression == '\0')
    return g_base64_encode ((const guchar *) raw, size);
  if (g_str_equal (compression, "zstd")) {
    length = ZSTD_compress (packed, capacity, raw, size, ZSTD_CLEVEL_DEFAULT);
    length = ZSTD_isError (length) ? 0 : length;
  } else {
    g_autoptr (GZlibCompressor) zlib =
        g_zlib_compressor_new (g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                 : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                               -1);

    g_converter_convert (G_CONVERTER (zlib), raw, size, packed, capacity, G_CONVERTER_INPUT_AT_END,
                         &(gsize){ 0 }, &length, NULL);
  }
  return g_base64_encode (packed, length);
}
