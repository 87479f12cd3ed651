#include "formats/rooms/rooms.h"

#include <glib/gi18n.h>

#include "formats/guesses.h"
#include "formats/text/quoting.h"

static guint8
sides_of (const MwRooms *self, MwCell room)
{
  return self->sides[(gsize) room.row * self->cols + room.col];
}

static gboolean
contains (const MwRooms *self, MwCell room)
{
  return mw_rect_contains ((MwRect){ 0, 0, self->rows, self->cols }, room);
}

/* Returns on how many sides the room has a wall that its neighbour lacks. */
static void
carve (const MwRooms *self, MwLevel *level, MwCell room, MwGrid *one_sided)
{
  guint8 sides = sides_of (self, room);

  mw_grid_set (level->walls, mw_rooms_to_cell (room), FALSE);
  mw_grid_set (level->treats, mw_rooms_to_cell (room), sides >> MW_SIDES_TREAT & 1);
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwCell next = mw_cell_step (room, side);
    gboolean ours = sides >> side & 1;
    gboolean theirs =
        contains (self, next) ? sides_of (self, next) >> mw_direction_opposite (side) & 1 : ours;

    if (ours && !theirs)
      mw_grid_set (one_sided, mw_cell_step (mw_rooms_to_cell (room), side), TRUE);
    if (!ours && !theirs)
      mw_grid_set (level->walls, mw_cell_step (mw_rooms_to_cell (room), side), FALSE);
  }
}

MwRooms *
mw_rooms_new (MwReading *reading, gint64 rows, gint64 cols, GError **error)
{
  MwRooms *self;

  if (!mw_reading_check_size (reading, 0, rows > 0 ? 2 * rows + 1 : 0, cols > 0 ? 2 * cols + 1 : 0,
                              error))
    return NULL;
  self = g_malloc0 (sizeof *self + rows * cols);
  *self = (MwRooms){ (int) rows, (int) cols, MW_NO_CELL, MW_NO_CELL };
  return self;
}

gboolean
mw_rooms_parse_value (const char *text, guint64 *value)
{
  return g_ascii_string_to_unsigned (text, strlen (text) == 1 ? 16 : 10, 0, G_MAXINT, value, NULL);
}

gboolean
mw_rooms_is_named_treat (const MwReading *reading, guint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, value);
  MwMeaning meaning;

  return mw_legend_find (reading->settings.legend, text, &meaning) && meaning.kind == MW_TREAT;
}

guint8
mw_rooms_decode (const MwSides *code, gint64 value)
{
  guint8 sides = 0;

  value ^= mw_sides_get_inverted (code);
  for (gsize i = 0; i < G_N_ELEMENTS (code->bits); i++)
    sides |= ((value & code->bits[i]) != 0) << i;
  return sides;
}

gboolean
mw_rooms_build_level (const MwRooms *self, MwReading *reading, GError **error)
{
  const MwCell markers[] = { self->start, self->end };
  MwLevel *level = reading->level = mw_level_new (2 * self->rows + 1, 2 * self->cols + 1);
  g_autoptr (MwGrid) one_sided = mw_grid_new (level->rows, level->cols);
  int n_one_sided;

  mw_grid_invert (level->walls);
  for (int row = 0; row < self->rows; row++) {
    if (!mw_reading_report_row (reading, row, self->rows, error))
      return FALSE;
    for (int col = 0; col < self->cols; col++)
      carve (self, level, MW_CELL (row, col), one_sided);
  }
  for (int i = 0; i < 2; i++) {
    if (mw_cell_is_set (markers[i]) && !contains (self, markers[i]))
      return mw_reading_fail (reading, 0, error,
                              _ ("the start or the end is outside the %d by %d rooms"), self->rows,
                              self->cols);
    mw_level_set (level, mw_rooms_to_cell (markers[i]), MW_START + i);
  }
  mw_reading_note (reading, _ ("read as %d by %d rooms between thin walls"), self->rows,
                   self->cols);
  n_one_sided = mw_grid_count (one_sided);
  mw_reading_add_guess (reading, one_sided, 0,
                        _ ("two rooms disagree about the wall between them"));
  if (n_one_sided > 0)
    mw_reading_note (reading,
                     ngettext ("%d wall that only one of its two rooms has was kept",
                               "%d walls that only one of their two rooms has were kept",
                               n_one_sided),
                     n_one_sided);
  return TRUE;
}

/* For the editor, where the rooms with treats are named. A legend need not name the others. */
static void
keep_symbol (MwReading *reading, const MwSymbol *symbol, guint8 sides)
{
  MwSymbol kept = *symbol;

  kept.text = g_strdup (symbol->text);
  kept.meaning = (MwMeaning){ sides >> MW_SIDES_TREAT ? MW_TREAT : MW_FLOOR };
  kept.has_meaning = kept.is_built_in = TRUE;
  g_array_append_val (reading->symbols, kept);
}

gboolean
mw_rooms_read_sheet (MwReading *reading, const MwSheet *sheet, const MwSides *code, GError **error)
{
  g_autofree MwRooms *self = mw_rooms_new (reading, sheet->rows->len, sheet->cols, error);
  guint8 sides[MW_MAX_SYMBOLS] = { 0 };
  guint64 unknown_bits = 0;

  if (self == NULL)
    return FALSE;
  for (int i = 0; i < sheet->n_symbols; i++) {
    const MwSymbol *symbol = &sheet->symbols[i];
    g_autofree char *quoted = mw_text_quote (symbol->text);
    guint64 value = 0;

    if (symbol->count > 0 && !mw_rooms_parse_value (symbol->text, &value))
      return mw_reading_fail (
          reading, symbol->line, error,
          _ ("%s at row %d, column %d is not a number, so it has no bits for its sides"), quoted,
          symbol->first.row, symbol->first.col);
    sides[i] = mw_rooms_decode (code, (gint64) value);
    /* A room with four walls is a solid block. */
    if (sides[i] != MW_ALL_SIDES && mw_rooms_is_named_treat (reading, value))
      sides[i] |= 1 << MW_SIDES_TREAT;
    unknown_bits |= value;
    if (symbol->count > 0)
      keep_symbol (reading, symbol, sides[i]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (code->bits); i++)
    unknown_bits &= ~(guint64) code->bits[i];
  if (unknown_bits != 0)
    mw_reading_note (reading, _ ("the bits %d have no meaning, and were left out"),
                     (int) unknown_bits);
  for (int i = 0; i < self->rows * self->cols; i++)
    self->sides[i] = sides[mw_sheet_get (sheet, MW_CELL (i / self->cols, i % self->cols))];
  return mw_rooms_build_level (self, reading, error);
}
