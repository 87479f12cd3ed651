#include "formats/grid/gaps.h"

/* The cell @index steps clockwise round the border from the top left. */
static MwCell
border_cell (const MwLevel *level, int index)
{
  int across = level->cols - 1;
  int down = level->rows - 1;

  index %= 2 * (across + down);
  if (index < across)
    return MW_CELL (0, index);
  if (index < across + down)
    return MW_CELL (index - across, across);
  if (index < 2 * across + down)
    return MW_CELL (down, 2 * across + down - index);
  return MW_CELL (2 * (across + down) - index, 0);
}

static gboolean
is_open (const MwLevel *level, int index)
{
  MwCell cell = border_cell (level, index);

  return mw_level_is_walkable (level, cell) && mw_level_get_fixture (level, cell) == NULL;
}

gboolean
mw_gaps_become_markers (MwLevel *level)
{
  int length = 2 * (level->rows + level->cols - 2);
  MwCell treat = MW_NO_CELL;
  MwCell gaps[2];
  int n_gaps = 0;
  int n_open = 0;
  int first;

  if (level->rows < 2 || level->cols < 2 || mw_cell_is_set (level->details.start) ||
      mw_cell_is_set (level->details.end) || mw_grid_next (level->treats, &treat))
    return FALSE;
  for (int i = 1; i <= length; i++) {
    int width = 0;

    if (is_open (level, i - 1) || !is_open (level, i))
      continue;
    if (n_gaps == 2)
      return FALSE;
    while (is_open (level, i + width))
      width++;
    gaps[n_gaps++] = border_cell (level, i + (width - 1) / 2);
    n_open += width;
  }
  /* A level that is mostly open at its edge has no border to have gaps in. */
  if (n_gaps != 2 || 2 * n_open >= length)
    return FALSE;
  first = gaps[1].row < gaps[0].row || (gaps[1].row == gaps[0].row && gaps[1].col < gaps[0].col);
  mw_level_set (level, gaps[first], MW_START);
  mw_level_set (level, gaps[!first], MW_END);
  return TRUE;
}
