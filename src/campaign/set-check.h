/* What can only be said of several levels together. Each function is called with them in turn, and
 * adds what it finds to the @diagnostics. */
#pragma once

#include "campaign/level-entry.h"

typedef struct MwSetCheck MwSetCheck;

MwSetCheck *mw_set_check_new (void);
void mw_set_check_free (MwSetCheck *self);

/* Call it in the order of the files' paths, so that the same one of two is blamed everywhere. */
void mw_set_check_find_repeat (MwSetCheck *self, MwLevelEntry *entry, GPtrArray *diagnostics);
/* Call it in campaign order. The first level of another @folder begins afresh. */
void mw_set_check_find_drop (MwSetCheck *self, const char *folder, MwLevelEntry *entry,
                             GPtrArray *diagnostics);

/* The MwLevelEntries in the order for finding repeats. Borrows them. */
GPtrArray *mw_set_check_sort (GPtrArray *entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSetCheck, mw_set_check_free)
