/* Turns a file's lists into sheets, whose symbols are the legend's values for them. From there on
 * they are read, studied and edited as any grid is. */
#pragma once

#include "formats/lists/list.h"
#include "formats/reading.h"

/* Walls, gates and the like share a level's own sheet. Any other list lies over that. */
gboolean mw_lists_is_ground (const MwLegend *legend, const char *value);

/* The rows and columns that the first of its values to give any gives; or empty. */
MwRect mw_lists_get_frame (const MwLegend *legend);

/* Sets the `lists` of the reading's new contents. */
gboolean mw_lists_gather (MwReading *reading, GError **error);
/* The same for a file whose walls are a grid, and which can so have no list of ground. */
gboolean mw_lists_gather_beside_grid (MwReading *reading, GError **error);
/* Those that a @value names, or NULL. */
const GPtrArray *mw_lists_get_all (const MwReading *reading, const char *value);
/* Sets the @list of that @value that goes with the file's @nth level, or NULL if it has none. */
gboolean mw_lists_choose (MwReading *reading, const char *value, guint nth, const MwList **list,
                          GError **error);

/* A later one of the @lists covers an earlier one. Notes what lies outside the @bounds. */
MwSheet *mw_lists_draw (MwReading *reading, GPtrArray *lists, MwRect bounds, GError **error);
