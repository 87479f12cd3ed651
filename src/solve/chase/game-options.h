/* What a studio can set about its game. Play, bots, generators and exports all go by these. */
#pragma once

#include "core/level.h"

/* The level's property that holds its own, as in "ghost-speed=90 lives=2". */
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
  /* The player's steps in a second. */
  MW_GAME_SPEED,
  /* Or MW_ONE_GHOST_PER_PIN. */
  MW_GAME_GHOST_COUNT,
  /* Gold, in percent of the record. Silver and bronze follow it among the values. */
  MW_GAME_MEDALS,
  MW_N_GAME_OPTIONS
} MwGameOption;

#define MW_ONE_GHOST_PER_PIN (-1)
#define MW_N_MEDALS 3
#define MW_N_GAME_VALUES (MW_GAME_MEDALS + MW_N_MEDALS)

typedef struct {
  double values[MW_N_GAME_VALUES];
} MwGameOptions;

typedef struct {
  double lowest;
  double highest;
  gboolean is_whole;
} MwGameOptionLimits;

/* Both end with NULL. */
extern const char *const mw_game_option_names[];
extern const char *const mw_ghost_style_names[];
extern const MwGameOptionLimits mw_game_option_limits[MW_N_GAME_OPTIONS];

/* The @level's own options over the @project's, over the defaults. Both may be NULL. */
MwGameOptions mw_game_options_of (const MwGameOptions *project, const MwLevel *level);

/* The MwGameOption of that name, or -1. */
int mw_game_option_find (const char *name);
gboolean mw_game_options_set (MwGameOptions *self, const char *name, const char *value,
                              GError **error);
/* Sets all that it can of @text, which may be NULL, and reports the first that it cannot. */
gboolean mw_game_options_apply (MwGameOptions *self, const char *text, GError **error);

gboolean mw_game_options_differ (const MwGameOptions *self, const MwGameOptions *other,
                                 MwGameOption option);
/* As mw_game_options_set() takes it. */
char *mw_game_options_dup_value (const MwGameOptions *self, MwGameOption option);
int mw_game_options_count_ghosts (const MwGameOptions *self, int n_pins);
/* "4 arcade ghosts at 94%, 6 s of fright, 3 lives" */
char *mw_game_options_describe (const MwGameOptions *self, const MwLevel *level);

gboolean mw_level_has_game_option (const MwLevel *level, MwGameOption option);
/* Gives the level a @value of its own for the @option, or with NULL takes that away. */
void mw_level_set_game_option (MwLevel *level, MwGameOption option, const char *value);
