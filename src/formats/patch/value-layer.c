#include "formats/patch/value-layer.h"

#include <math.h>

#include "formats/patch/ways.h"

/* How differently, from 0 to 1, a layer must use its values on walls and on floor to follow them.
 */
#define FOLLOWING 0.45
#define TALLY_BITS 14

typedef struct {
  MwShape shape;
  guint32 value;
  int count;
} Tally;

static int
get_count (GHashTable *counts, guint32 key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (counts, GUINT_TO_POINTER (key)));
}

static void
add_count (GHashTable *counts, guint32 key, int count)
{
  g_hash_table_insert (counts, GUINT_TO_POINTER (key),
                       GINT_TO_POINTER (get_count (counts, key) + count));
}

static const MwValueInfo *
get_info (MwValueLayer *self, guint32 value)
{
  MwValueInfo *info = g_hash_table_lookup (self->infos, GUINT_TO_POINTER (value));

  if (info == NULL) {
    info = g_new (MwValueInfo, 1);
    *info = self->source.describe (value, self->source.data);
    g_hash_table_insert (self->infos, GUINT_TO_POINTER (value), info);
  }
  return info;
}

/* Millions of cells have only hundreds of pairs of a shape and a value. Each pair is counted in the
 * slot that it hashes to, and is listed again if another pushes it out. */
static GArray *
tally_cells (const MwValueLayer *self)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (Tally));
  g_autofree Tally *slots = g_new0 (Tally, 1 << TALLY_BITS);
  const guint32 *value = self->values;

  for (int row = 0; row < self->terrain->rows; row++) {
    for (int col = 0; col < self->terrain->cols; col++, value++) {
      MwShape shape = mw_terrain_get_shape (self->terrain, MW_CELL (row, col));
      Tally *slot = &slots[(shape * 40503U + *value) * 2654435761U >> (32 - TALLY_BITS)];

      if (slot->shape != shape || slot->value != *value) {
        g_array_append_vals (tallies, slot, slot->count > 0);
        *slot = (Tally){ shape, *value };
      }
      slot->count++;
    }
  }
  for (int i = 0; i < 1 << TALLY_BITS; i++)
    g_array_append_vals (tallies, &slots[i], slots[i].count > 0);
  return tallies;
}

/* Values that are used once, as in a painted backdrop, say nothing either way. */
static gboolean
differs_on_walls (const GArray *tallies)
{
  g_autoptr (GHashTable) all = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) on_walls = g_hash_table_new (NULL, NULL);
  int n_cells = 0;
  int n_walls = 0;
  double difference = 0;
  GHashTableIter iter;
  gpointer value;
  gpointer count;

  for (guint i = 0; i < tallies->len; i++) {
    Tally tally = g_array_index (tallies, Tally, i);
    int walls = mw_shape_get (tally.shape, MW_SHAPE_CENTRE) == MW_TERRAIN_WALL ? tally.count : 0;

    add_count (all, tally.value, tally.count);
    add_count (on_walls, tally.value, walls);
    n_cells += tally.count;
    n_walls += walls;
  }
  for (g_hash_table_iter_init (&iter, all); g_hash_table_iter_next (&iter, &value, &count);) {
    double walls = get_count (on_walls, GPOINTER_TO_UINT (value));

    if (GPOINTER_TO_INT (count) > 1)
      difference += fabs (walls / MAX (n_walls, 1) -
                          (GPOINTER_TO_INT (count) - walls) / MAX (n_cells - n_walls, 1)) /
                    2;
  }
  return difference >= FOLLOWING;
}

static MwShape
get_shape (const MwValueLayer *self, const MwTerrain *terrain, MwCell cell)
{
  return self->follows_walls ? mw_terrain_get_shape (terrain, cell) : 0;
}

/* @old is NULL for a cell that the file did not have. */
static gboolean
choose (MwValueLayer *self, const MwArtCell *old, MwArtCell *cell)
{
  guint32 suggested =
      self->follows_walls && self->source.suggest != NULL &&
              (old == NULL || !mw_art_must_stay (self->art, old, cell))
          ? self->source.suggest (cell->shape, old != NULL ? old->value : 0, self->source.data)
          : 0;

  if (suggested == 0 || !mw_art_is_plain (self->art, cell, *get_info (self, suggested)))
    return mw_art_choose (self->art, old, cell);
  cell->value = suggested;
  return TRUE;
}

static gboolean
update_cell (MwValueLayer *self, MwPlan *plan, MwCell cell, MwArtCell *now)
{
  MwCell earlier = mw_cell_subtract (cell, plan->shift);
  gboolean was_there = mw_level_contains (plan->old, earlier);
  MwArtCell old = { 0 };
  const MwThing *thing;

  if (was_there) {
    old.shape = get_shape (self, self->terrain, earlier);
    now->value = old.value = self->values[(gsize) earlier.row * plan->old->cols + earlier.col];
    if (old.shape == now->shape && !mw_grid_get (plan->changed, cell))
      return TRUE;
    old.code = get_info (self, old.value)->code;
  }
  now->code = mw_plan_fill (plan, self->index, cell, old.code, &thing);
  if (thing != NULL)
    now->value = thing->value;
  return thing != NULL || (was_there && now->shape == old.shape && now->code == old.code) ||
         choose (self, was_there ? &old : NULL, now);
}

MwValueLayer *
mw_value_layer_new (int index, guint32 *values, const MwTerrain *terrain, MwValueSource source)
{
  MwValueLayer *self =
      g_memdup2 (&(MwValueLayer){ index, values, FALSE, NULL, terrain, source, mw_art_new (FALSE),
                                  g_hash_table_new_full (NULL, NULL, NULL, g_free),
                                  g_hash_table_new (NULL, NULL) },
                 sizeof *self);
  g_autoptr (GArray) tallies = tally_cells (self);
  const Tally *tally = (void *) tallies->data;

  for (guint i = 0; i < tallies->len; i++)
    add_count (self->counts, get_info (self, tally[i].value)->code, tally[i].count);
  self->follows_walls = mw_value_layer_has (self, MW_CODE_WALL) || differs_on_walls (tallies) ||
                        mw_ways_are_marked (terrain, values);
  for (guint i = 0; i < tallies->len; i++)
    mw_art_learn (self->art, self->follows_walls ? tally[i].shape : 0, tally[i].value,
                  *get_info (self, tally[i].value), tally[i].count);
  return self;
}

void
mw_value_layer_free (MwValueLayer *self)
{
  g_free (self->values);
  mw_art_free (self->art);
  g_hash_table_unref (self->infos);
  g_hash_table_unref (self->counts);
  g_free (self);
}

void
mw_value_layer_offer (MwValueLayer *self, guint32 value, MwValueInfo info)
{
  mw_art_offer (self->art, value, info);
  add_count (self->counts, info.code, 0);
}

gboolean
mw_value_layer_has (const MwValueLayer *self, MwCode code)
{
  return get_count (self->counts, code) > 0;
}

gboolean
mw_value_layer_can_swap (MwValueLayer *self, MwShape shape, guint32 old, guint32 value)
{
  return mw_art_is_plain (self->art, &(MwArtCell){ shape, get_info (self, old)->code },
                          *get_info (self, value));
}

void
mw_value_layer_study (MwValueLayer *self, MwArtUse *use)
{
  MwRect bounds = mw_grid_bounds (use->meaningful);
  g_autoptr (MwGrid) unspelt = mw_grid_new (bounds.rows, bounds.cols);
  gboolean spells_ways = FALSE;

  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);
    MwArtCell art = { get_shape (self, self->terrain, cell), get_info (self, self->values[i])->code,
                      self->values[i] };
    MwTerrainKind kind = mw_shape_get (art.shape, MW_SHAPE_CENTRE);

    if (mw_art_has_meaning (self->art, &art))
      mw_grid_set (use->meaningful, cell, TRUE);
    if (self->follows_walls && mw_art_is_shaped (self->art, &art)) {
      use->has_shaped_walls |= kind == MW_TERRAIN_WALL;
      use->has_shaped_floor |= kind == MW_TERRAIN_FLOOR;
    }
    if (mw_art_spells_way (self->art, &art))
      spells_ways = TRUE;
    else if (kind == MW_TERRAIN_FLOOR)
      mw_grid_set (unspelt, cell, TRUE);
  }
  /* A pellet, say, has a code for its kind of way as well, which too few cells show. */
  for (MwCell cell = MW_NO_CELL; spells_ways && mw_grid_next (unspelt, &cell);) {
    mw_grid_fill (use->meaningful, (MwRect){ cell.row - 1, cell.col, 3, 1 }, TRUE);
    mw_grid_fill (use->meaningful, (MwRect){ cell.row, cell.col - 1, 1, 3 }, TRUE);
  }
}

void
mw_value_layer_add_to_plan (MwValueLayer *self, MwPlan *plan)
{
  const GArray *pins = plan->old->details.pins;
  g_autoptr (MwGrid) pinned = NULL;
  GHashTableIter iter;
  gpointer code;
  gpointer count;

  for (g_hash_table_iter_init (&iter, self->counts); g_hash_table_iter_next (&iter, &code, &count);)
    mw_plan_count (plan, self->index, GPOINTER_TO_UINT (code), GPOINTER_TO_INT (count));
  if (pins->len == 0)
    return;
  /* Two values can both be ghosts, so each must go where its own pin does. */
  pinned = mw_grid_new (plan->old->rows, plan->old->cols);
  mw_level_mark_pins (plan->old, pinned, TRUE);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (pinned, &cell);) {
    guint32 value = self->values[(gsize) cell.row * plan->old->cols + cell.col];
    MwThing thing = { self->index, cell, get_info (self, value)->code, .value = value };

    if (mw_code_get_pin (thing.code) != 0)
      mw_plan_add_thing (plan, thing);
  }
}

guint32 *
mw_value_layer_update (MwValueLayer *self, MwPlan *plan, const MwTerrain *terrain, MwGrid *guessed,
                       GError **error)
{
  g_autofree guint32 *values = g_new (guint32, (gsize) terrain->rows * terrain->cols);
  guint32 *value = values;

  for (int row = 0; row < terrain->rows; row++) {
    for (int col = 0; col < terrain->cols; col++) {
      MwArtCell now = { get_shape (self, terrain, MW_CELL (row, col)) };
      guint32 picked;

      if (!update_cell (self, plan, MW_CELL (row, col), &now)) {
        mw_plan_refuse (plan, now.code, MW_CELL (row, col), error);
        return NULL;
      }
      picked = now.is_guess && self->picks != NULL
                   ? GPOINTER_TO_UINT (g_hash_table_lookup (
                         self->picks, GUINT_TO_POINTER (mw_shape_drop_hidden_corners (now.shape))))
                   : 0;
      if (picked != 0 && mw_value_layer_can_swap (self, now.shape, now.value, picked))
        now.value = picked;
      else if (now.is_guess)
        mw_grid_set (guessed, MW_CELL (row, col), TRUE);
      *value++ = now.value;
    }
  }
  return g_steal_pointer (&values);
}
