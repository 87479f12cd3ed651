#include "generate/boards/streets.h"

#include "core/movement.h"
#include "core/symmetry.h"
#include "generate/boards/board-style.h"
#include "generate/pen.h"

static int
line_at (const GArray *lines, int index)
{
  return g_array_index (lines, int, index);
}

/* @wanted has a byte for each row or column. Returns whether there is a street there now. */
static gboolean
want (guint8 *wanted, int pitch, int side, int line, gboolean is_mirrored)
{
  int across = ABS (side - 1 - 2 * line);

  if (line < 1 || line > side - 2 || (is_mirrored && across > 0 && across < pitch))
    return FALSE;
  for (int near = MAX (line - pitch + 1, 0); near < MIN (line + pitch, side); near++)
    if (wanted[near])
      return near == line;
  wanted[line] = wanted[is_mirrored ? side - 1 - line : line] = TRUE;
  return TRUE;
}

/* Adds @from and the streets up to @to. The cells that are left over widen blocks at random. */
static void
spread_lines (GArray *lines, int pitch, int from, int to, MwRandom *random)
{
  int count = (to - from) / pitch;
  int wider[] = { mw_random_below (random, count), mw_random_below (random, count) };

  wider[1] = mw_random_below (random, 2) ? wider[0] : wider[1];
  for (int i = 0, line = from; i < count; i++) {
    g_array_append_val (lines, line);
    line += pitch + ((to - from) % pitch > 0 && wider[0] == i) +
            ((to - from) % pitch > 1 && wider[1] == i);
  }
}

static GArray *
list_lines (const guint8 *wanted, int pitch, int side, gboolean is_mirrored, MwRandom *random)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (int));
  int from = 1;
  int span;
  int count;

  for (int to = 2; to <= (is_mirrored ? (side - 1) / 2 : side - 2); to++) {
    if (wanted[to])
      spread_lines (lines, pitch, from, to, random);
    from = wanted[to] ? to : from;
  }
  g_array_append_val (lines, from);
  if (!is_mirrored)
    return lines;
  /* A street down the middle needs a middle column. */
  span = side - 1 - 2 * from;
  count = span / pitch - (side % 2 == 0 && span / pitch % 2 == 0);
  for (int i = 1; 2 * i <= count; i++)
    g_array_append_vals (lines, &(int){ from + i * span / count }, 1);
  for (int i = (int) lines->len - 1; i >= 0; i--)
    if (2 * line_at (lines, i) != side - 1)
      g_array_append_vals (lines, &(int){ side - 1 - line_at (lines, i) }, 1);
  return lines;
}

/* The cells that have to be floor. */
static MwGrid *
list_needed (const MwLevel *frame, MwRect pen)
{
  MwGrid *needed = mw_grid_copy (frame->locks);

  mw_grid_set (needed, frame->details.start, TRUE);
  mw_grid_set (needed, frame->details.end, TRUE);
  mw_level_mark_pins (frame, needed, TRUE);
  mw_grid_fill_mask (needed, frame->walls, FALSE);
  if (!mw_rect_is_empty (pen))
    mw_grid_fill (needed, mw_rect_grow (pen, 1), TRUE);
  mw_grid_fill (needed, pen, FALSE);
  return needed;
}

static void
choose_lines (MwStreets *self, const MwLevel *frame, MwRect pen, const MwGrid *needed,
              MwRandom *random)
{
  g_autofree guint8 *rows = g_malloc0 (frame->rows);
  g_autofree guint8 *cols = g_malloc0 (frame->cols);

  want (rows, self->pitch, frame->rows, 1, TRUE);
  want (cols, self->pitch, frame->cols, 1, TRUE);
  for (int side = 0; side < 2 && !mw_rect_is_empty (pen); side++) {
    want (rows, self->pitch, frame->rows, side ? pen.row + pen.rows : pen.row - 1,
          self->is_rotated);
    want (cols, self->pitch, frame->cols, side ? pen.col + pen.cols : pen.col - 1, TRUE);
  }
  for (int row = 0; row < frame->rows; row++)
    if (mw_level_is_tunnel_mouth (frame, MW_CELL (row, 0), MW_LEFT))
      want (rows, self->pitch, frame->rows, row, self->is_rotated);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (needed, &cell);)
    if (!cols[cell.col] && !want (rows, self->pitch, frame->rows, cell.row, self->is_rotated))
      want (cols, self->pitch, frame->cols, cell.col, TRUE);
  self->rows = list_lines (rows, self->pitch, frame->rows, self->is_rotated, random);
  self->cols = list_lines (cols, self->pitch, frame->cols, TRUE, random);
}

/* Needed floor on a crossing is served by whichever of its streets stay. */
static void
fit_street (MwStreets *self, MwCell crossing, MwDirection direction, const MwGrid *needed,
            const MwGrid *barred)
{
  MwRect cells = mw_streets_locate (self, crossing, direction);
  MwRect between = direction == MW_RIGHT ? (MwRect){ cells.row, cells.col + 1, 1, cells.cols - 2 }
                                         : (MwRect){ cells.row + 1, cells.col, cells.rows - 2, 1 };

  if (mw_grid_count_in (barred, cells) > 0)
    mw_streets_set (self, crossing, direction, MW_STREET_CLOSED);
  else if (mw_grid_count_in (needed, between) > 0 &&
           mw_streets_get (self, crossing, direction) == MW_STREET_OPEN)
    mw_streets_set (self, crossing, direction, MW_STREET_KEPT_OPEN);
}

static void
close_dead_end (MwStreets *self, MwCell crossing)
{
  for (int direction = 0;
       direction < MW_N_DIRECTIONS && mw_streets_count_ways (self, crossing) == 1; direction++) {
    if (mw_streets_get (self, crossing, direction) != MW_STREET_OPEN)
      continue;
    mw_streets_set (self, crossing, direction, MW_STREET_CLOSED);
    crossing = mw_cell_step (crossing, direction);
    direction = -1;
  }
}

static void
fit_to_frame (MwStreets *self, const MwLevel *frame, MwRect pen, const MwGrid *needed)
{
  MwRect bounds = mw_streets_bounds (self);
  g_autoptr (MwGrid) barred = mw_grid_new (frame->rows, frame->cols);

  mw_grid_copy_masked (barred, frame->walls, frame->locks);
  mw_grid_fill (barred, pen, TRUE);
  g_assert (bounds.cols > 1);
  for (int i = 0; i < 2 * bounds.rows * bounds.cols; i++) {
    MwCell crossing = MW_CELL (i / 2 / bounds.cols, i / 2 % bounds.cols);
    MwDirection direction = i % 2 ? MW_DOWN : MW_RIGHT;

    self->has_tunnel[crossing.row] =
        mw_level_is_tunnel_mouth (frame, MW_CELL (line_at (self->rows, crossing.row), 0), MW_LEFT);
    if (mw_rect_contains (bounds, mw_cell_step (crossing, direction)))
      fit_street (self, crossing, direction, needed, barred);
  }
  for (int i = 0; i < bounds.rows * bounds.cols; i++)
    close_dead_end (self, MW_CELL (i / bounds.cols, i % bounds.cols));
}

static guint8 *
find_state (const MwStreets *self, MwCell crossing, MwDirection direction)
{
  MwCell first =
      direction == MW_LEFT || direction == MW_UP ? mw_cell_step (crossing, direction) : crossing;

  return &self->states[2 * ((gsize) first.row * self->cols->len + first.col) +
                       (direction >= MW_UP)];
}

MwStreets *
mw_streets_new (const MwLevel *frame, MwRandom *random)
{
  MwStreets *self = g_new0 (MwStreets, 1);
  MwRect pen = mw_pen_find (frame);
  g_autoptr (MwGrid) needed = list_needed (frame, pen);

  self->is_rotated = mw_symmetry_of (frame) == MW_HALF_TURN;
  self->pitch = mw_board_style_has_thin_walls (frame) ? 2 : 3;
  choose_lines (self, frame, pen, needed, random);
  self->states = g_malloc0 ((gsize) 2 * self->rows->len * self->cols->len);
  self->has_tunnel = g_malloc0 (self->rows->len);
  fit_to_frame (self, frame, pen, needed);
  return self;
}

void
mw_streets_free (MwStreets *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->cols);
  g_free (self->states);
  g_free (self->has_tunnel);
  g_free (self);
}

MwStreetState
mw_streets_get (const MwStreets *self, MwCell crossing, MwDirection direction)
{
  return mw_rect_contains (mw_streets_bounds (self), mw_cell_step (crossing, direction))
             ? *find_state (self, crossing, direction)
             : MW_STREET_CLOSED;
}

void
mw_streets_set (MwStreets *self, MwCell crossing, MwDirection direction, MwStreetState state)
{
  *find_state (self, crossing, direction) = state;
  *find_state (self,
               MW_CELL (self->is_rotated ? (int) self->rows->len - 1 - crossing.row : crossing.row,
                        (int) self->cols->len - 1 - crossing.col),
               direction < MW_UP || self->is_rotated ? mw_direction_opposite (direction)
                                                     : direction) = state;
}

int
mw_streets_count_ways (const MwStreets *self, MwCell crossing)
{
  int count = self->has_tunnel[crossing.row] &&
              (crossing.col == 0 || crossing.col == (int) self->cols->len - 1);

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    count += mw_streets_get (self, crossing, direction) != MW_STREET_CLOSED;
  return count;
}

MwRect
mw_streets_locate (const MwStreets *self, MwCell crossing, MwDirection direction)
{
  MwCell other = mw_cell_step (crossing, direction);

  return mw_rect_spanning (
      MW_CELL (line_at (self->rows, crossing.row), line_at (self->cols, crossing.col)),
      MW_CELL (line_at (self->rows, other.row), line_at (self->cols, other.col)));
}

void
mw_streets_paint (const MwStreets *self, MwLevel *level)
{
  for (int row = 0; row < (int) self->rows->len; row++) {
    for (int i = 0; i < 2 * (int) self->cols->len; i++)
      if (mw_streets_get (self, MW_CELL (row, i / 2), i % 2 ? MW_DOWN : MW_RIGHT) !=
          MW_STREET_CLOSED)
        mw_grid_fill (level->walls,
                      mw_streets_locate (self, MW_CELL (row, i / 2), i % 2 ? MW_DOWN : MW_RIGHT),
                      FALSE);
    for (int side = 0; side < 2 && self->has_tunnel[row]; side++)
      mw_grid_fill (level->walls,
                    (MwRect){ line_at (self->rows, row), side * (level->cols - 2), 1, 2 }, FALSE);
  }
}
