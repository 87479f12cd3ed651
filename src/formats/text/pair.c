#include "formats/text/pair.h"

static gboolean
parse_whole (const char **text, int *number)
{
  char *end;
  gint64 value;

  *text += strspn (*text, " \t");
  if (!g_ascii_isdigit (**text))
    return FALSE;
  value = g_ascii_strtoll (*text, &end, 10);
  *number = (int) MIN (value, G_MAXINT);
  *text = end;
  return TRUE;
}

gboolean
mw_text_parse_pair (const char *text, const char *separators, int *first, int *second)
{
  if (!parse_whole (&text, first))
    return FALSE;
  if (text[strspn (text, " ")] != '\0' && !g_ascii_isdigit (text[strspn (text, " ")]))
    text += strspn (text, " ");
  if (*text == '\0' || g_utf8_strchr (separators, -1, g_utf8_get_char_validated (text, -1)) == NULL)
    return FALSE;
  text = g_utf8_next_char (text);
  return parse_whole (&text, second) && text[strspn (text, " \t")] == '\0';
}
