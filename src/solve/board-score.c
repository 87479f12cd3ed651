#include "solve/board-score.h"

#include <math.h>

#include "solve/shapes.h"

/* In cells. A longer corridor is no worse: a ghost cannot be seen at its far end anyway. */
#define LONGEST_CORRIDOR 40
/* In tenths of a cell. A shorter corridor is left before a ghost can close it. */
#define SAFE_CORRIDOR 25
/* So many cells of dead ends count even without treats: a fleeing player runs into them. */
#define BARE_DEAD_ENDS 10
#define HEAT_PER_CELL 5
#define DEAD_END_HEAT 230

typedef enum {
  ON_A_LOOP,
  IN_A_BRANCH,
  IN_A_NEEDED_BRANCH,
  IN_A_CORRIDOR
} Ground;

/* Marks the branch cells that lead to a treat. Returns about how many steps it takes to get
 * everywhere: those cells twice, and for n stops among A cells of loops, the root of n A. */
static int
measure_ground (const MwLevel *level, const MwField *field, const int *from_start, guint8 *grounds,
                MwDifficulty *result, gint64 *dead_end_tenths)
{
  g_autofree guint8 *is_needed = g_malloc0 (field->size);
  gint64 n_stops = 0;
  int n_looped = 0;
  int n_needed = 0;
  gint64 n_branched;
  int furthest = 0;

  for (int i = field->n_reached - 1; i > 0; i--) {
    int index = field->order[i];
    MwCell cell = mw_field_cell (field, index);

    is_needed[index] |=
        mw_grid_get (level->treats, cell) || mw_cell_equal (cell, level->details.end);
    n_looped += grounds[index] == ON_A_LOOP;
    if (!is_needed[index])
      continue;
    furthest = MAX (furthest, from_start[index]);
    n_stops += grounds[index] == ON_A_LOOP;
    if (grounds[index] == ON_A_LOOP)
      continue;
    grounds[index] = IN_A_NEEDED_BRANCH;
    is_needed[mw_field_step_back (field, from_start, index)] = TRUE;
    n_needed++;
  }
  n_branched = field->n_reached - 1 - n_looped;
  result->dead_end_cells = (int) n_branched;
  *dead_end_tenths = 10 * n_branched * (n_needed + BARE_DEAD_ENDS) / (n_branched + BARE_DEAD_ENDS);
  /* The root of a whole number is rounded alike on every machine. */
  return MAX (furthest, 2 * n_needed + (int) sqrt ((double) (n_stops * n_looped)));
}

/* A dead end is no way out. */
static gboolean
is_corridor (const MwField *field, const guint8 *grounds, int index)
{
  int n_ways;

  if (field->walls[index] || grounds[index] != ON_A_LOOP || mw_field_is_open (field, index))
    return FALSE;
  n_ways = mw_field_count_ways (field, index);
  for (MwDirection direction = 0; n_ways > 2 && direction < MW_N_DIRECTIONS; direction++) {
    guint8 beyond = grounds[mw_field_step (field, index, direction)];

    n_ways -= beyond == IN_A_BRANCH || beyond == IN_A_NEEDED_BRANCH;
  }
  return n_ways <= 2;
}

static void
list_corridor (const MwField *field, int first, guint8 *grounds, GArray *cells)
{
  g_array_append_val (g_array_set_size (cells, 0), first);
  grounds[first] = IN_A_CORRIDOR;
  for (guint i = 0; i < cells->len; i++) {
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_field_step (field, g_array_index (cells, int, i), direction);

      if (!is_corridor (field, grounds, next))
        continue;
      grounds[next] = IN_A_CORRIDOR;
      g_array_append_val (cells, next);
    }
  }
}

/* The length of the corridor that a cell of the loops lies in, on average and in tenths. */
static int
measure_corridors (const MwField *field, guint8 *grounds, guint8 *heat)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  gint64 sum = 0;
  int n_looped = 0;

  for (int i = 0; i < field->n_reached; i++) {
    int index = field->order[i];

    n_looped += grounds[index] == ON_A_LOOP || grounds[index] == IN_A_CORRIDOR;
    if (heat != NULL && grounds[index] == IN_A_NEEDED_BRANCH)
      heat[index] = DEAD_END_HEAT;
    if (!is_corridor (field, grounds, index))
      continue;
    list_corridor (field, index, grounds, cells);
    sum += (gint64) cells->len * MIN (cells->len, LONGEST_CORRIDOR);
    for (guint j = 0; heat != NULL && j < cells->len; j++)
      heat[g_array_index (cells, int, j)] = MIN (cells->len, LONGEST_CORRIDOR) * HEAT_PER_CELL;
  }
  return (int) (10 * sum / MAX (n_looped, 1));
}

/* Whether it is the top left of a narrow loop around a single wall. A ghost, which may not turn
 * back, can turn round there. */
static gboolean
is_tight_loop (const MwField *field, int index)
{
  int centre = index + field->stride + 1;

  if (!field->walls[centre] || field->walls[index + 1] || field->walls[centre - 1])
    return FALSE;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int side = centre + field->moves[direction];
    int along = direction < MW_UP ? field->stride : 1;

    if (field->walls[side] || field->walls[side - along] || field->walls[side + along] ||
        mw_field_is_open (field, side))
      return FALSE;
  }
  return TRUE;
}

void
mw_board_score_rate (const MwLevel *level, const MwField *field, const int *from_start,
                     MwDifficulty *result, guint8 *heat)
{
  g_autofree guint8 *grounds = g_malloc0 (field->size);
  gint64 dead_end_tenths;
  /* In ten thousandths. */
  gint64 shares[MW_N_SCORE_PARTS];
  gint64 left = 1000000;

  mw_shapes_mark_branches (level, field, grounds);
  for (int i = 0; i < field->n_reached; i++) {
    result->decisions += mw_field_count_ways (field, field->order[i]) > 2;
    result->tight_loops += is_tight_loop (field, field->order[i]);
  }
  result->ground = measure_ground (level, field, from_start, grounds, result, &dead_end_tenths);
  result->corridor_tenths = measure_corridors (field, grounds, heat);
  shares[0] = mw_saturate (result->ground, 170, 3600);
  /* Without forks there is nothing to get wrong, however long the way. */
  shares[1] = mw_saturate (result->decisions, 2, mw_saturate (result->tight_loops, 4, 6500));
  shares[2] = mw_saturate (result->decisions, 2, mw_saturate (dead_end_tenths, 100, 4800));
  shares[3] =
      mw_saturate (result->decisions, 8,
                   mw_saturate (MAX (result->corridor_tenths - SAFE_CORRIDOR, 0), 130, 10000));
  /* Each part takes its share of the points that those before it have left. */
  for (int i = 0; i < MW_N_SCORE_PARTS; i++) {
    gint64 before = left;

    left -= left * shares[i] / 10000;
    result->parts[i] = (int) (before / 1000 - left / 1000);
  }
}
