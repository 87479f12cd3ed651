#include "formats/json/json.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/grid/plain.h"
#include "formats/grid/rows.h"
#include "formats/json/json-document.h"
#include "formats/stated-fixtures.h"
#include "formats/text/choice.h"
#include "formats/text/quoting.h"

#define MAX_GRIDS 1000

typedef struct {
  JsonNode *owner;
  JsonNode *rows;
  gboolean is_likely;
} Candidate;

static const char *const grid_keys[] = { "grid",   "maze",   "map",   "board", "level",
                                         "layout", "matrix", "walls", "cells", "tiles",
                                         "rows",   "data",   NULL };
static const char *const position_keys[] = { "treats",   "pins", "path", "route",
                                             "solution", "tags", NULL };

static gboolean
is_grid (JsonNode *node)
{
  JsonNode *first = mw_json_element (node, 0);
  g_autofree char *corner = mw_json_to_text (mw_json_element (first, 0));

  return mw_json_string (first) != NULL || corner != NULL;
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth. */
static void
find_grids (JsonNode *node, JsonNode *owner, const char *path, GArray *found, GPtrArray *names)
{
  const char *key = strrchr (path, '.') != NULL ? strrchr (path, '.') + 1 : path;
  g_autoptr (GList) members =
      mw_json_object (node) != NULL ? json_object_get_members (mw_json_object (node)) : NULL;

  if (g_strv_contains (position_keys, key) || found->len == MAX_GRIDS)
    return;
  if (is_grid (node)) {
    Candidate candidate = { owner, node, g_strv_contains (grid_keys, key) };

    g_array_append_val (found, candidate);
    g_ptr_array_add (names, g_utf8_make_valid (path, -1));
    return;
  }
  for (GList *member = members; member != NULL; member = member->next) {
    g_autofree char *inner =
        g_strdup_printf ("%.200s%s%.200s", path, *path != '\0' ? "." : "", (char *) member->data);

    find_grids (mw_json_get (node, member->data), node, inner, found, names);
  }
  for (guint i = 0; i < MIN (mw_json_length (node), MAX_GRIDS); i++) {
    g_autofree char *inner = g_strdup_printf ("%s.%u", path, i);

    find_grids (mw_json_element (node, i), NULL, inner, found, names);
  }
}

/* NOLINTEND(misc-no-recursion) */

static gboolean
choose_grid (MwReading *reading, const GArray *found, GError **error)
{
  g_autofree char *names = mw_reading_list_names (reading->layers);
  g_autofree char *cause = g_strdup_printf (_ ("the JSON holds several grids: %s"), names);
  guint n_likely = 0;

  if (found->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the JSON holds no array of rows"));
  if (reading->options.layer != NULL)
    return mw_reading_find_layer (reading, error);
  for (guint i = 0; i < found->len; i++)
    if (g_array_index (found, Candidate, i).is_likely && n_likely++ == 0)
      reading->chosen_layer = i;
  if (found->len > 1 && n_likely == 1)
    mw_reading_note (reading, _ ("the grid was taken from “%s”"),
                     (char *) reading->layers->pdata[reading->chosen_layer]);
  return found->len == 1 || n_likely == 1 ||
         mw_reading_ask (reading, 0, cause, _ ("choose one with --layer"), error);
}

static gboolean
split_rows (MwReading *reading, JsonNode *rows, MwSheet *sheet, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  gboolean has_strings = mw_json_string (mw_json_element (rows, 0)) != NULL;

  for (guint i = 0; i < mw_json_length (rows) && !sheet->too_large; i++) {
    JsonNode *row = mw_json_element (rows, i);
    const char *text = mw_json_string (row);

    if (has_strings ? text == NULL : mw_json_array (row) == NULL)
      return mw_reading_fail (reading, 0, error, _ ("row %d is not like the first row"), (int) i);
    if (has_strings) {
      MwSpan line = { text, (int) strlen (text), 0 };

      g_array_append_val (lines, line);
      continue;
    }
    for (guint col = 0; col < mw_json_length (row); col++) {
      g_autofree char *cell = mw_json_to_text (mw_json_element (row, col));

      if (cell == NULL)
        return mw_reading_fail (reading, 0, error,
                                _ ("row %d, column %d is not a number, string or boolean"), (int) i,
                                (int) col);
      mw_sheet_add_text (sheet, (MwSpan){ cell, (int) strlen (cell), 0 });
    }
    mw_sheet_end_row (sheet, 0);
  }
  if (has_strings)
    mw_plain_split_characters (reading, lines, sheet);
  return mw_progress_report (reading->progress, 0.5, error);
}

/* Reads [row, col], {"row": …, "col": …} or {"x": …, "y": …}. */
static MwCell
to_cell (JsonNode *node)
{
  double row = mw_json_get_number (
      node, "row", mw_json_get_number (node, "y", mw_json_number (mw_json_element (node, 0), -1)));
  double col = mw_json_get_number (
      node, "col", mw_json_get_number (node, "x", mw_json_number (mw_json_element (node, 1), -1)));

  return row >= 0 && col >= 0 ? MW_CELL ((int) MIN (row, MW_MAX_SIDE), (int) MIN (col, MW_MAX_SIDE))
                              : MW_NO_CELL;
}

static JsonNode *
end_member (JsonNode *object)
{
  static const char *const keys[] = { "end", "goal", "exit", "finish" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (mw_json_get (object, keys[i]) != NULL)
      return mw_json_get (object, keys[i]);
  return NULL;
}

static gboolean
place (MwReading *reading, JsonNode *position, MwKind kind, GError **error)
{
  MwCell cell = to_cell (position);

  if (!mw_cell_is_set (cell) && position != NULL && !JSON_NODE_HOLDS_NULL (position) &&
      reading->notes->len < 10)
    mw_reading_note (reading, _ ("a position that is not two numbers was left out"));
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
  if (kind != MW_TREAT && mw_json_array (position) != NULL)
    mw_reading_note (reading, _ ("the position [%d, %d] was read as row and column"), cell.row,
                     cell.col);
  return TRUE;
}

static gboolean
read_details (MwReading *reading, JsonNode *object, GError **error)
{

  JsonNode *treats = mw_json_get (object, "treats");
  JsonNode *pins = mw_json_get (object, "pins");

  for (const char *const *key = mw_exchanged_keys; *key != NULL; key++)
    mw_level_set_key (reading->level, *key, mw_json_get_string (object, *key));
  for (guint i = 0; i < mw_json_length (pins); i++) {
    JsonNode *pin = mw_json_element (pins, i);
    const char *name = mw_json_get_string (pin, "name");

    if (!mw_level_contains (reading->level, to_cell (pin)))
      return mw_reading_fail (reading, 0, error, _ ("pin %d has no row and column inside the grid"),
                              (int) i + 1);
    mw_pins_add (reading->level->details.pins, to_cell (pin), name != NULL ? name : "");
  }
  if (!place (reading, mw_json_get (object, "start"), MW_START, error) ||
      !place (reading, end_member (object), MW_END, error))
    return FALSE;
  for (guint i = 0; i < mw_json_length (treats); i++)
    if (!place (reading, mw_json_element (treats, i), MW_TREAT, error))
      return FALSE;
  return TRUE;
}

static const char *
word_key (MwFixtureKind kind)
{
  return kind == MW_ONE_WAY ? "direction" : "name";
}

static gboolean
read_fixture (MwStatedFixtures *stated, JsonNode *node, int number, GError **error)
{
  int kind = mw_text_find_choice (mw_fixture_kind_names, mw_json_get_string (node, "kind"));

  if (kind < 0 || !mw_cell_is_set (to_cell (node)))
    return mw_reading_fail (stated->reading, 0, error,
                            _ ("fixture %d needs a known kind, a row and a column"), number);
  return mw_stated_fixtures_add (
      stated, 0, (MwFixture){ to_cell (node), kind, to_cell (mw_json_get (node, "to")) },
      mw_json_get_string (node, word_key (kind)), error);
}

/* Other programs' files may use these keys for other things, so the version must be there too. */
static gboolean
read_fixtures (MwReading *reading, JsonNode *object, GError **error)
{
  g_autoptr (MwStatedFixtures) stated = mw_stated_fixtures_new (reading);
  JsonNode *fixtures = mw_json_get (object, "fixtures");
  double version = mw_json_get_number (object, "mazewright", 1);

  if (version < MW_FIXTURES_VERSION)
    return TRUE;
  if (!mw_reading_check_version (reading, 0, version, error) ||
      (mw_json_get (object, "wrap") != NULL &&
       !mw_stated_fixtures_add_wrap (stated, 0, mw_json_get_string (object, "wrap"), error)))
    return FALSE;
  if (fixtures != NULL && mw_json_array (fixtures) == NULL)
    return mw_reading_fail (reading, 0, error, _ ("“fixtures” is not a list"));
  for (guint i = 0; i < mw_json_length (fixtures); i++)
    if (!read_fixture (stated, mw_json_element (fixtures, i), (int) i + 1, error))
      return FALSE;
  return mw_stated_fixtures_place (stated, error);
}

static void
add_position (JsonBuilder *json, MwCell cell, const char *name)
{
  if (!mw_cell_is_set (cell)) {
    json_builder_add_null_value (json);
    return;
  }
  json_builder_begin_object (json);
  if (name != NULL)
    mw_json_add_text (json, "name", name);
  mw_json_add_numbers (json, "row", cell.row, "col", cell.col, NULL);
  json_builder_end_object (json);
}

static void
add_fixtures (JsonBuilder *json, const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;

  mw_json_add_numbers (json, "mazewright", MW_FIXTURES_VERSION, NULL);
  mw_json_add_text (json, "wrap", mw_wrap_names[level->details.wrap]);
  mw_json_begin_array (json, "fixtures");
  for (const MwFixture *fixture = fixtures->items; fixture < fixtures->items + fixtures->count;
       fixture++) {
    if (mw_fixture_is_second_of_pair (fixture))
      continue;
    mw_json_add_text (json_builder_begin_object (json), "kind",
                      mw_fixture_kind_names[fixture->kind]);
    mw_json_add_numbers (json, "row", fixture->cell.row, "col", fixture->cell.col, NULL);
    if (fixture->kind == MW_TELEPORTER)
      add_position (json_builder_set_member_name (json, "to"), fixture->partner, NULL);
    else if (mw_fixture_get_word (fixture) != NULL)
      mw_json_add_text (json, word_key (fixture->kind), mw_fixture_get_word (fixture));
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

GBytes *
mw_json_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *const *key = mw_exchanged_keys; *key != NULL; key++)
    if (mw_level_get_key (level, *key) != NULL)
      mw_json_add_text (json, *key, mw_level_get_key (level, *key));
  mw_json_add_numbers (json, "rows", level->rows, "cols", level->cols, NULL);
  add_position (json_builder_set_member_name (json, "start"), level->details.start, NULL);
  add_position (json_builder_set_member_name (json, "end"), level->details.end, NULL);
  if (mw_level_has_fixtures_or_wraps (level))
    add_fixtures (json, level);
  mw_json_begin_array (json, "pins");
  for (guint i = 0; i < level->details.pins->len; i++)
    add_position (json, g_array_index (level->details.pins, MwPin, i).cell,
                  g_array_index (level->details.pins, MwPin, i).name);
  mw_json_begin_array (json_builder_end_array (json), "grid");
  for (int row = 0; row < level->rows; row++) {
    mw_plain_append_row (g_string_truncate (line, 0), level, row);
    mw_json_add_text (json, NULL, line->str);
  }
  return mw_json_finish (json_builder_end_array (json), TRUE);
}

gboolean
mw_json_recognise (const MwReading *reading)
{
  return mw_json_is_object (reading->source.text);
}

gboolean
mw_json_read (MwReading *reading, GError **error)
{
  g_autoptr (JsonNode) root = mw_json_parse (reading, reading->source.text, error);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  Candidate grid;

  if (root == NULL)
    return FALSE;
  find_grids (root, NULL, "", found, reading->layers);
  if (!choose_grid (reading, found, error))
    return FALSE;
  grid = g_array_index (found, Candidate, reading->chosen_layer);
  sheet->stated_start = to_cell (mw_json_get (grid.owner, "start"));
  sheet->stated_end = to_cell (end_member (grid.owner));
  return split_rows (reading, grid.rows, sheet, error) &&
         mw_meaning_build_level (reading, sheet, error) &&
         read_details (reading, grid.owner, error) && read_fixtures (reading, grid.owner, error);
}

void
mw_json_list_extras (MwReading *reading, GPtrArray *extras)
{
  static const char *const own_keys[] = { "rows", "cols", "start", "end", "pins", "grid", NULL };
  static const char *const fixture_keys[] = { "mazewright", "wrap", "fixtures", NULL };
  g_autoptr (JsonNode) root = mw_json_parse (reading, reading->source.text, NULL);
  g_autoptr (GList) keys =
      mw_json_object (root) != NULL ? json_object_get_members (mw_json_object (root)) : NULL;

  for (GList *key = keys; key != NULL; key = key->next) {
    g_autofree char *quoted = mw_text_quote (key->data);

    if (!g_strv_contains (own_keys, key->data) && !g_strv_contains (mw_exchanged_keys, key->data) &&
        !(mw_json_get (root, "mazewright") != NULL && g_strv_contains (fixture_keys, key->data)))
      g_ptr_array_add (extras, g_strdup_printf (_ ("the key %s"), quoted));
  }
}
