/* Each game remembers the first of the walk's stops that it has not made. What it still needs is
 * the way to there, and the rest of the walk from there. */
#include "solve/record/guide.h"
#include "solve/search/distances.h"

/* The games of a beam are near each other on the walk, so the distances to so many stops do. */
#define N_TABLES 128

typedef struct {
  int spot;
  /* The keys in hand on the way there, and the steps of the walk that come after. */
  MwKeys keys;
  int steps_after;
} Stop;

typedef struct {
  MwGuide guide;
  const MwArena *arena;
  GArray *stops;
  /* By the keys in hand; made when needed. */
  MwGraph *graphs[MW_ALL_KEYS + 1];
  /* By the stop's number, round and round. */
  MwDistances *tables[N_TABLES];
  guint table_stops[N_TABLES];
} OrderGuide;

/* The last stop wins the game, and so is never left behind. */
static gboolean
is_made (const OrderGuide *self, const MwChase *chase, guint index)
{
  int spot = g_array_index (self->stops, Stop, index).spot;

  return index + 1 < self->stops->len && !(chase->flags[spot] & MW_SPOT_TREAT) &&
         (self->arena->spots[spot].gives & ~chase->keys) == 0;
}

static const MwDistances *
get_table (OrderGuide *self, MwChase *chase, guint index)
{
  const MwLevel *level = self->arena->level;
  const Stop *stop = &g_array_index (self->stops, Stop, index);
  MwDistances **table = &self->tables[index % N_TABLES];
  g_autoptr (MwGrid) goal = NULL;

  if (*table != NULL && self->table_stops[index % N_TABLES] == index)
    return *table;
  if (self->graphs[stop->keys] == NULL)
    self->graphs[stop->keys] = mw_graph_new_flat (level, MW_PLAYER, stop->keys, NULL);
  goal = mw_grid_new (level->rows, level->cols);
  mw_grid_set (goal, self->arena->spots[stop->spot].cell, TRUE);
  g_clear_pointer (table, mw_distances_free);
  self->table_stops[index % N_TABLES] = index;
  chase->work += self->arena->n_open;
  return *table = mw_distances_to (self->graphs[stop->keys], goal);
}

static int
estimate (MwGuide *guide, MwChase *chase, guint8 *memo, int before, gboolean is_kept)
{
  OrderGuide *self = (OrderGuide *) guide;
  guint index;
  int steps;

  memcpy (&index, memo, sizeof index);
  while (is_made (self, chase, index))
    index++;
  if (is_kept)
    memcpy (memo, &index, sizeof index);
  steps = get_table (self, chase, index)->steps[chase->player];
  /* With other keys than the walk has here, there may be a way all the same. */
  return (steps >= 0 ? steps : self->arena->n_open) +
         g_array_index (self->stops, Stop, index).steps_after;
}

static void
order_guide_free (MwGuide *guide)
{
  OrderGuide *self = (OrderGuide *) guide;

  for (int i = 0; i < N_TABLES; i++)
    g_clear_pointer (&self->tables[i], mw_distances_free);
  for (gsize i = 0; i < G_N_ELEMENTS (self->graphs); i++)
    g_clear_pointer (&self->graphs[i], mw_graph_free);
  g_array_unref (self->stops);
  g_free (guide->first_memo);
  g_free (self);
}

MwGuide *
mw_order_guide_new (const MwArena *arena, const GByteArray *walk)
{
  OrderGuide self = { { sizeof (guint), g_malloc0 (sizeof (guint)), (int) walk->len, estimate,
                        order_guide_free },
                      arena,
                      g_array_new (FALSE, FALSE, sizeof (Stop)) };
  g_autofree guint8 *flags = g_memdup2 (arena->flags, arena->n_spots);
  Stop stop = { arena->start, 0, (int) walk->len };

  for (guint i = 0; i < walk->len; i++) {
    stop.spot = arena->spots[stop.spot].next[MW_PLAYER][walk->data[i]];
    stop.steps_after--;
    if ((flags[stop.spot] & MW_SPOT_TREAT) || (arena->spots[stop.spot].gives & ~stop.keys) ||
        stop.steps_after == 0)
      g_array_append_val (self.stops, stop);
    flags[stop.spot] = 0;
    stop.keys |= arena->spots[stop.spot].gives;
  }
  return g_memdup2 (&self, sizeof self);
}
