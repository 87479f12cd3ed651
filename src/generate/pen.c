#include "generate/pen.h"

#include "core/areas.h"
#include "core/movement.h"
#include "solve/layout/profile.h"
#include "solve/layout/terrain.h"
#include "solve/search/reach.h"

/* In cells. More open floor around a ghost is a room. */
#define LARGEST_PEN 40
/* In cells. No board is larger, and the search takes a flood. */
#define LARGEST_BOARD (128 * 128)
/* A pen reaches to within so many cells of a board's centre. */
#define OFF_CENTRE 2
/* Two ghosts may be neighbours by chance. */
#define SMALLEST_HUDDLE 3

static gboolean
lies_in_corner (const MwLevel *level, MwRect room)
{
  return (room.row <= 1 || room.row + room.rows >= level->rows - 1) &&
         (room.col <= 1 || room.col + room.cols >= level->cols - 1);
}

static int
count_open_sides (const MwLevel *level, MwRect room)
{
  int n_open_sides = 0;

  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwRect wall = mw_rect_get_edge (mw_rect_grow (room, 1), side);

    n_open_sides += mw_grid_count_in (level->walls, wall) < wall.rows * wall.cols;
  }
  return n_open_sides;
}

/* A small room around a ghost, or a row that is blind at both ends. It is measured along the
 * ghost's row and then its left wall, which keeps clear of the doorway. */
static MwRect
find_open_pen (const MwLevel *level, MwCell ghost)
{
  MwCell ends[MW_N_DIRECTIONS];
  MwRect room;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    for (ends[direction] = direction < MW_UP ? ghost : ends[MW_LEFT];
         mw_level_is_walkable (level, mw_cell_step (ends[direction], direction)) &&
         ABS (mw_cell_compare (ends[direction], ghost)) <= LARGEST_PEN;)
      ends[direction] = mw_cell_step (ends[direction], direction);
  room = mw_rect_spanning (ends[MW_UP], MW_CELL (ends[MW_DOWN].row, ends[MW_RIGHT].col));
  /* The corner of a hall has two walls in any case. */
  if (lies_in_corner (level, room) && count_open_sides (level, room) > 1)
    return (MwRect){ 0 };
  return (mw_level_is_open_floor (level, ghost) ||
          (mw_level_count_ways (level, ends[MW_LEFT]) == 1 &&
           mw_level_count_ways (level, ends[MW_RIGHT]) == 1)) &&
                 room.rows * room.cols <= LARGEST_PEN && 2 * room.cols < level->cols &&
                 2 * room.rows < level->rows
             ? room
             : (MwRect){ 0 };
}

/* Ghosts that begin side by side are in their pen, however many doors it has. */
static MwRect
find_huddle (const MwLevel *level)
{
  g_autoptr (MwGrid) homes = mw_grid_new (level->rows, level->cols);

  for (guint i = 0; i < level->details.pins->len; i++)
    if (mw_pin_is_ghost (&g_array_index (level->details.pins, MwPin, i)))
      mw_grid_set (homes, g_array_index (level->details.pins, MwPin, i).cell, TRUE);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (homes); mw_area_iter_next (&area);)
    if (area.cells->len >= SMALLEST_HUDDLE)
      return area.box;
  return (MwRect){ 0 };
}

static MwRect
find_sealed_pen (const MwLevel *level)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);
  g_autoptr (MwGrid) sealed = mw_reach_list_sealed (level, reach);

  for (g_auto (MwAreaIter) area = mw_area_iter_new (sealed); mw_area_iter_next (&area);)
    if (!mw_area_iter_touches_edge (&area) && MIN (area.box.rows, area.box.cols) > 1 &&
        (int) area.cells->len == area.box.rows * area.box.cols &&
        mw_area_iter_count_in (&area, level->treats) == 0)
      return area.box;
  return (MwRect){ 0 };
}

/* A game that moves its ghosts out by a script needs no floor in its pen. This gives the inside of
 * such a block. */
static MwRect
find_solid_pen (const MwLevel *level, MwRect centre)
{
  g_autoptr (MwGrid) buried = mw_grid_new (level->rows, level->cols);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->walls, &cell);)
    mw_grid_set (buried, cell, mw_level_is_buried (level, cell));
  for (g_auto (MwAreaIter) area = mw_area_iter_new (buried); mw_area_iter_next (&area);)
    if ((int) area.cells->len == area.box.rows * area.box.cols && area.cells->len > 1 &&
        !mw_rect_is_empty (mw_rect_intersect (mw_rect_grow (area.box, 1), centre)))
      return area.box;
  return (MwRect){ 0 };
}

/* A room is walled all round but for its door, which a crossing of corridors is not. */
static gboolean
is_enclosed (const MwLevel *level, MwRect room)
{
  return !mw_rect_is_empty (room) && count_open_sides (level, room) <= 2 &&
         mw_grid_count_in (level->walls, room) == 0;
}

/* With nothing else to go by, the pen is the room or block in the middle of a board. */
static MwRect
find_central_pen (const MwLevel *level)
{
  MwProfile profile = mw_profile_of (level);
  MwRect box = profile.box;
  MwRect centre = mw_rect_grow (
      mw_rect_spanning (MW_CELL (box.row + (box.rows - 1) / 2, box.col + (box.cols - 1) / 2),
                        MW_CELL (box.row + box.rows / 2, box.col + box.cols / 2)),
      OFF_CENTRE);
  MwRect largest = { 0 };

  if (!mw_profile_is_dotted (&profile) || profile.n_dead_ends > profile.n_loops)
    return largest;
  for (int i = 0; i < centre.rows * centre.cols; i++) {
    MwCell cell = mw_rect_get_cell (centre, i);
    MwRect room = mw_level_is_walkable (level, cell) ? find_open_pen (level, cell) : (MwRect){ 0 };

    if (room.rows * room.cols > largest.rows * largest.cols && is_enclosed (level, room))
      largest = room;
  }
  return !mw_rect_is_empty (largest) ? largest : find_solid_pen (level, centre);
}

MwRect
mw_pen_find (const MwLevel *level)
{
  g_autoptr (MwGrid) gated = mw_reach_find_pen (level);
  gboolean may_be_board = level->rows * level->cols <= LARGEST_BOARD;
  MwRect floor = { 0 };

  for (MwCell cell = MW_NO_CELL; mw_grid_next (gated, &cell);)
    floor = mw_rect_union (floor, mw_rect_spanning (cell, cell));
  for (guint i = 0; i < level->details.pins->len && mw_rect_is_empty (floor); i++)
    if (mw_pin_is_ghost (&g_array_index (level->details.pins, MwPin, i)))
      floor = find_open_pen (level, g_array_index (level->details.pins, MwPin, i).cell);
  if (mw_rect_is_empty (floor) && may_be_board)
    floor = find_sealed_pen (level);
  if (mw_rect_is_empty (floor) && may_be_board)
    floor = find_huddle (level);
  if (mw_rect_is_empty (floor) && may_be_board)
    floor = find_central_pen (level);
  /* Several pens far apart are no rectangle. */
  return !mw_rect_is_empty (floor) &&
                 floor.rows * floor.cols <= MAX (2 * mw_grid_count (gated), LARGEST_PEN)
             ? mw_rect_intersect (mw_rect_grow (floor, 1), mw_level_bounds (level))
             : (MwRect){ 0 };
}

void
mw_pen_mark (const MwLevel *level, MwGrid *kept)
{
  g_autoptr (MwGrid) pen = mw_reach_find_pen (level);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (pen, &cell);)
    mw_grid_fill (kept, mw_rect_around (cell, 1), TRUE);
  mw_grid_fill (kept, mw_pen_find (level), TRUE);
}
