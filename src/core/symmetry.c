#include "core/symmetry.h"

static const char *const names[MW_N_SYMMETRIES] = { NULL, "left-right", "top-bottom", "both",
                                                    "half-turn" };

MwSymmetry
mw_symmetry_of (const MwLevel *level)
{
  const char *name = mw_level_get_property (level, "symmetry");

  for (MwSymmetry symmetry = 0; symmetry < MW_N_SYMMETRIES; symmetry++)
    if (g_strcmp0 (name, names[symmetry]) == 0)
      return symmetry;
  return MW_ASYMMETRIC;
}

void
mw_symmetry_assign (MwLevel *level, MwSymmetry symmetry)
{
  mw_level_set_property (level, "symmetry", names[symmetry]);
}

int
mw_symmetry_reflect (MwSymmetry symmetry, MwRect bounds, MwRect rect, MwRect images[MW_MAX_IMAGES])
{
  int far_row = bounds.rows - rect.row - rect.rows;
  int far_col = bounds.cols - rect.col - rect.cols;
  int count = 0;

  images[count++] = rect;
  if (symmetry == MW_LEFT_RIGHT || symmetry == MW_BOTH_WAYS)
    images[count++] = (MwRect){ rect.row, far_col, rect.rows, rect.cols };
  if (symmetry == MW_TOP_BOTTOM || symmetry == MW_BOTH_WAYS)
    images[count++] = (MwRect){ far_row, rect.col, rect.rows, rect.cols };
  if (symmetry == MW_HALF_TURN || symmetry == MW_BOTH_WAYS)
    images[count++] = (MwRect){ far_row, far_col, rect.rows, rect.cols };
  return count;
}

int
mw_symmetry_reflect_cell (MwSymmetry symmetry, MwRect bounds, MwCell cell,
                          MwCell images[MW_MAX_IMAGES])
{
  MwRect rects[MW_MAX_IMAGES];
  int n_rects = mw_symmetry_reflect (symmetry, bounds, mw_rect_spanning (cell, cell), rects);
  int count = 0;

  for (int i = 0; i < n_rects; i++) {
    int seen = 0;

    while (seen < count && !mw_rect_contains (rects[i], images[seen]))
      seen++;
    if (seen == count)
      images[count++] = MW_CELL (rects[i].row, rects[i].col);
  }
  return count;
}

void
mw_symmetry_spread (MwSymmetry symmetry, MwGrid *cells)
{
  MwCell images[MW_MAX_IMAGES];

  for (MwCell cell = MW_NO_CELL; symmetry != MW_ASYMMETRIC && mw_grid_next (cells, &cell);)
    for (int i = mw_symmetry_reflect_cell (symmetry, mw_grid_bounds (cells), cell, images) - 1;
         i > 0; i--)
      mw_grid_set (cells, images[i], TRUE);
}

MwDirection
mw_symmetry_reflect_direction (MwSymmetry symmetry, int image, MwDirection direction)
{
  MwCell ahead = mw_cell_step (MW_CELL (1, 1), direction);
  MwRect images[MW_MAX_IMAGES] = { 0 };

  mw_symmetry_reflect (symmetry, (MwRect){ 0, 0, 3, 3 }, mw_rect_spanning (ahead, ahead), images);
  return mw_rect_contains (images[image], ahead) ? direction : mw_direction_opposite (direction);
}
