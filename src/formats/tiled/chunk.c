#include <glib/gi18n.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "formats/text/quoting.h"
#include "formats/tiled/map.h"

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

gboolean
mw_chunk_check_count (const MwChunk *self, MwReading *reading, gsize count, GError **error)
{
  g_autofree char *layer =
      count != count_tiles (self) ? mw_text_quote (reading->layers->pdata[self->layer]) : NULL;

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

gboolean
mw_chunk_decode (MwChunk *self, MwReading *reading, char *text, const char *encoding,
                 const char *compression, GError **error)
{
  compression = compression != NULL ? compression : "";
  if (g_strcmp0 (encoding, "csv") == 0)
    return mw_chunk_check_count (self, reading, parse_csv (self, text), error);
  if (g_strcmp0 (encoding, "base64") != 0 ||
      !g_strv_contains ((const char *[]){ "", "zlib", "gzip", "zstd", NULL }, compression))
    return mw_reading_fail (reading, 0, error,
                            _ ("a layer has an unknown encoding or compression"));
  return mw_chunk_check_count (self, reading, parse_base64 (self, text, compression), error);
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
