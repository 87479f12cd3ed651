#include "core/range.h"

static gboolean
parse_bound (const char *text, double *bound)
{
  char *end;

  if (*text == '\0')
    return TRUE;
  *bound = g_ascii_strtod (text, &end);
  return g_ascii_isdigit (*text) && *end == '\0';
}

gboolean
mw_range_parse (const char *text, MwRange *range)
{
  g_auto (GStrv) bounds = text != NULL ? g_strsplit (text, "..", -1) : NULL;
  MwRange parsed = { TRUE, 0, G_MAXINT };
  gboolean is_valid = text != NULL && g_strv_length (bounds) == 2 &&
                      parse_bound (bounds[0], &parsed.low) &&
                      parse_bound (bounds[1], &parsed.high) && parsed.low <= parsed.high;

  *range = is_valid ? parsed : (MwRange){ 0 };
  return is_valid || text == NULL;
}

char *
mw_range_to_text (MwRange range)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strconcat (
      g_ascii_formatd (low, sizeof low, "%.10g", range.low), "..",
      range.high < G_MAXINT ? g_ascii_formatd (high, sizeof high, "%.10g", range.high) : "", NULL);
}

double
mw_range_miss (MwRange range, double value)
{
  return range.is_set ? value - CLAMP (value, range.low, range.high) : 0;
}

double
mw_range_miss_by (MwRange range, double value, double margin)
{
  double miss = mw_range_miss (range, value);

  return ABS (miss) > margin ? miss : 0;
}
