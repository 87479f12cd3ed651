/* Grids and lists that a program or JSON keeps beside a level's walls, and that a legend names:
 * "treat=layer:dots:1" or "treat=list:dots:xy". Each is read on its own, and laid over the level.
 */
#pragma once

#include "formats/reading.h"

/* Of patterns such as "dots" or "dots*". The @legend may be NULL. */
GPtrArray *mw_overlays_list_patterns (const MwLegend *legend);
gboolean mw_overlays_match (const GPtrArray *patterns, const char *name);

/* Has the @overlay take the sheet of the grid with that @index. */
typedef gboolean (*MwOverlayReader) (MwReading *overlay, guint index, GError **error);

/* Adds to the reading's level, which is the file's @nth, what its overlays hold. The @names are
 * those of all grids in the file that match a pattern. Its lists must have been gathered. */
gboolean mw_overlays_read (MwReading *reading, guint nth, const GPtrArray *names,
                           MwOverlayReader read, GError **error);
