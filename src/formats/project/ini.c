#include "formats/project/ini.h"

MwIniLine
mw_ini_line_parse (MwSpan text)
{
  MwSpan line = mw_span_trim (text);
  const char *equals = memchr (line.text, '=', line.length);
  int name_length = equals != NULL ? (int) (equals - line.text) : 0;

  if (line.length == 0 || line.text[0] == '#' || line.text[0] == ';')
    return (MwIniLine){ MW_INI_FILLER };
  if (line.text[0] == '[' && line.text[line.length - 1] == ']')
    return (MwIniLine){ MW_INI_SECTION,
                        g_strstrip (g_ascii_strdown (line.text + 1, line.length - 2)) };
  if (name_length == 0)
    return (MwIniLine){ MW_INI_UNKNOWN };
  return (MwIniLine){ MW_INI_KEY, g_strchomp (g_strndup (line.text, name_length)),
                      mw_span_dup (mw_span_trim (mw_span_skip (line, name_length + 1))) };
}

void
mw_ini_line_clear (MwIniLine *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->value, g_free);
}
