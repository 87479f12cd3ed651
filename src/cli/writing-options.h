/* The options of the commands that write levels in a chosen format. */
#pragma once

#include "cli/command.h"
#include "formats/guard.h"

typedef struct {
  MwWriting writing;
  MwGuard guard;
  char *to;

  /*< private >*/
  char *wall_as;
  char *help;
} MwWritingOptions;

/* @self is all zeros. */
void mw_writing_options_add (MwWritingOptions *self, GOptionContext *context);
/* Once they are parsed, completes `writing`. Without --to, the format is that of @path. Prints its
 * own errors. */
gboolean mw_writing_options_settle (MwWritingOptions *self, const char *path);
void mw_writing_options_clear (MwWritingOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwWritingOptions, mw_writing_options_clear)
