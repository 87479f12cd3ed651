/* Cells, directions and rectangles. */
#pragma once

#include <glib.h>

#define MW_MAX_SIDE 16384

typedef struct {
  int row;
  int col;
} MwCell;

typedef struct {
  int row;
  int col;
  int rows;
  int cols;
} MwRect;

/* In the order in which searches push neighbours. */
typedef enum {
  MW_LEFT,
  MW_RIGHT,
  MW_UP,
  MW_DOWN,
  MW_N_DIRECTIONS
} MwDirection;

/* As files spell them. Ends with NULL. */
extern const char *const mw_direction_names[];

#define MW_CELL(row, col) ((MwCell){ (row), (col) })
#define MW_NO_CELL MW_CELL (-1, -1)

static inline gboolean
mw_cell_is_set (MwCell cell)
{
  return cell.row >= 0;
}

static inline gboolean
mw_cell_equal (MwCell a, MwCell b)
{
  return a.row == b.row && a.col == b.col;
}

static inline MwCell
mw_cell_add (MwCell cell, MwCell shift)
{
  return MW_CELL (cell.row + shift.row, cell.col + shift.col);
}

static inline MwCell
mw_cell_subtract (MwCell cell, MwCell shift)
{
  return MW_CELL (cell.row - shift.row, cell.col - shift.col);
}

/* In reading order. */
static inline int
mw_cell_compare (MwCell a, MwCell b)
{
  return a.row != b.row ? a.row - b.row : a.col - b.col;
}

static inline MwDirection
mw_direction_opposite (MwDirection direction)
{
  return direction ^ 1;
}

/* Geometry alone. Who may go where is in core/movement.h. */
static inline MwCell
mw_cell_step (MwCell cell, MwDirection direction)
{
  return MW_CELL (cell.row + (direction == MW_DOWN) - (direction == MW_UP),
                  cell.col + (direction == MW_RIGHT) - (direction == MW_LEFT));
}

static inline MwRect
mw_rect_spanning (MwCell a, MwCell b)
{
  return (MwRect){ MIN (a.row, b.row), MIN (a.col, b.col), ABS (a.row - b.row) + 1,
                   ABS (a.col - b.col) + 1 };
}

static inline gboolean
mw_rect_is_empty (MwRect rect)
{
  return rect.rows <= 0 || rect.cols <= 0;
}

static inline gboolean
mw_rect_contains (MwRect rect, MwCell cell)
{
  return cell.row >= rect.row && cell.row < rect.row + rect.rows && cell.col >= rect.col &&
         cell.col < rect.col + rect.cols;
}

static inline MwRect
mw_rect_intersect (MwRect a, MwRect b)
{
  int row = MAX (a.row, b.row);
  int col = MAX (a.col, b.col);
  MwRect shared = { row, col, MIN (a.row + a.rows, b.row + b.rows) - row,
                    MIN (a.col + a.cols, b.col + b.cols) - col };

  return mw_rect_is_empty (shared) ? (MwRect){ 0 } : shared;
}

static inline MwRect
mw_rect_union (MwRect a, MwRect b)
{
  if (mw_rect_is_empty (a) || mw_rect_is_empty (b))
    return mw_rect_is_empty (a) ? b : a;
  return mw_rect_spanning (
      MW_CELL (MIN (a.row, b.row), MIN (a.col, b.col)),
      MW_CELL (MAX (a.row + a.rows, b.row + b.rows) - 1, MAX (a.col + a.cols, b.col + b.cols) - 1));
}

static inline MwRect
mw_rect_grow (MwRect rect, int margin)
{
  return (MwRect){ rect.row - margin, rect.col - margin, rect.rows + 2 * margin,
                   rect.cols + 2 * margin };
}

static inline MwRect
mw_rect_around (MwCell cell, int margin)
{
  return mw_rect_grow (mw_rect_spanning (cell, cell), margin);
}

/* The outermost row or column on that side. */
static inline MwRect
mw_rect_get_edge (MwRect rect, MwDirection side)
{
  return side < MW_UP
             ? (MwRect){ rect.row, rect.col + (side == MW_RIGHT) * (rect.cols - 1), rect.rows, 1 }
             : (MwRect){ rect.row + (side == MW_DOWN) * (rect.rows - 1), rect.col, 1, rect.cols };
}

/* Its cells count from 0 in reading order. */
static inline MwCell
mw_rect_get_cell (MwRect rect, int index)
{
  return MW_CELL (rect.row + index / rect.cols, rect.col + index % rect.cols);
}
