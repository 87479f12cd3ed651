/* Keeps each thing's identity through an edit. A pin that was dragged in the window is known to be
 * the same pin. Otherwise what is still on its cell has stayed, and the rest of each kind are
 * paired with the new cells of that kind by the least total distance. */
#include "formats/patch/pairing.h"
#include "formats/patch/plan-private.h"

static MwEntry
to_entry (MwCell cell, const MwPin *pin)
{
  return (MwEntry){ cell, mw_code_of ((MwMeaning){ MW_FLOOR, pin->name }) };
}

static MwCell
get_cell (const MwPlan *self, const MwThing *thing)
{
  return mw_cell_add (thing->cell, self->shift);
}

static void
give (MwPlan *self, MwThing *thing, MwItem *item)
{
  thing->fate = mw_cell_equal (get_cell (self, thing), item->cell) && thing->code == item->code
                    ? MW_THING_STAYS
                    : MW_THING_MOVES;
  thing->target = item->cell;
  thing->target_code = item->code;
  item->thing = thing;
  /* A value may yet find its cell taken. */
  item->is_met = thing->object != NULL;
}

static gboolean
follow_move (MwPlan *self, MwThing *thing)
{
  MwCell cell = get_cell (self, thing);

  for (guint i = mw_entries_seek (self->moves, cell); i < self->moves->len; i++) {
    const MwPinMove *move = &g_array_index (self->moves, MwPinMove, i);
    MwCode code = thing->code - move->from.code + move->to.code;

    if (!mw_cell_equal (move->from.cell, cell))
      break;
    if (move->from.code != mw_code_get_pin (thing->code) ||
        (code != thing->code && !thing->may_be_renamed))
      continue;
    for (MwItem *item = NULL; (item = mw_plan_next_item (self, move->to.cell, item)) != NULL;) {
      if (item->code == code && item->is_new && item->thing == NULL) {
        give (self, thing, item);
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void
settle_pin (MwPlan *self, MwThing *thing)
{
  if (follow_move (self, thing))
    return;
  for (MwItem *item = NULL;
       thing->fate == MW_THING_GOES &&
       (item = mw_plan_next_item (self, get_cell (self, thing), item)) != NULL;)
    if (item->code == thing->code && !item->is_new && item->thing == NULL)
      give (self, thing, item);
}

/* Every object that stands for a marker goes with it. */
static void
settle_marker (MwPlan *self, MwThing *thing)
{
  MwCell cell = thing->code == MW_START ? self->after->details.start : self->after->details.end;

  for (MwItem *item = NULL; (item = mw_plan_next_item (self, cell, item)) != NULL;)
    if (item->code == thing->code)
      give (self, thing, item);
}

static int
compare_things (gconstpointer a, gconstpointer b)
{
  const MwThing *first = *(MwThing *const *) a;
  const MwThing *second = *(MwThing *const *) b;

  return first->code != second->code ? (first->code > second->code ? 1 : -1)
                                     : mw_cell_compare (first->cell, second->cell);
}

static void
pair (MwPlan *self, MwThing **things, guint count, const GPtrArray *items)
{
  g_autoptr (GArray) from = g_array_new (FALSE, FALSE, sizeof (MwCell));
  g_autoptr (GArray) to = g_array_new (FALSE, FALSE, sizeof (MwCell));
  g_autofree int *partners = NULL;

  for (guint i = 0; i < count; i++) {
    MwCell cell = get_cell (self, things[i]);

    g_array_append_val (from, cell);
  }
  for (guint i = 0; i < items->len; i++)
    g_array_append_val (to, ((MwItem *) items->pdata[i])->cell);
  partners = mw_pair_cells (from, to);
  for (guint i = 0; i < count; i++)
    if (partners[i] >= 0)
      give (self, things[i], items->pdata[partners[i]]);
}

static void
pair_the_rest (MwPlan *self, GPtrArray *spare)
{
  /* From a code to its new MwItems that are nobody's yet. */
  g_autoptr (GHashTable) vacant =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  MwThing **things;

  g_ptr_array_sort (spare, compare_things);
  things = (MwThing **) spare->pdata;
  for (guint i = 0; i < spare->len; i++)
    if (i == 0 || things[i]->code != things[i - 1]->code)
      g_hash_table_insert (vacant, GUINT_TO_POINTER (things[i]->code), g_ptr_array_new ());
  for (guint i = 0; spare->len > 0 && i < self->items->len; i++) {
    MwItem *item = &g_array_index (self->items, MwItem, i);
    GPtrArray *items = g_hash_table_lookup (vacant, GUINT_TO_POINTER (item->code));

    if (items != NULL && item->is_new && item->thing == NULL)
      g_ptr_array_add (items, item);
  }
  for (guint first = 0, end = 0; first < spare->len; first = end) {
    while (end < spare->len && things[end]->code == things[first]->code)
      end++;
    pair (self, things + first, end - first,
          g_hash_table_lookup (vacant, GUINT_TO_POINTER (things[first]->code)));
  }
}

GArray *
mw_plan_find_moves (const MwPlan *self, const MwLevel *ancestor)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (MwPinMove));
  const GArray *pins = self->after->details.pins;
  g_autoptr (GHashTable) earlier = g_hash_table_new (NULL, NULL);

  for (guint i = 0; ancestor != NULL && i < ancestor->details.pins->len; i++) {
    MwPin *pin = &g_array_index (ancestor->details.pins, MwPin, i);

    g_hash_table_insert (earlier, GUINT_TO_POINTER (pin->id), pin);
  }
  /* A copy or a reflection has its model's id, so one that has not moved claims that first. */
  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < pins->len; i++) {
      const MwPin *pin = &g_array_index (pins, MwPin, i);
      const MwPin *old = g_hash_table_lookup (earlier, GUINT_TO_POINTER (pin->id));
      MwPinMove move;
      gboolean has_moved;

      if (old == NULL)
        continue;
      move = (MwPinMove){ to_entry (mw_cell_add (old->cell, self->shift), old),
                          to_entry (pin->cell, pin) };
      has_moved = mw_entry_compare (&move.from, &move.to) != 0;
      if (has_moved == pass)
        g_hash_table_remove (earlier, GUINT_TO_POINTER (pin->id));
      if (has_moved && pass == 1)
        g_array_append_val (moves, move);
    }
  }
  g_array_sort (moves, mw_entry_compare);
  return moves;
}

void
mw_plan_match (MwPlan *self)
{
  g_autoptr (GPtrArray) spare = g_ptr_array_new ();

  for (guint i = 0; i < self->things->len; i++) {
    MwThing *thing = &g_array_index (self->things, MwThing, i);

    thing->target = get_cell (self, thing);
    thing->target_code = thing->code;
    thing->fate = mw_plan_touches (self, thing->target) ? MW_THING_GOES : MW_THING_STAYS;
    if (thing->fate == MW_THING_STAYS)
      continue;
    if (mw_code_get_pin (thing->code) != 0)
      settle_pin (self, thing);
    else if (thing->code == MW_START || thing->code == MW_END)
      settle_marker (self, thing);
    else if (mw_plan_keeps (self, thing->layer, thing->target, thing->code))
      thing->fate = MW_THING_STAYS;
    if (thing->fate == MW_THING_GOES)
      g_ptr_array_add (spare, thing);
  }
  pair_the_rest (self, spare);
}
