/* Keeps a write from destroying what it does not put back. */
#pragma once

#include "formats/format.h"

/* What the writer knows about the file that it may be about to replace. All of it is optional. */
typedef struct {
  /* The user has agreed to lose whatever is there. */
  gboolean force;
  /* The file's stamp when the level was read from it or saved to it; "" if that is not known. */
  const char *stamp;
  /* Of what was last exported to it. */
  const char *checksum;
  /* No .maze file is to be replaced, since what is written has nothing to do with it. */
  gboolean spares_levels;
  /* The level that is written. A .maze file is then replaced only if that keeps its locks, and what
   * the designer has written at its head. */
  const MwLevel *successor;
  /* Is looked at for the last time before the file is replaced. */
  GCancellable *cancellable;
} MwGuard;

/* Whether writing what a file was read as gives all of that file back. */
gboolean mw_guard_is_export (const MwReading *reading);
char *mw_guard_checksum (GBytes *contents);

/* Fails with MW_ERROR_WOULD_DESTROY unless the file is missing, blank, an untouched export, or a
 * .maze file that another is to replace. */
gboolean mw_guard_check (const MwGuard *self, const MwWriting *writing, GBytes *contents,
                         GError **error);
