#include "formats/lists/notation.h"

#include <glib/gi18n.h>

#include "formats/text/choice.h"
#include "formats/text/quoting.h"

static const char *const order_names[] = { "xy", "yx", "xywh", "n", NULL };

#define RANGE ":(-?[0-9]{1,5})\\.\\.(-?[0-9]{1,5})"

enum {
  NAME = 1,
  ORDER,
  SIZE,
  FIRST_ROW,
  LAST_ROW,
  FIRST_COL,
  LAST_COL,
  N_PARTS
};

static MwCell
to_cell (const char *row, const char *col)
{
  return MW_CELL ((int) g_ascii_strtoll (row, NULL, 10), (int) g_ascii_strtoll (col, NULL, 10));
}

gboolean
mw_list_notation_parse (const char *value, MwListNotation *notation, GError **error)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;
  int n_parts;
  int order;
  double size;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex,
                       g_regex_new ("^" MW_LIST_PREFIX "([\\w*]{1,60}):(\\w+)"
                                    "(?:/([0-9]{1,5}(?:\\.[0-9]{1,5})?))?(?:" RANGE RANGE ")?$",
                                    0, 0, NULL));
  g_regex_match (regex, value, 0, &match);
  parts = g_match_info_fetch_all (match);
  n_parts = g_match_info_get_match_count (match);
  order = n_parts > ORDER ? mw_text_find_choice (order_names, parts[ORDER]) : -1;
  size = n_parts > SIZE && *parts[SIZE] != '\0' ? g_ascii_strtod (parts[SIZE], NULL)
                                                : order != MW_LIST_NUMBERED;
  if (order < 0 || size <= 0 || (order == MW_LIST_NUMBERED && size != (int) size))
    return mw_text_fail (error,
                         _ ("%s is none of list:NAME:xy, list:NAME:yx and list:NAME:xywh, each "
                            "with /PIXELS if need be, or list:NAME:n/COLUMNS"),
                         value);
  *notation = (MwListNotation){ g_intern_string (parts[NAME]), order, size };
  if (n_parts == N_PARTS)
    notation->frame = mw_rect_spanning (to_cell (parts[FIRST_ROW], parts[FIRST_COL]),
                                        to_cell (parts[LAST_ROW], parts[LAST_COL]));
  return TRUE;
}

int
mw_list_order_count_numbers (MwListOrder order)
{
  return order == MW_LIST_NUMBERED ? 1 : order == MW_LIST_RECTANGLES ? 4 : 2;
}
