#include "formats/text/quoting.h"

#include "core/error.h"

#define LONGEST_QUOTE 24

char *
mw_text_quote (const char *text)
{
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) strnlen (text, (gsize) 4 * (LONGEST_QUOTE + 1)));
  GString *quoted = g_string_new ("“");
  const char *at = valid;

  for (int i = 0; *at != '\0' && i < LONGEST_QUOTE; i++, at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (g_unichar_isprint (c))
      g_string_append_unichar (quoted, c);
    else
      g_string_append_printf (quoted, "U+%04X", c);
  }
  g_string_append (quoted, *at != '\0' ? "…”" : "”");
  return g_string_free (quoted, FALSE);
}

char *
mw_text_escape_xml (const char *text)
{
  g_autoptr (GString) legal = g_string_new (NULL);
  g_autofree char *escaped = NULL;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (
        legal, (c < ' ' && c != '\n' && c != '\t') || c == 0xfffe || c == 0xffff ? ' ' : c);
  }
  escaped = g_markup_escape_text (legal->str, -1);
  g_string_assign (legal, escaped);
  g_string_replace (legal, "\n", "&#10;", 0);
  g_string_replace (legal, "\t", "&#9;", 0);
  return g_strdup (legal->str);
}

char *
mw_text_to_sentence (const char *clause)
{
  g_autofree char *valid = g_utf8_make_valid (clause, -1);
  GString *sentence =
      g_string_append_unichar (g_string_new (NULL), g_unichar_totitle (g_utf8_get_char (valid)));

  g_string_append_printf (sentence, "%s%s", *valid != '\0' ? g_utf8_next_char (valid) : "",
                          g_str_has_suffix (valid, "…") ? "" : ".");
  return g_string_free (sentence, FALSE);
}

gboolean
mw_text_fail (GError **error, const char *format, const char *text)
{
  g_autofree char *quoted = mw_text_quote (text);

  return mw_fail (error, MW_ERROR_INVALID, format, quoted);
}
