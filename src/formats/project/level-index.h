/* The file "index.json", which lists an exported campaign for the game. Errors begin with its path.
 */
#pragma once

#include "solve/figures.h"

#define MW_INDEX_FILE "index.json"

typedef struct MwLevelIndex MwLevelIndex;

/* Without @force, fails with MW_ERROR_WOULD_DESTROY if the file in @folder holds more than an
 * index. */
MwLevelIndex *mw_level_index_new (const char *folder, gboolean force, GError **error);
void mw_level_index_free (MwLevelIndex *self);

void mw_level_index_add (MwLevelIndex *self, const char *file, const MwLevel *level,
                         const MwFigures *figures);
/* Warns of the files that it listed before, and that are still there. */
gboolean mw_level_index_write (MwLevelIndex *self, GPtrArray *warnings, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelIndex, mw_level_index_free)
