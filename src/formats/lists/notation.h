/* How a legend names a list of cells: "list:NAME:ORDER", perhaps with "/SIZE" and ":ROWS:COLUMNS".
 */
#pragma once

#include "core/geometry.h"

#define MW_LIST_PREFIX "list:"
#define MW_LIST_MOST_NUMBERS 4

typedef enum {
  MW_LIST_XY,
  MW_LIST_YX,
  MW_LIST_RECTANGLES,
  /* Cells are counted along the rows. */
  MW_LIST_NUMBERED
} MwListOrder;

typedef struct {
  /* A pattern such as "walls*", interned. */
  const char *name;
  MwListOrder order;
  /* The side of a cell in the list's units; for numbered cells, the length of a row. */
  double size;
  /* The rows and columns that the level has, as the game counts them; or empty. */
  MwRect frame;
} MwListNotation;

gboolean mw_list_notation_parse (const char *value, MwListNotation *notation, GError **error);
/* How many numbers say where an entry is. */
int mw_list_order_count_numbers (MwListOrder order);
