/* One open level, and everything that follows it. Its parts last as long as it does.
 *
 * Properties, all read-only:
 *   title (string)       Its name, marked if it is modified or recovered.
 *   path (string)        Of its file, or NULL.
 *   modified (boolean)
 *   mode (uint MwMode)   Notified again whenever the game or the playback is replaced.
 *   export (pointer)     As mw_session_get_export().
 */
#pragma once

#include "model/document/draft.h"
#include "model/document/export.h"
#include "model/document/monitor.h"
#include "model/document/skin.h"
#include "model/editing/reviser.h"
#include "model/play/playback.h"
#include "model/play/runner.h"
#include "model/solving/analyst.h"
#include "model/solving/solver.h"
#include "model/solving/variant-search.h"

typedef enum {
  MW_MODE_EDITING,
  MW_MODE_WATCHING,
  MW_MODE_PLAYING
} MwMode;

#define MW_TYPE_SESSION (mw_session_get_type ())
G_DECLARE_FINAL_TYPE (MwSession, mw_session, MW, SESSION, GObject)

/* Takes @prepared, which may be NULL. */
MwSession *mw_session_new (MwDocument *document, MwConnectivity *prepared);
MwSession *mw_session_new_recovered (MwDraft *draft);

MwDocument *mw_session_get_document (MwSession *self);
const MwLevel *mw_session_get_level (MwSession *self);
MwDraft *mw_session_get_draft (MwSession *self);
MwMonitor *mw_session_get_monitor (MwSession *self);
MwSkin *mw_session_get_skin (MwSession *self);
MwEditor *mw_session_get_editor (MwSession *self);
MwSelection *mw_session_get_selection (MwSession *self);
MwReviser *mw_session_get_reviser (MwSession *self);
MwSolver *mw_session_get_solver (MwSession *self);
MwAnalyst *mw_session_get_analyst (MwSession *self);
MwPlaytester *mw_session_get_playtester (MwSession *self);
MwRunner *mw_session_get_runner (MwSession *self);
MwVariantSearch *mw_session_get_variant_search (MwSession *self, gboolean is_campaign);

/* Until it is saved. */
gboolean mw_session_is_recovered (MwSession *self);

/* A session that is not shown is not played, watched or analysed, and has no overlays. */
void mw_session_set_shown (MwSession *self, gboolean is_shown);
gboolean mw_session_is_shown (MwSession *self);
void mw_session_set_overlays (MwSession *self, MwParts overlays);

/* For mw_game_options_of(). */
const MwGameOptions *mw_session_get_project_game (MwSession *self);
/* Reads those again, and rates the level again if they have changed. */
void mw_session_check_project (MwSession *self);
/* By the bots or by shape. FALSE while it is being worked out, and if the level has none. */
gboolean mw_session_get_difficulty (MwSession *self, MwDifficulty *difficulty);

MwMode mw_session_get_mode (MwSession *self);
void mw_session_edit (MwSession *self);
/* Watches the one search whose overlay is on, else BFS. */
void mw_session_watch (MwSession *self);
/* Starts a new game, which without ghosts is always stepwise. FALSE if the level has no start. */
gboolean mw_session_play (MwSession *self, gboolean is_stepwise);
/* NULL in the other modes. */
MwPlayback *mw_session_get_playback (MwSession *self);
const MwGame *mw_session_get_game (MwSession *self);

/* The last export, or NULL. It is remembered under the level's path. */
const MwExport *mw_session_get_export (MwSession *self);
void mw_session_set_export (MwSession *self, const MwExport *export);
