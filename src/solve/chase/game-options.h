/* What a studio can set about its game. */
#pragma once

#include "core/level.h"

/* The level's key that holds them, as in "ghost-speed=90 lives=2". */
#define MW_GAME_OPTIONS_KEY "game-options"

typedef enum {
  MW_GHOSTS_ARCADE,
  MW_GHOSTS_HUNTING,
  MW_GHOSTS_RANDOM
} MwGhostStyle;

typedef enum {
  /* An MwGhostStyle. */
  MW_GAME_GHOSTS,
  /* In percent of the player's. */
  MW_GAME_GHOST_SPEED,
  /* In seconds. */
  MW_GAME_FRIGHT,
  MW_GAME_LIVES,
  /* The percentage of a bot's moves that are random. */
  MW_GAME_MISTAKES,
  MW_N_GAME_OPTIONS
} MwGameOption;

typedef struct {
  double values[MW_N_GAME_OPTIONS];
} MwGameOptions;

typedef struct {
  double lowest;
  double highest;
} MwGameOptionLimits;

/* Both end with NULL. */
extern const char *const mw_game_option_names[];
extern const char *const mw_ghost_style_names[];
extern const MwGameOptionLimits mw_game_option_limits[MW_N_GAME_OPTIONS];

/* A person gets three lives and arcade ghosts. A bot gets one life and hunting ghosts, which tell
 * boards apart best. */
MwGameOptions mw_game_options_default (gboolean is_for_bots);
gboolean mw_game_options_set (MwGameOptions *self, const char *name, const char *value,
                              GError **error);
/* Sets all that it can of @text, which may be NULL, and reports the first that it cannot. */
gboolean mw_game_options_apply (MwGameOptions *self, const char *text, GError **error);
/* Those that differ from @base, or NULL. */
char *mw_game_options_to_text (const MwGameOptions *self, const MwGameOptions *base);
