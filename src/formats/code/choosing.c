#include "formats/code/choosing.h"

#include "formats/grid/naming.h"
#include "formats/grid/value-counts.h"

/* An array of the same form as the largest is a level if it has that share of its cells, whatever
 * values it has. */
#define LIKE_SIZE 6
#define UNMARKED_DISCOUNT 4

/* Lists of points and dumps of bytes are long and narrow, and count for little. */
static gint64
weigh (const MwArray *array)
{
  gboolean is_list = array->rows > (array->cols <= 4 ? 3 : 8) * (gint64) array->cols;
  /* Rows that had to be inferred may be those of a sprite. */
  gboolean is_unmarked =
      array->form == MW_ROWS_UNMARKED || array->form == MW_ROWS_IN_UNBROKEN_STRING;

  if (is_list || array->is_tiny)
    return 1;
  return (gint64) array->rows * array->cols / (is_unmarked ? UNMARKED_DISCOUNT : 1) + 1;
}

static MwValueCounts
count_values (const MwArray *array)
{
  MwValueCounts counts = { 0 };
  MwScanner scanner = array->start;

  while (scanner.at < array->end) {
    MwToken token = mw_scanner_next (&scanner);

    if (array->form < MW_ROWS_AS_STRINGS && mw_token_is_value (token))
      mw_value_counts_add (&counts, token.text);
    else if (token.type == MW_TOKEN_STRING)
      mw_value_counts_add_characters (&counts, token.text);
  }
  /* A string of several lines has their breaks. */
  counts.counts['\n'] = counts.counts['\r'] = 0;
  return counts;
}

/* Whether nothing but brackets lies between the two, as between the members of one list. */
static gboolean
are_neighbours (const MwArray *first, const MwArray *second)
{
  MwScanner scanner = first->start;

  scanner.at = first->end;
  while (scanner.at < second->start.at) {
    MwToken token = mw_scanner_next (&scanner);

    if (token.follows_semicolon || (token.type != MW_TOKEN_OPEN && token.type != MW_TOKEN_CLOSE))
      return FALSE;
  }
  return first->form == second->form && first->end <= second->start.at;
}

static void
add_those_in_like_values (MwArray *arrays, guint count, const MwArray *largest)
{
  g_autofree MwValueCounts *usual = NULL;

  for (MwArray *array = arrays; array < arrays + count; array++) {
    MwValueCounts own;

    if (array->is_level || !mw_array_is_notable (array))
      continue;
    if (usual == NULL) {
      own = count_values (largest);
      usual = g_memdup2 (&own, sizeof own);
    }
    own = count_values (array);
    array->is_level = mw_value_counts_are_like (&own, usual);
  }
}

static void
add_members_of_lists (MwArray *arrays, guint count)
{
  for (guint i = 1; i < count; i++)
    if (arrays[i - 1].is_level && !arrays[i].is_level)
      arrays[i].is_level = are_neighbours (&arrays[i - 1], &arrays[i]);
  for (guint i = count - 1; i > 0; i--)
    if (arrays[i].is_level && !arrays[i - 1].is_level)
      arrays[i - 1].is_level = are_neighbours (&arrays[i - 1], &arrays[i]);
}

static gboolean
has_walls (const MwArray *array, const MwLegend *legend)
{
  MwScanner scanner = array->start;

  while (scanner.at < array->end) {
    MwToken token = mw_scanner_next (&scanner);

    if (mw_token_is_value (token) &&
        mw_naming_finds_wall (legend, token.text, array->form >= MW_ROWS_AS_STRINGS))
      return TRUE;
  }
  return FALSE;
}

/* Of those that have the @legend's walls, unless that is NULL. */
static const MwArray *
find_largest (const MwArray *arrays, guint count, const MwLegend *legend)
{
  const MwArray *largest = NULL;

  for (const MwArray *array = arrays; array < arrays + count; array++)
    if ((largest == NULL || weigh (array) > weigh (largest) ||
         (largest->is_tiny && !array->is_tiny)) &&
        (legend == NULL || (mw_array_is_notable (array) && has_walls (array, legend))))
      largest = array;
  return largest;
}

void
mw_arrays_choose_levels (GArray *list, const MwLegend *legend)
{
  MwArray *arrays = (void *) list->data;
  const MwArray *largest = find_largest (arrays, list->len, NULL);
  const MwArray *named = legend != NULL && list->len > 1 && !has_walls (largest, legend)
                             ? find_largest (arrays, list->len, legend)
                             : NULL;

  largest = named != NULL ? named : largest;
  for (guint i = 0; i < list->len; i++)
    arrays[i].is_level = !arrays[i].is_tiny && arrays[i].form == largest->form &&
                         weigh (&arrays[i]) * LIKE_SIZE >= weigh (largest) &&
                         (named == NULL || has_walls (&arrays[i], legend));
  add_those_in_like_values (arrays, list->len, largest);
  add_members_of_lists (arrays, list->len);
}

gboolean
mw_array_is_notable (const MwArray *self)
{
  return weigh (self) > 1;
}
