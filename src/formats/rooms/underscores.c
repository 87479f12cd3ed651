#include "formats/rooms/underscores.h"

#include "formats/rooms/rooms.h"

/* Where the upright lines stand: from `first` to `last`, every `pitch` characters. */
typedef struct {
  int first;
  int last;
  int pitch;
} Uprights;

static char
character_at (const GArray *lines, int y, int x)
{
  MwSpan line = g_array_index (lines, MwSpan, y);

  return x < line.length ? line.text[x] : ' ';
}

/* The pitch is 0 if the lines hold anything else. */
static Uprights
find_uprights (const GArray *lines)
{
  Uprights found = { G_MAXINT, -1, 0 };
  int origin = -1;

  for (guint y = 0; y < lines->len; y++) {
    MwSpan line = mw_span_trim_end (g_array_index (lines, MwSpan, y));

    for (int x = 0; x < line.length; x++) {
      if (strchr (y == 0 ? "_ ." : "_ .|SE", line.text[x]) == NULL)
        return (Uprights){ 0 };
      if (line.text[x] != '|')
        continue;
      origin = origin < 0 ? x : origin;
      for (int other = ABS (x - origin); other != 0;) {
        int rest = found.pitch % other;

        found.pitch = other;
        other = rest;
      }
      found = (Uprights){ MIN (found.first, x), MAX (found.last, x), found.pitch };
    }
  }
  return found;
}

static guint8
read_room (const GArray *lines, MwRooms *rooms, MwCell room, int left, int pitch)
{
  guint8 sides = (character_at (lines, room.row + 1, left) == '|') << MW_LEFT |
                 (character_at (lines, room.row + 1, left + pitch) == '|') << MW_RIGHT;

  for (int x = left + 1; x < left + pitch; x++) {
    char inside = character_at (lines, room.row + 1, x);

    if (inside == 'S' || inside == 'E')
      *(inside == 'S' ? &rooms->start : &rooms->end) = room;
    sides |= (character_at (lines, room.row, x) == '_') << MW_UP |
             (inside == '_' || (g_ascii_isalpha (inside) && room.row + 1 == rooms->rows))
                 << MW_DOWN;
  }
  return sides;
}

gboolean
mw_underscores_detect (const GArray *lines)
{
  return lines->len > 1 &&
         memchr (g_array_index (lines, MwSpan, 0).text, '_',
                 g_array_index (lines, MwSpan, 0).length) != NULL &&
         find_uprights (lines).pitch > 1;
}

gboolean
mw_underscores_read (MwReading *reading, const GArray *lines, GError **error)
{
  Uprights uprights = find_uprights (lines);
  g_autofree MwRooms *rooms = mw_rooms_new (
      reading, lines->len - 1, (uprights.last - uprights.first) / MAX (uprights.pitch, 1), error);

  for (int i = 0; rooms != NULL && i < rooms->rows * rooms->cols; i++)
    rooms->sides[i] = read_room (lines, rooms, MW_CELL (i / rooms->cols, i % rooms->cols),
                                 uprights.first + i % rooms->cols * uprights.pitch, uprights.pitch);
  return rooms != NULL && mw_rooms_build_level (rooms, reading, error);
}
