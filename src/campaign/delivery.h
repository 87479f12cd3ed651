/* All the levels of a folder, exported with an index. Errors begin with the file's name. */
#pragma once

#include "campaign/level-entry.h"
#include "formats/guard.h"

typedef struct {
  const char *folder;
  /* A folder; or NULL, if the levels go `into` a file: see joining.h. */
  const char *out;
  /* With a model, each file is a patched copy of that; else it is as `writing` says, whose path is
   * not used. */
  const MwReading *model;
  const MwWriting *writing;
  const MwReadOptions *options;
  /* As for mw_level_iter_new(). */
  GHashTable *edited;
  GCancellable *cancellable;
  const char *into;
} MwDeliveryRequest;

typedef struct {
  MwDeliveryRequest request;
  /* Of MwLevelEntry, in campaign order. */
  GPtrArray *entries;
  /* Clauses about what was written. */
  GPtrArray *notes;

  /*< private >*/
  MwFigures *figures;
  MwRecord **records;
} MwDelivery;

/* Checks the levels as `check` does, and again as their files will hold them, on all cores. Borrows
 * what the @request points to. Fails only if there are no levels, or if it is cancelled. */
MwDelivery *mw_delivery_new (MwDeliveryRequest request, GError **error);
void mw_delivery_free (MwDelivery *self);

/* Of all the levels' diagnostics. */
int mw_delivery_count (const MwDelivery *self, MwSeverity severity);
/* Whether every level could be read. Only then can they be written. */
gboolean mw_delivery_is_readable (const MwDelivery *self);
/* One level in a @model. What there is to say of it is noted under that @name. */
MwPatch *mw_delivery_patch (MwDelivery *self, const MwLevelEntry *entry, const char *name,
                            const MwReading *model, GError **error);
/* Writes nothing unless every file can be made and written, and may be replaced. */
gboolean mw_delivery_write (MwDelivery *self, gboolean force, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDelivery, mw_delivery_free)
