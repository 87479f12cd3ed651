#include "model/editing/tools/piece.h"

#include <glib/gi18n.h>

gboolean
mw_piece_fits (const MwPiece *self, const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;

  for (int i = 0; i < fixtures->n_names; i++)
    if (fixtures->names[i] == self->fixture.name)
      return TRUE;
  return !mw_piece_takes (self, MW_TAKES_NAME) ||
         (self->fixture.name != NULL && fixtures->n_names < MW_MAX_KEY_NAMES);
}

gboolean
mw_cell_is_vacant (const MwLevel *level, MwCell cell)
{
  return mw_level_contains (level, cell) && !mw_cell_equal (cell, level->details.start) &&
         !mw_cell_equal (cell, level->details.end) && mw_level_find_pin (level, cell) == NULL &&
         mw_level_get_fixture (level, cell) == NULL;
}

char *
mw_cell_describe_fixture (const MwLevel *level, MwCell cell)
{
  static const char *const directions[] = {
    [MW_LEFT] = N_ ("left"), [MW_RIGHT] = N_ ("right"), [MW_UP] = N_ ("up"), [MW_DOWN] = N_ ("down")
  };
  const MwFixture *fixture = mw_level_get_fixture (level, cell);
  const char *label;

  if (fixture == NULL)
    return NULL;
  label = _ (mw_fixture_kind_get_info (fixture->kind).label);
  if (mw_fixture_takes (fixture, MW_TAKES_PARTNER))
    return g_strdup_printf (label, fixture->partner.row, fixture->partner.col);
  if (mw_fixture_takes (fixture, MW_TAKES_DIRECTION))
    return g_strdup_printf (label, _ (directions[fixture->arrow]));
  return mw_fixture_takes (fixture, MW_TAKES_NAME) ? g_strdup_printf (label, fixture->name)
                                                   : g_strdup (label);
}
