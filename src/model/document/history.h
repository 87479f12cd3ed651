/* Unlimited undo and redo. */
#pragma once

#include "core/edit.h"

typedef struct MwHistory MwHistory;

MwHistory *mw_history_new (void);
void mw_history_free (MwHistory *self);

/* Takes an edit that has been made, and forgets those that could be redone. */
void mw_history_push (MwHistory *self, MwEdit *edit);

gboolean mw_history_can_undo (const MwHistory *self);
gboolean mw_history_can_redo (const MwHistory *self);
void mw_history_undo (MwHistory *self, MwLevel *level);
void mw_history_redo (MwHistory *self, MwLevel *level);

/* Names the current state: 0 at first, and the same again whenever undo or redo returns to it. */
guint64 mw_history_get_position (const MwHistory *self);
/* When the edit was made that undo, or else redo, would take next; 0 if there is none. */
gint64 mw_history_get_time (const MwHistory *self, gboolean is_undo);
