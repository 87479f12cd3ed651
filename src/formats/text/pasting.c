#include "formats/text/pasting.h"

#include "formats/text/lines.h"

#define NO_BREAK_SPACE "\xc2\xa0"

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

  while (mw_lines_next (&lines, &line) && (first != NULL || mw_span_has_prefix (line, MW_FENCE))) {
    if (first == NULL)
      first = line.text + line.length;
    else if (mw_span_has_prefix (line, MW_FENCE))
      return g_bytes_new_from_bytes (text, first - data, line.text - first);
  }
  return g_bytes_ref (text);
}

GBytes *
mw_text_undo_pasting (GBytes *text, gsize n_plain)
{
  g_autoptr (GBytes) spaced = restore_spaces (text, n_plain);

  return strip_fence (spaced);
}

const char *
mw_text_follow_pasted (const char *at, char undone)
{
  return at + (undone == ' ' && *at != ' ' ? strlen (NO_BREAK_SPACE) : 1);
}

const char *
mw_text_find_pasted_start (GBytes *pasted, GBytes *undone)
{
  MwLines lines = mw_lines_of (pasted);
  const char *start = lines.next;
  MwSpan line;

  return mw_lines_next (&lines, &line) && mw_span_has_prefix (line, MW_FENCE) &&
                 !mw_span_has_prefix (mw_span_of (undone), MW_FENCE)
             ? mw_span_end (line)
             : start;
}
