/* Tells rows from words. The rows are known by the longest run of lines that are alike and use few
 * characters, and words by characters that those do not use. */
#pragma once

#include "formats/legend.h"
#include "formats/text/lines.h"

typedef enum {
  MW_LINE_EMPTY,
  MW_LINE_WORDS,
  MW_LINE_ROW
} MwLineKind;

/* A set of bytes. */
typedef struct {
  guint64 bits[4];
} MwAlphabet;

void mw_alphabet_add (MwAlphabet *self, MwSpan line);
/* The share of the line's characters that it has, spaces and separators aside. */
int mw_alphabet_get_percent (const MwAlphabet *self, MwSpan line);

/* Whether two lines have as many cells. */
gboolean mw_lines_are_alike (MwSpan a, MwSpan b);

/* An MwLineKind for each of the @lines (MwSpans). @main gets a line of that run; NULL if there is
 * no run. The @legend may be NULL. */
guint8 *mw_line_kinds_find (const GArray *lines, const MwLegend *legend, guint *main);
