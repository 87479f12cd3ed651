/* A player is stuck in a stage if no plan from it covers the treats that they have not eaten. Most
 * stages have a plan for all treats, and need no more thought. For any other, take a walk to it. If
 * that walk can still be finished, a worse one must miss a treat that the plan does not return to:
 * so try again avoiding each of those in turn.
 *
 * A stage from which the end is out of reach always holds the player, but a walk that has finished
 * the level before getting there does not count. */
#include "solve/judging/softlock.h"

#include "solve/judging/connectivity.h"
#include "solve/search/search.h"

typedef struct {
  const MwLevel *level;
  const MwStages *stages;
  /* The node of each cell, which only a level with treats needs. */
  const int *labels;
  const MwGrid *special;
  MwSearch *search;
  GArray *walk;
  gint64 work;
} Finder;

static int
node_at (const Finder *self, MwCell cell)
{
  return self->labels[cell.row * self->level->cols + cell.col];
}

/* A walk enters a stage on or beside a fixture, so this is MW_NO_STAGE for all other cells. */
static int
stage_entered_at (const Finder *self, MwPlace place)
{
  return mw_grid_get (self->special, place.cell)
             ? mw_stages_find (self->stages,
                               mw_regions_find_port (self->stages->regions, place.cell), place.keys)
             : MW_NO_STAGE;
}

static MwPlace
place_on_walk (const Finder *self, guint step)
{
  return g_array_index (self->walk, MwPlace, step);
}

static gboolean
visit (Finder *self, MwPlace *place)
{
  return mw_work_spend (&self->work, 1) && mw_search_visit (self->search, place);
}

/* Extends the walk to that @stage, or with MW_NO_STAGE to any that cannot finish. */
static gboolean
walk_to_stage (Finder *self, MwPlace from, int stage, const MwGrid *avoided)
{
  MwPlace place;

  for (mw_search_begin_at (self->search, from, avoided); visit (self, &place);) {
    int entered = stage_entered_at (self, place);

    if (entered != MW_NO_STAGE &&
        (stage != MW_NO_STAGE ? entered == stage : !mw_stages_can_finish (self->stages, entered))) {
      mw_search_extend_walk (self->search, self->walk);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
walk_from_start (Finder *self, int stage, const MwGrid *avoided)
{
  g_array_set_size (self->walk, 0);
  return walk_to_stage (self, (MwPlace){ self->level->details.start }, stage, avoided);
}

/* The MwCells of the treats on the walk, each once. Takes the nodes that it empties from @uneaten.
 */
static GArray *
list_eaten (Finder *self, guint64 *uneaten)
{
  GArray *eaten = g_array_new (FALSE, FALSE, sizeof (MwCell));
  g_autoptr (MwGrid) treats = mw_grid_copy (self->level->treats);
  g_autofree int *counts = g_new0 (int, self->stages->regions->n_nodes);

  mw_work_spend (&self->work, self->stages->regions->n_nodes / 8);
  for (guint step = 0; step < self->walk->len; step++) {
    MwCell cell = place_on_walk (self, step).cell;
    int node = node_at (self, cell);

    if (!mw_grid_get (treats, cell))
      continue;
    mw_grid_set (treats, cell, FALSE);
    g_array_append_val (eaten, cell);
    if (++counts[node] == self->stages->regions->nodes[node].treats)
      mw_stages_set_flip (self->stages, uneaten, node);
  }
  return eaten;
}

/* The nodes that a plan from the stage passes, given that it must pass the @wanted; or NULL. */
static guint64 *
cover (Finder *self, int stage, const guint64 *wanted)
{
  const MwStages *stages = self->stages;
  g_autoptr (GArray) plan = g_array_new (FALSE, FALSE, sizeof (int));
  guint64 *covered;

  if (mw_stages_plan (stages, stage, wanted, plan, &self->work) != MW_YES)
    return NULL;
  /* The more it covers, the fewer treats are left to try. */
  mw_stages_plan (stages, stage, mw_stages_get_ahead (stages, stage), plan, &self->work);
  covered = g_new0 (guint64, stages->n_words);
  for (guint i = 0; i < plan->len; i++)
    for (int word = 0; word < stages->n_words; word++)
      covered[word] |= mw_stages_get_holds (stages, g_array_index (plan, int, i))[word];
  return covered;
}

/* Sets of cells are sorted, so that equal ones have equal bytes. */
static GBytes *
add_to_set (GBytes *set, MwCell cell)
{
  gsize size;
  const MwCell *cells = g_bytes_get_data (set, &size);
  GArray *larger =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof cell), cells, size / sizeof cell);
  guint position = 0;

  while (position < larger->len && mw_cell_compare (cells[position], cell) < 0)
    position++;
  return g_bytes_new_take (g_array_free (g_array_insert_val (larger, position, cell), FALSE),
                           size + sizeof cell);
}

static MwGrid *
to_grid (Finder *self, GBytes *set)
{
  MwGrid *grid = mw_grid_new (self->level->rows, self->level->cols);
  gsize size;
  const MwCell *cells = g_bytes_get_data (set, &size);

  mw_work_spend (&self->work, self->level->cols + (gint64) size);
  for (gsize i = 0; i < size / sizeof *cells; i++)
    mw_grid_set (grid, cells[i], TRUE);
  return grid;
}

static gboolean
leave_treats_behind (Finder *self, int stage)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  g_autoptr (GPtrArray) sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  g_ptr_array_add (sets, g_bytes_new (NULL, 0));
  for (guint i = 0; i < sets->len && self->work >= 0; i++) {
    g_autoptr (MwGrid) avoided = to_grid (self, sets->pdata[i]);
    g_autofree guint64 *uneaten = NULL;
    g_autofree guint64 *covered = NULL;
    g_autoptr (GArray) eaten = NULL;

    if (!walk_from_start (self, stage, avoided))
      continue;
    eaten = list_eaten (self, uneaten = mw_stages_list_treats (self->stages));
    covered = cover (self, stage, uneaten);
    if (covered == NULL)
      return self->work >= 0;
    for (guint j = 0; j < eaten->len; j++) {
      MwCell cell = g_array_index (eaten, MwCell, j);
      g_autoptr (GBytes) larger = mw_stages_set_has (self->stages, covered, node_at (self, cell))
                                      ? NULL
                                      : add_to_set (sets->pdata[i], cell);

      if (larger != NULL && mw_work_spend (&self->work, 16 + (gint64) g_bytes_get_size (larger)) &&
          !g_hash_table_contains (known, larger)) {
        g_hash_table_add (known, larger);
        g_ptr_array_add (sets, g_steal_pointer (&larger));
      }
    }
  }
  return FALSE;
}

/* Looks for a walk that is last on the end with a treat uneaten, and then gets stuck. */
static gboolean
cross_end_early (Finder *self, MwCell treat, const MwGrid *end)
{
  g_autoptr (MwGrid) avoided = mw_grid_new (self->level->rows, self->level->cols);
  g_autoptr (GPtrArray) walks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  MwPlace place;

  mw_grid_set (avoided, treat, TRUE);
  for (mw_search_begin_at (self->search, (MwPlace){ self->level->details.start }, avoided);
       visit (self, &place);) {
    if (!mw_grid_get (end, place.cell))
      continue;
    g_ptr_array_add (walks, mw_search_extend_walk (self->search, NULL));
  }
  for (guint i = 0; i < walks->len; i++) {
    const GArray *walk = walks->pdata[i];

    g_array_append_vals (g_array_set_size (self->walk, 0), walk->data, walk->len);
    if (walk_to_stage (self, place_on_walk (self, walk->len - 1), MW_NO_STAGE, end))
      return TRUE;
  }
  return FALSE;
}

static gboolean
lose_the_end (Finder *self)
{
  g_autoptr (MwGrid) end = mw_grid_new (self->level->rows, self->level->cols);

  mw_grid_set (end, self->level->details.end, TRUE);
  if (walk_from_start (self, MW_NO_STAGE, end))
    return TRUE;
  for (MwCell treat = MW_NO_CELL; self->work >= 0 && mw_grid_next (self->level->treats, &treat);)
    if (cross_end_early (self, treat, end))
      return TRUE;
  return FALSE;
}

static MwOutcome
find (const MwLevel *level, const MwStages *stages, GArray *walk, gint64 work,
      GCancellable *cancellable)
{
  g_autofree guint64 *treats = mw_stages_list_treats (stages);
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, cancellable);
  g_autofree int *labels = NULL;
  g_autoptr (MwGrid) special = mw_level_list_special_cells (level);
  Finder self = { level, stages, NULL, special, search, walk, work };
  gboolean has_pit = FALSE;

  /* From the start onwards, so that the first walk to be found ends where it first went wrong. */
  for (int stage = stages->n_stages - 1;
       stage >= 0 && self.work >= 0 && !g_cancellable_is_cancelled (cancellable); stage--) {
    if (mw_stages_plan (stages, stage, treats, NULL, &self.work) == MW_YES)
      continue;
    if (labels == NULL && stages->regions->all_treats > 0)
      self.labels = labels = mw_regions_label (stages->regions);
    has_pit |= !mw_stages_can_finish (stages, stage);
    if (mw_stages_can_finish (stages, stage) && leave_treats_behind (&self, stage))
      return MW_YES;
  }
  if (has_pit && lose_the_end (&self))
    return MW_YES;
  return self.work >= 0 ? MW_NO : MW_UNKNOWN;
}

static gboolean
has_bare_neighbour (const MwLevel *level, MwCell cell)
{
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell next = mw_level_get_neighbour (level, cell, direction);

    if (mw_level_is_walkable (level, next) && mw_level_get_fixture (level, next) == NULL)
      return TRUE;
  }
  return FALSE;
}

/* A player who can step off a teleporter onto bare floor can step on again, and so go back. If that
 * holds for all of them and nothing else can trap, the level needs no search. */
static gboolean
may_trap (const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;

  for (const MwFixture *fixture = fixtures->items; fixture < fixtures->items + fixtures->count;
       fixture++)
    if (mw_fixture_kind_get_info (fixture->kind).can_trap &&
        !(mw_fixture_takes (fixture, MW_TAKES_PARTNER) &&
          has_bare_neighbour (level, fixture->cell)))
      return TRUE;
  return FALSE;
}

MwSoftlock *
mw_softlock_find (const MwLevel *level, gint64 work, GCancellable *cancellable)
{
  MwSoftlock *self = g_new0 (MwSoftlock, 1);
  gboolean needs_search = may_trap (level);
  g_autoptr (MwStages) stages = needs_search ? mw_connectivity_find_stages (level) : NULL;
  g_autoptr (GArray) walk = g_array_new (FALSE, FALSE, sizeof (MwPlace));

  self->exists = stages != NULL ? find (level, stages, walk, work, cancellable)
                 : needs_search ? MW_UNKNOWN
                                : MW_NO;
  if (self->exists != MW_YES)
    return self;
  self->route = mw_route_new (level);
  for (guint step = 0; step + 1 < walk->len; step++)
    mw_route_add_step (self->route, level, g_array_index (walk, MwPlace, step));
  self->walk = g_steal_pointer (&walk);
  mw_grid_set (self->route->cells, mw_softlock_get_point_of_no_return (self), TRUE);
  return self;
}

void
mw_softlock_free (MwSoftlock *self)
{
  g_clear_pointer (&self->walk, g_array_unref);
  g_clear_pointer (&self->route, mw_route_free);
  g_free (self);
}

MwCell
mw_softlock_get_point_of_no_return (const MwSoftlock *self)
{
  return self->walk != NULL ? g_array_index (self->walk, MwPlace, self->walk->len - 1).cell
                            : MW_NO_CELL;
}
