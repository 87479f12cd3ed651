/* The file "levels.order", which gives a folder's levels in the designer's order, one path on a
 * line. Renaming the levels instead would break a game's references to them. */
#pragma once

#include <glib.h>

#define MW_ORDER_FILE "levels.order"

gboolean mw_level_order_exists (const char *folder);

/* Puts the @paths of the folder's levels in that order. Those that it does not name come last, by
 * name. */
void mw_level_order_apply (const char *folder, GPtrArray *paths);

/* Lines that name none of the @paths, such as a level on another branch, stay where they are. */
gboolean mw_level_order_write (const char *folder, const GPtrArray *paths, GError **error);

/* The paths that it names and that are not there. NULL if it cannot be read. */
GPtrArray *mw_level_order_list_missing (const char *folder, GError **error);
/* Puts @new_path on the line of @path or, if it is NULL, takes that line out. */
gboolean mw_level_order_replace (const char *folder, const char *path, const char *new_path,
                                 GError **error);
