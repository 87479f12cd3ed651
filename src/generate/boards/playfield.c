#include "generate/boards/playfield.h"

#include "core/symmetry.h"
#include "core/transform.h"

static int
count_walls_in_row (const MwLevel *level, int row)
{
  return mw_grid_count_in (level->walls, (MwRect){ row, 0, 1, level->cols });
}

MwRect
mw_playfield_find (const MwLevel *level)
{
  int top = 0;
  int bottom = level->rows - 1;
  MwRect box;
  g_autoptr (MwLevel) inner = NULL;

  if (!mw_level_has_fixtures_or_wraps (level) || (level->details.wrap & MW_WRAP_TOP_BOTTOM) ||
      mw_symmetry_of (level) > MW_LEFT_RIGHT)
    return (MwRect){ 0 };
  while (top < bottom && count_walls_in_row (level, top) == 0)
    top++;
  while (bottom > top && count_walls_in_row (level, bottom) == 0)
    bottom--;
  box = (MwRect){ top, 0, bottom - top + 1, level->cols };
  if (box.rows == level->rows || !mw_rect_contains (box, level->details.start) ||
      count_walls_in_row (level, top) + count_walls_in_row (level, bottom) < 2 * level->cols)
    return (MwRect){ 0 };
  inner = mw_level_reframe (level, box, MW_FLOOR);
  return inner->details.fixtures->count == level->details.fixtures->count ? box : (MwRect){ 0 };
}

void
mw_playfield_replace (MwLevel *level, MwRect box, const MwLevel *variant)
{
  mw_level_clear (level, box);
  mw_level_stamp (level, variant, MW_CELL (box.row, 0));
  mw_symmetry_assign (level,
                      mw_symmetry_of (variant) == MW_LEFT_RIGHT ? MW_LEFT_RIGHT : MW_ASYMMETRIC);
  mw_grid_paste (level->locks, variant->locks, MW_CELL (box.row, 0));
  mw_grid_fill (level->locks, (MwRect){ 0, 0, box.row + 1, level->cols }, TRUE);
  mw_grid_fill (level->locks, (MwRect){ box.row + box.rows - 1, 0, level->rows, level->cols },
                TRUE);
}
