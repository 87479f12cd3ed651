#include "formats/tiled/properties.h"

#include "formats/checksum.h"
#include "formats/stated-game.h"
#include "formats/syntax/json-writing.h"
#include "formats/text/quoting.h"
#include "formats/tiled/parts.h"

static void
find_option_cb (const MwTiledProperty *property, gpointer nodes)
{
  int option = property->name != NULL ? mw_game_option_find (property->name) : -1;

  if (option >= 0 && g_str_equal (property->name, mw_game_option_names[option]))
    ((const MwNode **) nodes)[option] = property->node;
}

static void
find_time_cb (const MwTiledProperty *property, gpointer properties)
{
  for (int i = 0; i < MW_N_STATED_TIMES; i++)
    if (g_strcmp0 (property->name, mw_stated_time_names[i]) == 0)
      ((MwTiledProperty *) properties)[i] = *property;
}

const char *
mw_tiled_get_property_type (const char *property)
{
  int option = mw_game_option_find (property);

  if (g_strv_contains (mw_stated_time_names, property))
    return "float";
  if (option < 0 || option == MW_GAME_GHOSTS || option == MW_GAME_MEDALS)
    return "string";
  return mw_game_option_limits[option].is_whole ? "int" : "float";
}

char *
mw_tiled_write_property (const char *name, const char *value, gboolean is_xml)
{
  const char *type = mw_tiled_get_property_type (name);
  gboolean is_text = g_str_equal (type, "string");
  g_autofree char *escaped = is_xml    ? mw_text_escape_xml (value)
                             : is_text ? mw_json_quote (value)
                                       : g_strdup (value);

  if (!is_xml)
    return g_strdup_printf ("{ \"name\":\"%s\", \"type\":\"%s\", \"value\":%s }", name, type,
                            escaped);
  return is_text ? g_strdup_printf ("<property name=\"%s\" value=\"%s\"/>", name, escaped)
                 : g_strdup_printf ("<property name=\"%s\" type=\"%s\" value=\"%s\"/>", name, type,
                                    escaped);
}

void
mw_tiled_state_game (const MwNode *root, MwTreeEdit *edit, const MwLevel *level)
{
  gboolean is_xml = mw_tiled_is_xml (root);
  const MwNode *list = mw_tiled_get_part (root, "properties");
  MwGameOptions game = mw_game_options_of (NULL, level);
  const MwNode *old[MW_N_GAME_OPTIONS] = { NULL };
  g_autoptr (GString) added = g_string_new (NULL);

  /* Before Tiled 1.2, JSON had them in another form. */
  if (mw_node_is (list, MW_NODE_OBJECT))
    return;
  mw_tiled_foreach_property (root, FALSE, find_option_cb, old);
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    g_autofree char *value = NULL;
    g_autofree char *property = NULL;

    if (!mw_level_has_game_option (level, option) || game.values[option] == MW_ONE_GHOST_PER_PIN)
      continue;
    value = mw_game_options_dup_value (&game, option);
    property = mw_tiled_write_property (mw_game_option_names[option], value, is_xml);
    if (old[option] != NULL)
      mw_tree_edit_replace (edit, old[option], property);
    else if (list != NULL)
      mw_tree_edit_append (edit, list, property);
    else
      g_string_append_printf (added, "%s%s", added->len > 0 && !is_xml ? ", " : "", property);
  }
  if (added->len == 0)
    return;
  g_string_prepend (added, is_xml ? "<properties>" : "\"properties\":[");
  mw_tree_edit_insert (edit, root, NULL,
                       g_string_append (added, is_xml ? "</properties>" : "]")->str);
}

void
mw_tiled_update_times (MwPatch *patch)
{
  const MwReading *model = patch->model;
  MwGameOptions game = mw_game_options_of (mw_project_get_game (model->project), patch->level);
  MwTiledProperty old[MW_N_STATED_TIMES] = { { NULL } };
  g_autoptr (MwRecord) record = NULL;

  mw_tiled_foreach_property (model->root, FALSE, find_time_cb, old);
  if (old[0].node == NULL || mw_checksum_find (model->root) == NULL)
    return;
  record = mw_record_find (patch->level, &game, NULL);
  for (int i = 0; i < MW_N_STATED_TIMES; i++) {
    g_autofree char *seconds = mw_record_is_found (record) ? mw_stated_time_dup (record, i) : NULL;

    if (seconds != NULL)
      mw_tree_edit_set_number (patch->edit, old[i].value, g_ascii_strtod (seconds, NULL));
    else
      mw_tree_edit_remove (patch->edit, old[i].node);
  }
}
