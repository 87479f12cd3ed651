#include "solve/judging/check.h"

#include <glib/gi18n.h>

#include "core/range.h"
#include "solve/judging/house-rules.h"
#include "solve/judging/settings-check.h"
#include "solve/judging/softlock-loss.h"
#include "solve/search/reach.h"

typedef gboolean (*PinTest) (const MwPin *pin);

static gboolean
wants (MwDiagnosticKinds kinds, MwDiagnosticKind kind)
{
  return (kinds & MW_DIAGNOSTIC_BIT (kind)) != 0;
}

static MwCell
find_first (const MwGrid *cells)
{
  MwCell first = MW_NO_CELL;

  mw_grid_next (cells, &first);
  return first;
}

/* NULL if the level has none of that kind. */
static MwGrid *
find_pins (const MwLevel *level, PinTest is_of_kind)
{
  MwGrid *cells = NULL;

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (!is_of_kind (pin))
      continue;
    cells = cells != NULL ? cells : mw_grid_new (level->rows, level->cols);
    mw_grid_set (cells, pin->cell, TRUE);
  }
  return cells;
}

static void
check_verdict (MwCheck *self, const MwLevel *level, GCancellable *cancellable)
{
  const MwVerdict *verdict = &self->verdict;
  g_autofree char *text = NULL;
  MwDiagnostic *diagnostic;

  self->verdict = mw_verdict_compute (level, &self->steps, cancellable);
  self->status = mw_verdict_get_status (verdict);
  if (self->status == MW_SOLVABLE)
    return;
  if (self->status == MW_UNDECIDED) {
    mw_diagnostics_add (self->diagnostics, MW_DIAGNOSTIC_UNDECIDED, "%s",
                        text = mw_verdict_dup_reason (verdict));
    return;
  }
  diagnostic = mw_diagnostics_add (self->diagnostics, MW_DIAGNOSTIC_VERDICT, "%s",
                                   text = mw_verdict_describe (verdict, NULL));
  if (self->status == MW_INCOMPLETE)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (verdict->culprits); i++)
    mw_diagnostic_add_cell (diagnostic, verdict->culprits[i]);
  if (!verdict->end_reachable)
    mw_diagnostic_add_cell (diagnostic, level->details.end);
  if (verdict->treats_reachable < verdict->treats && !verdict->start_on_wall) {
    g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, cancellable);
    g_autoptr (MwGrid) lost = mw_grid_copy (level->treats);

    mw_grid_fill_mask (lost, reach, FALSE);
    mw_diagnostic_add_cells (diagnostic, lost);
  }
}

static void
check_rules (MwCheck *self, const MwLevel *level)
{
  for (MwRule rule = 0; mw_level_get_property (level, "rules") != NULL && rule < MW_N_RULES;
       rule++) {
    g_autoptr (MwGrid) offenders =
        mw_rule_is_on (level, rule) ? mw_rule_find_offenders (level, rule) : NULL;
    int count = offenders != NULL ? mw_grid_count (offenders) : 0;

    if (count > 0)
      mw_diagnostic_add_cells (mw_diagnostics_add (self->diagnostics, MW_DIAGNOSTIC_RULE,
                                                   ngettext ("%d cell breaks the rule %s",
                                                             "%d cells break the rule %s", count),
                                                   count, mw_rule_names[rule]),
                               offenders);
  }
}

static void
check_softlock (MwCheck *self, const MwLevel *level, gint64 work, GCancellable *cancellable)
{
  self->softlock = mw_softlock_find (level, work, cancellable);
  if (self->softlock->exists == MW_UNKNOWN)
    mw_diagnostics_add (self->diagnostics, MW_DIAGNOSTIC_SOFTLOCK,
                        _ ("whether a player can get stuck is beyond the limit on work"));
  if (self->softlock->exists == MW_YES) {
    MwCell cell = mw_softlock_get_point_of_no_return (self->softlock);
    g_autoptr (MwGrid) lost = mw_grid_new (level->rows, level->cols);
    g_autofree char *loss = mw_softlock_describe_loss (self->softlock, level, lost, cancellable);
    MwDiagnostic *diagnostic = mw_diagnostics_add (self->diagnostics, MW_DIAGNOSTIC_SOFTLOCK,
                                                   _ ("a player can get stuck from %d,%d on: %s"),
                                                   cell.row, cell.col, loss);

    mw_diagnostic_add_cell (diagnostic, cell);
    mw_diagnostic_add_cells (diagnostic, lost);
  }
}

/* @one takes a row and a column, and @several the count before them. */
static void
report_pins (MwCheck *self, MwDiagnosticKind kind, const MwGrid *cells, const char *one,
             const char *several)
{
  int count = mw_grid_count (cells);
  MwCell first = find_first (cells);

  if (count > 0)
    mw_diagnostic_add_cells (
        count == 1
            ? mw_diagnostics_add (self->diagnostics, kind, one, first.row, first.col)
            : mw_diagnostics_add (self->diagnostics, kind, several, count, first.row, first.col),
        cells);
}

static void
check_pellets (MwCheck *self, MwGrid *pellets, const MwGrid *reach)
{
  mw_grid_fill_mask (pellets, reach, FALSE);
  report_pins (self, MW_DIAGNOSTIC_PELLET, pellets, _ ("the pellet at %d,%d cannot be reached"),
               ngettext ("%d pellet cannot be reached, the first at %d,%d",
                         "%d pellets cannot be reached, the first at %d,%d",
                         mw_grid_count (pellets)));
}

/* Takes them out of the @ghosts. A gate is a wall to the player alone. */
static void
check_walled_ghosts (MwCheck *self, const MwLevel *level, MwGrid *ghosts)
{
  g_autoptr (MwGrid) walled = mw_grid_new (level->rows, level->cols);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (ghosts, &cell);)
    if (mw_grid_get (level->walls, cell) && mw_level_get_fixture (level, cell) == NULL)
      mw_grid_set (walled, cell, TRUE);
  report_pins (self, MW_DIAGNOSTIC_IN_WALL, walled, _ ("the ghost at %d,%d is inside a wall"),
               ngettext ("%d ghost is inside a wall, the first at %d,%d",
                         "%d ghosts are inside walls, the first at %d,%d", mw_grid_count (walled)));
  mw_grid_fill_mask (ghosts, walled, FALSE);
}

static void
check_ghosts (MwCheck *self, const MwLevel *level, MwGrid *ghosts, const MwGrid *reach)
{
  mw_grid_fill_mask (ghosts, reach, FALSE);
  if (mw_grid_next (ghosts, &MW_NO_CELL) && mw_level_has_fixtures_or_wraps (level)) {
    g_autoptr (MwGrid) hunting_ground = mw_reach_for_ghosts (level, reach);

    mw_grid_fill_mask (ghosts, hunting_ground, FALSE);
  }
  report_pins (self, MW_DIAGNOSTIC_GHOST, ghosts, _ ("the ghost at %d,%d cannot reach the player"),
               ngettext ("%d ghost cannot reach the player, the first at %d,%d",
                         "%d ghosts cannot reach the player, the first at %d,%d",
                         mw_grid_count (ghosts)));
}

static void
check_pins (MwCheck *self, const MwLevel *level, MwDiagnosticKinds kinds, GCancellable *cancellable)
{
  g_autoptr (MwGrid) pellets = find_pins (level, mw_pin_is_pellet);
  g_autoptr (MwGrid) ghosts = find_pins (level, mw_pin_is_ghost);
  g_autoptr (MwGrid) reach = NULL;

  if (ghosts != NULL && wants (kinds, MW_DIAGNOSTIC_IN_WALL))
    check_walled_ghosts (self, level, ghosts);
  if ((pellets == NULL && ghosts == NULL) || !mw_level_is_walkable (level, level->details.start))
    return;
  reach = mw_reach_from (level, level->details.start, cancellable);
  if (pellets != NULL && wants (kinds, MW_DIAGNOSTIC_PELLET))
    check_pellets (self, pellets, reach);
  if (ghosts != NULL && wants (kinds, MW_DIAGNOSTIC_GHOST))
    check_ghosts (self, level, ghosts, reach);
}

static void
check_target (MwCheck *self, const MwLevel *level, GCancellable *cancellable)
{
  g_autofree char *text = NULL;
  MwRange target;

  if (mw_range_parse (mw_level_get_property (level, "target"), &target) && target.is_set &&
      mw_check_rate (self, level, cancellable) &&
      mw_difficulty_miss (&self->difficulty, target) != 0)
    mw_diagnostics_add (self->diagnostics, MW_DIAGNOSTIC_TARGET,
                        _ ("the difficulty %d.%d is outside the level’s target %s"),
                        self->difficulty.tenths / 10, self->difficulty.tenths % 10,
                        text = mw_range_to_text (target));
}

MwCheck *
mw_level_check (const MwLevel *level, const MwGameOptions *project, MwDiagnosticKinds kinds,
                gint64 work, GCancellable *cancellable)
{
  MwCheck *self = g_memdup2 (&(MwCheck){ MW_SOLVABLE, .game = mw_game_options_of (project, level),
                                         .diagnostics = mw_diagnostics_new () },
                             sizeof *self);

  if (wants (kinds, MW_DIAGNOSTIC_VERDICT))
    check_verdict (self, level, cancellable);
  if (self->status == MW_UNDECIDED)
    return self;
  if (wants (kinds, MW_DIAGNOSTIC_RULE))
    check_rules (self, level);
  if (wants (kinds, MW_DIAGNOSTIC_SOFTLOCK) && self->status == MW_SOLVABLE)
    check_softlock (self, level, work, cancellable);
  check_pins (self, level, kinds, cancellable);
  if (wants (kinds, MW_DIAGNOSTIC_SETTING))
    mw_level_check_settings (level, self->diagnostics);
  if (wants (kinds, MW_DIAGNOSTIC_TARGET))
    check_target (self, level, cancellable);
  return self;
}

void
mw_check_free (MwCheck *self)
{
  g_clear_pointer (&self->softlock, mw_softlock_free);
  g_ptr_array_unref (self->diagnostics);
  g_free (self);
}

gboolean
mw_check_rate (MwCheck *self, const MwLevel *level, GCancellable *cancellable)
{
  if (!self->is_rated && self->status == MW_SOLVABLE &&
      mw_difficulty_of (level, MW_PROOF, &self->difficulty, cancellable)) {
    mw_difficulty_ask_bots (&self->difficulty, level, &self->game, cancellable);
    self->is_rated = !g_cancellable_is_cancelled (cancellable);
  }
  return self->is_rated;
}
