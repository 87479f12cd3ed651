#include "formats/json/write.h"

#include <glib/gi18n.h>

#include "formats/checksum.h"
#include "formats/grid/rows.h"
#include "formats/json/details.h"
#include "formats/json/times.h"
#include "formats/stated-fixtures.h"
#include "formats/stated-game.h"
#include "formats/syntax/json-writing.h"
#include "formats/text/quoting.h"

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
    mw_json_add_text (json_builder_begin_object (json), "kind", mw_fixture_get_kind_name (fixture));
    mw_json_add_numbers (json, "row", fixture->cell.row, "col", fixture->cell.col, NULL);
    if (mw_fixture_takes (fixture, MW_TAKES_PARTNER))
      add_position (json_builder_set_member_name (json, "to"), fixture->partner, NULL);
    else if (mw_fixture_get_word (fixture) != NULL)
      mw_json_add_text (json, mw_json_get_word_key (fixture->kind), mw_fixture_get_word (fixture));
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static GBytes *
write_members (const MwLevel *level)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *const *key = mw_exchanged_properties; *key != NULL; key++)
    if (mw_level_get_property (level, *key) != NULL)
      mw_json_add_text (json, *key, mw_level_get_property (level, *key));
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

void
mw_json_append_figures (GString *out, const MwFigures *figures, const char *separator)
{
  g_string_append_printf (out, figures->length >= 0 ? "\"length\" : %d" : "\"length\" : null",
                          figures->length);
  g_string_append (out, separator);
  /* json-glib would print 12.3 with seventeen digits. */
  g_string_append_printf (out,
                          figures->tenths >= 0 ? "\"difficulty\" : %d.%d" : "\"difficulty\" : null",
                          figures->tenths / 10, figures->tenths % 10);
}

void
mw_json_append_game (GString *out, const MwGameOptions *game, guint options)
{
  const char *separator = "\"game\" : { ";

  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    g_autofree char *value = mw_game_options_dup_value (game, option);

    if (!(options & 1U << option))
      continue;
    g_string_append_printf (out, "%s\"%s\" : ", separator, mw_game_option_names[option]);
    g_string_append_printf (out,
                            option == MW_GAME_GHOSTS   ? "\"%s\""
                            : option == MW_GAME_MEDALS ? "[%s]"
                                                       : "%s",
                            value);
    separator = ", ";
  }
  g_string_append (out, " }");
}

GBytes *
mw_json_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  g_autoptr (GBytes) members = write_members (level);
  MwFigures figures =
      writing->figures != NULL ? *writing->figures : mw_figures_of (level, writing->project, NULL);
  g_autoptr (MwRecord) record = NULL;
  MwGameOptions game;
  guint stated = mw_stated_game_list (level, writing->project, &game);
  GString *out = g_string_new ("{\n  \"" MW_CHECKSUM_NAME "\" : \"" MW_CHECKSUM_BLANK "\",\n  ");

  mw_json_append_figures (out, &figures, ",\n  ");
  mw_json_append_times (out, mw_writing_get_record (writing, level, &record), ",\n  ");
  if (stated != 0)
    mw_json_append_game (g_string_append (out, ",\n  "), &game, stated);
  g_string_append_len (g_string_append_c (out, ','),
                       (const char *) g_bytes_get_data (members, NULL) + strlen ("{"),
                       (gssize) g_bytes_get_size (members) - 1);
  return mw_checksum_fill_in (g_string_free_to_bytes (out), writing);
}

void
mw_json_list_extras (MwReading *reading, GPtrArray *extras)
{
  static const char *const own_keys[] = { "rows",           "cols", "start",  "end",
                                          "pins",           "grid", "length", "difficulty",
                                          MW_CHECKSUM_NAME, NULL };
  static const char *const fixture_keys[] = { "mazewright", "wrap", "fixtures", NULL };
  const MwNode *root = mw_tree_get_root (reading->source.tree, NULL, NULL);
  gboolean has_fixtures = mw_node_get (root, "mazewright") != NULL;

  MW_NODE_FOREACH (member, mw_node_is (root, MW_NODE_OBJECT) ? root : NULL) {
    g_autofree char *quoted = mw_text_quote (member->name);

    if (!g_strv_contains (own_keys, member->name) &&
        !g_strv_contains (mw_exchanged_properties, member->name) &&
        !(mw_checksum_find (root) != NULL && (g_str_equal (member->name, "game") ||
                                              g_strv_contains (mw_json_time_keys, member->name))) &&
        !(has_fixtures && g_strv_contains (fixture_keys, member->name)))
      g_ptr_array_add (extras, g_strdup_printf (_ ("the key %s"), quoted));
  }
}
