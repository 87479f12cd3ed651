#include "formats/text/value.h"

char *
mw_value_normalise (MwSpan text)
{
  g_autofree char *copy =
      mw_span_dup ((MwSpan){ text.text, MIN (text.length, MW_LONGEST_VALUE), 0 });

  g_autofree char *decimal = g_strdelimit (g_strdup (copy), ",", '.');
  char *end;
  double number = g_ascii_strtod (decimal, &end);

  if (end != decimal && *end == '\0' && ABS (number) < 1e10 && number == (double) (gint64) number)
    return g_strdup_printf ("%" G_GINT64_FORMAT, (gint64) number);
  if (g_ascii_strcasecmp (copy, "true") == 0 || g_ascii_strcasecmp (copy, "false") == 0)
    return g_ascii_strdown (copy, -1);
  return g_strstrip (g_utf8_make_valid (copy, -1));
}
