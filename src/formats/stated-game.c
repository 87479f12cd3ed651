#include "formats/stated-game.h"

const char *const mw_stated_time_names[] = { "record-seconds", "gold-seconds", "silver-seconds",
                                             "bronze-seconds", NULL };

guint
mw_stated_game_list (const MwLevel *level, const MwGameOptions *project, MwGameOptions *game)
{
  MwGameOptions defaults = mw_game_options_of (NULL, NULL);
  gboolean is_stated = mw_level_has_ghosts (level);
  guint options = (1U << MW_N_GAME_OPTIONS) - 1;

  *game = mw_game_options_of (project, level);
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++)
    is_stated |= mw_game_options_differ (game, &defaults, option);
  if (game->values[MW_GAME_GHOST_COUNT] == MW_ONE_GHOST_PER_PIN)
    options &= ~(1U << MW_GAME_GHOST_COUNT);
  return is_stated ? options : 0;
}

void
mw_stated_game_take (MwReading *reading, const char *name, const char *value)
{
  MwGameOptions project = mw_game_options_of (mw_project_get_game (reading->project), NULL);
  MwGameOptions stated = project;
  int option = mw_game_option_find (name);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  if (option < 0)
    return;
  if (!mw_game_options_set (&stated, name, value, &error))
    mw_reading_note (reading, "%s", error->message);
  else if (mw_game_options_differ (&stated, &project, option))
    mw_level_set_game_option (reading->level, option,
                              text = mw_game_options_dup_value (&stated, option));
}

const MwRecord *
mw_writing_get_record (const MwWriting *writing, const MwLevel *level, MwRecord **owned)
{
  MwGameOptions game = mw_game_options_of (writing->project, level);

  return writing->record != NULL ? writing->record : (*owned = mw_record_find (level, &game, NULL));
}

char *
mw_stated_time_dup (const MwRecord *record, int index)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  double seconds = index == 0 ? record->seconds : record->medals[index - 1];

  return g_strdup (g_ascii_formatd (number, sizeof number, "%.12g", round (seconds * 1000) / 1000));
}
