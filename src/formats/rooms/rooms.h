/* Mazes whose walls are on the sides of rooms. R by C rooms become 2R+1 by 2C+1 cells. */
#pragma once

#include "formats/reading.h"

#define MW_ALL_SIDES ((1 << MW_N_DIRECTIONS) - 1)

typedef struct {
  int rows;
  int cols;
  /* Among the rooms, or MW_NO_CELL. */
  MwCell start;
  MwCell end;
  /* Row by row, a bit for the wall in each MwDirection, and bit MW_SIDES_TREAT. */
  guint8 sides[];
} MwRooms;

/* NULL if the level would be too large. Free it with g_free(). */
MwRooms *mw_rooms_new (MwReading *reading, gint64 rows, gint64 cols, GError **error);

/* From a number, or a single hex digit. */
gboolean mw_rooms_parse_value (const char *text, guint64 *value);
/* Whether the legend says that rooms of that @value have a treat. */
gboolean mw_rooms_is_named_treat (const MwReading *reading, guint64 value);
/* The bits of a room whose @value has those of @code. */
guint8 mw_rooms_decode (const MwSides *code, gint64 value);

static inline MwCell
mw_rooms_to_cell (MwCell room)
{
  return mw_cell_is_set (room) ? MW_CELL (2 * room.row + 1, 2 * room.col + 1) : room;
}

/* Sets the reading's level. */
gboolean mw_rooms_build_level (const MwRooms *self, MwReading *reading, GError **error);
/* The same from a sheet with a room's value in each cell. */
gboolean mw_rooms_read_sheet (MwReading *reading, const MwSheet *sheet, const MwSides *code,
                              GError **error);
