/* A game that places few treats mostly has a habit: in dead ends, say, or on junctions. */
#include "generate/alike/layout.h"

#define SURE 1000
/* Dots that lie further apart make no line. */
#define WIDEST_GAP 3

typedef struct {
  gint64 rank;
  MwCell cell;
} Place;

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *first = a;
  const Place *second = b;

  return first->rank != second->rank ? (first->rank < second->rank) - (first->rank > second->rank)
                                     : mw_cell_compare (first->cell, second->cell);
}

/* For each class, the odds that such a cell of the example has a treat. */
static void
learn_odds (const MwLikeness *likeness, gint64 odds[MW_N_PATTERN_CLASSES])
{
  int n_treats[MW_N_PATTERN_CLASSES] = { 0 };

  for (MwCell cell = MW_NO_CELL; mw_grid_next (likeness->example->treats, &cell);)
    n_treats[likeness->patterns[likeness->sites[mw_likeness_get_index (likeness, cell)].own_pattern]
                 .class]++;
  for (int class = 0; class < MW_N_PATTERN_CLASSES; class ++)
    odds[class] =
        1 + (gint64) SURE * SURE * n_treats[class] /
                (1 + SURE * (gint64) MAX (likeness->wanted.classes[class] - n_treats[class], 0));
}

/* Of two middle lines, it is the upper or left one. */
static gboolean
is_on_middle_line (const MwLayout *self, int cell)
{
  int width = self->likeness->corridor_width;

  return mw_layout_has_square (self, cell - (width - 1) / 2 * (self->likeness->stride + 1), width);
}

/* The fewest bare cells that most dots have before the next; or more than the widest. */
static int
measure_gap (const MwGrid *dots)
{
  int gap = 1;

  for (; gap <= WIDEST_GAP; gap++) {
    int n_followed = 0;

    for (MwCell cell = MW_NO_CELL; mw_grid_next (dots, &cell);)
      n_followed += mw_grid_get (dots, MW_CELL (cell.row, cell.col + gap + 1)) ||
                    mw_grid_get (dots, MW_CELL (cell.row + gap + 1, cell.col));
    if (2 * n_followed > mw_grid_count (dots))
      break;
  }
  return gap;
}

void
mw_likeness_learn_dotted_line (MwLikeness *self, const MwLayout *example)
{
  int n_places[2] = { 0 };
  int n_dots[2] = { 0 };

  for (guint i = 0; i < self->free_cells->len; i++) {
    int cell = g_array_index (self->free_cells, int, i);
    gboolean is_on_line = is_on_middle_line (example, cell);

    n_places[self->sites[cell].takes_treat] += is_on_line;
    n_dots[is_on_line] += mw_grid_get (self->example->treats, mw_likeness_get_cell (self, cell));
  }
  if (20 * n_dots[FALSE] >= n_dots[TRUE])
    return;
  if (2 * n_dots[TRUE] <= n_places[TRUE])
    self->dot_gap = measure_gap (self->example->treats);
  self->has_dotted_line = self->dot_gap <= WIDEST_GAP;
  /* Bare stretches stay bare. Cells that the line never met were not left out on purpose. */
  for (guint i = 0; i < self->free_cells->len && self->dot_gap == 0; i++) {
    int cell = g_array_index (self->free_cells, int, i);

    if (is_on_middle_line (example, cell))
      self->sites[cell].takes_treat =
          mw_grid_get (self->example->treats, mw_likeness_get_cell (self, cell));
    else if (n_places[FALSE] == 0)
      self->sites[cell].takes_treat = TRUE;
  }
}

static void
draw_dotted_line (const MwLayout *self, MwLevel *level)
{
  const MwLikeness *likeness = self->likeness;

  for (guint i = 0; i < likeness->free_cells->len; i++) {
    int cell = g_array_index (likeness->free_cells, int, i);
    MwCell place = mw_likeness_get_cell (likeness, cell);

    mw_grid_set (level->treats, place, FALSE);
    mw_grid_set (level->treats, place,
                 is_on_middle_line (self, cell) && likeness->sites[cell].takes_treat &&
                     mw_grid_count_in (level->treats, mw_rect_around (place, likeness->dot_gap)) ==
                         0);
  }
}

void
mw_layout_place_treats (const MwLayout *self, MwLevel *level, MwRandom *random)
{
  const MwLikeness *likeness = self->likeness;
  int n_missing =
      (likeness->n_treats >= 0 ? likeness->n_treats : mw_grid_count (likeness->example->treats)) -
      mw_grid_count (level->treats);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  gint64 odds[MW_N_PATTERN_CLASSES];

  if (likeness->has_dotted_line)
    draw_dotted_line (self, level);
  if (n_missing <= 0 || likeness->has_dotted_line || mw_profile_is_dotted (&likeness->profile))
    return;
  learn_odds (likeness, odds);
  for (guint i = 0; i < likeness->free_cells->len; i++) {
    int index = g_array_index (likeness->free_cells, int, i);
    MwCell cell = mw_likeness_get_cell (likeness, index);

    /* Dividing by chance draws each place in proportion to its odds. */
    if (mw_level_get (level, cell) == MW_FLOOR && likeness->sites[index].takes_treat)
      g_array_append_vals (places,
                           &(Place){ (odds[likeness->patterns[self->patterns[index]].class] << 20) /
                                         (1 + mw_random_below (random, 1 << 16)),
                                     cell },
                           1);
  }
  g_array_sort (places, compare_places);
  for (int i = 0; i < MIN (n_missing, (int) places->len); i++)
    mw_grid_set (level->treats, g_array_index (places, Place, i).cell, TRUE);
}
