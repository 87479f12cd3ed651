/* Grids and lists that a program or JSON keeps beside a level's walls, and that a legend names:
 * "treat=layer:dots:1" or "treat=list:dots:xy". Each is read on its own, and laid over the level.
 */
#pragma once

#include "formats/reading.h"

#define MW_LAYER_PREFIX "layer:"

/* What follows the @prefix in the values of the @legend, which may be NULL: patterns such as "dots"
 * or "dots*". */
GPtrArray *mw_overlays_list_patterns (const MwLegend *legend, const char *prefix);
gboolean mw_overlays_match (const GPtrArray *patterns, const char *name);

/* A reading without a source, whose legend has the values that follow that prefix and pattern. */
MwReading *mw_overlay_new (const MwReading *reading, const char *prefix, const char *pattern,
                           GError **error);
/* Takes an @overlay that has been read and given a `layer`, and adds what it holds to the level. */
gboolean mw_overlay_add (MwReading *reading, MwReading *overlay, GError **error);

/* Has the @overlay take the sheet of the grid with that @index. */
typedef gboolean (*MwOverlayReader) (MwReading *overlay, guint index, GError **error);

/* Adds to the reading's level, which is the file's @nth, what its overlays hold. The @names are
 * those of all grids in the file that match a pattern. Its lists must have been gathered. */
gboolean mw_overlays_read (MwReading *reading, guint nth, const GPtrArray *names,
                           MwOverlayReader read, GError **error);
