/* BFS and DFS, one visit at a time. They differ only in which end of the frontier is taken. A cell
 * is marked when it is pushed and visited when it is popped. */
#pragma once

#include <gio/gio.h>

#include "solve/place.h"

typedef struct MwSearch MwSearch;

/* Borrows the @level. One that is not plain is handed to an MwRuleSearch. */
MwSearch *mw_search_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable);
void mw_search_free (MwSearch *self);

/* Starts again, at a cost in proportion to the area last searched. Nothing is visited from a wall.
 */
void mw_search_begin (MwSearch *self, MwCell from);

/* Visits one more cell. FALSE when none is left, or when cancelled. */
gboolean mw_search_visit (MwSearch *self, MwCell *visited);

/* The same for up to @most cells, which in BFS are all at one distance. It stops after the @goal.
 * Returns how many there were. */
int mw_search_visit_many (MwSearch *self, MwCell goal, MwCell *visited, int most);

/* Visits cells up to and including @goal, and says whether it got there. */
gboolean mw_search_run_to (MwSearch *self, MwCell goal);

/* For BFS, the distance to the cell visited last. */
int mw_search_get_distance (const MwSearch *self);

/* The cells that the last visit pushed. Returns how many. */
int mw_search_get_pushed (const MwSearch *self, MwCell cells[MW_N_DIRECTIONS]);
/* The last visit. */
MwPlace mw_search_get_place (const MwSearch *self);
/* Moves a marked @place to the one it was pushed from. FALSE at the start. */
gboolean mw_search_step_back (const MwSearch *self, MwPlace *place);
/* The MwCells from the start to the last visit, with both ends. */
GArray *mw_search_get_route (const MwSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSearch, mw_search_free)
