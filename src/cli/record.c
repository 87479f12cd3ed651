#include <glib/gi18n.h>
#include <locale.h>

#include "cli/batch.h"
#include "cli/game-options.h"

int
mw_record_command_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_auto (MwGivenGameOptions) game = { 0 };
  g_autofree char *seconds = NULL;
  MwQuestions questions = { .with_record = TRUE };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &questions.as_json,
      N_ ("Print one JSON object for each level"), NULL },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds,
      N_ ("Fail levels that have no record in this range"), "LO..HI" },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &questions.is_strict,
      N_ ("Fail levels that have a warning"), NULL },
    { 0 },
  };

  mw_given_game_options_add (&game, context);
  if (!mw_command_parse (context, entries, arguments, &options) ||
      !mw_command_parse_range ("--seconds", seconds, &questions.seconds) ||
      !mw_given_game_options_settle (&game))
    return MW_EXIT_ERROR;
  if (**arguments == NULL)
    return mw_command_misuse (_ ("give a file or folder to check, or - for standard input"));
  if (questions.as_json)
    setlocale (LC_MESSAGES, "C");
  questions.game_options = game.text->str;
  return mw_batch_run (*arguments, &options, &questions, NULL, NULL);
}
