#include <glib/gi18n.h>
#include <locale.h>

#include "cli/batch.h"
#include "cli/command.h"
#include "cli/report.h"

static void
report_cb (const MwFinding *finding, const MwQuestions *questions, gpointer data)
{
  mw_report_finding (finding, questions);
}

static void
clear_text (gpointer text)
{
  g_free (*(char **) text);
}

/* Prints its own errors. */
static gboolean
join_game_options (char *const *values, GString *text)
{
  g_autoptr (GError) error = NULL;

  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    if (values[option] == NULL)
      continue;
    if (!mw_game_options_set (&(MwGameOptions){ 0 }, mw_game_option_names[option], values[option],
                              &error))
      return !mw_command_misuse ("--%s", error->message);
    g_string_append_printf (text, " %s=%s", mw_game_option_names[option],
                            g_strstrip (values[option]));
  }
  return TRUE;
}

int
mw_playtest_command_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_autoptr (GArray) texts =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (char *)), MW_N_GAME_OPTIONS);
  char **values = &g_array_index (texts, char *, 0);
  g_autoptr (GString) game_options = g_string_new (NULL);
  g_autofree char *clear_rate = NULL;
  g_autofree char *seed = NULL;
  MwQuestions questions = { .n_games = MW_USUAL_GAMES, .seed = MW_USUAL_SEED };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &questions.as_json,
      N_ ("Print one JSON object for each level"), NULL },
    { "games", 0, 0, G_OPTION_ARG_INT, &questions.n_games,
      N_ ("How many games to play (default: 1000)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed,
      N_ ("The same seed gives the same games (default: 1)"), "N" },
    { "clear-rate", 0, 0, G_OPTION_ARG_STRING, &clear_rate,
      N_ ("Fail levels whose percentage of cleared games is outside this range"), "LO..HI" },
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

  g_array_set_clear_func (texts, clear_text);
  if (!mw_command_parse (context, entries, arguments, &options) ||
      !mw_command_parse_range ("--clear-rate", clear_rate, &questions.clear_rate) ||
      !join_game_options (values, game_options))
    return MW_EXIT_ERROR;
  if (questions.n_games < 1 || questions.n_games > MW_MAX_GAMES)
    return mw_command_misuse (_ ("--games takes a number from 1 to %d"), MW_MAX_GAMES);
  if (seed != NULL && !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &questions.seed, NULL))
    return mw_command_misuse (_ ("--seed takes a whole number"));
  if (**arguments == NULL)
    return mw_command_misuse (_ ("give a file or folder to check, or - for standard input"));
  if (questions.as_json)
    setlocale (LC_MESSAGES, "C");
  questions.game_options = game_options->str;
  return mw_batch_run (*arguments, &options, &questions, report_cb, NULL);
}
