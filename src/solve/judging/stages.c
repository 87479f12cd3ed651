/* The stages are the strongly connected components of the nodes with their keys, found by Tarjan's
 * depth-first search. It completes a component after all that follow it, so what lies ahead of each
 * is known at once. */
#include "solve/judging/stages.h"

typedef struct {
  int node;
  MwKeys keys;
  int edge;
  /* The lowest place on the stack that it leads back to. */
  int lowest;
} State;

typedef struct {
  MwStages *self;
  /* States that have no stage yet. One at place n has ON_STACK - n in its layer. */
  GArray *stack;
  /* Places on that stack, from the start to the state that is being explored. */
  GArray *path;
  gint64 *work;
} Builder;

#define ON_STACK (-2)

typedef struct {
  int stage;
  int next;
} Choice;

static gboolean
follow (const MwRegions *regions, const State *from, int edge, State *to)
{
  const MwEdge *step = mw_regions_get_edge (regions, edge);
  const MwRegionNode *node = &regions->nodes[step->to];

  *to = (State){ step->to, from->keys | (mw_fixture_gives (node->fixture) &
                                         regions->level->details.fixtures->openers) };
  return step->against == NULL && (mw_fixture_needs (node->fixture) & ~from->keys) == 0;
}

static void
enter (Builder *builder, State state)
{
  MwStages *self = builder->self;
  gsize size = sizeof (int) * self->regions->n_nodes;

  if (self->layers[state.keys] == NULL) {
    self->layers[state.keys] = memset (g_malloc (size), MW_NO_STAGE, size);
    mw_work_spend (builder->work, self->regions->n_nodes);
  }
  state.edge = self->regions->nodes[state.node].first_edge;
  state.lowest = (int) builder->stack->len;
  self->layers[state.keys][state.node] = ON_STACK - state.lowest;
  g_array_append_val (builder->stack, state);
  g_array_append_val (builder->path, state.lowest);
}

static void
add_following (Builder *builder, const State *state, int stage)
{
  MwStages *self = builder->self;
  const MwRegionNode *node = &self->regions->nodes[state->node];
  guint64 *ahead = (guint64 *) mw_stages_get_ahead (self, stage);
  State to;

  for (int edge = node->first_edge; edge < node[1].first_edge; edge++) {
    int next =
        follow (self->regions, state, edge, &to) ? mw_stages_find (self, to.node, to.keys) : stage;

    if (next == stage || !mw_stages_can_finish (self, next))
      continue;
    g_array_append_val (self->next, next);
    g_array_index (self->can_finish, guint8, stage) = TRUE;
    for (int word = 0; word < self->n_words; word++)
      ahead[word] |= mw_stages_get_ahead (self, next)[word];
    mw_work_spend (builder->work, self->n_words);
  }
}

/* The states from that place on the stack make a stage. */
static void
complete_stage (Builder *builder, guint first)
{
  MwStages *self = builder->self;
  const MwRegions *regions = self->regions;
  int stage = self->n_stages++;
  guint8 can_finish = !mw_cell_is_set (regions->level->details.end);
  guint64 *holds;

  g_array_set_size (self->holds, self->n_stages * self->n_words);
  g_array_set_size (self->ahead, self->n_stages * self->n_words);
  mw_work_spend (builder->work, 2 * self->n_words);
  holds = (guint64 *) mw_stages_get_holds (self, stage);
  for (guint i = first; i < builder->stack->len; i++) {
    const State *state = &g_array_index (builder->stack, State, i);

    self->layers[state->keys][state->node] = stage;
    can_finish |= state->node == regions->end;
    if (regions->nodes[state->node].treats > 0)
      mw_stages_set_flip (self, holds, state->node);
  }
  g_array_append_val (self->can_finish, can_finish);
  memcpy ((guint64 *) mw_stages_get_ahead (self, stage), holds, sizeof *holds * self->n_words);
  for (guint i = first; i < builder->stack->len && *builder->work >= 0; i++)
    add_following (builder, &g_array_index (builder->stack, State, i), stage);
  g_array_append_val (self->first_next, self->next->len);
  g_array_set_size (builder->stack, first);
}

static void
advance (Builder *builder)
{
  const MwStages *self = builder->self;
  int place = g_array_index (builder->path, int, builder->path->len - 1);
  State *state = &g_array_index (builder->stack, State, place);
  State to;
  int found;

  if (state->edge == self->regions->nodes[state->node + 1].first_edge) {
    g_array_set_size (builder->path, builder->path->len - 1);
    if (state->lowest == place)
      complete_stage (builder, place);
    return;
  }
  found =
      follow (self->regions, state, state->edge, &to) ? mw_stages_find (self, to.node, to.keys) : 0;
  /* The edge is looked at again when the search returns from a new state. */
  if (found == MW_NO_STAGE) {
    enter (builder, to);
    return;
  }
  if (found <= ON_STACK)
    state->lowest =
        MIN (state->lowest, g_array_index (builder->stack, State, ON_STACK - found).lowest);
  state->edge++;
}

static int
first_next (const MwStages *self, int stage)
{
  return g_array_index (self->first_next, int, stage);
}

/* Takes a stage's own nodes from a set. Says whether any is left, and whether those lie ahead. */
static MwOutcome
pass_through (const MwStages *self, int stage, const guint64 *wanted, guint64 *left)
{
  guint64 any = 0;

  for (int word = 0; word < self->n_words; word++) {
    if (wanted[word] & ~mw_stages_get_ahead (self, stage)[word])
      return MW_NO;
    any |= left[word] = wanted[word] & ~mw_stages_get_holds (self, stage)[word];
  }
  return any != 0 ? MW_UNKNOWN : MW_YES;
}

MwStages *
mw_stages_new (MwRegions *regions, gint64 *work)
{
  g_autoptr (MwStages) self = g_new0 (MwStages, 1);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (State));
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (int));
  Builder builder = { self, stack, path, work };
  int n_bits = 0;

  self->regions = regions;
  self->next = g_array_new (FALSE, FALSE, sizeof (int));
  self->first_next = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), 1);
  self->can_finish = g_array_new (FALSE, FALSE, sizeof (guint8));
  self->holds = g_array_new (FALSE, TRUE, sizeof (guint64));
  self->ahead = g_array_new (FALSE, TRUE, sizeof (guint64));
  self->bit_of_node = g_new0 (int, regions->n_nodes + 1);
  for (int node = 0; node < regions->n_nodes; node++)
    if (regions->nodes[node].treats > 0)
      self->bit_of_node[node] = n_bits++;
  self->n_words = n_bits / 64 + 1;
  if (regions->start != MW_NO_NODE)
    enter (&builder, (State){ regions->start });
  while (path->len > 0 && mw_work_spend (work, 1))
    advance (&builder);
  return *work >= 0 ? g_steal_pointer (&self) : NULL;
}

void
mw_stages_free (MwStages *self)
{
  for (int keys = 0; keys < MW_N_KEY_SETS; keys++)
    g_free (self->layers[keys]);
  mw_regions_free (self->regions);
  g_array_unref (self->next);
  g_array_unref (self->first_next);
  g_array_unref (self->can_finish);
  g_array_unref (self->holds);
  g_array_unref (self->ahead);
  g_free (self->bit_of_node);
  g_free (self);
}

guint64 *
mw_stages_list_treats (const MwStages *self)
{
  guint64 *set = g_new0 (guint64, self->n_words);

  for (int node = 0; node < self->regions->n_nodes; node++)
    if (self->regions->nodes[node].treats > 0)
      mw_stages_set_flip (self, set, node);
  return set;
}

/* A depth-first search that never tries one stage twice with the same nodes wanted. Without keys, a
 * node is in one stage only, so no choice is open for long. With keys the search can be long. */
MwOutcome
mw_stages_plan (const MwStages *self, int stage, const guint64 *wanted, GArray *plan, gint64 *work)
{
  /* Remembering a try takes about this many words beside its set. */
  static const int overhead = 16;
  g_autoptr (GHashTable) tried =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  /* For each choice: what is still wanted after its stage, and then that stage. */
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint width = self->n_words + 1;

  if (!mw_stages_can_finish (self, stage))
    return MW_NO;
  while (mw_work_spend (work, width + overhead)) {
    guint64 *left = &g_array_index (g_array_set_size (sets, (choices->len + 1) * width), guint64,
                                    choices->len * width);
    MwOutcome outcome = pass_through (self, stage, choices->len > 0 ? left - width : wanted, left);
    Choice *choice;

    left[self->n_words] = stage;
    if (outcome == MW_YES || (outcome == MW_UNKNOWN &&
                              g_hash_table_add (tried, g_bytes_new (left, sizeof *left * width))))
      g_array_append_vals (choices, &(Choice){ stage, first_next (self, stage) }, 1);
    for (guint i = 0; outcome == MW_YES && plan != NULL && i < choices->len; i++)
      g_array_append_val (g_array_set_size (plan, i), g_array_index (choices, Choice, i).stage);
    if (outcome == MW_YES)
      return MW_YES;
    for (;; g_array_set_size (choices, choices->len - 1)) {
      if (choices->len == 0)
        return MW_NO;
      choice = &g_array_index (choices, Choice, choices->len - 1);
      if (choice->next < first_next (self, choice->stage + 1))
        break;
    }
    stage = g_array_index (self->next, int, choice->next++);
  }
  return MW_UNKNOWN;
}

guint64 *
mw_stages_list_left_over (const MwStages *self)
{
  guint64 *left = mw_stages_list_treats (self);

  for (int stage = self->n_stages - 1, best; stage != MW_NO_STAGE; stage = best) {
    int most = 0;

    best = MW_NO_STAGE;
    for (int word = 0; word < self->n_words; word++)
      left[word] &= ~mw_stages_get_holds (self, stage)[word];
    for (int i = first_next (self, stage); i < first_next (self, stage + 1); i++) {
      int next = g_array_index (self->next, int, i);
      int count = 0;

      for (int word = 0; word < self->n_words; word++)
        count += __builtin_popcountll (left[word] & mw_stages_get_ahead (self, next)[word]);
      best = count > most ? next : best;
      most = MAX (most, count);
    }
  }
  return left;
}
