#include "formats/grid/joined-rows.h"

#include "formats/grid/folding.h"

#define FEWEST_ROWS 5
/* A spreadsheet's values are shorter. */
#define NARROWEST 7
#define MARKS ",;|/"

static gboolean
is_decimal (MwSpan row)
{
  g_autofree char *text = mw_span_dup (mw_span_trim (row));
  char *end;

  g_ascii_strtod (text, &end);
  return *end == '\0' && strchr (text, '.') != NULL;
}

/* A few may be short or long, which is for the reader of the rows to tell. Values repeat more than
 * rows do. */
static gboolean
are_rows (const GArray *parts)
{
  g_autoptr (GHashTable) different = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MwSpan middle = mw_span_at (parts, parts->len / 2);
  guint n_alike = 0;

  if (middle.length < NARROWEST || is_decimal (middle) ||
      memchr (middle.text, '"', middle.length) != NULL)
    return FALSE;
  for (guint i = 0; i < parts->len; i++) {
    MwSpan part = mw_span_at (parts, i);

    n_alike += g_utf8_strlen (part.text, part.length) == g_utf8_strlen (middle.text, middle.length);
    g_hash_table_add (different, mw_span_dup (part));
  }
  return 4 * n_alike >= 3 * parts->len && 3 * g_hash_table_size (different) >= parts->len;
}

GArray *
mw_joined_rows_split (MwSpan line)
{
  if (line.length < FEWEST_ROWS * NARROWEST || line.length > MW_LONGEST_RUN)
    return NULL;
  for (const char *mark = MARKS; *mark != '\0'; mark++) {
    g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwSpan));

    for (MwSpan rest = line; !mw_span_is_blank (rest);) {
      const char *end = memchr (rest.text, *mark, rest.length);
      MwSpan row = { rest.text, end != NULL ? (int) (end - rest.text) : rest.length, line.line };

      g_array_append_val (rows, row);
      rest = mw_span_skip (rest, row.length + 1);
    }
    if (rows->len >= FEWEST_ROWS && are_rows (rows))
      return g_steal_pointer (&rows);
  }
  return NULL;
}
