#include "formats/lists/notation.h"

#include <glib/gi18n.h>

#include "formats/text/choice.h"
#include "formats/text/quoting.h"

static const char *const order_names[] = { "xy", "yx", "xywh", "n", NULL };

gboolean
mw_list_notation_parse (const char *value, MwListNotation *notation, GError **error)
{
  /* The empty part, the name, the order, any size, and another empty part. */
  g_auto (GStrv) parts = g_regex_split_simple (
      "^" MW_LIST_PREFIX "([\\w*]{1,80}):(\\w+)(?:/([0-9]{1,5}(?:\\.[0-9]{1,5})?))?$", value, 0, 0);
  guint n_parts = g_strv_length (parts);
  int order = n_parts >= 4 ? mw_text_find_choice (order_names, parts[2]) : -1;
  double size = n_parts == 5 ? g_ascii_strtod (parts[3], NULL) : order != MW_LIST_NUMBERED;

  if (order < 0 || size <= 0 || (order == MW_LIST_NUMBERED && size != (int) size))
    return mw_text_fail (error,
                         _ ("%s is none of list:NAME:xy, list:NAME:yx and list:NAME:xywh, each "
                            "with /PIXELS if need be, or list:NAME:n/COLUMNS"),
                         value);
  *notation = (MwListNotation){ g_intern_string (parts[1]), order, size };
  return TRUE;
}

int
mw_list_order_count_numbers (MwListOrder order)
{
  return order == MW_LIST_NUMBERED ? 1 : order == MW_LIST_RECTANGLES ? 4 : 2;
}
