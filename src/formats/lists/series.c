#include "formats/lists/series.h"

#include "formats/grid/margins.h"

/* The name for a file that is nothing but lines of numbers. */
#define WHOLE_FILE "lines"
#define LONGEST_LINE 2000

typedef struct {
  /* Each matches a line without its comment. */
  GRegex *entry;
  GRegex *heading;
  GRegex *numbers;
  /* What ends a function, a branch or an element, and so a level. */
  GRegex *end;
  GRegex *comment;
  /* What will close the comment that is open, or NULL. */
  const char *closing;
} Patterns;

static GRegex *
compile (const char *before, const char *name, const char *after)
{
  g_auto (GStrv) parts = g_strsplit (name, "*", -1);
  g_autofree char *any = g_strjoinv ("\\w*", parts);
  g_autofree char *pattern = g_strconcat (before, any, after, NULL);

  return g_regex_new (pattern, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
}

static Patterns
patterns_new (const char *name)
{
  return (Patterns){
    compile ("(?<!\\w)", name,
             "(?:\\.(?:" MW_SERIES_METHODS ")\\s*\\(|\\s*\\(\\s*-?\\d|\\s+\\w+=[\"'].*/>)"),
    compile ("^\\[?", name, "(?::|\\])?$"),
    compile ("^\"?-?\\d[-\\d.,;:|\"\\s]*$", "", ""),
    compile ("^(?:}|</|(?:def|else|elif|case|end)\\b)", "", ""),
    /* "#REF!" is a spreadsheet's error. */
    compile ("//|(?:^|\\s)(?:#(?![A-Z/0]+[!?]|N/A)|-- )|(/\\*)|(<!--)", "", ""),
  };
}

static void
patterns_clear (Patterns *self)
{
  g_regex_unref (self->entry);
  g_regex_unref (self->heading);
  g_regex_unref (self->numbers);
  g_regex_unref (self->end);
  g_regex_unref (self->comment);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Patterns, patterns_clear)

static gboolean
matches (const GRegex *regex, MwSpan line)
{
  return g_regex_match_full (regex, line.text, MIN (line.length, LONGEST_LINE), 0, 0, NULL, NULL);
}

/* What the line has besides comments. If that is in several parts, it is all from the first to the
 * last, and so is no entry. */
static MwSpan
find_code (Patterns *self, MwSpan line)
{
  MwSpan code = { NULL, 0, line.line };

  while (line.length > 0) {
    const char *closed =
        self->closing != NULL ? g_strstr_len (line.text, line.length, self->closing) : NULL;
    g_autoptr (GMatchInfo) match = NULL;
    int from = line.length;
    int to = line.length;
    MwSpan part;

    if (self->closing != NULL && closed == NULL)
      break;
    if (closed != NULL) {
      line = mw_span_skip (line, (int) (closed - line.text + strlen (self->closing)));
      self->closing = NULL;
      continue;
    }
    if (g_regex_match_full (self->comment, line.text, line.length, 0, 0, &match, NULL)) {
      g_match_info_fetch_pos (match, 0, &from, &to);
      self->closing =
          (const char *[]){ NULL, "*/", "-->" }[g_match_info_get_match_count (match) - 1];
    }
    part = mw_span_trim ((MwSpan){ line.text, from, 0 });
    code.text = code.text == NULL && part.length > 0 ? part.text : code.text;
    code.length = part.length > 0 ? (int) (mw_span_end (part) - code.text) : code.length;
    line = mw_span_skip (line, self->closing != NULL ? to : line.length);
  }
  return code;
}

/* Taking out a line that opens a bracket, or a comment, would break what follows. */
static gboolean
stands_alone (MwSpan code, gboolean touches_comment)
{
  int depth = 0;

  for (int i = 0; i < code.length; i++)
    depth += (strchr ("([{", code.text[i]) != NULL) - (strchr (")]}", code.text[i]) != NULL);
  return depth == 0 && !touches_comment;
}

gboolean
mw_series_find (GBytes *text, const char *value, MwListNotation notation, GPtrArray *lists,
                MwSpan *fault)
{
  g_auto (Patterns) patterns = patterns_new (notation.name);
  gboolean is_whole_file = g_str_equal (notation.name, WHOLE_FILE);
  gboolean takes_numbers = is_whole_file;
  MwList *list = NULL;
  MwSpan line;

  for (MwLines lines = mw_lines_of (text); mw_lines_next (&lines, &line);) {
    gboolean was_in_comment = patterns.closing != NULL;
    MwSpan code = *fault = find_code (&patterns, line);

    if (code.length == 0 || mw_margins_is_empty (code))
      continue;
    if (!(takes_numbers && matches (patterns.numbers, code)) && !matches (patterns.entry, code)) {
      if (is_whole_file)
        return FALSE;
      list = takes_numbers || matches (patterns.end, code) ? NULL : list;
      takes_numbers = matches (patterns.heading, code);
      continue;
    }
    if (list == NULL) {
      list = mw_list_new (value, notation,
                          (MwSpan){ notation.name, (int) strlen (notation.name), line.line });
      list->is_series = TRUE;
      list->text = line;
      g_ptr_array_add (lists, list);
    }
    list->text.length = (int) (mw_span_end (line) - list->text.text);
    if (!stands_alone (code, was_in_comment || patterns.closing != NULL) ||
        !mw_list_add (list, code))
      return FALSE;
  }
  for (guint i = 0; i < lists->len; i++) {
    *fault = mw_list_get (lists->pdata[i], 0)->text;
    if (!mw_list_finish (lists->pdata[i]))
      return FALSE;
  }
  return TRUE;
}
