/* The game options, as `playtest` and `record` take them. */
#pragma once

#include "solve/chase/game-options.h"

typedef struct {
  /* By MwGameOption, or NULL. */
  char *values[MW_N_GAME_OPTIONS];
  /* Those that were given, as for mw_game_options_apply(). */
  GString *text;
} MwGivenGameOptions;

void mw_given_game_options_add (MwGivenGameOptions *self, GOptionContext *context);
/* After parsing, sets the `text`. Prints its own errors. */
gboolean mw_given_game_options_settle (MwGivenGameOptions *self);
void mw_given_game_options_clear (MwGivenGameOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwGivenGameOptions, mw_given_game_options_clear)
