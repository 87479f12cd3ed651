/* Replacements of parts of a text, which leave the rest as it is. They must not overlap. */
#pragma once

#include "formats/text/lines.h"

typedef struct {
  MwSpan old;
  char *text;
} MwSplice;

/* An empty array of MwSplice. */
GArray *mw_splices_new (void);
void mw_splices_add (GArray *self, MwSpan old, const char *text);
void mw_splices_insert (GArray *self, const char *at, const char *text);
/* Puts them in the order of the text. Those at one place keep theirs. */
void mw_splices_sort (GArray *self);
/* The text of @whole with them applied. */
GString *mw_splices_apply (GArray *self, MwSpan whole);
