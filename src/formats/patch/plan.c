#include "formats/patch/plan.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/transform.h"
#include "formats/patch/plan-private.h"

/* A layer with this share of a level's walls, say, is one that all walls stand in. */
#define WHOLE_PERCENT 80

typedef struct {
  /* The code above the layer. */
  gint64 key;
  int layer;
  int count;
} Count;

static Count *
find_count (const MwPlan *self, int layer, MwCode code)
{
  return g_hash_table_lookup (self->counts, &(gint64){ (gint64) code << 31 | layer });
}

static const Count *
find_favourite (const MwPlan *self, MwCode code)
{
  return g_hash_table_lookup (self->favourites, GUINT_TO_POINTER (code));
}

/* A pellet is one thing in a file that has a value for it, and else a treat and a pin. */
static void
list_codes (const MwPlan *self, const MwInventory *inventory, const MwCode *pair_values,
            MwCell cell, GArray *codes)
{
  const MwFixture *fixture = mw_level_get_fixture (inventory->level, cell);

  mw_inventory_list (inventory, cell, codes);
  for (guint i = 1; i < codes->len; i++)
    if (mw_code_is_paired (g_array_index (codes, MwCode, i)) && pair_values[fixture->pair] != 0)
      g_array_index (codes, MwCode, i) = pair_values[fixture->pair];
  for (guint i = 1; i < codes->len; i++) {
    MwCode both = g_array_index (codes, MwCode, 0) | g_array_index (codes, MwCode, i);

    if (find_favourite (self, both) != NULL && !mw_code_is_fixture (both)) {
      g_array_index (codes, MwCode, 0) = both;
      g_array_remove_index (codes, i);
      return;
    }
  }
}

static gboolean
take_code (GArray *codes, MwCode code)
{
  for (guint i = 0; i < codes->len; i++) {
    if (g_array_index (codes, MwCode, i) == code) {
      g_array_remove_index_fast (codes, i);
      return TRUE;
    }
  }
  return FALSE;
}

static MwCell
get_marker (const MwLevel *level, MwCode code)
{
  return code == MW_START ? level->details.start : code == MW_END ? level->details.end : MW_NO_CELL;
}

static gboolean
is_implied (const MwPlan *self, MwCode code)
{
  return mw_cell_is_set (get_marker (self->old, code)) &&
         (find_favourite (self, code) == NULL || find_favourite (self, code)->count == 0);
}

/* Whatever stands there afterwards is another pin, even if it has the same name. */
static void
drop_departed (const MwPlan *self, MwCell cell, GArray *codes)
{
  for (guint i = mw_entries_seek (self->moves, cell); i < self->moves->len; i++) {
    const MwEntry *from = &g_array_index (self->moves, MwPinMove, i).from;

    if (!mw_cell_equal (from->cell, cell))
      break;
    if (!take_code (codes, from->code))
      take_code (codes, from->code | MW_TREAT);
  }
}

static MwGrid *
find_changes (const MwPlan *self)
{
  MwGrid *changed = mw_inventory_find_changes (self->before, self->after);

  if (mw_plan_is_reframed (self)) {
    g_autoptr (MwGrid) added = mw_grid_new (self->after->rows, self->after->cols);

    mw_grid_fill (added,
                  (MwRect){ self->shift.row, self->shift.col, self->old->rows, self->old->cols },
                  TRUE);
    mw_grid_invert (added);
    mw_grid_fill_mask (changed, added, TRUE);
  }
  for (guint i = 0; i < self->moves->len; i++) {
    mw_grid_set (changed, g_array_index (self->moves, MwPinMove, i).from.cell, TRUE);
    mw_grid_set (changed, g_array_index (self->moves, MwPinMove, i).to.cell, TRUE);
  }
  return changed;
}

MwPlan *
mw_plan_new (const MwLevel *old, const MwLevel *after, MwCell shift, const MwLevel *ancestor)
{
  MwPlan *self = g_memdup2 (
      &(MwPlan){ old, NULL, after, shift, .things = g_array_new (FALSE, FALSE, sizeof (MwThing)),
                 .items = g_array_new (FALSE, FALSE, sizeof (MwItem)),
                 .counts = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
                 .favourites = g_hash_table_new (NULL, NULL),
                 .totals = { [MW_WALL] = mw_grid_count (old->walls),
                             [MW_START] = 1,
                             [MW_END] = 1,
                             [MW_TREAT] = mw_grid_count (old->treats) } },
      sizeof *self);

  self->before =
      mw_plan_is_reframed (self)
          ? mw_level_reframe (old, (MwRect){ -shift.row, -shift.col, after->rows, after->cols },
                              MW_FLOOR)
          : mw_level_copy (old);
  self->moves = mw_plan_find_moves (self, ancestor);
  self->changed = find_changes (self);
  return self;
}

void
mw_plan_free (MwPlan *self)
{
  mw_level_free (self->before);
  mw_grid_free (self->changed);
  g_array_unref (self->things);
  g_array_unref (self->items);
  g_array_unref (self->moves);
  g_hash_table_unref (self->counts);
  g_hash_table_unref (self->favourites);
  g_free (self);
}

gboolean
mw_plan_is_resized (const MwPlan *self)
{
  return self->old->rows != self->after->rows || self->old->cols != self->after->cols;
}

gboolean
mw_plan_is_reframed (const MwPlan *self)
{
  return mw_plan_is_resized (self) || !mw_cell_equal (self->shift, MW_CELL (0, 0));
}

gboolean
mw_plan_touches (const MwPlan *self, MwCell cell)
{
  return mw_level_contains (self->after, cell)
             ? mw_grid_get (self->changed, cell)
             : mw_level_contains (self->old, mw_cell_subtract (cell, self->shift));
}

MwItem *
mw_plan_next_item (const MwPlan *self, MwCell cell, MwItem *item)
{
  guint index = item != NULL ? item - &g_array_index (self->items, MwItem, 0) + 1
                             : mw_entries_seek (self->items, cell);

  item = index < self->items->len ? &g_array_index (self->items, MwItem, index) : NULL;
  return item != NULL && mw_cell_equal (item->cell, cell) ? item : NULL;
}

void
mw_plan_count (MwPlan *self, int layer, MwCode code, int count)
{
  Count *own = find_count (self, layer, code);
  const Count *favourite = find_favourite (self, code);

  if (own == NULL)
    g_hash_table_add (self->counts, own = g_memdup2 (&(Count){ (gint64) code << 31 | layer, layer },
                                                     sizeof *own));
  own->count += count;
  if (favourite == NULL || own->count > favourite->count)
    g_hash_table_insert (self->favourites, GUINT_TO_POINTER (code), own);
}

void
mw_plan_add_thing (MwPlan *self, MwThing thing)
{
  if (thing.code == MW_CODE_FLOOR || !mw_level_contains (self->old, thing.cell) ||
      ((thing.code == MW_START || thing.code == MW_END) &&
       !mw_cell_equal (thing.cell, get_marker (self->old, thing.code))))
    return;
  g_array_append_val (self->things, thing);
  if (thing.object != NULL && !thing.is_stated_fixture)
    mw_plan_count (self, thing.layer, thing.code, 1);
}

void
mw_plan_make (MwPlan *self, gboolean states_markers)
{
  g_auto (MwInventory) before = mw_inventory_of (self->before);
  g_auto (MwInventory) after = mw_inventory_of (self->after);
  g_autofree MwCode *old_pairs = mw_plan_list_old_pair_values (self);
  g_autofree MwCode *pairs = mw_plan_choose_pair_values (self);
  g_autoptr (GArray) old = g_array_new (FALSE, FALSE, sizeof (MwCode));
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (MwCode));

  for (MwCode code = MW_START; code <= MW_END; code++)
    if (states_markers && is_implied (self, code))
      mw_grid_set (self->changed, get_marker (self->after, code), TRUE);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (self->changed, &cell);) {
    list_codes (self, &before, old_pairs, cell, old);
    list_codes (self, &after, pairs, cell, codes);
    drop_departed (self, cell, old);
    for (guint i = 0; i < codes->len; i++) {
      MwCode code = g_array_index (codes, MwCode, i);
      gboolean is_new = is_implied (self, code) ? states_markers : !take_code (old, code);

      if (code != MW_CODE_FLOOR)
        g_array_append_vals (self->items, &(MwItem){ cell, code, is_new, !is_new, -1 }, 1);
    }
  }
  mw_plan_match (self);
}

gboolean
mw_plan_keeps (MwPlan *self, int layer, MwCell cell, MwCode code)
{
  MwItem *first;

  if (code == MW_CODE_FLOOR || !mw_plan_touches (self, cell))
    return TRUE;
  first = mw_plan_next_item (self, cell, NULL);
  for (MwItem *item = first; item != NULL; item = mw_plan_next_item (self, cell, item)) {
    if (item->code == code) {
      item->layer = layer;
      return item->is_met = TRUE;
    }
  }
  /* A gate is often a wall as well. */
  return first != NULL && code == MW_CODE_WALL && !first->is_new &&
         mw_code_get_meaning (first->code).is_gate;
}

gboolean
mw_plan_assigns (MwPlan *self, int layer, MwItem *item)
{
  gboolean has_it = item->layer == layer || (item->thing != NULL && item->thing->layer == layer);
  const Count *own = item->is_new && !has_it ? find_count (self, layer, item->code) : NULL;
  gboolean has_all = own != NULL && own->count > 0 && item->code < MW_N_KINDS &&
                     (gint64) own->count * 100 >= (gint64) self->totals[item->code] * WHOLE_PERCENT;

  if (own == NULL || !(has_all || (own == find_favourite (self, item->code) && !item->is_met &&
                                   item->thing == NULL)))
    return FALSE;
  item->layer = layer;
  return item->is_met = TRUE;
}

MwCode
mw_plan_fill (MwPlan *self, int layer, MwCell cell, MwCode code, const MwThing **thing)
{
  *thing = NULL;
  if (!mw_grid_get (self->changed, cell) || (code != MW_CODE_FLOOR && mw_code_get_pin (code) == 0 &&
                                             mw_plan_keeps (self, layer, cell, code)))
    return code;
  for (MwItem *item = NULL; (item = mw_plan_next_item (self, cell, item)) != NULL;) {
    if (item->thing != NULL && item->thing->layer == layer) {
      *thing = item->thing;
      item->is_met = TRUE;
    }
    if (*thing != NULL || mw_plan_assigns (self, layer, item))
      return item->code;
  }
  return MW_CODE_FLOOR;
}

gboolean
mw_plan_refuse (const MwPlan *self, MwCode code, MwCell cell, GError **error)
{
  g_autofree char *thing = mw_code_describe (code, self->after, cell);

  return mw_fail (error, MW_ERROR_INVALID, _ ("the file has no code for %s at %d,%d"), thing,
                  cell.row, cell.col);
}

gboolean
mw_plan_check (const MwPlan *self, GError **error)
{
  for (guint i = 0; i < self->items->len; i++) {
    const MwItem *item = &g_array_index (self->items, MwItem, i);

    if (!item->is_met)
      return mw_plan_refuse (self, item->code, item->cell, error);
  }
  return TRUE;
}

gboolean
mw_plan_refuse_size (const MwLevel *before, const MwLevel *after, GError **error)
{
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("the file’s grid is fixed at %dx%d, but the level is %dx%d"), before->rows,
                  before->cols, after->rows, after->cols);
}
