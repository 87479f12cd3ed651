#include "formats/json/cell-objects.h"

#include <glib/gi18n.h>

#include "formats/json/details.h"
#include "formats/rooms/rooms.h"
#include "formats/text/choice.h"

#define MAX_MEMBERS 32

static const char *const *const side_names[MW_N_DIRECTIONS] = {
  (const char *const[]){ "west", "w", "left", NULL },
  (const char *const[]){ "east", "e", "right", NULL },
  (const char *const[]){ "north", "n", "top", "up", NULL },
  (const char *const[]){ "south", "s", "bottom", "down", NULL },
};

/* The node if it is an object that could be a cell or a row; else NULL. */
static const MwNode *
as_small_object (const MwNode *node)
{
  return mw_node_is (node, MW_NODE_OBJECT) && node->n_children <= MAX_MEMBERS ? node : NULL;
}

/* A bit for each side that is true, or -1 unless all four are given. */
static int
read_sides (const MwNode *cell)
{
  const MwNode *owner = mw_node_get (cell, "walls") != NULL ? mw_node_get (cell, "walls") : cell;
  int given = 0;
  int sides = 0;

  MW_NODE_FOREACH (member, as_small_object (owner)) {
    g_autofree char *value = mw_node_dup_value (member);
    int truth = mw_text_find_choice ((const char *[]){ "false", "true", "0", "1", NULL }, value);

    for (MwDirection side = 0; truth >= 0 && side < MW_N_DIRECTIONS; side++) {
      given |= (mw_text_find_choice (side_names[side], member->name) >= 0) << side;
      sides |= (truth % 2 == 1 && mw_text_find_choice (side_names[side], member->name) >= 0)
               << side;
    }
  }
  return given == MW_ALL_SIDES ? sides : -1;
}

/* Some tools name the ways out instead. The outer sides are mostly walls, and so tell which. */
static void
turn_ways_into_walls (MwReading *reading, MwRooms *rooms)
{
  int n_true = 0;

  for (int i = 0; i < rooms->rows; i++)
    n_true += (rooms->sides[i * rooms->cols] >> MW_LEFT & 1) +
              (rooms->sides[(i + 1) * rooms->cols - 1] >> MW_RIGHT & 1);
  for (int i = 0; i < rooms->cols; i++)
    n_true += (rooms->sides[i] >> MW_UP & 1) +
              (rooms->sides[(rooms->rows - 1) * rooms->cols + i] >> MW_DOWN & 1);
  if (n_true >= rooms->rows + rooms->cols)
    return;
  for (int i = 0; i < rooms->rows * rooms->cols; i++)
    rooms->sides[i] ^= MW_ALL_SIDES;
  mw_reading_note (reading,
                   _ ("a side that is true was read as open, since the outer sides are false"));
}

const MwNode *
mw_json_get_cells (const MwNode *row)
{
  const MwNode *cells = mw_node_is (row, MW_NODE_ARRAY) ? row : NULL;
  int count = 0;

  MW_NODE_FOREACH (member, as_small_object (row))
    if (member->type == MW_NODE_ARRAY && count++ == 0)
      cells = member;
  return count == 0 || (count == 1 && mw_node_is (mw_node_nth (cells, 0), MW_NODE_OBJECT)) ? cells
                                                                                           : NULL;
}

const MwNode *
mw_json_get_cell_value (const MwNode *cell)
{
  static const char *const keys[] = { "type", "kind", "tile", "value" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (mw_node_get (cell, keys[i]) != NULL)
      return mw_node_get (cell, keys[i]);
  return cell;
}

gboolean
mw_json_is_room (const MwNode *cell)
{
  return read_sides (cell) >= 0;
}

gboolean
mw_json_read_rooms (MwReading *reading, const MwNode *rows, const MwNode *owner, GError **error)
{
  g_autofree MwRooms *rooms =
      mw_rooms_new (reading, mw_node_length (rows),
                    mw_node_length (mw_json_get_cells (mw_node_nth (rows, 0))), error);

  if (rooms == NULL)
    return FALSE;
  for (int row = 0; row < rooms->rows; row++) {
    const MwNode *cells = mw_json_get_cells (mw_node_nth (rows, row));

    for (int col = 0; col < rooms->cols; col++) {
      int sides = read_sides (mw_node_nth (cells, col));

      if (sides < 0 || (int) mw_node_length (cells) != rooms->cols)
        return mw_reading_fail (reading, 0, error, _ ("row %d is not like the first row"), row);
      rooms->sides[row * rooms->cols + col] = sides;
    }
  }
  turn_ways_into_walls (reading, rooms);
  rooms->start = mw_json_read_marker (reading, owner, MW_START);
  rooms->end = mw_json_read_marker (reading, owner, MW_END);
  return mw_rooms_build_level (rooms, reading, error);
}
