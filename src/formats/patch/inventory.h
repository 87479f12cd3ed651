/* What each cell of a level holds, as numbers that can be compared with what a file's values mean.
 */
#pragma once

#include "formats/legend.h"

/* An MwMeaning. A level's teleporter has its partner's cell for the `pair`. */
typedef guint32 MwCode;

#define MW_CODE_FLOOR ((MwCode) MW_FLOOR)
#define MW_CODE_WALL ((MwCode) MW_WALL)

MwCode mw_code_of (MwMeaning meaning);
MwCode mw_code_of_fixture (const MwFixture *fixture);
/* Floor, for a fixture. */
MwMeaning mw_code_get_meaning (MwCode self);
gboolean mw_code_is_fixture (MwCode self);
gboolean mw_code_is_paired (MwCode self);
/* The code of its pin alone, or 0. */
MwCode mw_code_get_pin (MwCode self);
/* Such as "a treat", for a @cell of @level that holds it. */
char *mw_code_describe (MwCode self, const MwLevel *level, MwCell cell);

typedef struct {
  MwCell cell;
  MwCode code;
} MwEntry;

/* By cell, then by code. */
int mw_entry_compare (gconstpointer a, gconstpointer b);
/* The place of the first one that is not before @cell, in a sorted array of things that begin as an
 * MwEntry does. */
guint mw_entries_seek (GArray *entries, MwCell cell);

typedef struct {
  const MwLevel *level;
  /* The pins and fixtures, sorted. */
  GArray *extras;
} MwInventory;

MwInventory mw_inventory_of (const MwLevel *level);
void mw_inventory_clear (MwInventory *self);
/* Replaces @codes by the cell's: first its ground, even if that is floor, then its pins and
 * fixture. */
void mw_inventory_list (const MwInventory *self, MwCell cell, GArray *codes);
MwGrid *mw_inventory_find_changes (const MwLevel *a, const MwLevel *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwInventory, mw_inventory_clear)
