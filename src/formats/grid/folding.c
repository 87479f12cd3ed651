#include "formats/grid/folding.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/grid/value-counts.h"

#define SMALLEST_SIDE 5
/* In bytes. A longer line is a row. */
#define LONGEST_VALUE 2
/* Of the longer side to the shorter. */
#define MOST_OBLONG 4
/* Shares of pairs of cells: how many more are equal straight down than aslant, and how many are
 * equal along the border. */
#define LEAST_PEAK 0.08
#define LEAST_BORDER 0.6
/* Over the root of the number of cells, it is a peak that chance hardly gives. */
#define CHANCE_PEAK 2
/* A border must be so much more even to overrule the lines of the file. */
#define STATED_FAVOUR 0.05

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

static MwSpan
get_only_value (MwSpan line)
{
  line = mw_span_trim (line);
  line.length -= line.length > 1 && line.text[line.length - 1] == ',';
  return line;
}

/* If a value is missing, the walls line up best at a width that leaves a short row. */
static gboolean
lines_up_best (const guint8 *cells, int count, int width)
{
  double own = measure_peak (cells, count, width);

  for (int other = SMALLEST_SIDE; other * (gint64) other <= MOST_OBLONG * (gint64) count; other++)
    if (other % width != 0 && measure_peak (cells, count, other) > own)
      return FALSE;
  return TRUE;
}

static int
find_best_width (const guint8 *cells, int count)
{
  double best = LEAST_BORDER;
  int width = 0;

  for (int cols = SMALLEST_SIDE; cols <= count / SMALLEST_SIDE; cols++) {
    int rows = count / cols;
    double border = count % cols == 0 && MAX (rows, cols) <= MOST_OBLONG * MIN (rows, cols)
                        ? measure_border (cells, count, cols)
                        : 0;

    if (border > best &&
        measure_peak (cells, count, cols) >= MAX (LEAST_PEAK, CHANCE_PEAK / sqrt (count))) {
      best = border;
      width = cols;
    }
  }
  return width > 0 && lines_up_best (cells, count, width) ? width : 0;
}

int
mw_folding_find_width (const guint8 *cells, gint64 count, int stated)
{
  int width = count >= MW_SHORTEST_RUN && count <= MW_LONGEST_RUN
                  ? find_best_width (cells, (int) count)
                  : 0;

  if (width == 0 || stated == 0)
    return MAX (width, stated);
  /* A formatter may have cut each row in two, but never joins rows. */
  return width > stated &&
                 measure_peak (cells, count, width) > measure_peak (cells, count, stated) &&
                 measure_border (cells, count, width) >
                     measure_border (cells, count, stated) + STATED_FAVOUR
             ? width
             : stated;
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
mw_folding_apply (MwReading *reading, MwSheet *sheet, int width)
{
  mw_sheet_fold (sheet, width);
  mw_folding_note (reading, width);
}

void
mw_folding_try (MwReading *reading, MwSheet *sheet)
{
  int width = sheet->rows->len == 1 && !sheet->too_large && !reading->options.is_fragment
                  ? mw_folding_find_width (mw_sheet_row (sheet, 0)->cells, sheet->cols, 0)
                  : 0;

  if (width > 0)
    mw_folding_apply (reading, sheet, width);
}

gboolean
mw_folding_try_column (MwReading *reading, const GArray *lines, MwSheet *sheet)
{
  g_autofree guint8 *cells = g_malloc (MIN (lines->len, MW_LONGEST_RUN));
  int width;

  for (guint i = 0; i < lines->len; i++) {
    MwSpan value = get_only_value (mw_span_at (lines, i));

    if (i == MW_LONGEST_RUN || value.length == 0 || value.length > LONGEST_VALUE)
      return FALSE;
    cells[i] = mw_value_counts_locate (value);
  }
  width = reading->options.is_fragment ? 0 : mw_folding_find_width (cells, lines->len, 0);
  if (width == 0)
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    mw_sheet_add_text (sheet, get_only_value (mw_span_at (lines, i)));
  mw_sheet_end_row (sheet, mw_span_at (lines, 0).line);
  mw_folding_apply (reading, sheet, width);
  return TRUE;
}
