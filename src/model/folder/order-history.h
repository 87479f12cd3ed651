/* Undo and redo for the order of a folder's levels. */
#pragma once

#include <glib.h>

typedef struct MwOrderHistory MwOrderHistory;

MwOrderHistory *mw_order_history_new (void);
void mw_order_history_free (MwOrderHistory *self);

/* Remembers the @paths as they were before a change, and forgets what could be redone. */
void mw_order_history_push (MwOrderHistory *self, GPtrArray *paths);
void mw_order_history_rename (MwOrderHistory *self, const char *path, const char *new_path);

/* As mw_history_get_time(). */
gint64 mw_order_history_get_time (const MwOrderHistory *self, gboolean is_undo);
/* Sorts the folder's present @paths as they were before or after that step. Those that it did not
 * have then come last. */
void mw_order_history_step (MwOrderHistory *self, gboolean is_undo, GPtrArray *paths);
