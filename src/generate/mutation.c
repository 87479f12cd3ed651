/* Each change keeps what makes the level its kind. A maze stays a tree: a wall is dug through, and
 * the loop that this makes is closed somewhere else along it. A board without dead ends gains or
 * loses a whole corridor between two junctions. Open ground grows walls out of the ones it has.
 * Changes are tried at random places until one fits. */
#include "generate/mutation.h"

#include "generate/perfect/room-grid.h"
#include "generate/reshaping.h"
#include "solve/search/graph.h"
#include "solve/search/search.h"

#define TRIES 200
#define LONGEST_CORRIDOR 9
#define LONGEST_BARRIER 12

static MwCell
pick_floor (const MwLevel *level, MwRandom *random)
{
  int index = mw_random_below (random, level->rows * level->cols);
  MwCell cell = MW_CELL (index / level->cols, index % level->cols);

  return mw_level_is_walkable (level, cell) ? cell : MW_NO_CELL;
}

/* Walls off the floor through a cell, from wall to wall. */
static gboolean
build_barrier (MwLevel *level, const MwStyle *style, MwCell cell, gboolean is_upright)
{
  MwDirection onwards = is_upright ? MW_DOWN : MW_RIGHT;
  int length = 0;

  while (mw_level_is_walkable (level, cell))
    cell = mw_cell_step (cell, is_upright ? MW_UP : MW_LEFT);
  for (MwCell at = mw_cell_step (cell, onwards); mw_level_is_walkable (level, at);
       at = mw_cell_step (at, onwards))
    if (++length > LONGEST_BARRIER || (style->doors != NULL && !mw_grid_get (style->doors, at)) ||
        !mw_reshape_is_free (level, at))
      return FALSE;
  mw_reshape_dig (level, cell, onwards, length, MW_WALL);
  return length > 0;
}

/* Closes the loop that a tunnel between two cells would make, somewhere else along it. */
static gboolean
break_loop (MwLevel *level, const MwStyle *style, MwCell from, MwCell to, MwRandom *random)
{
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, NULL);
  g_autoptr (GArray) loop = NULL;

  mw_search_begin (search, from);
  loop = mw_search_run_to (search, to) ? mw_search_extend_walk (search, NULL) : NULL;
  for (int i = 0; loop != NULL && loop->len > 4 && i < 12; i++) {
    int step = 1 + mw_random_below (random, (int) loop->len - 2);
    MwCell cell = g_array_index (loop, MwPlace, step).cell;

    if (build_barrier (level, style, cell,
                       g_array_index (loop, MwPlace, step + 1).cell.row == cell.row))
      return TRUE;
  }
  return FALSE;
}

static gboolean
dig (MwLevel *level, const MwStyle *style, gboolean and_close, MwRandom *random)
{
  MwCell from = pick_floor (level, random);
  MwDirection direction = mw_random_below (random, MW_N_DIRECTIONS);
  int length = mw_cell_is_set (from) ? mw_reshape_measure_tunnel (level, style->doors, from,
                                                                  direction, style->clearance)
                                     : 0;
  MwCell step = mw_cell_step (MW_CELL (0, 0), direction);

  if (length == 0 || (and_close && !break_loop (level, style, from,
                                                MW_CELL (from.row + step.row * (length + 1),
                                                         from.col + step.col * (length + 1)),
                                                random)))
    return FALSE;
  mw_reshape_dig (level, from, direction, length, style->is_full ? MW_TREAT : MW_FLOOR);
  return TRUE;
}

/* Fills in a short corridor from one junction to the next. */
static gboolean
fill_corridor (MwLevel *level, MwRandom *random)
{
  MwCell cells[LONGEST_CORRIDOR + MW_N_DIRECTIONS] = { pick_floor (level, random) };
  int count = 1;

  if (!mw_cell_is_set (cells[0]) || mw_level_count_ways (level, cells[0]) != 2)
    return FALSE;
  for (int i = 0; i < count; i++) {
    /* A corridor of a full board that has no treats goes round the pen. */
    if (count > LONGEST_CORRIDOR || !mw_reshape_is_free (level, cells[i]) ||
        mw_grid_get (level->treats, cells[i]) != mw_grid_get (level->treats, cells[0]))
      return FALSE;
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = mw_cell_step (cells[i], direction);
      int seen = 0;

      while (seen < count && !mw_cell_equal (cells[seen], next))
        seen++;
      if (seen == count && mw_level_is_walkable (level, next) &&
          mw_level_count_ways (level, next) == 2)
        cells[count++] = next;
    }
  }
  if (level->details.pins->len > 0 && !mw_grid_get (level->treats, cells[0]) &&
      mw_grid_count (level->treats) > 0)
    return FALSE;
  for (int i = 0; i < count; i++)
    mw_reshape_set (level, cells[i], MW_WALL);
  return TRUE;
}

static gboolean
build_anywhere (MwLevel *level, const MwStyle *style, MwRandom *random)
{
  MwCell cell = pick_floor (level, random);
  MwDirection direction = mw_random_below (random, MW_N_DIRECTIONS);
  int length = 0;

  /* A wall grows from another, and stops short of the next. */
  if (!mw_cell_is_set (cell) || mw_level_is_walkable (level, mw_cell_step (cell, direction ^ 1)))
    return FALSE;
  for (MwCell at = cell;
       length < LONGEST_BARRIER && mw_level_count_ways (level, at) >= 3 &&
       mw_reshape_is_free (level, at) && mw_level_is_walkable (level, mw_cell_step (at, direction));
       at = mw_cell_step (at, direction))
    length++;
  mw_reshape_dig (level, mw_cell_step (cell, direction ^ 1), direction, length, MW_WALL);
  return length > 0;
}

/* Whether nearly all rooms of that layout are floor, and nearly all posts wall. */
static gboolean
follows (const MwLevel *level, const MwGrid *doors)
{
  int n_fitting = 0;
  int n_odd = 0;

  for (int row = 1; row < level->rows - 1; row++) {
    for (int col = 1; col < level->cols - 1; col++) {
      if (mw_grid_get (doors, MW_CELL (row, col)) || mw_grid_get (level->locks, MW_CELL (row, col)))
        continue;
      *(mw_grid_get (level->walls, MW_CELL (row, col)) == mw_grid_get (doors, MW_CELL (row, 1))
            ? &n_fitting
            : &n_odd) += 1;
    }
  }
  return n_fitting > 7 * n_odd;
}

void
mw_style_init (MwStyle *self, const MwLevel *level, const MwLikeness *likeness)
{
  g_autoptr (MwGraph) graph = mw_graph_new_for_walls (level->walls);
  int n_floor = level->rows * level->cols - mw_grid_count (level->walls);
  int n_dead_ends = 0;
  int n_open = 0;

  *self = (MwStyle){ NULL, FALSE, 1, 5 * mw_grid_count (level->treats) > 3 * n_floor, likeness };
  for (int i = 0; i < graph->size; i++) {
    n_dead_ends += !mw_graph_is_wall (graph, i) && mw_graph_count_ways (graph, i) == 1 &&
                   mw_reshape_is_free (level, mw_graph_get_cell (graph, i));
    n_open += !mw_graph_is_wall (graph, i) && mw_graph_is_open (graph, i);
  }
  for (int is_symmetric = 0;
       is_symmetric < 2 && self->doors == NULL && MIN (level->rows, level->cols) >= 5;
       is_symmetric++) {
    g_autoptr (MwGrid) doors = mw_room_grid_list_doors (level->rows, level->cols, is_symmetric);

    self->doors = follows (level, doors) ? g_steal_pointer (&doors) : NULL;
  }
  self->is_looped = n_dead_ends <= (self->is_full ? n_floor / 60 : 0) && 2 * n_open < n_floor;
  self->clearance = self->is_looped && self->doors == NULL && self->is_full ? 2 : 1;
}

void
mw_style_clear (MwStyle *self)
{
  g_clear_pointer (&self->doors, mw_grid_free);
}

gboolean
mw_mutate (MwLevel *level, const MwStyle *style, MwRandom *random)
{
  int choice = mw_random_below (random, 4);
  gboolean changed = FALSE;

  if (style->likeness != NULL)
    return mw_likeness_mutate (style->likeness, level, random);
  for (int i = 0; i < TRIES && !changed; i++) {
    choice = i % (TRIES / 4) == 0 ? (choice + 1) % 4 : choice;
    if (style->is_looped)
      changed = choice < 2 ? dig (level, style, FALSE, random) : fill_corridor (level, random);
    else if (style->doors != NULL || choice < 2)
      changed = dig (level, style, style->doors != NULL || choice == 0, random);
    else
      changed = build_anywhere (level, style, random);
  }
  return changed;
}
