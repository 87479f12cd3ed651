/* Mazewright's own file. */
#pragma once

#include "formats/format.h"

gboolean mw_maze_recognise (const MwReading *reading);
gboolean mw_maze_read (MwReading *reading, GError **error);
GBytes *mw_maze_write (const MwLevel *level, const MwWriting *writing, GError **error);
