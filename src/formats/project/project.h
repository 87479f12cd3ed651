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
  /* The defaults, where it says nothing. */
  MwGameOptions game;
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

/* For mw_game_options_of(). NULL if @self is. */
const MwGameOptions *mw_project_get_game (const MwProject *self);
/* The game options of the project that governs @level_path, which may be NULL; else the defaults.
 */
MwGameOptions mw_project_find_game (const char *level_path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwProject, mw_project_unref)
