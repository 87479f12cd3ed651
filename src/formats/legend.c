#include "formats/legend.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/lists/notation.h"
#include "formats/text/choice.h"
#include "formats/text/quoting.h"
#include "formats/text/value.h"

#define PIN_PREFIX "pin:"
#define MAX_RANGES 1000
/* Letters are kept in ranges as numbers that no file has. */
#define LETTERS ((gint64) 1 << 40)

typedef struct {
  gint64 low;
  gint64 high;
  /* The lower one wins: an option's before a project's. */
  int rank;
  MwMeaning meaning;
} Range;

struct MwLegend {
  /* From a value to its MwMeaning. */
  GHashTable *values;
  GArray *ranges;
};

const char *const mw_meaning_names[] = { "floor",  "wall", "start", "end", "treat",
                                         "pellet", "gate", "ghost", NULL };

/* From "KIND" or "KIND:ARGUMENT". */
static gboolean
fixture_parse (const char *name, MwFixture *fixture)
{
  g_auto (GStrv) parts = g_strsplit (name, ":", 2);
  int kind = mw_fixture_kind_from_name (parts[0]);
  int arrow;

  if (kind < 0)
    return FALSE;
  *fixture = (MwFixture){ MW_NO_CELL, kind, MW_NO_CELL };
  if (mw_fixture_takes (fixture, MW_TAKES_NAME))
    return parts[1] != NULL && (fixture->name = mw_fixture_intern_name (parts[1])) != NULL;
  if (!mw_fixture_takes (fixture, MW_TAKES_DIRECTION))
    return parts[1] == NULL;
  arrow = mw_text_find_choice (mw_direction_names, parts[1]);
  fixture->arrow = MAX (arrow, 0);
  return arrow >= 0;
}

/* From one of those names, "pin:NAME" or a fixture. */
static gboolean
meaning_parse (const char *name, MwMeaning *meaning)
{
  const MwMeaning compound[] = {
    { MW_TREAT, g_intern_static_string (MW_PELLET_NAME) },
    { MW_WALL, NULL, TRUE },
    { MW_FLOOR, g_intern_static_string (MW_GHOST_NAME) },
  };
  int index = mw_text_find_choice (mw_meaning_names, name);
  MwFixture fixture;

  *meaning = (MwMeaning){ MW_FLOOR };
  if (index >= 0)
    *meaning = index < MW_N_KINDS ? (MwMeaning){ index } : compound[index - MW_N_KINDS];
  else if (g_str_has_prefix (name, PIN_PREFIX))
    meaning->pin = mw_fixture_intern_name (name + strlen (PIN_PREFIX));
  else if (fixture_parse (name, &fixture))
    *meaning = mw_meaning_of_fixture (&fixture);
  return index >= 0 || meaning->pin != NULL || meaning->fixture != NULL;
}

MwMeaning
mw_meaning_named (const char *name)
{
  MwMeaning meaning;

  meaning_parse (name, &meaning);
  return meaning;
}

char *
mw_meaning_dup_name (MwMeaning self)
{
  for (const char *const *name = mw_meaning_names; *name != NULL; name++)
    if (mw_meaning_equal (self, mw_meaning_named (*name)))
      return g_strdup (*name);
  return self.fixture != NULL ? g_strdup (self.fixture) : g_strconcat (PIN_PREFIX, self.pin, NULL);
}

MwMeaning
mw_meaning_of_fixture (const MwFixture *fixture)
{
  const char *argument = mw_fixture_takes (fixture, MW_TAKES_DIRECTION)
                             ? mw_direction_names[fixture->arrow]
                         : mw_fixture_takes (fixture, MW_TAKES_NAME) ? fixture->name
                                                                     : NULL;
  g_autofree char *name = g_strjoin (":", mw_fixture_get_kind_name (fixture), argument, NULL);

  if (mw_fixture_get_ground (fixture) == MW_ON_WALL)
    return (MwMeaning){ MW_WALL, NULL, TRUE };
  return (MwMeaning){ MW_FLOOR, .fixture = g_intern_string (name), fixture->value };
}

MwFixture
mw_meaning_get_fixture (MwMeaning self)
{
  MwFixture fixture = { 0 };

  fixture_parse (self.fixture, &fixture);
  fixture.value = self.pair;
  return fixture;
}

static gboolean
to_number (const char *value, gint64 *number)
{
  gunichar letter = g_utf8_get_char_validated (value, -1);

  /* Beyond ASCII, every character counts as a letter, such as those that draw boxes. */
  if ((g_ascii_isalpha (value[0]) || (letter > 127 && g_unichar_validate (letter))) &&
      *g_utf8_next_char (value) == '\0') {
    *number = LETTERS + letter;
    return TRUE;
  }
  return (g_ascii_isdigit (value[0]) || value[0] == '-') &&
         g_ascii_string_to_signed (value, 10, 1 - LETTERS, LETTERS - 1, number, NULL);
}

static char *
from_number (gint64 number)
{
  return number > LETTERS ? g_ucs4_to_utf8 (&(gunichar){ number - LETTERS }, 1, NULL, NULL, NULL)
                          : g_strdup_printf ("%" G_GINT64_FORMAT, number);
}

static gboolean
parse_range (const char *text, Range *range)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);

  return g_strv_length (ends) == 2 && to_number (g_strstrip (ends[0]), &range->low) &&
         to_number (g_strstrip (ends[1]), &range->high) && range->low <= range->high &&
         (range->low > LETTERS) == (range->high > LETTERS);
}

/* As a value it would match nothing, and nobody would be told. */
static gboolean
is_mistyped_list (const char *item)
{
  return !g_str_has_prefix (item, "layer:") && !g_str_has_prefix (item, "name:") &&
         !g_str_has_prefix (item, "file:") && !g_str_has_prefix (item, MW_LIST_PREFIX) &&
         g_regex_match_simple ("^(-?[\\d.]+|.)([; ]+(-?[\\d.]+|.))+;?$" /* 1 2;3 */
                               "|^\\d+-\\d+$"                           /* 3-9 */
                               "|\\w\\.\\.|\\.\\.\\w|^[^.]\\.\\.[^.]$"  /* 9..3 or #..% */
                               "|. [#;]", /* A comment after the value. */
                               item, 0, 0);
}

static gboolean
add_item (MwLegend *self, const char *item, MwMeaning meaning, GError **error)
{
  Range range = { .meaning = meaning };
  g_autofree char *value = g_str_equal (item, "space") ? g_strdup ("")
                           : g_str_equal (item, "comma")
                               ? g_strdup (",")
                               : mw_value_normalise ((MwSpan){ item, (int) strlen (item), 0 });
  const MwMeaning *earlier = g_hash_table_lookup (self->values, value);

  if (parse_range (item, &range) && self->ranges->len < MAX_RANGES) {
    g_array_append_val (self->ranges, range);
    return TRUE;
  }
  if (g_str_has_prefix (item, MW_LIST_PREFIX) &&
      !mw_list_notation_parse (item, &(MwListNotation){ 0 }, error))
    return FALSE;
  if (is_mistyped_list (item))
    return mw_text_fail (error, _ ("%s is neither a value nor a range; write a list as 1,2,5..9"),
                         item);
  if (earlier != NULL && !mw_meaning_equal (*earlier, meaning))
    return mw_text_fail (error, _ ("%s has two meanings"), item);
  mw_legend_set (self, value, meaning);
  return TRUE;
}

static void
legend_clear (gpointer data)
{
  g_hash_table_unref (((MwLegend *) data)->values);
  g_array_unref (((MwLegend *) data)->ranges);
}

MwLegend *
mw_legend_new (void)
{
  MwLegend *self = g_atomic_rc_box_new (MwLegend);

  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->ranges = g_array_new (FALSE, FALSE, sizeof (Range));
  return self;
}

static void
add_all (MwLegend *self, const MwLegend *other, const MwLegend *over)
{
  GHashTableIter iter;
  gpointer value;
  gpointer meaning;

  for (g_hash_table_iter_init (&iter, other->values);
       g_hash_table_iter_next (&iter, &value, &meaning);)
    if (!mw_legend_has (over, *(MwMeaning *) meaning) && !mw_legend_find (over, value, NULL))
      mw_legend_set (self, value, *(MwMeaning *) meaning);
  for (guint i = 0; i < other->ranges->len; i++) {
    Range range = g_array_index (other->ranges, Range, i);

    range.rank += over != NULL;
    if (!mw_legend_has (over, range.meaning))
      g_array_append_val (self->ranges, range);
  }
}

MwLegend *
mw_legend_new_merged (const MwLegend *over, const MwLegend *under)
{
  MwLegend *self = mw_legend_new ();

  if (over != NULL)
    add_all (self, over, NULL);
  if (under != NULL)
    add_all (self, under, over);
  return self;
}

MwLegend *
mw_legend_ref (MwLegend *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_legend_unref (MwLegend *self)
{
  g_atomic_rc_box_release_full (self, legend_clear);
}

gboolean
mw_legend_add_list (MwLegend *self, const char *name, const char *list, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (g_str_equal (list, " ") ? "space" : list, -1);
  g_auto (GStrv) items = g_strsplit (valid, ",", -1);
  MwMeaning meaning;

  if (!meaning_parse (name, &meaning))
    return mw_text_fail (error,
                         _ ("%s is none of wall, floor, start, end, treat, pellet, gate, ghost, "
                            "pin:NAME, key:NAME, door:NAME, teleporter and one-way:DIRECTION"),
                         name);
  for (char **item = items; *item != NULL || item == items; item++) {
    if (*item == NULL || *g_strstrip (*item) == '\0')
      return mw_text_fail (error, _ ("%s has an empty value; write “space” or “comma” for those"),
                           name);
    if (!add_item (self, *item, meaning, error))
      return FALSE;
  }
  return TRUE;
}

void
mw_legend_set (MwLegend *self, const char *value, MwMeaning meaning)
{
  g_hash_table_insert (self->values, g_strdup (value), g_memdup2 (&meaning, sizeof meaning));
}

static gboolean
is_paired (MwMeaning meaning)
{
  MwFixture fixture = mw_meaning_get_fixture (meaning);

  return mw_fixture_takes (&fixture, MW_TAKES_PARTNER);
}

gboolean
mw_legend_find (const MwLegend *self, const char *value, MwMeaning *meaning)
{
  const MwMeaning *found = self != NULL ? g_hash_table_lookup (self->values, value) : NULL;
  const Range *best = NULL;
  gint64 number = 0;
  gboolean may_be_in_range = self != NULL && found == NULL && to_number (value, &number);

  for (guint i = 0; may_be_in_range && i < self->ranges->len; i++) {
    const Range *range = &g_array_index (self->ranges, Range, i);

    if (number >= range->low && number <= range->high &&
        (best == NULL ||
         (range->rank == best->rank && range->high - range->low < best->high - best->low)))
      found = &(best = range)->meaning;
  }
  if (found == NULL || meaning == NULL)
    return found != NULL;
  *meaning = *found;
  if (found->fixture != NULL && is_paired (*found))
    meaning->pair = g_intern_string (value);
  return TRUE;
}

static gboolean
has_meaning (gpointer value, gpointer meaning, gpointer wanted)
{
  return mw_meaning_equal (*(MwMeaning *) meaning, *(MwMeaning *) wanted);
}

gboolean
mw_legend_has (const MwLegend *self, MwMeaning meaning)
{
  for (guint i = 0; self != NULL && i < self->ranges->len; i++)
    if (mw_meaning_equal (g_array_index (self->ranges, Range, i).meaning, meaning))
      return TRUE;
  return self != NULL && g_hash_table_find (self->values, has_meaning, &meaning) != NULL;
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  gint64 numbers[] = { G_MAXINT64, G_MAXINT64 };

  to_number (a, &numbers[0]);
  to_number (b, &numbers[1]);
  return numbers[0] != numbers[1] ? (numbers[0] < numbers[1] ? -1 : 1) : strcmp (a, b);
}

/* Takes @item. */
static void
append_item (GPtrArray *lines, MwMeaning meaning, char *item)
{
  g_autofree char *name = mw_meaning_dup_name (meaning);
  g_autofree char *head = g_strconcat (name, "=", NULL);
  guint index = 0;

  while (index < lines->len && !g_str_has_prefix (((GString *) lines->pdata[index])->str, head))
    index++;
  if (index < lines->len)
    g_string_append_c (lines->pdata[index], ',');
  else
    g_ptr_array_add (lines, g_string_new (head));
  g_string_append (lines->pdata[index], item);
  g_free (item);
}

/* The last of the numbers that follow @first without a gap and mean the same. A range must not take
 * their place if another could win over it. */
static const GList *
find_end_of_run (const MwLegend *self, const GList *first)
{
  const GList *last = first;
  gint64 number;
  gint64 next;

  while (self->ranges->len == 0 && last->next != NULL && to_number (last->data, &number) &&
         number < LETTERS && to_number (last->next->data, &next) && next == number + 1 &&
         has_meaning (NULL, g_hash_table_lookup (self->values, first->data),
                      g_hash_table_lookup (self->values, last->next->data)))
    last = last->next;
  return last != first->next ? last : first;
}

static void
call_with_meaning (const MwLegend *self, const char *value, MwLegendFunc func, gpointer data)
{
  MwMeaning meaning;

  if (mw_legend_find (self, value, &meaning))
    func (value, meaning, data);
}

void
mw_legend_foreach_example (const MwLegend *self, MwLegendFunc func, gpointer data)
{
  g_autoptr (GList) values =
      self != NULL ? g_list_sort (g_hash_table_get_keys (self->values), compare_values) : NULL;

  for (GList *value = values; value != NULL; value = value->next)
    call_with_meaning (self, value->data, func, data);
  for (guint i = 0; self != NULL && i < self->ranges->len; i++) {
    Range range = g_array_index (self->ranges, Range, i);
    /* Each value is another pair of teleporters. */
    gint64 last =
        range.meaning.fixture != NULL ? MIN (range.high, range.low + MAX_RANGES) : range.low;

    for (gint64 number = range.low; number <= last; number++) {
      g_autofree char *value = from_number (number);

      if (value != NULL)
        call_with_meaning (self, value, func, data);
    }
  }
}

GStrv
mw_legend_to_lines (const MwLegend *self)
{
  g_autoptr (GList) values = g_list_sort (g_hash_table_get_keys (self->values), compare_values);
  GPtrArray *lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < self->ranges->len; i++) {
    Range range = g_array_index (self->ranges, Range, i);
    g_autofree char *low = from_number (range.low);
    g_autofree char *high = from_number (range.high);

    append_item (lines, range.meaning, g_strconcat (low, "..", high, NULL));
  }
  for (const GList *first = values, *last = NULL; first != NULL; first = last->next) {
    const char *value = first->data;

    last = find_end_of_run (self, first);
    append_item (lines, *(MwMeaning *) g_hash_table_lookup (self->values, value),
                 last != first ? g_strconcat (value, "..", last->data, NULL)
                               : g_strdup (*value == '\0'             ? "space"
                                           : g_str_equal (value, ",") ? "comma"
                                                                      : value));
  }
  for (guint i = 0; i < lines->len; i++)
    lines->pdata[i] = g_string_free (lines->pdata[i], FALSE);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
