#include <glib/gi18n.h>
#include <locale.h>

#include "cli/batch.h"
#include "cli/command.h"
#include "cli/game-options.h"

int
mw_playtest_command_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_auto (MwGivenGameOptions) game = { 0 };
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
    { 0 },
  };

  mw_given_game_options_add (&game, context);
  if (!mw_command_parse (context, entries, arguments, &options) ||
      !mw_command_parse_range ("--clear-rate", clear_rate, &questions.clear_rate) ||
      !mw_given_game_options_settle (&game))
    return MW_EXIT_ERROR;
  if (questions.n_games < 1 || questions.n_games > MW_MAX_GAMES)
    return mw_command_misuse (_ ("--games takes a number from 1 to %d"), MW_MAX_GAMES);
  if (seed != NULL && !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &questions.seed, NULL))
    return mw_command_misuse (_ ("--seed takes a whole number"));
  if (**arguments == NULL)
    return mw_command_misuse (_ ("give a file or folder to check, or - for standard input"));
  if (questions.as_json)
    setlocale (LC_MESSAGES, "C");
  questions.game_options = game.text->str;
  return mw_batch_run (*arguments, &options, &questions, NULL, NULL);
}
