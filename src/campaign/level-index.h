/* The file "index.json", which lists an exported campaign for the game. Its checksums tell which
 * files a later export may replace. */
#pragma once

#include "core/file-batch.h"
#include "solve/rating/figures.h"
#include "solve/record/record.h"

#define MW_INDEX_FILE "index.json"

typedef struct MwLevelIndex MwLevelIndex;

/* Without @force, fails with MW_ERROR_WOULD_DESTROY if the file at @path holds more than an
 * index. The error begins with that. */
MwLevelIndex *mw_level_index_new (const char *path, gboolean force, GError **error);
void mw_level_index_free (MwLevelIndex *self);

/* Whether the index that is there has a checksum for the @file, and whether that is of these
 * @contents. Levels that share a file go by their names in it. */
gboolean mw_level_index_has_checksum (const MwLevelIndex *self, const char *file);
gboolean mw_level_index_vouches_for (const MwLevelIndex *self, const char *file, GBytes *contents);

/* Whether any of its checksums is of these @contents. Each vouches only once. */
gboolean mw_level_index_claim (MwLevelIndex *self, GBytes *contents);

/* Another file of the level that is added next. */
void mw_level_index_add_companion (MwLevelIndex *self, const char *file, GBytes *contents);
/* The @part is the level's name in a file that holds several, or NULL. */
void mw_level_index_add (MwLevelIndex *self, const char *file, const char *part, GBytes *contents,
                         const MwLevel *level, const MwFigures *figures, const MwRecord *record);
/* Has the @batch write it. Warns of the files that it listed before, and that are still there. */
void mw_level_index_finish (MwLevelIndex *self, MwFileBatch *batch, GPtrArray *warnings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelIndex, mw_level_index_free)
