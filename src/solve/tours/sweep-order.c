#include "solve/tours/sweep-order.h"

#include "core/random.h"

typedef struct {
  const MwCorridors *graph;
  MwRandom random;
  /* For each junction: its slot, or -1 before it is placed; and its undecided corridors. */
  int *slots;
  int *n_left;
  /* The junction in each slot, or -1. */
  int open[MW_MAX_OPEN];
  MwSweepStep *steps;
  int n_steps;
  int width;
  /* An estimate of the states that a sweep would pass through. */
  gint64 cost;
} Attempt;

static int
get_neighbour (const MwCorridors *graph, int junction, int index)
{
  return mw_corridor_get_other_end (&graph->corridors[graph->junctions[junction].corridors[index]],
                                    junction);
}

/* Higher for a junction that leaves fewer open, and then for one that decides more corridors. */
static int
rate (Attempt *self, int junction)
{
  int n_corridors = self->graph->junctions[junction].n_corridors;
  int n_closed = 0;
  int n_decided = 0;

  for (int i = 0; i < n_corridors; i++) {
    int other = get_neighbour (self->graph, junction, i);

    n_decided += self->slots[other] >= 0;
    n_closed += self->slots[other] >= 0 && self->n_left[other] == 1;
  }
  return 64 * (n_closed + (n_decided == n_corridors)) + 16 * n_decided +
         mw_random_below (&self->random, 16);
}

static int
choose_next (Attempt *self)
{
  int best = -1;
  int best_rating = -1;

  for (int slot = 0; slot < self->width; slot++) {
    int junction = self->open[slot];

    for (int i = 0; junction >= 0 && i < self->graph->junctions[junction].n_corridors; i++) {
      int other = get_neighbour (self->graph, junction, i);
      int rating = self->slots[other] < 0 ? rate (self, other) : -1;

      best = rating > best_rating ? other : best;
      best_rating = MAX (rating, best_rating);
    }
  }
  return best;
}

static void
decide (Attempt *self, int index)
{
  const int *ends = self->graph->corridors[index].ends;
  MwSweepStep step = { index, { self->slots[ends[0]], self->slots[ends[1]] } };
  gint64 states = 1;

  for (int slot = 0; slot < self->width; slot++)
    states *= self->open[slot] >= 0 ? 3 : 1;
  for (int end = 0; end < 1 + (ends[0] != ends[1]); end++) {
    step.opens[end] = self->n_left[ends[end]] == self->graph->junctions[ends[end]].n_corridors;
    step.closes[end] = --self->n_left[ends[end]] == 0;
    if (step.closes[end])
      self->open[step.slots[end]] = -1;
  }
  self->cost += states;
  self->steps[self->n_steps++] = step;
}

static gboolean
place (Attempt *self, int junction)
{
  const MwJunction *placed = &self->graph->junctions[junction];
  guint decided = 0;
  int slot = 0;

  while (slot < self->width && self->open[slot] >= 0)
    slot++;
  if (slot == MW_MAX_OPEN)
    return FALSE;
  self->width = MAX (self->width, slot + 1);
  self->open[slot] = junction;
  self->slots[junction] = slot;
  /* First those that close their other end. */
  for (int most_left = 1; most_left <= MW_N_DIRECTIONS; most_left += MW_N_DIRECTIONS - 1) {
    for (int i = 0; i < placed->n_corridors; i++) {
      int other = get_neighbour (self->graph, junction, i);

      if (decided & 1 << i || self->slots[other] < 0 || self->n_left[other] > most_left)
        continue;
      decided |= 1 << i;
      decide (self, placed->corridors[i]);
    }
  }
  return TRUE;
}

MwSweepStep *
mw_sweep_order_find (const MwCorridors *graph, int n_tries, int *width)
{
  g_autofree int *slots = g_new (int, graph->n_junctions);
  g_autofree int *n_left = g_new0 (int, graph->n_junctions);
  g_autofree MwSweepStep *steps = g_new (MwSweepStep, graph->n_corridors);
  MwSweepStep *best = NULL;
  gint64 lowest = G_MAXINT64;

  for (int i = 0; i < n_tries; i++) {
    Attempt self = { graph, { i }, slots, n_left, .steps = steps };
    int next = i == 0 ? 0 : mw_random_below (&self.random, graph->n_junctions);

    for (int junction = 0; junction < graph->n_junctions; junction++) {
      slots[junction] = -1;
      n_left[junction] = graph->junctions[junction].n_corridors;
    }
    while (next >= 0 && place (&self, next) && self.cost < lowest)
      next = choose_next (&self);
    if (next >= 0)
      continue;
    g_free (best);
    best = g_memdup2 (steps, graph->n_corridors * sizeof *steps);
    lowest = self.cost;
    *width = self.width;
  }
  return best;
}
