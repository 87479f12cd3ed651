/* Lines and parts of lines of decoded text, without copying it. */
#pragma once

#include <glib.h>

/* A stretch of text that is not NUL-terminated, and the line of the file it is on. */
typedef struct {
  const char *text;
  int length;
  int line;
} MwSpan;

/* From an array of them. */
static inline MwSpan
mw_span_at (const GArray *spans, guint index)
{
  return g_array_index (spans, MwSpan, index);
}

typedef struct {
  const char *next;
  const char *end;
  char separator;
  int line;
} MwLines;

MwLines mw_lines_of (GBytes *text);

/* The next line, without its line ending. */
gboolean mw_lines_next (MwLines *self, MwSpan *line);

MwSpan mw_span_trim_end (MwSpan span);
MwSpan mw_span_trim (MwSpan span);
/* Takes off line breaks too. */
MwSpan mw_span_trim_lines (MwSpan span);
MwSpan mw_span_skip (MwSpan span, int count);
gboolean mw_span_is_blank (MwSpan span);
gboolean mw_span_has_prefix (MwSpan span, const char *prefix);
/* Whether it is one or more of the @words, which end with NULL, with @separator between them. */
gboolean mw_span_is_list_of (MwSpan span, const char *const *words, const char *separator);
char *mw_span_dup (MwSpan span);
/* The line ending that a text begins with. */
const char *mw_span_get_newline (MwSpan span);

/* Counts on to the line of @at from a @place before it, which is moved there. */
int mw_span_count_lines (MwSpan *place, const char *at);

static inline const char *
mw_span_end (MwSpan span)
{
  return span.text + span.length;
}

static inline MwSpan
mw_span_between (const char *from, const char *to)
{
  return (MwSpan){ from, (int) (to - from), 0 };
}

static inline MwSpan
mw_span_of (GBytes *text)
{
  return (MwSpan){ g_bytes_get_data (text, NULL), (int) g_bytes_get_size (text), 0 };
}
