#include "formats/text/text.h"

#include <string.h>

#define LONGEST_QUOTE 24
#define NO_BREAK_SPACE "\xc2\xa0"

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

static gboolean
is_blank (char c)
{
  return c == ' ' || c == '\t' || c == '\r' || c == '\x1a';
}

static gboolean
parse_whole (const char **text, int *number)
{
  char *end;
  gint64 value;

  *text += strspn (*text, " \t");
  if (!g_ascii_isdigit (**text))
    return FALSE;
  value = g_ascii_strtoll (*text, &end, 10);
  *number = (int) MIN (value, G_MAXINT);
  *text = end;
  return TRUE;
}

/* Sets @n_plain to a number of leading bytes that are known to be ASCII. */
static GBytes *
to_utf8 (GBytes *data, const char **guessed, gsize *n_plain)
{
  gsize length;
  const char *text = g_bytes_get_data (data, &length);
  gsize skipped = length >= 3 && memcmp (text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  gsize plain;

  *guessed = NULL;
  if (length == skipped)
    return g_bytes_new_static ("", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (length >= marks[i].length && memcmp (text, marks[i].bytes, marks[i].length) == 0)
      return convert (text + marks[i].length, length - marks[i].length, marks[i].encoding);
  if (length >= 4 && (text[0] == 0) != (text[1] == 0) && (text[2] == 0) != (text[3] == 0))
    return convert (text, length, text[0] == 0 ? "UTF-16BE" : "UTF-16LE");

  plain = skipped + count_plain_ascii (text + skipped, length - skipped);
  *n_plain = plain - skipped;
  if (g_utf8_validate_len (text + plain, length - plain, NULL))
    return g_bytes_new_from_bytes (data, skipped, length - skipped);
  if (has_control_bytes (text, length))
    return NULL;
  /* Runs of full blocks or horizontal lines give away a DOS drawing. */
  *guessed = g_strstr_len (text, (gssize) length, "\xdb\xdb") ||
                     g_strstr_len (text, (gssize) length, "\xc4\xc4")
                 ? "CP437"
                 : "Windows-1252";
  return convert (text + skipped, length - skipped, *guessed);
}

/* Web pages and chat programs turn spaces into no-break spaces. */
static GBytes *
restore_spaces (GBytes *text, gsize n_plain)
{
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  GString *plain;

  if (g_strstr_len (data + n_plain, (gssize) (length - n_plain), NO_BREAK_SPACE) == NULL)
    return g_bytes_ref (text);
  plain = g_string_sized_new (length);
  for (gsize i = 0; i < length; i++) {
    gboolean is_space = i + 1 < length && memcmp (data + i, NO_BREAK_SPACE, 2) == 0;

    g_string_append_c (plain, is_space ? ' ' : data[i]);
    i += is_space;
  }
  return g_string_free_to_bytes (plain);
}

/* Takes off a Markdown code fence, keeping the line numbers. */
static GBytes *
strip_fence (GBytes *text)
{
  MwLines lines = mw_lines_of (text);
  const char *data = lines.next;
  const char *first = NULL;
  MwSpan line;

  while (mw_lines_next (&lines, &line) && (first != NULL || mw_span_has_prefix (line, "```"))) {
    if (first == NULL)
      first = line.text + line.length;
    else if (mw_span_has_prefix (line, "```"))
      return g_bytes_new_from_bytes (text, first - data, line.text - first);
  }
  return g_bytes_ref (text);
}

GBytes *
mw_text_decode (GBytes *data, const char **guessed)
{
  gsize n_plain = 0;
  g_autoptr (GBytes) utf8 = to_utf8 (data, guessed, &n_plain);
  g_autoptr (GBytes) spaced = NULL;

  /* In a level's own file, such a space can only be part of a name, and must stay. */
  if (utf8 == NULL || g_bytes_get_size (utf8) == 0 ||
      mw_span_has_prefix (
          (MwSpan){ g_bytes_get_data (utf8, NULL), (int) g_bytes_get_size (utf8), 0 },
          "mazewright "))
    return g_steal_pointer (&utf8);
  spaced = restore_spaces (utf8, n_plain);
  return strip_fence (spaced);
}

MwLines
mw_lines_of (GBytes *text)
{
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  const char *carriage_return;
  const char *newline;

  if (length == 0)
    return (MwLines){ 0 };
  /* Excel for Mac still offers CR alone, and another tool may have added a final LF. */
  newline = memchr (data, '\n', length - 1);
  carriage_return = newline == NULL ? memchr (data, '\r', length - 1) : NULL;
  if (carriage_return != NULL)
    return (MwLines){ data, data + length - (data[length - 1] == '\n'), '\r', 0 };
  return (MwLines){ data, data + length, '\n', 0 };
}

gboolean
mw_lines_next (MwLines *self, MwSpan *line)
{
  const char *stop;

  if (self->next == self->end)
    return FALSE;
  stop = memchr (self->next, self->separator, self->end - self->next);
  *line =
      (MwSpan){ self->next, (int) ((stop != NULL ? stop : self->end) - self->next), ++self->line };
  self->next = stop != NULL ? stop + 1 : self->end;
  while (line->length > 0 && line->text[line->length - 1] == '\r')
    line->length--;
  return TRUE;
}

MwSpan
mw_span_trim_end (MwSpan span)
{
  while (span.length > 0 && is_blank (span.text[span.length - 1]))
    span.length--;
  return span;
}

MwSpan
mw_span_trim (MwSpan span)
{
  while (span.length > 0 && is_blank (span.text[0]))
    span = mw_span_skip (span, 1);
  return mw_span_trim_end (span);
}

MwSpan
mw_span_skip (MwSpan span, int count)
{
  count = MIN (count, span.length);
  return (MwSpan){ span.text + count, span.length - count, span.line };
}

gboolean
mw_span_is_blank (MwSpan span)
{
  return mw_span_trim_end (span).length == 0;
}

gboolean
mw_span_has_prefix (MwSpan span, const char *prefix)
{
  return (gsize) span.length >= strlen (prefix) &&
         g_ascii_strncasecmp (span.text, prefix, strlen (prefix)) == 0;
}

char *
mw_span_dup (MwSpan span)
{
  return g_strndup (span.text, span.length);
}

char *
mw_text_quote (const char *text)
{
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) strnlen (text, (gsize) 4 * (LONGEST_QUOTE + 1)));
  GString *quoted = g_string_new ("“");
  const char *at = valid;

  for (int i = 0; *at != '\0' && i < LONGEST_QUOTE; i++, at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (g_unichar_isprint (c))
      g_string_append_unichar (quoted, c);
    else
      g_string_append_printf (quoted, "U+%04X", c);
  }
  g_string_append (quoted, *at != '\0' ? "…”" : "”");
  return g_string_free (quoted, FALSE);
}

gboolean
mw_text_parse_pair (const char *text, const char *separators, int *first, int *second)
{
  if (!parse_whole (&text, first))
    return FALSE;
  if (text[strspn (text, " ")] != '\0' && !g_ascii_isdigit (text[strspn (text, " ")]))
    text += strspn (text, " ");
  if (*text == '\0' || g_utf8_strchr (separators, -1, g_utf8_get_char_validated (text, -1)) == NULL)
    return FALSE;
  text = g_utf8_next_char (text);
  return parse_whole (&text, second) && text[strspn (text, " \t")] == '\0';
}

char *
mw_text_escape_xml (const char *text)
{
  g_autoptr (GString) legal = g_string_new (NULL);
  g_autofree char *escaped = NULL;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (
        legal, (c < ' ' && c != '\n' && c != '\t') || c == 0xfffe || c == 0xffff ? ' ' : c);
  }
  escaped = g_markup_escape_text (legal->str, -1);
  g_string_assign (legal, escaped);
  g_string_replace (legal, "\n", "&#10;", 0);
  g_string_replace (legal, "\t", "&#9;", 0);
  return g_strdup (legal->str);
}

char *
mw_text_to_sentence (const char *clause)
{
  g_autofree char *valid = g_utf8_make_valid (clause, -1);
  GString *sentence =
      g_string_append_unichar (g_string_new (NULL), g_unichar_totitle (g_utf8_get_char (valid)));

  g_string_append_printf (sentence, "%s.", *valid != '\0' ? g_utf8_next_char (valid) : "");
  return g_string_free (sentence, FALSE);
}
