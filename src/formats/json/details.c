#include "formats/json/details.h"

#include <glib/gi18n.h>

#include "formats/checksum.h"
#include "formats/stated-fixtures.h"
#include "formats/stated-game.h"

const char *
mw_json_get_word_key (MwFixtureKind kind)
{
  return mw_fixture_kind_get_info (kind).argument == MW_TAKES_DIRECTION ? "direction" : "name";
}

MwCell
mw_json_to_cell (const MwNode *node)
{
  double row = mw_node_get_number (
      node, "row", mw_node_get_number (node, "y", mw_node_number (mw_node_nth (node, 0), -1)));
  double col = mw_node_get_number (
      node, "col", mw_node_get_number (node, "x", mw_node_number (mw_node_nth (node, 1), -1)));

  return row >= 0 && col >= 0 ? MW_CELL ((int) MIN (row, MW_MAX_SIDE), (int) MIN (col, MW_MAX_SIDE))
                              : MW_NO_CELL;
}

const MwNode *
mw_json_get_marker_node (const MwNode *object, MwKind kind)
{
  static const char *const keys[] = { "end", "goal", "exit", "finish" };

  if (kind == MW_START)
    return mw_node_get (object, "start");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (mw_node_get (object, keys[i]) != NULL)
      return mw_node_get (object, keys[i]);
  return NULL;
}

static MwCell
to_cell_noting (MwReading *reading, const MwNode *position)
{
  MwCell cell = mw_json_to_cell (position);

  if (!mw_cell_is_set (cell) && position != NULL && !mw_node_is (position, MW_NODE_NULL) &&
      reading->notes->len < 10)
    mw_reading_note (reading, _ ("a position that is not two numbers was left out"));
  return cell;
}

static gboolean
place (MwReading *reading, const MwNode *position, MwKind kind, GError **error)
{
  MwCell cell = to_cell_noting (reading, position);

  if (!mw_cell_is_set (cell) || mw_level_get (reading->level, cell) == kind)
    return TRUE;
  if (!mw_level_is_walkable (reading->level, cell))
    return mw_reading_fail (
        reading, 0, error,
        _ ("the JSON puts a marker at row %d, column %d, where there is no floor"), cell.row,
        cell.col);
  if (kind == MW_TREAT && mw_level_get (reading->level, cell) != MW_FLOOR)
    return TRUE;
  mw_level_set (reading->level, cell, kind);
  if (kind != MW_TREAT && mw_node_is (position, MW_NODE_ARRAY))
    mw_reading_note (reading, _ ("the position [%d, %d] was read as row and column"), cell.row,
                     cell.col);
  return TRUE;
}

static gboolean
read_cells (MwReading *reading, const MwNode *object, GError **error)
{

  const MwNode *treats = mw_node_get (object, "treats");
  const MwNode *pins = mw_node_get (object, "pins");

  for (const char *const *key = mw_exchanged_properties; *key != NULL; key++)
    mw_level_set_property (reading->level, *key, mw_node_get_string (object, *key));
  for (guint i = 0; i < mw_node_length (pins); i++) {
    const MwNode *pin = mw_node_nth (pins, i);
    const char *name = mw_node_get_string (pin, "name");

    if (!mw_level_contains (reading->level, mw_json_to_cell (pin)))
      return mw_reading_fail (reading, 0, error, _ ("pin %d has no row and column inside the grid"),
                              (int) i + 1);
    mw_pins_add (reading->level->details.pins, mw_json_to_cell (pin), name != NULL ? name : "");
  }
  if (!place (reading, mw_node_get (object, "start"), MW_START, error) ||
      !place (reading, mw_json_get_marker_node (object, MW_END), MW_END, error))
    return FALSE;
  for (guint i = 0; i < mw_node_length (treats); i++)
    if (!place (reading, mw_node_nth (treats, i), MW_TREAT, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_fixture (MwStatedFixtures *stated, const MwNode *node, int number, GError **error)
{
  int kind = mw_fixture_kind_from_name (mw_node_get_string (node, "kind"));

  if (kind < 0 || !mw_cell_is_set (mw_json_to_cell (node)))
    return mw_reading_fail (stated->reading, 0, error,
                            _ ("fixture %d needs a known kind, a row and a column"), number);
  return mw_stated_fixtures_add (
      stated, 0,
      (MwFixture){ mw_json_to_cell (node), kind, mw_json_to_cell (mw_node_get (node, "to")) },
      mw_node_get_string (node, mw_json_get_word_key (kind)), error);
}

/* Other programs' files may use these keys for other things, so the version must be there too. */
static gboolean
read_fixtures (MwReading *reading, const MwNode *object, GError **error)
{
  g_autoptr (MwStatedFixtures) stated = mw_stated_fixtures_new (reading);
  const MwNode *fixtures = mw_node_get (object, "fixtures");
  double version = mw_node_get_number (object, "mazewright", 1);

  if (version < MW_FIXTURES_VERSION)
    return TRUE;
  if (!mw_reading_check_version (reading, 0, version, error) ||
      (mw_node_get (object, "wrap") != NULL &&
       !mw_stated_fixtures_add_wrap (stated, 0, mw_node_get_string (object, "wrap"), error)))
    return FALSE;
  if (fixtures != NULL && !mw_node_is (fixtures, MW_NODE_ARRAY))
    return mw_reading_fail (reading, 0, error, _ ("“fixtures” is not a list"));
  for (guint i = 0; i < mw_node_length (fixtures); i++)
    if (!read_fixture (stated, mw_node_nth (fixtures, i), (int) i + 1, error))
      return FALSE;
  return mw_stated_fixtures_place (stated, error);
}

static void
read_game (MwReading *reading, const MwNode *game)
{
  MW_NODE_FOREACH (member, mw_node_is (game, MW_NODE_OBJECT) ? game : NULL) {
    g_autofree char *value = mw_span_dup (mw_node_span (member));

    mw_stated_game_take (reading, member->name, g_strstrip (g_strdelimit (value, "[]\"", ' ')));
  }
}

MwCell
mw_json_get_marker (const MwNode *object, MwKind kind)
{
  return mw_json_to_cell (mw_json_get_marker_node (object, kind));
}

gboolean
mw_json_read_details (MwReading *reading, const MwNode *object, GError **error)
{
  reading->holds = (mw_node_get (object, "pins") != NULL ? MW_HOLDS_PINS | MW_HOLDS_TREATS : 0) |
                   (mw_node_get (object, "treats") != NULL ? MW_HOLDS_TREATS : 0) |
                   (mw_node_get (object, "start") != NULL ? MW_HOLDS_MARKERS : 0) |
                   (mw_node_get (object, "fixtures") != NULL || mw_checksum_find (object) != NULL
                        ? MW_HOLDS_FIXTURES
                        : 0);
  if (mw_checksum_find (object) != NULL)
    read_game (reading, mw_node_get (object, "game"));
  return read_cells (reading, object, error) && read_fixtures (reading, object, error);
}

MwCell
mw_json_read_marker (MwReading *reading, const MwNode *object, MwKind kind)
{
  return to_cell_noting (reading, mw_json_get_marker_node (object, kind));
}
