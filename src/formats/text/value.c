#include "formats/text/value.h"

gboolean
mw_value_is_colour (const char *value)
{
  gsize n_digits = value[0] == '#' ? strspn (value + 1, "0123456789abcdefABCDEF") : 0;

  return ((n_digits == 6 || n_digits == 8) && value[n_digits + 1] == '\0') ||
         g_str_equal (value, MW_TRANSPARENT);
}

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
  if (mw_value_is_colour (copy) || g_ascii_strcasecmp (copy, "true") == 0 ||
      g_ascii_strcasecmp (copy, "false") == 0)
    return g_ascii_strdown (copy, -1);
  return g_strstrip (g_utf8_make_valid (copy, -1));
}
