/* The file "levels.order", which gives a folder's levels in the designer's order, one path on a
 * line. Renaming the levels instead would break a game's references to them. */
#pragma once

#include <glib.h>

gboolean mw_level_order_exists (const char *folder);

/* Puts the @paths of the folder's levels in that order. Those that it does not name come last, by
 * name. */
void mw_level_order_apply (const char *folder, GPtrArray *paths);

/* Lines that name none of the @paths, such as a level on another branch, stay where they are. */
gboolean mw_level_order_write (const char *folder, const GPtrArray *paths, GError **error);
