/* The difference between two states of a level, which can be applied in either direction. */
#pragma once

#include "core/level.h"

typedef struct MwEdit MwEdit;

/* NULL if the levels are equal. */
MwEdit *mw_edit_new (const MwLevel *before, const MwLevel *after);
void mw_edit_free (MwEdit *self);

/* Turns the level before the edit into the one after it, or the reverse. */
void mw_edit_toggle (MwEdit *self, MwLevel *level);
