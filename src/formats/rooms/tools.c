#include "formats/rooms/tools.h"

#include <glib/gi18n.h>

#include "formats/rooms/rooms.h"
#include "formats/text/pair.h"

#define N_NUMBERS 6
#define LONGEST_LINE 100

static const MwSides clockwise = { { [MW_UP] = 1, [MW_RIGHT] = 2, [MW_DOWN] = 4, [MW_LEFT] = 8 } };

typedef struct {
  MwCell room;
  guint8 sides;
  int line;
} Entry;

/* Two that place the room, and a 0 or 1 for each side. */
static gboolean
parse_numbers (MwSpan line, const char *between, int numbers[N_NUMBERS])
{
  int count = 0;

  for (int at = 0; at < line.length && line.length <= LONGEST_LINE;) {
    if (strchr (between, line.text[at]) != NULL) {
      at++;
      continue;
    }
    if (!g_ascii_isdigit (line.text[at]) || count == N_NUMBERS)
      return FALSE;
    for (numbers[count] = 0; at < line.length && g_ascii_isdigit (line.text[at]); at++)
      numbers[count] = MIN (numbers[count] * 10 + line.text[at] - '0', MW_MAX_SIDE);
    count++;
  }
  return count == N_NUMBERS && (numbers[2] | numbers[3] | numbers[4] | numbers[5]) <= 1;
}

static gboolean
is_pyamaze (GBytes *text)
{
  MwLines lines = mw_lines_of (text);
  MwSpan line;
  g_autofree char *head = mw_lines_next (&lines, &line)
                              ? g_utf8_make_valid (line.text, MIN (line.length, LONGEST_LINE))
                              : NULL;

  return head != NULL && strstr (head, "cell") != NULL &&
         g_regex_match_simple ("^\\W*cell\\W+E\\W+W\\W+N\\W+S\\W*$", head, 0, 0);
}

/* By the first lines, in which the rooms go up a column or along a row. A matrix of 0 and 1 has no
 * third room. */
static gboolean
is_num (const MwSource *source)
{
  MwLines lines = mw_lines_of (source->text);
  int numbers[N_NUMBERS];
  MwSpan line;

  for (int i = 0; i < (mw_source_has_extension (source, "num") ? 1 : 3); i++)
    if (!mw_lines_next (&lines, &line) || !parse_numbers (line, " \t", numbers) ||
        numbers[0] + numbers[1] != i || (i == 0 && !(numbers[4] && numbers[5])))
      return FALSE;
  return mw_source_has_extension (source, "num") || numbers[0] != numbers[1];
}

static gboolean
place_entries (MwReading *reading, const GArray *entries, MwRect bounds, gboolean is_upside_down,
               GError **error)
{
  g_autofree MwRooms *rooms = NULL;
  g_autoptr (MwGrid) seen = NULL;

  if ((gint64) bounds.rows * bounds.cols != entries->len)
    return mw_reading_fail (reading, 0, error,
                            _ ("the file lists %d rooms, but they span %d by %d"),
                            (int) entries->len, bounds.rows, bounds.cols);
  if ((rooms = mw_rooms_new (reading, bounds.rows, bounds.cols, error)) == NULL)
    return FALSE;
  seen = mw_grid_new (bounds.rows, bounds.cols);
  for (guint i = 0; i < entries->len; i++) {
    Entry entry = g_array_index (entries, Entry, i);

    if (!mw_rect_contains (bounds, entry.room) || mw_grid_get (seen, entry.room))
      return mw_reading_fail (reading, entry.line, error,
                              _ ("this room is listed twice, or is outside the maze"));
    mw_grid_set (seen, entry.room, TRUE);
    rooms
        ->sides[(is_upside_down ? bounds.rows - 1 - entry.room.row : entry.room.row) * bounds.cols +
                entry.room.col] = entry.sides;
  }
  return mw_rooms_build_level (rooms, reading, error);
}

/* pyamaze gives the row and column from 1, and a 1 for each open side. A micromouse gives x and y
 * from the bottom left, and a 1 for each wall. */
static gboolean
read_list (MwReading *reading, gboolean is_python, GError **error)
{
  static const MwDirection orders[2][MW_N_DIRECTIONS] = { { MW_UP, MW_RIGHT, MW_DOWN, MW_LEFT },
                                                          { MW_RIGHT, MW_LEFT, MW_UP, MW_DOWN } };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  MwLines lines = mw_lines_of (reading->source.text);
  MwRect bounds = { 0 };
  MwSpan line;

  while (mw_lines_next (&lines, &line)) {
    Entry entry = { .line = line.line };
    int numbers[N_NUMBERS];

    if (mw_span_is_blank (line) || (is_python && line.line == 1))
      continue;
    if (!parse_numbers (line, " \t\"(),;", numbers))
      return mw_reading_fail (
          reading, line.line, error,
          _ ("this line should give a room’s place, and 0 or 1 for each of its four sides"));
    entry.room =
        is_python ? MW_CELL (numbers[0] - 1, numbers[1] - 1) : MW_CELL (numbers[1], numbers[0]);
    for (int i = 0; i < MW_N_DIRECTIONS; i++)
      entry.sides |= (numbers[2 + i] != is_python) << orders[is_python][i];
    bounds = (MwRect){ 0, 0, MAX (bounds.rows, entry.room.row + 1),
                       MAX (bounds.cols, entry.room.col + 1) };
    g_array_append_val (entries, entry);
  }
  return place_entries (reading, entries, bounds, !is_python, error);
}

/* The rooms on a side, or 0. There is a byte for each, in columns from the bottom left. */
static int
measure_maz (GBytes *data)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (data, &size);
  int side = size == 16 * 16 ? 16 : size == 32 * 32 ? 32 : 0;

  for (int i = 0; i < side * side; i++)
    if (bytes[i] >= 16 || (i % side == 0 && !(bytes[i] & clockwise.bits[MW_DOWN])))
      return 0;
  return side;
}

static gboolean
read_maz (MwReading *reading, int side, GError **error)
{
  const guint8 *bytes = g_bytes_get_data (reading->source.data, NULL);
  g_autofree MwRooms *rooms = mw_rooms_new (reading, side, side, error);

  for (int i = 0; i < side * side; i++)
    rooms->sides[(side - 1 - i % side) * side + i / side] = mw_rooms_decode (&clockwise, bytes[i]);
  return mw_rooms_build_level (rooms, reading, error);
}

static gboolean
next_position (MwLines *lines, MwCell *room)
{
  g_autofree char *text = NULL;
  MwSpan line;

  while (text == NULL && mw_lines_next (lines, &line))
    text = mw_span_is_blank (line) ? NULL : g_strndup (line.text, MIN (line.length, LONGEST_LINE));
  return text != NULL && mw_text_parse_pair (text, ",", &room->col, &room->row);
}

/* The size in rooms, which is empty if this is not such a file. The first room has walls to the
 * north and west. */
static MwRect
measure_hex (GBytes *text, MwCell *start, MwCell *end)
{
  MwLines lines = mw_lines_of (text);
  MwRect size = { 0 };
  MwSpan line;

  while (mw_lines_next (&lines, &line) && (line = mw_span_trim_end (line)).length > 0) {
    if (size.rows++ == 0 ? strchr ("9BbDd", line.text[0]) == NULL : line.length != size.cols)
      return (MwRect){ 0 };
    for (size.cols = 0; size.cols < line.length; size.cols++)
      if (!g_ascii_isxdigit (line.text[size.cols]))
        return (MwRect){ 0 };
  }
  return next_position (&lines, start) && next_position (&lines, end) ? size : (MwRect){ 0 };
}

static gboolean
read_hex (MwReading *reading, GError **error)
{
  MwLines lines = mw_lines_of (reading->source.text);
  MwCell markers[] = { MW_NO_CELL, MW_NO_CELL };
  MwRect size = measure_hex (reading->source.text, &markers[0], &markers[1]);
  g_autofree MwRooms *rooms = mw_rooms_new (reading, size.rows, size.cols, error);
  const MwSides *code =
      mw_sides_are_set (&reading->settings.sides) ? &reading->settings.sides : &clockwise;
  MwSpan line;

  if (rooms == NULL)
    return FALSE;
  for (int row = 0; row < size.rows && mw_lines_next (&lines, &line); row++)
    for (int col = 0; col < size.cols; col++)
      rooms->sides[row * size.cols + col] =
          mw_rooms_decode (code, g_ascii_xdigit_value (line.text[col]));
  rooms->start = markers[0];
  rooms->end = markers[1];
  mw_reading_note (reading, _ ("the entry and exit were read as x,y"));
  return mw_rooms_build_level (rooms, reading, error);
}

gboolean
mw_room_tools_recognise (const MwReading *reading)
{
  GBytes *text = reading->source.text;

  return measure_maz (reading->source.data) > 0 ||
         (text != NULL && (is_pyamaze (text) || is_num (&reading->source) ||
                           !mw_rect_is_empty (measure_hex (text, &MW_NO_CELL, &MW_NO_CELL))));
}

gboolean
mw_room_tools_read (MwReading *reading, GError **error)
{
  int side = measure_maz (reading->source.data);

  if (side > 0)
    return read_maz (reading, side, error);
  if (is_pyamaze (reading->source.text) || is_num (&reading->source))
    return read_list (reading, is_pyamaze (reading->source.text), error);
  return read_hex (reading, error);
}
