/* Takes entries out of a list's text and puts others in, laid out like those that it has. */
#pragma once

#include "formats/lists/list.h"

typedef struct {
  /* The old entry before which it goes, or their number to come last. */
  guint place;
  char *text;
} MwListInsertion;

/* What is to replace the list's `text`, or NULL if its commas are too irregular to be kept right.
 * There is one of @stays for each entry. The MwListInsertions are in order. */
char *mw_list_rewrite (const MwList *list, const gboolean *stays, const GArray *insertions);
/* The same for a series, which cannot fail. */
char *mw_list_rewrite_series (const MwList *list, const gboolean *stays, const GArray *insertions,
                              const char *newline);
