/* BFS and DFS on the graph of steps, one visit at a time. They differ only in which end of the
 * frontier is taken. A node is marked when it is pushed and visited when it is popped, so a cell is
 * visited once with each set of keys. */

#pragma once

#include <gio/gio.h>

#include "solve/search/place.h"

typedef struct MwSearch MwSearch;

/* Borrows the @level. */
MwSearch *mw_search_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable);
void mw_search_free (MwSearch *self);

/* Starts again without keys. For BFS, the cost is in proportion to what was last searched. Nothing
 * is visited from a wall. */
void mw_search_begin (MwSearch *self, MwCell from);
/* Borrows @avoided, which may be NULL: cells that BFS, one visit at a time, does not step on. */
void mw_search_begin_at (MwSearch *self, MwPlace from, const MwGrid *avoided);

/* Visits one more place. FALSE when none is left, or when cancelled. */
gboolean mw_search_visit (MwSearch *self, MwPlace *visited);
/* The same for up to @most places, which in BFS are all at one distance. It stops after the @goal.
 * Returns how many there were. */
int mw_search_visit_many (MwSearch *self, MwCell goal, MwCell *visited, int most);
/* Visits places up to and including @goal, and says whether it got there. */
gboolean mw_search_run_to (MwSearch *self, MwCell goal);

/* The last visit and, for BFS, the distance to it. */
MwPlace mw_search_get_place (const MwSearch *self);
int mw_search_get_distance (const MwSearch *self);
/* The cells that the last visit pushed. Returns how many. */
int mw_search_get_pushed (const MwSearch *self, MwCell cells[MW_N_DIRECTIONS]);

/* Moves a marked @place to the one it was pushed from. FALSE at the start. */
gboolean mw_search_step_back (const MwSearch *self, MwPlace *place);
/* Appends the MwPlaces from where the search began to the last visit. The first replaces the last
 * of @walk, which is returned. With NULL, it makes a new array. */
GArray *mw_search_extend_walk (const MwSearch *self, GArray *walk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSearch, mw_search_free)
