#include "formats/patch/inventory.h"

#include <glib/gi18n.h>

/* Above the kind. The name of a pin, or all about a fixture, is a quark. */
#define KIND_BITS 7U
#define GATE_BIT 8U
#define FIXTURE_BIT 16U
#define QUARK_SHIFT 5

static void
mark_own (const GArray *entries, const GArray *others, MwGrid *cells)
{
  for (guint i = 0, j = 0; i < entries->len; i++) {
    const MwEntry *entry = &g_array_index (entries, MwEntry, i);

    while (j < others->len && mw_entry_compare (&g_array_index (others, MwEntry, j), entry) < 0)
      j++;
    if (j < others->len && mw_entry_compare (&g_array_index (others, MwEntry, j), entry) == 0)
      j++;
    else
      mw_grid_set (cells, entry->cell, TRUE);
  }
}

static void
mark_move (MwCell from, MwCell to, MwGrid *cells)
{
  if (mw_cell_equal (from, to))
    return;
  mw_grid_set (cells, from, TRUE);
  mw_grid_set (cells, to, TRUE);
}

MwCode
mw_code_of (MwMeaning meaning)
{
  g_autofree char *fixture =
      meaning.fixture != NULL ? g_strjoin ("\n", meaning.fixture, meaning.pair, NULL) : NULL;

  if (fixture != NULL)
    return FIXTURE_BIT | g_quark_from_string (fixture) << QUARK_SHIFT;
  return meaning.kind | (meaning.is_gate ? GATE_BIT : 0) |
         g_quark_from_string (meaning.pin) << QUARK_SHIFT;
}

MwCode
mw_code_of_fixture (const MwFixture *fixture)
{
  MwMeaning meaning = mw_meaning_of_fixture (fixture);
  g_autofree char *partner =
      g_strdup_printf ("to %d,%d", fixture->partner.row, fixture->partner.col);

  meaning.pair = mw_fixture_takes (fixture, MW_TAKES_PARTNER) ? partner : NULL;
  return mw_code_of (meaning);
}

gboolean
mw_code_is_paired (MwCode self)
{
  return mw_code_is_fixture (self) &&
         strchr (g_quark_to_string (self >> QUARK_SHIFT), '\n') != NULL;
}

MwMeaning
mw_code_get_meaning (MwCode self)
{
  return (MwMeaning){ self & KIND_BITS,
                      mw_code_is_fixture (self) ? NULL : g_quark_to_string (self >> QUARK_SHIFT),
                      (self & GATE_BIT) != 0 };
}

gboolean
mw_code_is_fixture (MwCode self)
{
  return (self & FIXTURE_BIT) != 0;
}

MwCode
mw_code_get_pin (MwCode self)
{
  return mw_code_is_fixture (self) ? 0 : self >> QUARK_SHIFT << QUARK_SHIFT;
}

char *
mw_code_describe (MwCode self, const MwLevel *level, MwCell cell)
{
  static const char *const kinds[MW_N_KINDS] = { N_ ("floor"), N_ ("a wall"), N_ ("the start"),
                                                 N_ ("the end"), N_ ("a treat") };
  MwMeaning meaning = mw_code_get_meaning (self);

  if (meaning.pin != NULL)
    return g_str_equal (meaning.pin, MW_PELLET_NAME)
               ? g_strdup (_ ("a power pellet"))
               : g_strdup_printf (_ ("the pin “%s”"), meaning.pin);
  return g_strdup (
      _ (meaning.is_gate ? mw_fixture_kind_get_info (MW_GATE).singular
         : mw_code_is_fixture (self)
             ? mw_fixture_kind_get_info (mw_level_get_fixture (level, cell)->kind).singular
             : kinds[meaning.kind]));
}

int
mw_entry_compare (gconstpointer a, gconstpointer b)
{
  const MwEntry *first = a;
  const MwEntry *second = b;
  int order = mw_cell_compare (first->cell, second->cell);

  return order != 0 ? order : (first->code > second->code) - (first->code < second->code);
}

guint
mw_entries_seek (GArray *entries, MwCell cell)
{
  gsize size = g_array_get_element_size (entries);
  guint low = 0;

  for (guint high = entries->len; low < high;) {
    guint middle = low + (high - low) / 2;

    if (mw_cell_compare (((const MwEntry *) (const void *) (entries->data + middle * size))->cell,
                         cell) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

MwInventory
mw_inventory_of (const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;
  GArray *extras = g_array_new (FALSE, FALSE, sizeof (MwEntry));

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    g_array_append_vals (
        extras, &(MwEntry){ pin->cell, mw_code_of ((MwMeaning){ MW_FLOOR, pin->name }) }, 1);
  }
  for (int i = 0; i < fixtures->count; i++)
    g_array_append_vals (
        extras, &(MwEntry){ fixtures->items[i].cell, mw_code_of_fixture (&fixtures->items[i]) }, 1);
  g_array_sort (extras, mw_entry_compare);
  return (MwInventory){ level, extras };
}

void
mw_inventory_clear (MwInventory *self)
{
  g_clear_pointer (&self->extras, g_array_unref);
}

void
mw_inventory_list (const MwInventory *self, MwCell cell, GArray *codes)
{
  const MwEntry *extras = (void *) self->extras->data;

  g_array_set_size (codes, 1);
  g_array_index (codes, MwCode, 0) =
      mw_level_contains (self->level, cell) ? mw_level_get (self->level, cell) : MW_CODE_FLOOR;
  for (guint i = mw_entries_seek (self->extras, cell);
       i < self->extras->len && mw_cell_equal (extras[i].cell, cell); i++)
    if (extras[i].code & GATE_BIT)
      g_array_index (codes, MwCode, 0) = extras[i].code;
    else
      g_array_append_val (codes, extras[i].code);
}

/* The cells that differ. If the sizes do, all of a grid that covers both. */
static MwGrid *
inventory_diff (const MwInventory *self, const MwInventory *other)
{
  const MwLevel *a = self->level;
  const MwLevel *b = other->level;
  g_autoptr (MwGrid) treats = NULL;
  MwGrid *cells;

  if (a->rows != b->rows || a->cols != b->cols) {
    cells = mw_grid_new (MAX (a->rows, b->rows), MAX (a->cols, b->cols));
    mw_grid_invert (cells);
    return cells;
  }
  cells = mw_grid_new_difference (a->walls, b->walls);
  treats = mw_grid_new_difference (a->treats, b->treats);
  mw_grid_fill_mask (cells, treats, TRUE);
  mark_move (a->details.start, b->details.start, cells);
  mark_move (a->details.end, b->details.end, cells);
  mark_own (self->extras, other->extras, cells);
  mark_own (other->extras, self->extras, cells);
  return cells;
}

MwGrid *
mw_inventory_find_changes (const MwLevel *a, const MwLevel *b)
{
  g_auto (MwInventory) first = mw_inventory_of (a);
  g_auto (MwInventory) second = mw_inventory_of (b);

  return inventory_diff (&first, &second);
}
