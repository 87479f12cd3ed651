#include "formats/picture/ending.h"

#include <string.h>

static guint32
read_le32 (const guint8 *bytes)
{
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (guint32) bytes[3] << 24;
}

/* The decoder allocates whatever these fields claim: file size, offset, header size and palette
 * size. */
static gboolean
is_whole_bmp (const guint8 *bytes, gsize size)
{
  return size >= 26 && read_le32 (bytes + 2) <= size && read_le32 (bytes + 10) <= size &&
         read_le32 (bytes + 14) <= size &&
         (bytes[14] < 40 || (size >= 54 && read_le32 (bytes + 46) <= size / 4));
}

static gsize
measure_png (const guint8 *bytes, gsize size)
{
  for (gsize at = 8; at + 12 <= size;
       at += 12 + (gsize) GUINT32_SWAP_LE_BE (read_le32 (bytes + at)))
    if (memcmp (bytes + at + 4, "IEND", 4) == 0)
      return at + 12;
  return 0;
}

static gsize
measure_palette (guint8 flags)
{
  return flags & 0x80 ? (gsize) 6 << (flags & 7) : 0;
}

/* Images and extensions, each ending in a chain of counted blocks, and then a semicolon. */
static gsize
measure_gif (const guint8 *bytes, gsize size)
{
  gsize at = size > 13 ? 13 + measure_palette (bytes[10]) : size;

  while (at < size && bytes[at] != ';') {
    at += bytes[at] == ',' && at + 9 < size ? 11 + measure_palette (bytes[at + 9]) : 2;
    while (at < size && bytes[at] != 0)
      at += 1 + bytes[at];
    at++;
  }
  return at < size ? at + 1 : 0;
}

/* Segments are passed over by their lengths, since a thumbnail in one has an end of its own. */
static gsize
measure_jpeg (const guint8 *bytes, gsize size)
{
  for (gsize at = 2; at + 2 <= size;) {
    guint8 marker = bytes[at] == 0xff ? bytes[at + 1] : 0;

    if (marker == 0xd9)
      return at + 2;
    at += marker >= 0xc0 && marker != 0xff && (marker & 0xf8) != 0xd0 && at + 4 <= size
              ? 2 + (bytes[at + 2] << 8 | bytes[at + 3])
              : 1;
  }
  return 0;
}

gsize
mw_picture_measure (GBytes *data, const char *type)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (data, &size);

  if (g_str_equal (type, "png"))
    return measure_png (bytes, size);
  if (g_str_equal (type, "gif"))
    return measure_gif (bytes, size);
  if (g_str_equal (type, "jpeg"))
    return measure_jpeg (bytes, size);
  return !g_str_equal (type, "bmp") || is_whole_bmp (bytes, size) ? size : 0;
}
