#include "model/jobs/game-settings.h"

#include "campaign/remembering.h"
#include "formats/reader.h"

gboolean
mw_game_settings_set_options (MwSession *session, const MwGameOptions *game,
                              gboolean is_for_project, GError **error)
{
  MwDocument *document = mw_session_get_document (session);
  g_autoptr (MwLevel) level = mw_level_copy (mw_document_get_level (document));
  MwGameOptions old;

  if (is_for_project && !mw_project_remember_game (mw_document_get_path (document), game, error))
    return FALSE;
  mw_session_check_project (session);
  old = mw_game_options_of (mw_session_get_project_game (session), level);
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    g_autofree char *value =
        mw_game_options_differ (game, mw_session_get_project_game (session), option)
            ? mw_game_options_dup_value (game, option)
            : NULL;

    if (mw_game_options_differ (game, &old, option) ||
        (is_for_project && mw_level_has_game_option (level, option)))
      mw_level_set_game_option (level, option, value);
  }
  mw_document_apply (document, level);
  return TRUE;
}

gboolean
mw_game_settings_place_ghosts (MwSession *session, const MwLevel *haunted, gboolean is_remembered,
                               GError **error)
{
  MwDocument *document = mw_session_get_document (session);
  g_autoptr (MwReading) reading = mw_document_prepare_reading (document);

  if (is_remembered &&
      !mw_project_remember_ghost_homes (mw_document_get_path (document), haunted, error))
    return FALSE;
  /* The file now reads with them, so a level without other edits has nothing to save. */
  if (is_remembered && !mw_document_is_modified (document) && mw_reading_run (reading, NULL) &&
      mw_level_equal (reading->level, haunted))
    mw_document_reload (document, reading);
  else
    mw_document_apply (document, haunted);
  return TRUE;
}
