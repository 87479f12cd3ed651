/* What kind of level it is, in a few figures. */
#pragma once

#include "core/symmetry.h"

typedef struct {
  /* The rectangle around the floor that the player reaches, and the symmetry that the level states
   * or has within it. A few cells may break that. */
  MwRect box;
  MwSymmetry symmetry;
  gboolean is_exactly_symmetric;
  /* The usual one of the walls inside the box, from 1 to 3; 0 if it has none. */
  int thickness;
  int n_floor;
  int n_dead_ends;
  int n_loops;
  /* Floor that is part of two by two cells of floor. */
  int n_open;
  int n_treats;
  /* Some games have a dot only on every other cell. This has a bit for each of the four kinds of
   * cell, by odd or even row and column, that is left out; and the floor of the other kinds is
   * counted. */
  guint skipped_phases;
  int n_dot_places;
  /* Pairs of gaps that face each other, whether or not the level wraps. */
  int n_tunnels;
} MwProfile;

/* Of a very large level, it is that of a corner. */
MwProfile mw_profile_of (const MwLevel *level);

/* So small a level is symmetric by chance, and has no room to show all that its game allows. */
static inline gboolean
mw_profile_is_tiny (const MwProfile *self)
{
  return self->box.rows * self->box.cols < 9 * 9;
}

/* Whether treats lie in its corridors as dots do, and are not placed one by one. */
static inline gboolean
mw_profile_is_dotted (const MwProfile *self)
{
  return 2 * self->n_treats > self->n_dot_places;
}

static inline int
mw_profile_get_phase (MwCell cell)
{
  return cell.row % 2 * 2 + cell.col % 2;
}

static inline gboolean
mw_profile_is_dot_place (const MwProfile *self, MwCell cell)
{
  return !(self->skipped_phases >> mw_profile_get_phase (cell) & 1);
}

/* The differences in dead ends, loops and open floor, in percent of the floor. Another thickness
 * counts as 10. */
double mw_profile_measure_distance (const MwProfile *self, const MwProfile *other);
/* Such as "mirrored, walls 2 thick, no dead ends, 23 loops". */
char *mw_profile_describe (const MwProfile *self);

/* As mw_symmetry_reflect_cell(), within the box. */
int mw_profile_reflect (const MwProfile *self, MwCell cell, MwCell images[MW_MAX_IMAGES]);
