/* Lays one level over the other in each likely place, and compares a sample of the cells that they
 * share. The markers and the edges suggest the first places; a crop can be anywhere. */
#include "formats/patch/shift.h"

/* Enough to tell a share of differing cells to within a few percent. */
#define MOST_SAMPLES 1024
/* Two unrelated mazes differ in about a third of their cells. */
#define MOST_DIFFERENCE 0.2
/* A place in the search is given up once so many more cells differ than that share allows. */
#define SLACK 3
/* The cells that may be compared in all, which takes about half a second. */
#define MOST_WORK 50000000
/* Something that is cut off by a shift speaks against it. Such a shift must leave this many times
 * fewer differences than none does. */
#define CLEARLY 4
/* A prime above any count of cells, so that stepping by it visits each once, far from the last. */
#define STRIDE 1000000007

typedef struct {
  const MwLevel *before;
  const MwLevel *after;
  /* The shifts with which the smaller level lies inside the larger, on each axis. */
  MwRect nested;
  MwCell best;
  double least;
  gint64 work;
} Search;

static MwRect
get_overlap (const Search *self, MwCell shift)
{
  return mw_rect_intersect (
      mw_level_bounds (self->after),
      (MwRect){ shift.row, shift.col, self->before->rows, self->before->cols });
}

/* The share of the cells that differ, or 1 if it @may_give_up and does. */
static double
measure (Search *self, MwCell shift, gboolean may_give_up)
{
  MwRect overlap = get_overlap (self, shift);
  gint64 area = (gint64) overlap.rows * overlap.cols;
  int n_samples = (int) MIN (area, MOST_SAMPLES);
  int n_differing = 0;

  for (int i = 0; i < n_samples; i++) {
    int index = (int) ((gint64) i * STRIDE % area);
    MwCell cell = MW_CELL (overlap.row + index / overlap.cols, overlap.col + index % overlap.cols);

    self->work++;
    n_differing += mw_level_get (self->after, cell) !=
                   mw_level_get (self->before, mw_cell_subtract (cell, shift));
    if (may_give_up && n_differing > SLACK + i * MIN (self->least, MOST_DIFFERENCE))
      return 1;
  }
  return n_samples > 0 ? (double) n_differing / n_samples : 1;
}

static void
consider (Search *self, MwCell shift, gboolean may_give_up)
{
  MwRect most = get_overlap (self, MW_CELL (0, 0));
  MwRect overlap = get_overlap (self, shift);
  double difference = measure (self, shift, may_give_up);
  gboolean is_better = mw_rect_contains (self->nested, shift)
                           ? difference < self->least
                           : difference * CLEARLY < self->least &&
                                 self->least > MOST_DIFFERENCE / 2 &&
                                 2.0 * overlap.rows * overlap.cols > (double) most.rows * most.cols;

  if (is_better && difference <= MOST_DIFFERENCE) {
    self->best = shift;
    self->least = difference;
  }
}

MwCell
mw_level_find_shift (const MwLevel *before, const MwLevel *after)
{
  MwCell growth = MW_CELL (after->rows - before->rows, after->cols - before->cols);
  Search self = { before, after, mw_rect_spanning (MW_CELL (0, 0), growth), MW_CELL (0, 0) };
  const MwCell markers[][2] = { { before->details.start, after->details.start },
                                { before->details.end, after->details.end } };
  gint64 n_nested = (gint64) self.nested.rows * self.nested.cols;

  self.least = measure (&self, self.best, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++) {
    MwCell shift = mw_cell_subtract (markers[i][1], markers[i][0]);

    if (!mw_cell_is_set (markers[i][0]) || !mw_cell_is_set (markers[i][1]))
      continue;
    /* On open ground, where the sample may miss the markers, they settle a tie. */
    if (mw_rect_contains (self.nested, shift) &&
        measure (&self, shift, FALSE) <= MIN (self.least, MOST_DIFFERENCE) &&
        mw_cell_equal (self.best, MW_CELL (0, 0)))
      self.best = shift;
    consider (&self, shift, FALSE);
  }
  for (int i = 1; n_nested > 1 && i < 9; i++)
    consider (&self, MW_CELL (growth.row * (i / 3) / 2, growth.col * (i % 3) / 2), FALSE);
  for (gint64 i = 0; n_nested > 1 && i < n_nested && self.least > 0 && self.work < MOST_WORK; i++)
    consider (&self,
              MW_CELL (self.nested.row + (int) (i / self.nested.cols),
                       self.nested.col + (int) (i % self.nested.cols)),
              TRUE);
  return self.best;
}
