/* Rows that are each a statement of their own: "map[3] = new int[] { … };" or "map.add ({ … });".
 */
#pragma once

#include "formats/code/scanner.h"

typedef struct {
  int count;
  /* Just after the last. */
  MwScanner end;
  /* Where the rows' numbers stop counting up, unless its type is MW_TOKEN_NONE. */
  MwToken fault;
} MwStatements;

/* Those from the row of @cols values that is just behind the @scanner. */
MwStatements mw_statements_find (MwScanner scanner, int cols);
/* From just after one of them to just before the next. */
void mw_statements_skip_to_row (MwScanner *scanner, int cols);
