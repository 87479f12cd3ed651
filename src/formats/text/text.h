/* Decoding: from bytes as people's programs save them to lines of UTF-8. */
#pragma once

#include <glib.h>

/* A stretch of text that is not NUL-terminated, and the line of the file it is on. */
typedef struct {
  const char *text;
  int length;
  int line;
} MwSpan;

typedef struct {
  const char *next;
  const char *end;
  char separator;
  int line;
} MwLines;

/* UTF-8 without a BOM, or NULL if the data is not text. @guessed names an 8-bit encoding that had
 * to be assumed. */
GBytes *mw_text_decode (GBytes *data, const char **guessed);

MwLines mw_lines_of (GBytes *text);

/* The next line, without its line ending. */
gboolean mw_lines_next (MwLines *self, MwSpan *line);

MwSpan mw_span_trim_end (MwSpan span);
MwSpan mw_span_trim (MwSpan span);
MwSpan mw_span_skip (MwSpan span, int count);
gboolean mw_span_is_blank (MwSpan span);
gboolean mw_span_has_prefix (MwSpan span, const char *prefix);
char *mw_span_dup (MwSpan span);

/* Text from a file made fit for a message: short, on one line, with control characters spelled out.
 */
char *mw_text_quote (const char *text);

/* Fit for an attribute or an element. Control characters, which XML forbids, become spaces. */
char *mw_text_escape_xml (const char *text);

/* Parses two whole numbers around one of the @separators, as in "4x5" or "3,0". */
gboolean mw_text_parse_pair (const char *text, const char *separators, int *first, int *second);

/* A clause such as a note or a cause, with a capital and a full stop. */
char *mw_text_to_sentence (const char *clause);
