#include "formats/joining/joiner.h"

/* More digits than this are no count of levels. */
#define MOST_DIGITS 9

static char *
count_on (const char *name)
{
  int length = (int) strlen (name);
  int n_digits = 0;

  while (n_digits < MIN (length, MOST_DIGITS) && g_ascii_isdigit (name[length - 1 - n_digits]))
    n_digits++;
  return g_strdup_printf (
      "%.*s%0*d", length - n_digits, name, n_digits,
      n_digits > 0 ? (int) g_ascii_strtoll (name + length - n_digits, NULL, 10) + 1 : 2);
}

static gboolean
is_word_character (char character)
{
  return g_ascii_isalnum (character) || character == '_';
}

static gboolean
has_word (MwSpan text, const char *word)
{
  gsize length = strlen (word);

  for (const char *at = text.text; (at = g_strstr_len (at, mw_span_end (text) - at, word)) != NULL;
       at++)
    if ((at == text.text || !is_word_character (at[-1])) &&
        (at + length == mw_span_end (text) || !is_word_character (at[length])))
      return TRUE;
  return FALSE;
}

void
mw_join_clear (MwJoin *self)
{
  if (self->data != NULL)
    self->free_data (self->data);
  g_free (self->last_name);
}

const char *
mw_join_make_name (MwJoin *self, const char *last)
{
  do {
    g_autofree char *before = self->last_name != NULL ? self->last_name : g_strdup (last);

    self->last_name = count_on (before);
    /* A bare number is found in any grid of them. */
  } while (!g_ascii_isdigit (*self->last_name) &&
           has_word (mw_span_of (self->file->source.text), self->last_name));
  return self->last_name;
}

char *
mw_join_copy_text (const MwPatch *patch, MwSpan unit, MwSpan old_name, const char *name)
{
  MwSpan before = mw_span_of (patch->model->source.text);
  MwSpan after = mw_span_of (mw_patch_get_result (patch, 0)->text);
  GString *text = g_string_new_len (after.text + (unit.text - before.text),
                                    unit.length + after.length - before.length);

  /* A name that follows the grid has moved with it. */
  if (old_name.length > 0) {
    gssize place = old_name.text - unit.text;

    place += memcmp (text->str, unit.text, MIN (text->len, (gsize) place + old_name.length)) != 0
                 ? after.length - before.length
                 : 0;
    g_string_insert (g_string_erase (text, place, old_name.length), place, name);
  }
  return g_string_free (text, FALSE);
}

const char *
mw_join_get_newline (const MwJoin *self)
{
  return mw_span_get_newline (mw_span_of (self->file->source.text));
}
