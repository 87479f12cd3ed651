/* The lines that format 2 adds to the head of a .maze file. */
#pragma once

#include "formats/stated-fixtures.h"

gboolean mw_maze_lines_have (const char *name);
gboolean mw_maze_lines_read (MwStatedFixtures *stated, int line, const char *name,
                             const char *value, GError **error);
void mw_maze_lines_append (GString *out, const MwLevel *level, const char *newline);
