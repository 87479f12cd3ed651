#include "formats/picture/lattice.h"

#include <math.h>

/* The share of the edges that a grid may leave unexplained: marks, round corners and noise. */
#define STRAY 0.07

#define LONGEST_RUN 1024

typedef struct {
  int origin;
  int length;
  /* How many pixels of wall begin or end at each position, and in all. */
  int *edges;
  gint64 total;
  /* The thickness of the outer wall. */
  int outer;
} Profile;

typedef struct {
  Profile down;
  Profile across;
  /* How many runs of each length there are, of floor and of wall. */
  gint64 runs[2][LONGEST_RUN + 1];
} Survey;

static void
survey_row (Survey *self, const guint8 *row, const guint8 *above, int y, MwTone wall,
            int *run_above)
{
  for (int x = 0, run = 0; x < self->across.length; x++, run++) {
    int is_wall = row[x] == wall;
    /* The slanting edges of blurred or rounded corners lie off the grid, and are left out. */
    gboolean is_straight = x > 0 && above != NULL &&
                           (row[x - 1] == wall) + (above[x] == wall) == 1 &&
                           (above[x - 1] == wall) != is_wall;

    if (x > 0 && is_wall != (row[x - 1] == wall)) {
      self->across.edges[x] += is_straight;
      self->runs[!is_wall][MIN (run, LONGEST_RUN)]++;
      run = 0;
    }
    if (above != NULL && is_wall != (above[x] == wall)) {
      self->down.edges[y] += is_straight;
      self->runs[!is_wall][MIN (run_above[x], LONGEST_RUN)]++;
      run_above[x] = 0;
    }
    run_above[x]++;
  }
}

static void
sum_up (Profile *self, int breadth)
{
  for (int i = 0; i < self->length; i++) {
    self->total += self->edges[i];
    if (self->outer == 0 && 3 * self->edges[i] > breadth)
      self->outer = i;
  }
}

/* The length that @percent of the runs do not exceed. */
static int
short_run (const gint64 *runs, int percent)
{
  gint64 total = 0;
  gint64 seen = 0;

  for (int i = 1; i <= LONGEST_RUN; i++)
    total += runs[i];
  for (int i = 1; i < LONGEST_RUN; i++)
    if ((seen += runs[i]) * 100 > total * percent)
      return i;
  return LONGEST_RUN;
}

/* Whether nearly every edge is within @slack of @offset plus a multiple of @pitch, or of @line past
 * that. A thin line may also end in the middle of a post. */
static gboolean
explains (const Profile *self, double offset, double pitch, double line, double slack)
{
  /* The outer wall fits any lattice of lines, so it is no evidence for one. */
  int skipped = line > 0 && 4 * self->outer < self->length ? self->outer : 0;
  double allowed =
      STRAY *
      (double) (self->total -
                (skipped > 0 ? self->edges[skipped] + self->edges[self->length - skipped] : 0));
  double stray = 0;

  for (int i = skipped + 1; i < self->length - skipped && stray <= allowed; i++)
    if (self->edges[i] != 0 && fabs (remainder (i - offset, pitch)) > slack &&
        fabs (remainder (i - offset - line, pitch)) > slack &&
        (pitch < 4 * line || fabs (remainder (i - offset - line / 2, pitch)) > slack))
      stray += self->edges[i];
  return stray <= allowed;
}

static gboolean
fits_cells (const Profile *self, int n_cells, int unit)
{
  double pitch = (double) self->length / MAX (n_cells, 1);

  return n_cells >= 1 && pitch >= 2 &&
         explains (self, 0, pitch, 0, MIN (MAX (0.3 * unit, 0.6), 0.25 * pitch));
}

/* The coarsest grid of equal cells that fits. */
static MwAxis
fit_cells (const Profile *self, int unit)
{
  int n_cells = unit >= 2 ? 1 : self->length;

  while (n_cells < self->length && !fits_cells (self, n_cells, unit))
    n_cells++;
  return (MwAxis){ n_cells, self->origin, (double) self->length / n_cells, 0 };
}

/* An axis with few edges fits coarser cells than it has, so the other's are tried on it. */
static void
make_square (MwAxis *axis, const Profile *profile, double pitch, int unit)
{
  int n_cells = (int) lround (profile->length / pitch);

  if (n_cells > axis->n_cells &&
      (pitch == 1 || (fabs (n_cells * pitch - profile->length) <= 0.3 * pitch + 1 &&
                      fits_cells (profile, n_cells, unit))))
    *axis = (MwAxis){ n_cells, profile->origin, (double) profile->length / n_cells, 0 };
}

/* The fewest rooms between lines of that thickness that fit; no cells if none do. */
static MwAxis
fit_rooms (const Profile *self, int line)
{
  /* A thicker outer wall may have grown outwards, both ways or inwards. */
  const double offsets[] = { MAX (self->outer - line, 0), MAX (self->outer - line, 0) / 2.0, 0 };

  for (int n_rooms = 2; (self->length - line) / (double) n_rooms >= 2.3 * line + 0.5; n_rooms++) {
    for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++) {
      double pitch = (self->length - line - 2 * offsets[i]) / n_rooms;

      if (pitch >= 2.3 * line + 0.5 && offsets[i] < pitch / 2 &&
          explains (self, offsets[i], pitch, line,
                    pitch < 8 && line == 1 ? 0.3 : MIN (MAX (0.3 * line, 1), pitch / 8)))
        return (MwAxis){ 2 * n_rooms + 1, self->origin + offsets[i], pitch, line };
    }
  }
  return (MwAxis){ 0 };
}

static int
count_used_lines (const Profile *self, const MwAxis *axis)
{
  int n_used = 0;

  for (int i = 1; i < axis->n_cells / 2; i++) {
    int at = (int) lround (axis->origin - self->origin + i * axis->pitch);
    int middle = at + (int) axis->line / 2;

    n_used += at >= 1 && middle < self->length &&
              self->edges[at - 1] + self->edges[at] + self->edges[at + 1] + self->edges[middle] > 0;
  }
  return n_used;
}

/* A few long walls fit a lattice by chance; a maze of rooms has walls on most of its lines. */
static gboolean
is_maze_of_rooms (const Survey *survey, const MwLattice *lattice)
{
  int n_lines = lattice->down.n_cells / 2 + lattice->across.n_cells / 2 - 2;

  return lattice->down.n_cells > 0 && lattice->across.n_cells > 0 &&
         MAX (lattice->down.pitch, lattice->across.pitch) <
             2.1 * MIN (lattice->down.pitch, lattice->across.pitch) &&
         4 * (count_used_lines (&survey->down, &lattice->down) +
              count_used_lines (&survey->across, &lattice->across)) >=
             3 * n_lines;
}

MwLattice
mw_lattice_find (const MwTones *tones, MwRect area, MwTone wall)
{
  g_autofree int *edges = g_new0 (int, area.rows + area.cols + 2);
  g_autofree int *run_above = g_new0 (int, area.cols);
  g_autofree Survey *survey = g_new0 (Survey, 1);
  MwLattice lattice = { .is_regular = TRUE };
  int line;
  int unit;

  survey->down = (Profile){ area.row, area.rows, edges };
  survey->across = (Profile){ area.col, area.cols, edges + area.rows + 1 };
  for (int y = 0; y < area.rows; y++)
    survey_row (survey, mw_tones_at (tones, area.row + y, area.col),
                y > 0 ? mw_tones_at (tones, area.row + y - 1, area.col) : NULL, y, wall, run_above);
  sum_up (&survey->down, area.cols);
  sum_up (&survey->across, area.rows);
  line = short_run (survey->runs[TRUE], 40);
  unit = MIN (short_run (survey->runs[TRUE], 15), short_run (survey->runs[FALSE], 15));

  lattice.down = fit_rooms (&survey->down, line);
  lattice.across = fit_rooms (&survey->across, line);
  if (is_maze_of_rooms (survey, &lattice))
    return lattice;
  /* Without edges there is nothing to measure by. */
  unit = survey->down.total + survey->across.total > 0 ? unit : 1;
  lattice.down = fit_cells (&survey->down, unit);
  lattice.across = fit_cells (&survey->across, unit);
  make_square (&lattice.down, &survey->down, lattice.across.pitch, unit);
  make_square (&lattice.across, &survey->across, lattice.down.pitch, unit);
  lattice.is_regular = lattice.down.pitch > 1 ||
                       (unit == 1 && short_run (survey->runs[FALSE], 15) == 1) ||
                       survey->down.total + survey->across.total == 0;
  return lattice;
}

double
mw_axis_sample (const MwAxis *self, int index, int *first, int *count)
{
  int room = index / 2;
  double from = self->origin + (self->line > 0 ? room * self->pitch + index % 2 * self->line
                                               : index * self->pitch);
  double length = self->line == 0 ? self->pitch : index % 2 ? self->pitch - self->line : self->line;
  /* A thin line may lie a pixel off, while the middle of a wide cell is the safest part of it. */
  double margin = self->line > 0 && index % 2 == 0 ? -(self->pitch >= 8) : length / 4;

  *first = (int) floor (from + margin + 0.5);
  *count = MAX ((int) floor (from + length - margin + 0.5) - *first, 1);
  return MIN (length, *count);
}

int
mw_axis_locate (const MwAxis *self, double position)
{
  int index = (int) floor ((position - self->origin - self->line / 2) / self->pitch);

  return self->line > 0 ? CLAMP (2 * index + 1, 1, self->n_cells - 2)
                        : CLAMP (index, 0, self->n_cells - 1);
}
