#include "model/editing/tunnels.h"

#include "core/movement.h"
#include "solve/search/reach.h"

static gboolean
is_marker (const MwLevel *level, MwCell cell)
{
  return mw_cell_equal (cell, level->details.start) || mw_cell_equal (cell, level->details.end);
}

static gboolean
has_opened (const MwLevel *before, const MwLevel *after, MwDirection outwards)
{
  int length = outwards == MW_LEFT ? after->rows : after->cols;
  g_autoptr (MwGrid) reach =
      before == NULL ? mw_reach_from (after, after->details.start, NULL) : NULL;
  gboolean has_new = FALSE;
  int n_open = 0;

  for (int i = 0; i < length; i++) {
    MwCell near = outwards == MW_LEFT ? MW_CELL (i, 0) : MW_CELL (0, i);
    MwCell far = outwards == MW_LEFT ? MW_CELL (i, after->cols - 1) : MW_CELL (after->rows - 1, i);

    if (!mw_level_faces_floor (after, near, outwards) ||
        (reach != NULL && !mw_grid_get (reach, near)))
      continue;
    n_open++;
    /* Those are a maze's way in and way out. */
    has_new |= (before == NULL || !mw_level_faces_floor (before, near, outwards)) &&
               !is_marker (after, near) && !is_marker (after, far);
  }
  return has_new && 2 * n_open < length;
}

MwWrap
mw_tunnels_find_opened (const MwLevel *before, const MwLevel *after)
{
  for (MwDirection outwards = MW_LEFT;
       (before == NULL || (before->rows == after->rows && before->cols == after->cols)) &&
       outwards <= MW_UP;
       outwards += MW_UP - MW_LEFT)
    if (!(after->details.wrap & mw_wrap_for (outwards)) && has_opened (before, after, outwards))
      return mw_wrap_for (outwards);
  return MW_WRAP_NONE;
}
