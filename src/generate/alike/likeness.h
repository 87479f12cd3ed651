/* Makes levels of the same kind as one example, whatever that kind is.
 *
 * A cell and its eight neighbours form a pattern: a straight corridor, a corner, a dead end, the
 * side of a thick wall, the tip of a thin one. How often each pattern occurs says nearly all about
 * a level's look. So a variant begins as a copy of the example, and corridors are dug and filled at
 * random. A change that brings the counts further from the example's is taken less and less often
 * (simulated annealing). Patterns that the game could not draw never appear at all. */
#pragma once

#include "core/random.h"
#include "solve/layout/terrain.h"

/* In cells. Each change that is taken costs a flood of the level. */
#define MW_LARGEST_LIKENESS (100 * 100)

typedef struct MwLikeness MwLikeness;

/* Locked cells stay. Of those in @rooms, no shape is used elsewhere. @art may be NULL. Variants
 * have exactly @n_treats if that can be done; if it is negative, about as many as the example.
 * With @is_loose, they may have walls of shapes and sizes that the example had no room to show. */
MwLikeness *mw_likeness_new (const MwLevel *example, const MwGrid *rooms, const MwArtUse *art,
                             int n_treats, gboolean is_loose);
void mw_likeness_free (MwLikeness *self);

/* Of its example. */
gboolean mw_likeness_is_dotted (const MwLikeness *self);

/* All are for any thread. The @similarity runs from 0 to 100. */
MwLevel *mw_likeness_draw (const MwLikeness *self, int similarity, MwRandom *random);
/* In how many walls two levels of one set should differ, so that a player tells them apart. */
int mw_likeness_get_spacing (const MwLikeness *self, int similarity);
/* Makes one change to a level that it drew. FALSE if it found none. */
gboolean mw_likeness_mutate (const MwLikeness *self, MwLevel *level, MwRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLikeness, mw_likeness_free)
