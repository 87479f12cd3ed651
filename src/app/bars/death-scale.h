/* The strip that says what the colours of Show Where Bots Die stand for. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_DEATH_SCALE (mw_death_scale_get_type ())
G_DECLARE_FINAL_TYPE (MwDeathScale, mw_death_scale, MW, DEATH_SCALE, AdwBin)

/* It is shown while the @action's state is TRUE and bots play the level. */
void mw_death_scale_set_action (MwDeathScale *self, GAction *action);
/* @session may be NULL. */
void mw_death_scale_set_session (MwDeathScale *self, MwSession *session);
