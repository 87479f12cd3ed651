#include "formats/text/decoding.h"

#include <glib/gi18n.h>

#include <string.h>

#include "core/error.h"
#include "core/files.h"
#include "formats/text/lines.h"
#include "formats/text/pasting.h"

typedef struct {
  const char *bytes;
  gsize length;
  const char *encoding;
} ByteOrderMark;

static const ByteOrderMark marks[] = {
  { "\xff\xfe\0\0", 4, "UTF-32LE" },
  { "\0\0\xfe\xff", 4, "UTF-32BE" },
  { "\xff\xfe", 2, "UTF-16LE" },
  { "\xfe\xff", 2, "UTF-16BE" },
};

/* Nearly every large level is ASCII, which this confirms several times faster than GLib can. */
static gsize
count_plain_ascii (const char *text, gsize length)
{
  gsize done = 0;

  for (; done + 32 <= length; done += 32) {
    guint64 words[4];
    guint64 unusual = 0;

    memcpy (words, text + done, sizeof words);
    for (int i = 0; i < 4; i++)
      unusual |= words[i] | (words[i] - 0x0101010101010101U);
    if (unusual & 0x8080808080808080U)
      break;
  }
  return done;
}

static gboolean
has_control_bytes (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if ((guchar) text[i] < ' ' && !g_ascii_isspace (text[i]))
      return TRUE;
  return FALSE;
}

/* Runs of full blocks or horizontal lines give away a DOS drawing. Windows-1252 lacks five bytes,
 * which comments in Japanese or Chinese have, and Latin-1 gives every byte back as it was. */
static const char *
choose_code_page (const char *text, gsize length)
{
  if (g_strstr_len (text, (gssize) length, "\xdb\xdb") ||
      g_strstr_len (text, (gssize) length, "\xc4\xc4") ||
      g_strstr_len (text, (gssize) length, "\xcd\xcd\xcd"))
    return "CP437";
  for (const char *byte = "\x81\x8d\x8f\x90\x9d"; *byte != '\0'; byte++)
    if (memchr (text, *byte, length) != NULL)
      return "ISO-8859-1";
  return "Windows-1252";
}

static GBytes *
convert (const char *text, gsize length, const char *encoding)
{
  gsize written;
  g_autofree char *utf8 =
      g_convert (text, (gssize) length, "UTF-8", encoding, NULL, &written, NULL);

  return utf8 != NULL && !has_control_bytes (utf8, written)
             ? g_bytes_new_take (g_steal_pointer (&utf8), written)
             : NULL;
}

static GBytes *
convert_from (GBytes *data, MwEncoding found, MwEncoding *encoding)
{
  *encoding = found;
  return convert ((const char *) g_bytes_get_data (data, NULL) + found.mark_length,
                  g_bytes_get_size (data) - found.mark_length, found.name);
}

/* Sets @n_plain to a number of leading bytes that are known to be ASCII. */
static GBytes *
to_utf8 (GBytes *data, MwEncoding *encoding, gsize *n_plain)
{
  gsize length;
  const char *text = g_bytes_get_data (data, &length);
  gsize skipped = length >= 3 && memcmp (text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  gsize plain;

  *encoding = (MwEncoding){ NULL, skipped };
  if (length == skipped)
    return g_bytes_new_static ("", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (length >= marks[i].length && memcmp (text, marks[i].bytes, marks[i].length) == 0)
      return convert_from (data, (MwEncoding){ marks[i].encoding, marks[i].length }, encoding);
  if (length >= 4 && (text[0] == 0) != (text[1] == 0) && (text[2] == 0) != (text[3] == 0))
    return convert_from (data, (MwEncoding){ text[0] == 0 ? "UTF-16BE" : "UTF-16LE" }, encoding);

  plain = skipped + count_plain_ascii (text + skipped, length - skipped);
  *n_plain = plain - skipped;
  if (g_utf8_validate_len (text + plain, length - plain, NULL))
    return g_bytes_new_from_bytes (data, skipped, length - skipped);
  if (has_control_bytes (text, length))
    return NULL;
  return convert_from (data, (MwEncoding){ choose_code_page (text, length), skipped, TRUE },
                       encoding);
}

GBytes *
mw_text_decode (GBytes *data, const char **guessed)
{
  gsize n_plain = 0;
  MwEncoding encoding;
  g_autoptr (GBytes) utf8 = to_utf8 (data, &encoding, &n_plain);

  *guessed = encoding.is_guessed ? encoding.name : NULL;
  /* In a level's own file, such a space can only be part of a name, and must stay. */
  if (utf8 == NULL || g_bytes_get_size (utf8) == 0 ||
      mw_span_has_prefix (
          (MwSpan){ g_bytes_get_data (utf8, NULL), (int) g_bytes_get_size (utf8), 0 },
          "mazewright "))
    return g_steal_pointer (&utf8);
  return mw_text_undo_pasting (utf8, n_plain);
}

GBytes *
mw_text_read_file (const char *path, GError **error)
{
  g_autoptr (GBytes) data = mw_file_read_regular (path, NULL, error);
  const char *encoding;
  GBytes *text = data != NULL ? mw_text_decode (data, &encoding) : NULL;

  if (data != NULL && text == NULL)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID, _ ("it is not a text file"));
  return text;
}

GBytes *
mw_text_decode_exactly (GBytes *data, MwEncoding *encoding)
{
  return to_utf8 (data, encoding, &(gsize){ 0 });
}
