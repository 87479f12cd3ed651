#include "model/editing/tools/piece.h"

#include <glib/gi18n.h>

MwFixture
mw_piece_to_fixture (const MwPiece *self, MwCell cell)
{
  G_STATIC_ASSERT (MW_PIECE_DOOR - MW_PIECE_GATE == MW_DOOR);
  return (MwFixture){
    .cell = cell, .kind = self->kind - MW_PIECE_GATE, .arrow = self->arrow, .name = self->name
  };
}

gboolean
mw_piece_fits (const MwPiece *self, const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;

  for (int i = 0; i < fixtures->n_names; i++)
    if (fixtures->names[i] == self->name)
      return TRUE;
  return !mw_piece_is_named (self) || (self->name != NULL && fixtures->n_names < MW_MAX_KEY_NAMES);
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
  static const char *const arrows[] = { N_ ("One way, left"), N_ ("One way, right"),
                                        N_ ("One way, up"), N_ ("One way, down") };
  const MwFixture *fixture = mw_level_get_fixture (level, cell);

  if (fixture == NULL)
    return NULL;
  if (fixture->kind == MW_TELEPORTER)
    return g_strdup_printf (_ ("Teleporter to %d,%d"), fixture->partner.row, fixture->partner.col);
  if (fixture->kind == MW_KEY || fixture->kind == MW_DOOR)
    return g_strdup_printf (fixture->kind == MW_KEY ? _ ("Key “%s”") : _ ("Door “%s”"),
                            fixture->name);
  return g_strdup (fixture->kind == MW_GATE ? _ ("Gate") : _ (arrows[fixture->arrow]));
}
