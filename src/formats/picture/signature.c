#define _GNU_SOURCE
#include "formats/picture/signature.h"

#include <string.h>

/* A chunk's length, name and checksum. */
#define CHUNK_FRAME 12

static gboolean
begins_with (GBytes *data, const char *prefix)
{
  return g_bytes_get_size (data) >= strlen (prefix) &&
         memcmp (g_bytes_get_data (data, NULL), prefix, strlen (prefix)) == 0;
}

static int
count (GBytes *data, const char *text)
{
  gsize size;
  const char *at = g_bytes_get_data (data, &size);
  const char *end = at + size;
  int found = 0;

  for (; (at = memmem (at, end - at, text, strlen (text))) != NULL; at++)
    found++;
  return found;
}

gboolean
mw_png_is_as_written (GBytes *data)
{
  static const char *const opening[] = { "IHDR", "bKGD" };
  gsize size;
  const char *bytes = g_bytes_get_data (data, &size);
  gsize at = strlen ("\x89PNG\r\n\x1a\n");

  if (!begins_with (data, "\x89PNG"))
    return FALSE;
  for (gsize i = 0; at + CHUNK_FRAME <= size; i++) {
    guint32 length;

    if (memcmp (bytes + at + 4, i < G_N_ELEMENTS (opening) ? opening[i] : "IDAT", 4) != 0)
      return i > G_N_ELEMENTS (opening) && at + CHUNK_FRAME == size;
    memcpy (&length, bytes + at, sizeof length);
    at += (gsize) GUINT32_FROM_BE (length) + CHUNK_FRAME;
  }
  return FALSE;
}

gboolean
mw_svg_is_as_written (GBytes *data)
{
  static const char *const tags[] = {
    "</",      "<?xml ",          "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=",
    "<title>", "<g id=\"surface", "<rect ",
    "<path ",
  };
  int known = 0;

  if (!begins_with (data, "<?xml ") || count (data, "<rect ") != 1)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    known += count (data, tags[i]);
  return known == count (data, "<");
}

gboolean
mw_pdf_is_as_written (GBytes *data)
{
  /* Annotations are appended after the first end, and other users of cairo name themselves. */
  return begins_with (data, "%PDF-") && count (data, "\n%\xb5\xed\xae\xfb\n") == 1 &&
         count (data, "%%EOF") == 1 && count (data, "/Creator") == 0;
}
