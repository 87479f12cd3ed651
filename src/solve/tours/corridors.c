#include "solve/tours/corridors.h"

/* A needed cell inside a corridor. */
typedef struct {
  int position;
  int tail;
} Stop;

static gboolean
is_junction (const MwNetwork *network, MwCell cell)
{
  return __builtin_popcount (mw_network_get_ways (network, cell)) != 2 ||
         mw_cell_equal (cell, network->level->details.start) ||
         mw_cell_equal (cell, network->level->details.end);
}

/* From a cell that is no junction. */
static MwDirection
go_on (const MwNetwork *network, MwCell cell, MwDirection arrived)
{
  return __builtin_ctz (mw_network_get_ways (network, cell) &
                        ~(1U << mw_direction_opposite (arrived)));
}

static MwPassage
make_passage (int length, int once, int gap_from, int gap_to, int tail)
{
  return (MwPassage){ 0, once, gap_from, gap_to, 2 * (length - (gap_to - gap_from)) - once - tail };
}

static void
keep_shorter (MwPassage *best, MwPassage other)
{
  *best = other.steps < best->steps ? other : *best;
}

static void
add_passage (MwCorridor *self, MwPassage passage, gboolean is_mirrored)
{
  int length = self->length;

  if (passage.steps < G_MAXINT)
    self->passages[self->n_passages++] =
        is_mirrored
            ? (MwPassage){ length - passage.once_to, length - passage.once_from,
                           length - passage.gap_to, length - passage.gap_from, passage.steps }
            : passage;
}

/* Those in which the last stops may be fetched from the second end, or that end is left out. */
static void
add_passages_from_one_end (MwCorridor *self, const Stop *stops, int count, gboolean may_finish,
                           gboolean is_mirrored)
{
  MwPassage finishing[] = { { .steps = G_MAXINT }, { .steps = G_MAXINT }, { .steps = G_MAXINT } };
  int furthest = stops[count - 1].position;
  int gap_from = 0;
  int gap_to = 0;

  for (int i = count - 1; i >= 0; i--) {
    Stop stop = stops[i];

    if (i + 1 < count && stops[i + 1].position - stop.position > gap_to - gap_from) {
      gap_from = stop.position;
      gap_to = stops[i + 1].position;
    }
    keep_shorter (&finishing[0], make_passage (self->length, stop.position, 0, 0, stop.tail));
    keep_shorter (&finishing[1],
                  make_passage (self->length, stop.position, furthest, self->length, stop.tail));
    if (gap_to > 0)
      keep_shorter (&finishing[2],
                    make_passage (self->length, stop.position, gap_from, gap_to, stop.tail));
  }
  add_passage (self, make_passage (self->length, 0, furthest, self->length, 0), is_mirrored);
  if (gap_to > 0 && !is_mirrored)
    add_passage (self, make_passage (self->length, 0, gap_from, gap_to, 0), FALSE);
  for (gsize i = 0; may_finish && i < G_N_ELEMENTS (finishing); i++)
    add_passage (self, finishing[i], is_mirrored);
}

static void
list_passages (MwCorridor *self, GArray *stops, gboolean may_finish)
{
  g_autofree Stop *mirrored = g_new (Stop, stops->len);

  self->is_needed = stops->len > 0;
  add_passage (self, make_passage (self->length, self->length, 0, 0, 0), FALSE);
  add_passage (self, make_passage (self->length, 0, 0, 0, 0), FALSE);
  if (!self->is_needed) {
    add_passage (self, make_passage (self->length, 0, 0, self->length, 0), FALSE);
    return;
  }
  for (guint i = 0; i < stops->len; i++)
    mirrored[stops->len - 1 - i] = (Stop){ self->length - g_array_index (stops, Stop, i).position,
                                           g_array_index (stops, Stop, i).tail };
  add_passages_from_one_end (self, &g_array_index (stops, Stop, 0), (int) stops->len, may_finish,
                             FALSE);
  add_passages_from_one_end (self, mirrored, (int) stops->len, may_finish, TRUE);
}

static int
compare_with_junction (const void *cell, const void *junction)
{
  return mw_cell_compare (*(const MwCell *) cell, ((const MwJunction *) junction)->cell);
}

/* @taken has a bit for each way out of each junction that is in a corridor already. */
static void
add_corridor (MwCorridors *self, int first, MwDirection direction, guint8 *taken, GArray *stops)
{
  const MwNetwork *network = self->network;
  MwCorridor *corridor = &self->corridors[self->n_corridors];
  MwCell cell = mw_network_step (network, self->junctions[first].cell, direction);
  const MwJunction *last;

  *corridor = (MwCorridor){ { first }, direction, 1 };
  for (g_array_set_size (stops, 0); !is_junction (network, cell); corridor->length++) {
    if (mw_grid_get (network->needed, cell))
      g_array_append_vals (stops, &(Stop){ corridor->length, mw_network_get_tail (network, cell) },
                           1);
    direction = go_on (network, cell, direction);
    cell = mw_network_step (network, cell, direction);
  }
  last = bsearch (&cell, self->junctions, self->n_junctions, sizeof *last, compare_with_junction);
  corridor->ends[1] = (int) (last - self->junctions);
  taken[corridor->ends[1]] |= 1 << mw_direction_opposite (direction);
  for (int i = 0; i < 1 + (corridor->ends[1] != first); i++)
    self->junctions[corridor->ends[i]].corridors[self->junctions[corridor->ends[i]].n_corridors++] =
        self->n_corridors;
  list_passages (corridor, stops, network->tails != NULL);
  self->n_corridors++;
}

MwCorridors *
mw_corridors_new (const MwNetwork *network, int most)
{
  g_autoptr (GArray) junctions = g_array_new (FALSE, FALSE, sizeof (MwJunction));
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  g_autofree guint8 *taken = NULL;
  MwCorridors self = { network };

  for (MwCell cell = MW_NO_CELL; mw_grid_next (network->core, &cell);) {
    int n_markers = mw_cell_equal (cell, network->level->details.start) +
                    mw_cell_equal (cell, network->level->details.end);

    if (!is_junction (network, cell))
      continue;
    if (self.n_junctions++ == most)
      return NULL;
    g_array_append_vals (junctions,
                         &(MwJunction){ cell, n_markers > 0 || mw_grid_get (network->needed, cell),
                                        n_markers == 1, mw_network_get_tail (network, cell) },
                         1);
  }
  self.junctions = g_array_steal (junctions, NULL);
  self.corridors = g_new (MwCorridor, 2 * (gsize) self.n_junctions + 1);
  taken = g_malloc0 (self.n_junctions + 1);
  for (int i = 0; i < self.n_junctions; i++)
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      if (mw_network_get_ways (network, self.junctions[i].cell) & ~taken[i] & 1 << direction)
        add_corridor (&self, i, direction, taken, stops);
  return g_memdup2 (&self, sizeof self);
}

void
mw_corridors_free (MwCorridors *self)
{
  g_free (self->junctions);
  g_free (self->corridors);
  g_free (self);
}

void
mw_corridors_walk (const MwCorridors *self, const MwCorridor *corridor, const MwPassage *passage,
                   MwWalkPlan *plan)
{
  MwCell cell = self->junctions[corridor->ends[0]].cell;
  MwDirection direction = corridor->setting_off;

  for (int at = 0; at < corridor->length; at++) {
    int uses = at >= passage->gap_from && at < passage->gap_to     ? 0
               : at >= passage->once_from && at < passage->once_to ? 1
                                                                   : 2;

    if (at > 0)
      direction = go_on (self->network, cell, direction);
    if (at > 0 && (at == passage->once_from || at == passage->once_to))
      mw_walk_plan_finish (plan, cell);
    while (uses-- > 0)
      mw_walk_plan_cross (plan, cell, direction);
    cell = mw_network_step (self->network, cell, direction);
  }
}
