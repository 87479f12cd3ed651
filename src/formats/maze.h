/* Mazewright's own file. */
#pragma once

#include "formats/format.h"
#include "formats/text/lines.h"

#define MW_MAX_KEYS 1000

gboolean mw_maze_recognise (const MwReading *reading);
gboolean mw_maze_read (MwReading *reading, GError **error);
GBytes *mw_maze_write (const MwLevel *level, const MwWriting *writing, GError **error);

/* The name in a @line "NAME: VALUE", which must have a colon. */
char *mw_maze_split_property (MwSpan line, char **value);
/* Such a line for each line of the @value. */
void mw_maze_append_property (GString *out, const char *name, const char *value,
                              const char *newline);
