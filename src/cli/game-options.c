#include "cli/game-options.h"

#include <glib/gi18n.h>

#include "cli/command.h"

void
mw_given_game_options_add (MwGivenGameOptions *self, GOptionContext *context)
{
  char **values = self->values;
  const GOptionEntry entries[] = {
    { "ghosts", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_GHOSTS],
      N_ ("How the ghosts steer (default: arcade)"), "arcade|hunting|random" },
    { "ghost-speed", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_GHOST_SPEED],
      N_ ("Compared with the player’s (default: 94)"), N_ ("PERCENT") },
    { "fright", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_FRIGHT],
      N_ ("Seconds that a pellet lasts (default: 6)"), "N" },
    { "lives", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_LIVES],
      N_ ("Lives in each game (default: 3)"), "N" },
    { "speed", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_SPEED],
      N_ ("The player’s steps in a second (default: 8)"), "N" },
    { "ghost-count", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_GHOST_COUNT],
      N_ ("How many ghosts there are (default: one for each pin)"), "N" },
    { "medals", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_MEDALS],
      N_ ("In percent of the record (default: 130,160,200)"), N_ ("GOLD,SILVER,BRONZE") },
    { "mistakes", 0, 0, G_OPTION_ARG_STRING, &values[MW_GAME_MISTAKES],
      N_ ("The share of a bot’s moves that are random (default: 2)"), N_ ("PERCENT") },
    { 0 },
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

gboolean
mw_given_game_options_settle (MwGivenGameOptions *self)
{
  self->text = g_string_new (NULL);
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    g_autoptr (GError) error = NULL;

    if (self->values[option] == NULL)
      continue;
    if (!mw_game_options_set (&(MwGameOptions){ 0 }, mw_game_option_names[option],
                              self->values[option], &error))
      return !mw_command_misuse ("--%s", error->message);
    g_string_append_printf (self->text, " %s=%s", mw_game_option_names[option],
                            g_strstrip (self->values[option]));
  }
  return TRUE;
}

void
mw_given_game_options_clear (MwGivenGameOptions *self)
{
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++)
    g_free (self->values[option]);
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
}
