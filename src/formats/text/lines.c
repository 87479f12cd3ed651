#include "formats/text/lines.h"

static gboolean
is_blank (char c)
{
  return c == ' ' || c == '\t' || c == '\r' || c == '\x1a';
}

static gboolean
take_prefix (MwSpan *span, const char *prefix)
{
  int length = 0;

  for (; prefix[length] != '\0'; length++)
    if (length == span->length || span->text[length] != prefix[length])
      return FALSE;
  *span = mw_span_skip (*span, length);
  return TRUE;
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
mw_span_trim_lines (MwSpan span)
{
  while (span.length > 0 && g_ascii_isspace (span.text[0]))
    span = mw_span_skip (span, 1);
  while (span.length > 0 && g_ascii_isspace (span.text[span.length - 1]))
    span.length--;
  return span;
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

gboolean
mw_span_is_list_of (MwSpan span, const char *const *words, const char *separator)
{
  do {
    const char *const *word = words;

    while (*word != NULL && !take_prefix (&span, *word))
      word++;
    if (*word == NULL || span.length == 0)
      return *word != NULL;
  } while (take_prefix (&span, separator));
  return FALSE;
}

const char *
mw_span_get_newline (MwSpan span)
{
  const char *first = span.length > 0 ? memchr (span.text, '\n', span.length) : NULL;

  return first != NULL && first > span.text && first[-1] == '\r' ? "\r\n" : "\n";
}

int
mw_span_count_lines (MwSpan *place, const char *at)
{
  while (place->text < at)
    place->line += *place->text++ == '\n';
  return place->line;
}
