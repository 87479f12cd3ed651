#include "formats/guesses.h"

#include <glib/gi18n.h>

#include "formats/grid/gaps.h"
#include "formats/text/quoting.h"
#include "solve/tours/tour.h"

#define LISTED_CELLS 4

typedef struct {
  MwStatus status;
  int length;
} Outcome;

static char *
list_cells (const MwGrid *cells)
{
  GString *list = g_string_new (NULL);
  int count = 0;

  for (MwCell cell = MW_NO_CELL; count < LISTED_CELLS && mw_grid_next (cells, &cell); count++)
    g_string_append_printf (list, "%s%d,%d", count > 0 ? " " : "", cell.row, cell.col);
  count = mw_grid_count (cells) - count;
  if (count > 0)
    g_string_append_printf (list, ngettext (" and %d more cell", " and %d more cells", count),
                            count);
  return g_string_free (list, FALSE);
}

/* What stands on a cell shows that it is floor. */
static void
fill_guesses (MwLevel *level, const MwGrid *guesses, gboolean is_wall)
{
  g_autoptr (MwGrid) cells = mw_grid_copy (guesses);

  mw_grid_fill_mask (cells, level->treats, FALSE);
  mw_level_mark_pins (level, cells, FALSE);
  mw_grid_fill_mask (level->walls, cells, is_wall);
  mw_level_tidy (level);
}

static Outcome
judge_as (const MwReading *reading, const MwLevel *unmarked, gboolean may_use_gaps,
          gboolean is_wall)
{
  g_autoptr (MwLevel) level = mw_level_copy (unmarked);
  const MwDetails *details = &reading->level->details;
  MwVerdict verdict;
  Outcome outcome;

  if (mw_cell_is_set (reading->settings.start) && mw_level_is_walkable (level, details->start))
    mw_level_set (level, details->start, MW_START);
  if (mw_cell_is_set (reading->settings.end) && mw_level_is_walkable (level, details->end))
    mw_level_set (level, details->end, MW_END);
  fill_guesses (level, reading->guesses, is_wall);
  if (may_use_gaps)
    mw_gaps_become_markers (level);
  /* Such as a start that is given beside an end in a gap. */
  if (!mw_cell_is_set (level->details.start) && mw_cell_is_set (reading->settings.end))
    level->details.start = details->start;
  if (!mw_cell_is_set (level->details.end) && mw_cell_is_set (reading->settings.start))
    level->details.end = details->end;
  verdict = mw_verdict_compute (level, &outcome.length, NULL);
  outcome.status = mw_verdict_get_status (&verdict);
  if (outcome.status == MW_SOLVABLE && verdict.treats > 0)
    outcome.length = mw_tour_measure (level, MW_ESTIMATE, NULL).steps;
  return outcome;
}

void
mw_reading_add_guess (MwReading *self, const MwGrid *cells, int line, const char *cause)
{
  g_autofree char *earlier = NULL;

  if (!mw_grid_next (cells, &MW_NO_CELL))
    return;
  earlier = self->guess_cause;
  self->guess_cause = earlier != NULL ? g_strjoin (", ", earlier, cause, NULL) : g_strdup (cause);
  self->guess_line = earlier != NULL ? self->guess_line : line;
  if (self->guesses == NULL)
    self->guesses = mw_grid_copy (cells);
  else
    mw_grid_fill_mask (self->guesses, cells, TRUE);
}

void
mw_guesses_apply_option (MwReading *reading)
{
  if (reading->guesses == NULL || reading->settings.doubtful == MW_DOUBTFUL_UNSETTLED)
    return;
  fill_guesses (reading->level, reading->guesses, reading->settings.doubtful == MW_DOUBTFUL_WALL);
  mw_reading_note (reading, reading->settings.doubtful == MW_DOUBTFUL_WALL
                                ? _ ("the doubtful cells were then made walls, as asked")
                                : _ ("the doubtful cells were then made floor, as asked"));
}

gboolean
mw_guesses_weigh (MwReading *reading, const MwLevel *unmarked, gboolean may_use_gaps,
                  GError **error)
{
  g_autofree char *cells = NULL;
  g_autofree char *cause = NULL;
  Outcome as_floor;
  Outcome as_wall;

  if (reading->guesses == NULL || reading->settings.doubtful != MW_DOUBTFUL_UNSETTLED)
    return TRUE;
  as_floor = judge_as (reading, unmarked, may_use_gaps, FALSE);
  as_wall = judge_as (reading, unmarked, may_use_gaps, TRUE);
  cells = list_cells (reading->guesses);
  if (as_floor.status == as_wall.status) {
    if (as_floor.status == MW_SOLVABLE && as_floor.length != as_wall.length)
      mw_diagnostic_add_cells (
          mw_reading_warn (reading, MW_DIAGNOSTIC_GUESS,
                           _ ("%s: the length is %d with floor at %s, and %d with walls there"),
                           reading->guess_cause, as_floor.length, cells, as_wall.length),
          reading->guesses);
    return TRUE;
  }
  reading->rests_on_guess = TRUE;
  cause = g_strdup_printf (_ ("%s: the level is %s with floor at %s, and %s with walls there"),
                           reading->guess_cause, _ (mw_status_names[as_floor.status]), cells,
                           _ (mw_status_names[as_wall.status]));
  return mw_reading_ask (reading, reading->guess_line, cause,
                         _ ("mend that, or say which with --doubtful floor or --doubtful wall"),
                         error);
}

/* A maze has one kind of floor. A board has dots as well, and its gaps face each other. */
gboolean
mw_guesses_check_gaps (MwReading *reading, GError **error)
{
  const MwLevel *level = reading->level;
  MwCell start = level->details.start;
  MwCell end = level->details.end;
  const MwSymbol *dot = NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *cause = NULL;
  int n_floors = 0;

  for (guint i = 0; i < reading->symbols->len; i++) {
    const MwSymbol *symbol = &g_array_index (reading->symbols, MwSymbol, i);

    if (symbol->is_built_in || !mw_meaning_equal (symbol->meaning, (MwMeaning){ MW_FLOOR }))
      continue;
    n_floors++;
    if (*symbol->text != '\0' && (dot == NULL || symbol->count > dot->count))
      dot = symbol;
  }
  if (n_floors < 2 || dot == NULL || reading->is_map || reading->settings.legend != NULL ||
      mw_cell_is_set (reading->settings.start) ||
      !((start.row == end.row && end.col - start.col == level->cols - 1) ||
        (start.col == end.col && end.row - start.row == level->rows - 1)))
    return TRUE;
  reading->may_be_board = TRUE;
  quoted = mw_text_quote (dot->text);
  cause =
      g_strdup_printf (_ ("the gaps at %d,%d and %d,%d are the start and end if %s is floor, but "
                          "the mouths of a tunnel if it is a treat"),
                       start.row, start.col, end.row, end.col, quoted);
  return mw_reading_ask (reading, 0, cause,
                         _ ("say what the values mean with --legend, or give --start and --end"),
                         error);
}
