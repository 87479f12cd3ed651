#include "solve/tours/sweep.h"

#include "solve/tours/parities.h"

#define MAX_JUNCTIONS 50000
/* Tries at an order place at most this many junctions in all. */
#define ORDER_WORK 500000
/* On a long and narrow core, each step still gets this many states and bounds. */
#define FEWEST_STATES 24
#define FEWEST_BOUNDS 64
/* In half steps: what joining one more piece is taken to cost. */
#define PIECE_WEIGHT 2
#define N_RANKS 4096
#define ALL_SLOTS 0x1111111111111111U

struct MwSweep {
  MwCorridors *graph;
  MwSweepStep *steps;
  int width;
  int *bounds;
  /* After this step, the walk may be complete. */
  int last_needed;
};

typedef struct {
  /* Four bits for each slot: 0 if the walk does not touch its junction, else 1 more than the lowest
   * slot of the same piece. */
  guint64 pieces;
  int steps;
  MwParities parities;
  guint16 rank;
  /* The state before, times 16, and the passage taken. */
  guint32 origin;
} State;

typedef struct {
  const MwSweep *sweep;
  /* Of State, before and after the step. */
  GArray *states;
  GArray *next;
  /* One more than a place in `next`, or 0. */
  guint32 *table;
  guint mask;
  /* The origins of the states that each step has kept, and where each step's begin. */
  GArray *origins;
  guint *firsts;
  /* In steps on the core: what has to be beaten, and the least that a dropped state promised. */
  int best;
  int dropped;
  /* How the best walk was completed; the step is -1 until one is found. */
  int best_step;
  guint32 best_origin;
} Run;

static inline guint
piece_at (guint64 pieces, int slot)
{
  return pieces >> 4 * slot & 0xf;
}

/* The lowest bit of each slot that is in that piece. */
static inline guint64
find_piece (guint64 pieces, guint piece)
{
  guint64 differences = pieces ^ piece * ALL_SLOTS;

  differences |= differences >> 2;
  return ~(differences | differences >> 1) & ALL_SLOTS;
}

static inline guint64
touch (guint64 pieces, int slot)
{
  return piece_at (pieces, slot) != 0 ? pieces : pieces | (guint64) (slot + 1) << 4 * slot;
}

static inline guint64
join (guint64 pieces, guint a, guint b)
{
  return pieces ^ find_piece (pieces, MAX (a, b)) * (a ^ b);
}

/* Returns whether its piece has no other open junction. */
static inline gboolean
close_slot (guint64 *pieces, int slot)
{
  guint piece = piece_at (*pieces, slot);
  guint64 rest;

  if (piece == 0)
    return FALSE;
  *pieces ^= (guint64) piece << 4 * slot;
  rest = find_piece (*pieces, piece);
  if (rest != 0)
    *pieces ^= rest * (piece ^ (__builtin_ctzll (rest) / 4 + 1));
  return rest == 0;
}

static inline int
count_pieces (guint64 pieces)
{
  return __builtin_popcountll (find_piece (pieces ^ 0x1fedcba987654321U, 0));
}

static inline int
get_bound (const MwSweep *self, int step, MwParities parities)
{
  return self->bounds[((gsize) step << (self->width + 1)) + parities];
}

static inline guint32 *
look_up (Run *self, const State *state)
{
  guint index = (state->pieces * 0x9e3779b97f4a7c15U + state->parities * 0xbf58476d1ce4e5b9U) >> 36;

  for (;; index++) {
    guint32 *entry = &self->table[index & self->mask];
    const State *other = *entry != 0 ? &g_array_index (self->next, State, *entry - 1) : NULL;

    if (other == NULL || (other->pieces == state->pieces && other->parities == state->parities))
      return entry;
  }
}

static void
resize_table (Run *self, guint size)
{
  g_free (self->table);
  self->table = g_new0 (guint32, size);
  self->mask = size - 1;
  for (guint i = 0; i < self->next->len; i++)
    *look_up (self, &g_array_index (self->next, State, i)) = i + 1;
}

static inline void
offer (Run *self, const State *state)
{
  guint32 *entry = look_up (self, state);

  if (*entry == 0) {
    *entry = g_array_append_vals (self->next, state, 1)->len;
    if (2 * self->next->len > self->mask)
      resize_table (self, 4 * (self->mask + 1));
  } else if (state->steps < g_array_index (self->next, State, *entry - 1).steps) {
    g_array_index (self->next, State, *entry - 1) = *state;
  }
}

/* Returns how many pieces have lost their last open junction. */
static inline int
lay_passage (guint64 *pieces, const MwSweepStep *step, const MwCorridor *corridor,
             const MwPassage *passage)
{
  gboolean has_gap = passage->gap_to > passage->gap_from;

  if (!has_gap || passage->gap_from > 0)
    *pieces = touch (*pieces, step->slots[0]);
  if (!has_gap || passage->gap_to < corridor->length)
    *pieces = touch (*pieces, step->slots[1]);
  if (!has_gap)
    *pieces =
        join (*pieces, piece_at (*pieces, step->slots[0]), piece_at (*pieces, step->slots[1]));
  return step->closes[0] && close_slot (pieces, step->slots[0])
             ? 1 + (step->closes[1] && close_slot (pieces, step->slots[1]))
             : step->closes[1] && close_slot (pieces, step->slots[1]);
}

static void
try_passage (Run *self, int index, int number)
{
  const MwSweep *sweep = self->sweep;
  const MwSweepStep *step = &sweep->steps[index];
  const MwCorridor *corridor = &sweep->graph->corridors[step->corridor];
  const MwPassage *passage = &corridor->passages[number];
  const MwJunction *ends[] = { &sweep->graph->junctions[corridor->ends[0]],
                               &sweep->graph->junctions[corridor->ends[1]] };
  MwParities effect = mw_parities_of_passage (step, corridor, passage);

  for (guint i = 0; i < self->states->len; i++) {
    State state = g_array_index (self->states, State, i);
    gint64 steps = state.steps + passage->steps;
    int n_cut_off;

    if (state.parities & effect & MW_FINISHED)
      continue;
    state.parities ^= effect;
    for (int end = 0; end < 2; end++) {
      if (step->opens[end] && ends[end]->is_needed)
        state.pieces = touch (state.pieces, step->slots[end]);
      if (step->closes[end])
        steps += mw_parities_close (&state.parities, step->slots[end], ends[end]);
    }
    if (steps + get_bound (sweep, index + 1, state.parities) >= self->best)
      continue;
    state.steps = (int) steps;
    state.origin = i << 4 | number;
    n_cut_off = lay_passage (&state.pieces, step, corridor, passage);
    if (n_cut_off == 0) {
      offer (self, &state);
    } else if (n_cut_off == 1 && state.pieces == 0 && index >= sweep->last_needed &&
               state.steps < self->best) {
      self->best = state.steps;
      self->best_step = index;
      self->best_origin = state.origin;
    }
  }
}

/* Keeps the @most promising of the next states. Fewer pieces are likelier to be joined for nothing.
 */
static void
keep_best (Run *self, int step, guint most)
{
  State *next = (void *) self->next->data;
  gboolean is_crowded = self->next->len > most;
  guint counts[N_RANKS];
  int lowest = G_MAXINT;
  guint limit = 0;

  for (guint i = 0; is_crowded && i < self->next->len; i++)
    lowest = MIN (lowest, next[i].steps + get_bound (self->sweep, step, next[i].parities));
  if (is_crowded)
    memset (counts, 0, sizeof counts);
  for (guint i = 0; is_crowded && i < self->next->len; i++) {
    int excess = next[i].steps + get_bound (self->sweep, step, next[i].parities) - lowest;

    counts[next[i].rank =
               MIN (2 * excess + PIECE_WEIGHT * count_pieces (next[i].pieces), N_RANKS - 1)]++;
  }
  for (; is_crowded && counts[limit] < most; limit++)
    most -= counts[limit];
  g_array_set_size (self->states, 0);
  self->firsts[step] = self->origins->len;
  for (guint i = 0; i < self->next->len; i++) {
    if (is_crowded && (next[i].rank > limit || (next[i].rank == limit && most == 0))) {
      self->dropped =
          MIN (self->dropped, next[i].steps + get_bound (self->sweep, step, next[i].parities));
      continue;
    }
    most -= next[i].rank == limit;
    g_array_append_val (self->states, next[i]);
    g_array_append_val (self->origins, next[i].origin);
  }
  g_array_set_size (self->next, 0);
}

static MwWalkPlan *
trace_back (const Run *self)
{
  const MwCorridors *graph = self->sweep->graph;
  MwWalkPlan *plan = mw_walk_plan_new (graph->network);
  guint32 origin = self->best_origin;

  for (int step = self->best_step; step >= 0; step--) {
    const MwCorridor *corridor = &graph->corridors[self->sweep->steps[step].corridor];

    mw_corridors_walk (graph, corridor, &corridor->passages[origin & 0xf], plan);
    origin = g_array_index (self->origins, guint32, self->firsts[step] + (origin >> 4));
  }
  for (int i = 0; i < graph->n_junctions; i++) {
    const MwJunction *junction = &graph->junctions[i];

    /* The low bit of each direction's uses. */
    if (__builtin_parity (plan->uses[mw_network_index (graph->network, junction->cell)] & 0x55) !=
        junction->is_odd)
      mw_walk_plan_finish (plan, junction->cell);
  }
  return plan;
}

MwSweep *
mw_sweep_new (const MwNetwork *network, int n_orders, gint64 most_bounds)
{
  g_autoptr (MwSweep) self = g_new0 (MwSweep, 1);
  const MwCorridors *graph = self->graph = mw_corridors_new (network, MAX_JUNCTIONS);

  if (graph == NULL || graph->n_corridors == 0)
    return NULL;
  self->steps =
      mw_sweep_order_find (graph, MIN (n_orders, ORDER_WORK / graph->n_junctions), &self->width);
  if (self->steps == NULL ||
      (gint64) graph->n_corridors * ((2 << self->width) - FEWEST_BOUNDS) > most_bounds)
    return NULL;
  self->bounds = mw_parities_bound_rest (graph, self->steps, self->width);
  for (int i = 0; i < graph->n_corridors; i++) {
    const MwCorridor *corridor = &graph->corridors[self->steps[i].corridor];

    for (int end = 0; end < 2; end++)
      if (corridor->is_needed ||
          (self->steps[i].opens[end] && graph->junctions[corridor->ends[end]].is_needed))
        self->last_needed = i;
  }
  return g_steal_pointer (&self);
}

void
mw_sweep_free (MwSweep *self)
{
  g_clear_pointer (&self->graph, mw_corridors_free);
  g_free (self->steps);
  g_free (self->bounds);
  g_free (self);
}

void
mw_sweep_run (MwSweep *self, int n_states, MwWalkPlan **best, int *lower_bound,
              GCancellable *cancellable)
{
  const MwCorridors *graph = self->graph;
  int branch_steps = graph->network->branch_steps;
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (State));
  g_autoptr (GArray) next = g_array_new (FALSE, FALSE, sizeof (State));
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree guint *firsts = g_new (guint, graph->n_corridors + 1);
  /* A tail can take something off what is impossible. */
  int limit = *best != NULL ? (*best)->steps - branch_steps : MW_IMPOSSIBLE - branch_steps;
  Run run = { self,          states,           next,           .origins = origins, .firsts = firsts,
              .best = limit, .dropped = limit, .best_step = -1 };

  g_array_append_vals (next, &(State){ .parities = graph->network->tails == NULL }, 1);
  for (int step = 0; step < graph->n_corridors && !g_cancellable_is_cancelled (cancellable);
       step++) {
    /* The first and last steps have few states, which leaves more for the others. */
    keep_best (&run, step,
               MAX (2 * ((gint64) n_states - origins->len) / (graph->n_corridors - step + 1),
                    FEWEST_STATES));
    resize_table (&run, 4 << g_bit_storage (states->len));
    for (int i = 0; i < graph->corridors[self->steps[step].corridor].n_passages; i++)
      try_passage (&run, step, i);
  }
  g_free (run.table);
  if (run.best_step >= 0) {
    g_clear_pointer (best, mw_walk_plan_free);
    *best = trace_back (&run);
  }
  if (!g_cancellable_is_cancelled (cancellable))
    *lower_bound = MAX (*lower_bound, branch_steps + MIN (run.best, run.dropped));
}
