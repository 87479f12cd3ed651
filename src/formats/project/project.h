/* The file "mazewright.ini", which says once how the levels in and below its folder are read. */
#pragma once

#include "formats/options.h"
#include "solve/chase/game-options.h"

#define MW_PROJECT_FILE "mazewright.ini"

typedef struct {
  char *path;
  MwReadOptions options;
  /* Patterns for the names of level files. */
  GPtrArray *files;
  /* House rules, each after a space. */
  GString *rules;
  /* As for mw_game_options_apply(). */
  GString *game;
} MwProject;

/* The path of the one in @folder or the nearest above it; or NULL. */
char *mw_project_locate (const char *folder);
/* An error begins with the path and the @line, which is 0 if the file could not be read. */
MwProject *mw_project_load (const char *path, int *line, GError **error);
MwProject *mw_project_ref (MwProject *self);
void mw_project_unref (MwProject *self);

/* The value of one of mw_read_option_names as the file spells it, or NULL if it is not set. */
char *mw_project_dup_option (const MwReadOptions *options, const char *name);

/* Whether `files` names it. */
gboolean mw_project_takes (const MwProject *self, const char *path);

/* Turns the project's house rules on or off in the @level. @self may be NULL. */
void mw_project_set_rules (const MwProject *self, MwLevel *level, gboolean is_on);

/* The level's own options over the project's, over the usual ones. Both may be NULL. */
MwGameOptions mw_project_get_game_options (const MwProject *self, const MwLevel *level,
                                           gboolean is_for_bots);
/* The same for the project that governs @level_path, which may be NULL. */
MwGameOptions mw_project_find_game_options (const char *level_path, const MwLevel *level,
                                            gboolean is_for_bots);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwProject, mw_project_unref)
