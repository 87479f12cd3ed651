/* The exact answer takes cubic time. Where there are too many cells for that, those that have a
 * partner close by are paired first, and if too many are still left, they go in reading order. That
 * is right for what large edits mostly are: nudges, and a block that moves as one. */
#include "formats/patch/pairing.h"

#include <math.h>

/* For the exact answer: about 370 cells on each side, and a tenth of a second at worst. */
#define MOST_WORK 5e7
#define NEAR 3
/* Cells in one line that all move along it are equally far in any order. A trace of the squared
 * distance keeps their order. */
#define TIE_BREAK 1e-9

typedef struct {
  const MwCell *cells;
  guint count;
  /* For each cell, its partner's index or -1. */
  int *partners;
} Side;

typedef struct {
  MwCell step;
  int n_hits;
} Offset;

static void
join (Side *a, int first, Side *b, int second)
{
  a->partners[first] = second;
  b->partners[second] = first;
}

static GArray *
list_single (const Side *side)
{
  GArray *single = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < (int) side->count; i++)
    if (side->partners[i] < 0)
      g_array_append_val (single, i);
  return single;
}

static gboolean
is_affordable (guint one, guint other)
{
  return (double) MIN (one, other) * one * other <= MOST_WORK;
}

static double
get_cost (MwCell a, MwCell b)
{
  double squared =
      (double) (a.row - b.row) * (a.row - b.row) + (double) (a.col - b.col) * (a.col - b.col);

  return sqrt (squared) + squared * TIE_BREAK;
}

/* The Hungarian method. Each of the @rows in turn gets a column by the cheapest chain of exchanges,
 * which prices on both sides let it find as Dijkstra's search would. There are at least as many
 * @columns. Column 0 stands for the row that is being placed, so the others count from 1. */
static void
pair_exactly (Side *a, const GArray *rows, Side *b, const GArray *columns)
{
  guint size = columns->len + 1;
  g_autofree double *row_prices = g_new0 (double, rows->len + 1);
  g_autofree double *column_prices = g_new0 (double, size);
  g_autofree double *distances = g_new (double, size);
  g_autofree guint *owners = g_new0 (guint, size);
  g_autofree guint *previous = g_new0 (guint, size);
  g_autofree gboolean *is_reached = g_new (gboolean, size);

  for (guint row = 1; row <= rows->len; row++) {
    guint column = 0;

    for (guint i = 0; i < size; i++) {
      distances[i] = INFINITY;
      is_reached[i] = FALSE;
    }
    for (owners[0] = row; owners[column] != 0;) {
      guint from = column;
      MwCell cell = a->cells[g_array_index (rows, int, owners[from] - 1)];
      double least = INFINITY;

      is_reached[from] = TRUE;
      for (guint i = 1; i < size; i++) {
        double distance = get_cost (cell, b->cells[g_array_index (columns, int, i - 1)]) -
                          row_prices[owners[from]] - column_prices[i];

        if (!is_reached[i] && distance < distances[i]) {
          distances[i] = distance;
          previous[i] = from;
        }
        if (!is_reached[i] && distances[i] < least)
          least = distances[column = i];
      }
      for (guint i = 0; i < size; i++) {
        row_prices[owners[i]] += is_reached[i] ? least : 0;
        *(is_reached[i] ? &column_prices[i] : &distances[i]) -= least;
      }
    }
    for (; column != 0; column = previous[column])
      owners[column] = owners[previous[column]];
  }
  for (guint i = 1; i < size; i++)
    if (owners[i] != 0)
      join (a, g_array_index (rows, int, owners[i] - 1), b, g_array_index (columns, int, i - 1));
}

/* Counts the single cells that have a single partner that @step away, and perhaps joins them. */
static int
pair_by_step (Side *a, Side *b, MwCell step, gboolean joins)
{
  int count = 0;

  for (guint i = 0, j = 0; i < a->count; i++) {
    MwCell wanted = mw_cell_add (a->cells[i], step);

    while (j < b->count && (b->partners[j] >= 0 || mw_cell_compare (b->cells[j], wanted) < 0))
      j++;
    if (a->partners[i] >= 0 || j == b->count || !mw_cell_equal (b->cells[j], wanted))
      continue;
    count++;
    if (joins)
      join (a, (int) i, b, (int) j);
  }
  return count;
}

static int
compare_offsets (gconstpointer a, gconstpointer b)
{
  const Offset *first = a;
  const Offset *second = b;
  double farther = get_cost (first->step, MW_CELL (0, 0)) - get_cost (second->step, MW_CELL (0, 0));

  return farther != 0 ? (farther > 0) - (farther < 0) : second->n_hits - first->n_hits;
}

/* The shortest steps first, and of those the one that most cells have taken. */
static void
pair_near (Side *a, Side *b)
{
  g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (Offset));

  for (int row = -NEAR; row <= NEAR; row++)
    for (int col = -NEAR; col <= NEAR; col++)
      g_array_append_vals (
          offsets, &(Offset){ MW_CELL (row, col), pair_by_step (a, b, MW_CELL (row, col), FALSE) },
          1);
  g_array_sort (offsets, compare_offsets);
  for (guint i = 0; i < offsets->len; i++)
    pair_by_step (a, b, g_array_index (offsets, Offset, i).step, TRUE);
}

static Side
make_side (const GArray *cells)
{
  gsize size = (cells->len + 1) * sizeof (int);

  return (Side){ (const void *) cells->data, cells->len, memset (g_malloc (size), -1, size) };
}

int *
mw_pair_cells (const GArray *from, const GArray *to)
{
  Side a = make_side (from);
  Side b = make_side (to);
  g_autoptr (GArray) firsts = NULL;
  g_autoptr (GArray) seconds = NULL;

  if (!is_affordable (a.count, b.count))
    pair_near (&a, &b);
  firsts = list_single (&a);
  seconds = list_single (&b);
  if (!is_affordable (firsts->len, seconds->len))
    for (guint i = 0; i < MIN (firsts->len, seconds->len); i++)
      join (&a, g_array_index (firsts, int, i), &b, g_array_index (seconds, int, i));
  else if (firsts->len <= seconds->len)
    pair_exactly (&a, firsts, &b, seconds);
  else
    pair_exactly (&b, seconds, &a, firsts);
  g_free (b.partners);
  return a.partners;
}
