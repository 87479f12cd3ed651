/* The side panel: the score and its reasons, the target, house rules and what to mark. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_DIFFICULTY_PANEL (mw_difficulty_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwDifficultyPanel, mw_difficulty_panel, MW, DIFFICULTY_PANEL, AdwBin)

/* It follows the bots by itself, but must be told of a new analysis. */
void mw_difficulty_panel_update (MwDifficultyPanel *self);

/* @session may be NULL. */
void mw_difficulty_panel_set_session (MwDifficultyPanel *self, MwSession *session);
