/* All the levels of a folder, exported with an index. Errors begin with the file's name. */
#pragma once

#include "formats/guard.h"

typedef struct {
  MwReading *reading;
  /* The file, and the level if the file has several. */
  char *name;
  /* If it could not be read; else the figures are set. */
  GError *error;
  MwFigures figures;
} MwParcel;

typedef struct {
  char *folder;
  char *out;
  /* Of MwParcel, in campaign order. */
  GArray *parcels;
  /* Clauses about the folder, and after writing about the result. */
  GPtrArray *warnings;
} MwDelivery;

/* Reads and rates the levels, on all cores. @edited, which may be NULL, leads from paths to levels
 * that stand in for their files. */
MwDelivery *mw_delivery_new (const char *folder, const char *out, const MwReadOptions *options,
                             GHashTable *edited);
void mw_delivery_free (MwDelivery *self);

/* A line for each level that is unreadable or not solvable, or NULL. */
char *mw_delivery_describe_faults (const MwDelivery *self);
/* Writes nothing unless every file can be made and written, and may be replaced. With a @model,
 * each is a patched copy of that; else it is as @writing says, whose path is not used. */
gboolean mw_delivery_write (MwDelivery *self, const MwWriting *writing, const MwReading *model,
                            gboolean force, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDelivery, mw_delivery_free)
