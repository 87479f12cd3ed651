/* Stores what the designer says about the game, in the level or in its project. */
#pragma once

#include "model/session.h"

/* Makes @game the options in force. For the project, the level must have a file, and gives up its
 * own options. */
gboolean mw_game_settings_set_options (MwSession *session, const MwGameOptions *game,
                                       gboolean is_for_project, GError **error);
/* @haunted is the session's level with ghosts added. Remembering them needs a file. */
gboolean mw_game_settings_place_ghosts (MwSession *session, const MwLevel *haunted,
                                        gboolean is_remembered, GError **error);
