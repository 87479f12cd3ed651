#include "solve/judging/warnings.h"

#include <glib/gi18n.h>

#include "core/movement.h"
#include "core/range.h"
#include "solve/chase/game-options.h"
#include "solve/reach.h"
#include "solve/rules.h"

typedef gboolean (*PinTest) (const MwPin *pin);

/* Counts the pins of a kind that are not on @cells, which may be NULL, and gives the first. */
static int
count_pins_off (const MwLevel *level, PinTest is_of_kind, const MwGrid *cells, MwCell *first)
{
  int count = 0;

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (is_of_kind (pin) && (cells == NULL || !mw_grid_get (cells, pin->cell)) && count++ == 0)
      *first = pin->cell;
  }
  return count;
}

void
mw_warn_of_softlock (GPtrArray *warnings, const MwSoftlock *softlock)
{
  if (softlock != NULL && softlock->exists == MW_UNKNOWN)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("whether a player can get stuck is beyond the limit on work")));
  if (softlock != NULL && softlock->exists == MW_YES) {
    MwCell cell = mw_softlock_get_point_of_no_return (softlock);

    g_ptr_array_add (
        warnings, g_strdup_printf (_ ("a player can get stuck from %d,%d on"), cell.row, cell.col));
  }
}

void
mw_warn_of_pins (GPtrArray *warnings, const MwLevel *level, GCancellable *cancellable)
{
  g_autoptr (MwGrid) reach = NULL;
  g_autoptr (MwGrid) hunting_ground = NULL;
  MwCell first = MW_NO_CELL;
  int count;

  if (!mw_level_is_walkable (level, level->details.start) ||
      count_pins_off (level, mw_pin_is_pellet, NULL, &first) +
              count_pins_off (level, mw_pin_is_ghost, NULL, &first) ==
          0)
    return;
  reach = mw_reach_from (level, level->details.start, cancellable);
  count = count_pins_off (level, mw_pin_is_pellet, reach, &first);
  if (count == 1)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("the pellet at %d,%d cannot be reached"),
                                                first.row, first.col));
  else if (count > 1)
    g_ptr_array_add (
        warnings,
        g_strdup_printf (ngettext ("%d pellet cannot be reached, the first at %d,%d",
                                   "%d pellets cannot be reached, the first at %d,%d", count),
                         count, first.row, first.col));
  if (count_pins_off (level, mw_pin_is_ghost, reach, &first) == 0)
    return;
  hunting_ground = mw_level_has_fixtures_or_wraps (level) ? mw_reach_for_ghosts (level, reach)
                                                          : mw_grid_copy (reach);
  count = count_pins_off (level, mw_pin_is_ghost, hunting_ground, &first);
  if (count == 1)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("the ghost at %d,%d cannot reach the player"),
                                                first.row, first.col));
  else if (count > 1)
    g_ptr_array_add (
        warnings,
        g_strdup_printf (ngettext ("%d ghost cannot reach the player, the first at %d,%d",
                                   "%d ghosts cannot reach the player, the first at %d,%d", count),
                         count, first.row, first.col));
}

void
mw_warn_of_keys (GPtrArray *warnings, const MwLevel *level, int tenths)
{
  g_auto (GStrv) rules = mw_rules_list (level);
  g_autofree char *range = NULL;
  const char *text = mw_level_get_key (level, "target");
  g_autoptr (GError) error = NULL;
  MwRange target;

  for (char **rule = rules; *rule != NULL; rule++)
    if (**rule != '\0' && !g_strv_contains (mw_rule_names, *rule))
      g_ptr_array_add (warnings, g_strdup_printf (_ ("the rule “%s” is not understood"), *rule));
  if (!mw_game_options_apply (&(MwGameOptions){ 0 }, mw_level_get_key (level, MW_GAME_OPTIONS_KEY),
                              &error))
    g_ptr_array_add (warnings, g_strconcat (MW_GAME_OPTIONS_KEY ": ", error->message, NULL));
  if (!mw_range_parse (text, &target))
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("the target “%s” is not a range such as 40..60"), text));
  else if (tenths >= 0 && mw_range_miss (target, tenths / 10.0) != 0)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("the difficulty %d.%d is outside the level’s target %s"),
                                      tenths / 10, tenths % 10, range = mw_range_to_text (target)));
}

void
mw_warn_of_rules (GPtrArray *warnings, const MwLevel *level)
{
  int counts[MW_N_RULES];

  mw_rules_check (level, counts, NULL);
  for (MwRule rule = 0; rule < MW_N_RULES; rule++)
    if (counts[rule] > 0)
      g_ptr_array_add (warnings,
                       g_strdup_printf (ngettext ("%d cell breaks the rule %s",
                                                  "%d cells break the rule %s", counts[rule]),
                                        counts[rule], mw_rule_names[rule]));
}
