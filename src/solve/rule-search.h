/* BFS and DFS over cells and the keys in hand, by the rule of movement. A cell is visited once with
 * each set of keys. The functions work as those of MwSearch. */
#pragma once

#include <gio/gio.h>

#include "solve/place.h"

typedef struct MwRuleSearch MwRuleSearch;

/* Borrows the @level. */
MwRuleSearch *mw_rule_search_new (const MwLevel *level, MwAlgorithm algorithm,
                                  GCancellable *cancellable);
void mw_rule_search_free (MwRuleSearch *self);

/* Borrows @avoided, cells that no step may end on, which may be NULL. */
void mw_rule_search_begin (MwRuleSearch *self, MwPlace from, const MwGrid *avoided);
gboolean mw_rule_search_visit (MwRuleSearch *self, MwPlace *visited);
int mw_rule_search_get_distance (const MwRuleSearch *self);
int mw_rule_search_get_pushed (const MwRuleSearch *self, MwCell cells[MW_N_DIRECTIONS]);
gboolean mw_rule_search_step_back (const MwRuleSearch *self, MwPlace *place);
/* Appends the MwPlaces from where the search began to @to. The first replaces the last of @walk. */
void mw_rule_search_extend_walk (const MwRuleSearch *self, MwPlace to, GArray *walk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRuleSearch, mw_rule_search_free)
