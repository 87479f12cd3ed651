#include "formats/grid/folding.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_SIDE 5
/* Of the longer side to the shorter. */
#define MOST_OBLONG 4
/* Shares of pairs of cells: how many more are equal straight down than aslant, and how many are
 * equal along the border. */
#define LEAST_PEAK 0.08
#define LEAST_BORDER 0.6
/* Over the root of the number of cells, it is a peak that chance hardly gives. */
#define CHANCE_PEAK 2

/* The share of @count cells, @step apart, that equal the cell @lag further on. */
static double
measure_likeness (const guint8 *cells, gsize count, gsize step, gsize lag)
{
  int n_equal = 0;

  for (gsize i = 0; i < count; i++)
    n_equal += cells[i * step] == cells[i * step + lag];
  return n_equal / (double) count;
}

/* Walls and corridors run straight down only at the true width and its multiples. */
static double
measure_peak (const guint8 *cells, gsize count, gsize width)
{
  gsize pairs = count - width - 1;

  return measure_likeness (cells, pairs, 1, width) -
         MAX (measure_likeness (cells, pairs, 1, width - 1),
              measure_likeness (cells, pairs, 1, width + 1));
}

/* At a multiple, the first and the last row take in rows from the inside. */
static double
measure_border (const guint8 *cells, gsize count, gsize width)
{
  gsize rows = count / width;

  return (measure_likeness (cells, width - 1, 1, 1) +
          measure_likeness (cells + count - width, width - 1, 1, 1) +
          measure_likeness (cells, rows - 1, width, width) +
          measure_likeness (cells + width - 1, rows - 1, width, width)) /
         4;
}

int
mw_folding_find_width (const guint8 *cells, gint64 count, int stated)
{
  double best = LEAST_BORDER;
  int width = 0;

  if (count < MW_SHORTEST_RUN || count > MW_LONGEST_RUN ||
      (stated > 1 && stated < count / 2 && measure_peak (cells, count, stated) > 0))
    return stated;
  for (int cols = SMALLEST_SIDE; cols <= count / SMALLEST_SIDE; cols++) {
    int rows = (int) count / cols;
    double border = count % cols == 0 && MAX (rows, cols) <= MOST_OBLONG * MIN (rows, cols)
                        ? measure_border (cells, count, cols)
                        : 0;

    if (border > best && measure_peak (cells, count, cols) >=
                             MAX (LEAST_PEAK, CHANCE_PEAK / sqrt ((double) count))) {
      best = border;
      width = cols;
    }
  }
  return width > 0 ? width : stated;
}

void
mw_folding_note (MwReading *reading, int width)
{
  mw_reading_note (reading,
                   _ ("the rows are not marked, and were taken to be %d cells long, since the "
                      "walls then line up"),
                   width);
}

void
mw_folding_try (MwReading *reading, MwSheet *sheet)
{
  int width = sheet->rows->len == 1 && !sheet->too_large && !reading->options.is_fragment
                  ? mw_folding_find_width (mw_sheet_row (sheet, 0)->cells, sheet->cols, 0)
                  : 0;

  if (width == 0)
    return;
  mw_sheet_fold (sheet, width);
  mw_folding_note (reading, width);
}
