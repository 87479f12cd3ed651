/* The rule of movement. Play, the searches and every analysis go by what is stated here. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_PLAYER,
  MW_GHOST
} MwMover;

/* On floor or, for a ghost, on a gate too. */
gboolean mw_level_can_stand (const MwLevel *self, MwMover mover, MwCell cell);

/* Where a step ends. FALSE if it cannot be taken. */
gboolean mw_level_step (const MwLevel *self, MwMover mover, MwKeys keys, MwCell from,
                        MwDirection direction, MwCell *to);
/* The one cell from which such a step could have come, or MW_NO_CELL. */
MwCell mw_level_step_back (const MwLevel *self, MwCell to, MwDirection direction);
/* The key that is picked up on a cell, if it opens anything. */
MwKeys mw_level_get_opener (const MwLevel *self, MwCell cell);

/* The next cell, across the edge if the level wraps; or MW_NO_CELL. */
MwCell mw_level_get_neighbour (const MwLevel *self, MwCell cell, MwDirection direction);
/* The floor next to a cell, whatever arrows and doors say, and a teleporter's way out. */
int mw_level_count_ways (const MwLevel *self, MwCell cell);
/* Whether a floor cell is part of two by two cells of floor. */
gboolean mw_level_is_open_floor (const MwLevel *self, MwCell cell);
/* Whether floor on the edge faces floor across it, whether or not the level wraps that way. */
gboolean mw_level_faces_floor (const MwLevel *self, MwCell cell, MwDirection direction);
gboolean mw_level_is_tunnel_mouth (const MwLevel *self, MwCell cell, MwDirection direction);

/* Tunnel mouths, fixtures and their neighbours. From any other cell, a step goes to the next cell
 * unless that is a wall. */
MwGrid *mw_level_list_special_cells (const MwLevel *self);
/* At most this many pairs of a cell and a set of keys can be reached. */
gint64 mw_level_count_states (const MwLevel *self);

static inline MwWrap
mw_wrap_for (MwDirection direction)
{
  return direction < MW_UP ? MW_WRAP_LEFT_RIGHT : MW_WRAP_TOP_BOTTOM;
}

/* Whether anything stands on the floor, so that a way back may be longer, or missing. A gate does
 * not: to the player it is a wall. */
static inline gboolean
mw_level_has_floor_fixtures (const MwLevel *self)
{
  return self->details.fixtures->is_any_on_floor;
}

/* Whether a step may be impossible to take back. */
static inline gboolean
mw_level_can_trap (const MwLevel *self)
{
  return self->details.fixtures->can_trap;
}

/* Whether the walls alone decide where the player can go. */
static inline gboolean
mw_level_is_plain (const MwLevel *self)
{
  return self->details.wrap == MW_WRAP_NONE && !mw_level_has_floor_fixtures (self);
}
