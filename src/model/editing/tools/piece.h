/* The things of the game that one tool places: two kinds of pin, and the fixtures. */
#pragma once

#include "core/level.h"

typedef struct {
  /* MW_GHOST_NAME or MW_PELLET_NAME, or NULL for the fixture. */
  const char *pin;
  /* Its kind, arrow and name. */
  MwFixture fixture;
} MwPiece;

static inline gboolean
mw_piece_takes (const MwPiece *self, MwFixtureArgument argument)
{
  return self->pin == NULL && mw_fixture_takes (&self->fixture, argument);
}

/* Whether the level has room for its name, if it needs one. */
gboolean mw_piece_fits (const MwPiece *self, const MwLevel *level);
/* Whether there is no marker, pin or fixture on a cell of the level. */
gboolean mw_cell_is_vacant (const MwLevel *level, MwCell cell);

/* Such as "Teleporter to 3,4"; or NULL. */
char *mw_cell_describe_fixture (const MwLevel *level, MwCell cell);
