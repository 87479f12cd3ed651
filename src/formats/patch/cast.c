#include "formats/patch/cast.h"

#include <glib/gi18n.h>

#include "core/error.h"

/* A carrier with this share of a level's walls, say, is one that all walls stand in. */
#define WHOLE_PERCENT 80

typedef struct {
  /* The code above the carrier. */
  gint64 key;
  int carrier;
  int count;
} Count;

static Count *
find_count (const MwCast *self, int carrier, MwCode code)
{
  return g_hash_table_lookup (self->counts, &(gint64){ (gint64) code << 31 | carrier });
}

static const Count *
find_favourite (const MwCast *self, MwCode code)
{
  return g_hash_table_lookup (self->favourites, GUINT_TO_POINTER (code));
}

/* A pellet is one thing in a file that has a value for it, and else a treat and a pin. */
static void
list_codes (const MwCast *self, const MwInventory *inventory, MwCell cell, GArray *codes)
{
  mw_inventory_list (inventory, cell, codes);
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

static gboolean
is_implied (const MwCast *self, MwCode code)
{
  MwCell cell = code == MW_START ? self->before->details.start
                : code == MW_END ? self->before->details.end
                                 : MW_NO_CELL;

  return mw_cell_is_set (cell) &&
         (find_favourite (self, code) == NULL || find_favourite (self, code)->count == 0);
}

static MwNeed *
need_at (const MwCast *self, guint index, MwCell cell)
{
  MwNeed *need = index < self->needs->len ? &g_array_index (self->needs, MwNeed, index) : NULL;

  return need != NULL && mw_cell_equal (need->cell, cell) ? need : NULL;
}

MwCast *
mw_cast_new (const MwLevel *before, const MwLevel *after)
{
  MwCast self = { before,
                  after,
                  NULL,
                  g_array_new (FALSE, FALSE, sizeof (MwNeed)),
                  g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
                  g_hash_table_new (NULL, NULL),
                  { [MW_WALL] = mw_grid_count (before->walls),
                    [MW_START] = 1,
                    [MW_END] = 1,
                    [MW_TREAT] = mw_grid_count (before->treats) } };

  return g_memdup2 (&self, sizeof self);
}

void
mw_cast_free (MwCast *self)
{
  g_clear_pointer (&self->changed, mw_grid_free);
  g_array_unref (self->needs);
  g_hash_table_unref (self->counts);
  g_hash_table_unref (self->favourites);
  g_free (self);
}

void
mw_cast_count (MwCast *self, int carrier, MwCode code, int count)
{
  Count *own = find_count (self, carrier, code);
  const Count *favourite = find_favourite (self, code);

  if (own == NULL)
    g_hash_table_add (
        self->counts,
        own = g_memdup2 (&(Count){ (gint64) code << 31 | carrier, carrier }, sizeof *own));
  own->count += count;
  if (favourite == NULL || own->count > favourite->count)
    g_hash_table_insert (self->favourites, GUINT_TO_POINTER (code), own);
}

void
mw_cast_plan (MwCast *self, gboolean states_markers)
{
  g_auto (MwInventory) before = mw_inventory_of (self->before);
  g_auto (MwInventory) after = mw_inventory_of (self->after);
  g_autoptr (GArray) old = g_array_new (FALSE, FALSE, sizeof (MwCode));
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (MwCode));

  self->changed = mw_inventory_diff (&before, &after);
  if (states_markers && is_implied (self, MW_START))
    mw_grid_set (self->changed, self->after->details.start, TRUE);
  if (states_markers && is_implied (self, MW_END))
    mw_grid_set (self->changed, self->after->details.end, TRUE);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (self->changed, &cell);) {
    list_codes (self, &before, cell, old);
    list_codes (self, &after, cell, codes);
    for (guint i = 0; i < codes->len; i++) {
      MwCode code = g_array_index (codes, MwCode, i);
      gboolean is_new = is_implied (self, code) ? states_markers : !take_code (old, code);

      if (code != MW_CODE_FLOOR)
        g_array_append_vals (self->needs, &(MwNeed){ cell, code, is_new, !is_new, -1 }, 1);
    }
  }
}

gboolean
mw_cast_keeps (MwCast *self, int carrier, MwCell cell, MwCode code)
{
  MwNeed *need;

  if (code == MW_CODE_FLOOR || !mw_grid_get (self->changed, cell))
    return TRUE;
  for (guint i = mw_entries_seek (self->needs, cell); (need = need_at (self, i, cell)) != NULL;
       i++) {
    /* Walls and treats may lie on top of one another, but each pin counts. */
    if (need->code == code && (need->carrier != carrier || code < MW_N_KINDS)) {
      need->carrier = carrier;
      return need->is_met = TRUE;
    }
  }
  /* A gate is often a wall as well. */
  need = need_at (self, mw_entries_seek (self->needs, cell), cell);
  return need != NULL && code == MW_CODE_WALL && !need->is_new &&
         mw_code_get_meaning (need->code).is_gate;
}

gboolean
mw_cast_assigns (MwCast *self, int carrier, MwNeed *need)
{
  const Count *own =
      need->is_new && need->carrier != carrier ? find_count (self, carrier, need->code) : NULL;
  gboolean has_all = own != NULL && own->count > 0 && need->code < MW_N_KINDS &&
                     (gint64) own->count * 100 >= (gint64) self->totals[need->code] * WHOLE_PERCENT;

  if (own == NULL || !(has_all || (own == find_favourite (self, need->code) && !need->is_met)))
    return FALSE;
  need->carrier = carrier;
  return need->is_met = TRUE;
}

MwCode
mw_cast_fill (MwCast *self, int carrier, MwCell cell, MwCode code)
{
  MwNeed *need;

  if (!mw_grid_get (self->changed, cell) ||
      (code != MW_CODE_FLOOR && mw_cast_keeps (self, carrier, cell, code)))
    return code;
  for (guint i = mw_entries_seek (self->needs, cell); (need = need_at (self, i, cell)) != NULL; i++)
    if (mw_cast_assigns (self, carrier, need))
      return need->code;
  return MW_CODE_FLOOR;
}

gboolean
mw_cast_refuse (const MwCast *self, MwCode code, MwCell cell, GError **error)
{
  g_autofree char *thing = mw_code_describe (code, self->after, cell);

  g_set_error (error, MW_ERROR, MW_ERROR_INVALID, _ ("the file has no code for %s at %d,%d"), thing,
               cell.row, cell.col);
  return FALSE;
}

gboolean
mw_cast_check (const MwCast *self, GError **error)
{
  for (guint i = 0; i < self->needs->len; i++) {
    const MwNeed *need = &g_array_index (self->needs, MwNeed, i);

    if (!need->is_met)
      return mw_cast_refuse (self, need->code, need->cell, error);
  }
  return TRUE;
}

gboolean
mw_cast_refuse_size (const MwLevel *before, const MwLevel *after, GError **error)
{
  g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
               _ ("the file’s grid is fixed at %dx%d, but the level is %dx%d"), before->rows,
               before->cols, after->rows, after->cols);
  return FALSE;
}
