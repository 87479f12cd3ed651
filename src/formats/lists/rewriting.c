#include "formats/lists/rewriting.h"

typedef struct {
  const MwList *list;
  GString *text;
  /* How far the old text has been dealt with. */
  const char *at;
  /* What follows an entry; what stands between two on a line; and what begins a line. */
  MwSpan comma;
  MwSpan gap;
  MwSpan line_break;
  int most_on_line;
  int n_on_line;
  /* Where the comma of the last entry stands in the new text, or -1. */
  gssize last_comma;
} Writer;

static const char *
skip (const char *at, const char *end, const char *characters)
{
  while (at < end && strchr (characters, *at) != NULL)
    at++;
  return at;
}

static const char *
find_line_end (const char *at, const char *end)
{
  while (at < end && *at != '\n' && *at != '\r')
    at++;
  return at;
}

/* Where the next entry begins, or else the closing bracket. */
static const char *
get_start (const MwList *list, guint index)
{
  return index < list->entries->len ? mw_list_get (list, index)->text.text
                                    : mw_span_end (list->text) - 1;
}

/* With any blanks before it. It is empty if there is none. */
static MwSpan
find_comma (const MwList *list, guint index)
{
  const char *from = mw_span_end (mw_list_get (list, index)->text);
  const char *to = skip (from, get_start (list, index + 1), " \t\r\n");

  return mw_span_between (from, *to == ',' || *to == ';' ? to + 1 : from);
}

/* The last in the @text, with its indentation; or empty. */
static MwSpan
find_line_break (MwSpan text)
{
  const char *end = mw_span_end (text);
  const char *from = end;

  while (from > text.text && from[-1] != '\n' && from[-1] != '\r')
    from--;
  if (from == text.text)
    return (MwSpan){ "", 0, 0 };
  end = skip (from, end, " \t");
  from -= from - text.text > 1 && from[-1] == '\n' && from[-2] == '\r' ? 2 : 1;
  return mw_span_between (from, end);
}

static gboolean
has_comma_ahead (const char *at, const char *end)
{
  g_autofree char *between = mw_span_dup (mw_span_between (at, end));

  return strchr (between, ',') != NULL &&
         g_regex_match_simple ("(\\*/|[\r\n])\\s*,", between, G_REGEX_RAW, 0);
}

static gboolean
learn_layout (Writer *self)
{
  const MwList *list = self->list;
  const char *from = self->at;
  int n_on_line = 0;

  for (guint i = 0; i < list->entries->len; i++) {
    MwSpan before = mw_span_between (from, get_start (list, i));
    MwSpan comma = find_comma (list, i);

    if (find_line_break (before).length > 0) {
      self->line_break = find_line_break (before);
      n_on_line = 0;
    } else if (i > 0 && mw_span_is_blank (before)) {
      self->gap = before;
    }
    n_on_line++;
    self->most_on_line = MAX (self->most_on_line, n_on_line);
    if (i == 0 && list->entries->len > 1)
      self->comma = (MwSpan){ comma.text + MAX (comma.length - 1, 0), MIN (comma.length, 1), 0 };
    from = mw_span_end (comma);
    /* A comma after a comment would be written twice. */
    if (comma.length == 0 && has_comma_ahead (from, get_start (list, i + 1)))
      return FALSE;
    if (i + 1 < list->entries->len && (comma.length > 0) != (self->comma.length > 0))
      return FALSE;
  }
  return TRUE;
}

static void
append (Writer *self, MwSpan text)
{
  g_string_append_len (self->text, text.text, text.length);
}

static void
copy_up_to (Writer *self, const char *to)
{
  MwSpan text = mw_span_between (self->at, to);

  if (find_line_break (text).length > 0)
    self->n_on_line = 0;
  append (self, text);
  self->at = to;
}

static void
trim_blanks (Writer *self)
{
  while (strchr (" \t", self->text->str[self->text->len - 1]) != NULL)
    g_string_truncate (self->text, self->text->len - 1);
}

static void
add_entry (Writer *self, MwSpan entry, MwSpan comma)
{
  if (self->line_break.length > 0 && self->n_on_line >= self->most_on_line) {
    trim_blanks (self);
    append (self, self->line_break);
    self->n_on_line = 0;
  } else if (self->last_comma >= 0 &&
             self->last_comma + self->comma.length == (gssize) self->text->len) {
    append (self, self->gap);
  }
  append (self, entry);
  append (self, (MwSpan){ comma.text, MAX (comma.length - 1, 0), 0 });
  self->last_comma = (gssize) self->text->len;
  append (self, self->comma);
  self->n_on_line++;
}

/* Whether the line ends before @next, with nothing but a comment that ends there too. */
static gboolean
ends_line (const Writer *self, const char *next)
{
  const char *end = find_line_end (self->at, next);

  return end < next && g_strstr_len (self->at, end - self->at, "/*") == NULL &&
         g_strstr_len (self->at, end - self->at, "--[[") == NULL;
}

/* An entry that had a line to itself takes that along, and the comment on it. */
static void
close_up (Writer *self, const char *next)
{
  const char *end = self->text->str + self->text->len;
  const char *from = end;
  MwSpan line_break;
  gboolean begins_line;

  while (strchr (" \t\r\n", from[-1]) != NULL)
    from--;
  line_break = find_line_break (mw_span_between (from, end));
  begins_line = line_break.length > 0;
  if (ends_line (self, next) && begins_line) {
    g_string_truncate (self->text, line_break.text - self->text->str);
    self->at = find_line_end (self->at, next);
  } else if (begins_line || self->last_comma < 0) {
    self->at = skip (self->at, next, " \t");
  } else {
    trim_blanks (self);
  }
}

static guint
insert (Writer *self, const GArray *insertions, guint index, guint place)
{
  for (;
       index < insertions->len && g_array_index (insertions, MwListInsertion, index).place == place;
       index++) {
    const char *text = g_array_index (insertions, MwListInsertion, index).text;

    add_entry (self, (MwSpan){ text, (int) strlen (text), 0 }, self->comma);
  }
  return index;
}

char *
mw_list_rewrite (const MwList *list, const gboolean *stays, const GArray *insertions)
{
  g_autoptr (GString) text = g_string_new_len (list->text.text, 1);
  Writer self = { list, text, list->text.text + 1, { ",", 1 }, { " ", 1 }, .last_comma = -1 };
  guint count = list->entries->len;
  guint n_inserted = 0;

  if (!learn_layout (&self))
    return NULL;
  for (guint i = 0; i < count; i++) {
    copy_up_to (&self, get_start (list, i));
    n_inserted = insert (&self, insertions, n_inserted, i);
    self.at = mw_span_end (find_comma (list, i));
    if (stays[i])
      add_entry (&self, mw_list_get (list, i)->text, find_comma (list, i));
    else
      close_up (&self, get_start (list, i + 1));
  }
  if (n_inserted < insertions->len && ends_line (&self, get_start (list, count)) &&
      !mw_span_is_blank (
          mw_span_between (self.at, find_line_end (self.at, get_start (list, count))))) {
    copy_up_to (&self, find_line_end (self.at, get_start (list, count)));
    self.n_on_line = G_MAXINT;
  }
  insert (&self, insertions, n_inserted, count);
  if (self.last_comma >= 0 && (count == 0 || find_comma (list, count - 1).length == 0))
    g_string_erase (text, self.last_comma, self.comma.length);
  copy_up_to (&self, mw_span_end (list->text));
  return g_string_free (g_steal_pointer (&text), FALSE);
}

char *
mw_list_rewrite_series (const MwList *list, const gboolean *stays, const GArray *insertions,
                        const char *newline)
{
  GString *text = g_string_new (NULL);
  const MwListInsertion *insertion = (void *) insertions->data;
  const char *end = mw_span_end (list->text);
  const char *at = list->text.text;
  int indent = (int) (skip (at, end, " \t") - at);
  guint n_inserted = 0;

  for (guint i = 0; i <= list->entries->len; i++) {
    const char *line = i < list->entries->len ? mw_list_get (list, i)->text.text : end;
    const char *line_end = find_line_end (line, end);

    while (line > at && strchr ("\r\n", line[-1]) == NULL)
      line--;
    g_string_append_len (text, at, line - at);
    for (; n_inserted < insertions->len && insertion[n_inserted].place == i; n_inserted++)
      g_string_append_printf (text, "%.*s%s%s", indent, list->text.text, insertion[n_inserted].text,
                              newline);
    at = line_end + (line_end + 1 < end && line_end[0] == '\r' && line_end[1] == '\n');
    at += at < end;
    if (i < list->entries->len && stays[i])
      g_string_append (g_string_append_len (text, line, at - line), at == end ? newline : "");
  }
  /* The last line's ending is no part of the list. */
  while (text->len > 0 && strchr ("\r\n", text->str[text->len - 1]) != NULL)
    g_string_truncate (text, text->len - 1);
  return g_string_free (text, FALSE);
}
