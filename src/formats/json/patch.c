#include "formats/json/patch.h"

#include "formats/checksum.h"
#include "formats/json/details.h"
#include "formats/json/layers.h"
#include "formats/json/times.h"
#include "formats/patch/room-patch.h"
#include "formats/patch/sheet-patch.h"
#include "formats/syntax/json-writing.h"

enum {
  MARKERS = MW_SHEET_LAYER + 1,
  TREATS,
  PINS,
  OTHER_GRIDS
};

static const char *const position_keys[2][2] = { { "row", "y" }, { "col", "x" } };

static void
move_position (MwTreeEdit *edit, const MwNode *position, MwCell cell)
{
  for (int axis = 0; axis < 2; axis++) {
    const MwNode *number = mw_node_nth (position, axis);

    for (int i = 0; i < 2 && number == NULL; i++)
      number = mw_node_get (position, position_keys[axis][i]);
    mw_tree_edit_set_number (edit, number, axis == 0 ? cell.row : cell.col);
  }
}

static char *
write_position (MwCell cell, const char *name)
{
  g_autofree char *quoted = name != NULL ? mw_json_quote (name) : NULL;

  return g_strdup_printf ("{ %s%s%s\"row\" : %d, \"col\" : %d }", name != NULL ? "\"name\" : " : "",
                          name != NULL ? quoted : "", name != NULL ? ", " : "", cell.row, cell.col);
}

/* Whether it says more than where it is, and a pin's name. */
static gboolean
has_properties (const MwNode *position)
{
  return position->n_children > 2U + (mw_node_get (position, "name") != NULL);
}

static void
note_loss (MwPatch *patch, const MwNode *position, MwCode code)
{
  MwCell cell = mw_json_to_cell (position);
  g_autofree char *thing = mw_code_describe (code, patch->model->level, cell);

  if (has_properties (position))
    mw_patch_add_loss (patch, thing, cell, FALSE);
}

static void
patch_marker (MwPatch *patch, MwKind kind)
{
  const MwNode *node = mw_json_get_marker_node (patch->model->owner, kind);
  gboolean was_set = mw_cell_is_set (mw_json_to_cell (node));
  MwCell cell = kind == MW_START ? patch->level->details.start : patch->level->details.end;
  g_autofree char *position =
      mw_cell_is_set (cell) ? write_position (cell, NULL) : g_strdup ("null");

  if (!was_set && !mw_node_is (node, MW_NODE_NULL))
    return;
  mw_plan_keeps (patch->plan, MARKERS, cell, kind);
  if (was_set && mw_cell_is_set (cell)) {
    move_position (patch->edit, node, cell);
    return;
  }
  note_loss (patch, node, kind);
  mw_tree_edit_replace (patch->edit, node, position);
}

static void
add_things (MwPlan *plan, int layer, const MwNode *list)
{
  for (guint i = 0; i < mw_node_length (list); i++) {
    const MwNode *node = mw_node_nth (list, i);
    const char *name = mw_node_get_string (node, "name");
    const char *pin = name != NULL ? mw_fixture_intern_name (name) : NULL;
    MwMeaning meaning = layer == TREATS ? (MwMeaning){ MW_TREAT }
                                        : (MwMeaning){ MW_FLOOR, pin != NULL ? pin : "pin" };

    mw_plan_add_thing (plan, (MwThing){ layer, mw_json_to_cell (node), mw_code_of (meaning), node,
                                        .may_be_renamed = layer == PINS });
  }
}

/* Spelled like the @model, if there is one. */
static void
add_position (MwPatch *patch, const MwNode *list, const MwNode *model, const MwItem *item)
{
  g_autoptr (MwTreeEdit) copy = mw_tree_edit_new (model);
  g_autofree char *text = NULL;

  move_position (copy, model, item->cell);
  text = model != NULL ? mw_tree_edit_finish_copy (copy)
                       : write_position (item->cell, mw_code_get_meaning (item->code).pin);
  mw_tree_edit_append (patch->edit, list, text);
}

static void
patch_list (MwPatch *patch, int layer, const MwNode *list)
{
  MwPlan *plan = patch->plan;
  /* From a code to the shortest node that has it. */
  g_autoptr (GHashTable) models = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < plan->things->len; i++) {
    const MwThing *thing = &g_array_index (plan->things, MwThing, i);
    const MwNode *node = thing->object;
    const MwNode *model = g_hash_table_lookup (models, GUINT_TO_POINTER (thing->code));

    if (thing->layer != layer)
      continue;
    if (model == NULL || node->n_children < model->n_children)
      g_hash_table_insert (models, GUINT_TO_POINTER (thing->code), (gpointer) node);
    if (thing->fate == MW_THING_MOVES)
      move_position (patch->edit, node, thing->target);
    if (thing->target_code != thing->code)
      mw_tree_edit_put_string (patch->edit, node, "name",
                               mw_code_get_meaning (thing->target_code).pin);
    if (thing->fate == MW_THING_GOES) {
      note_loss (patch, node, thing->code);
      mw_tree_edit_remove (patch->edit, node);
    }
  }
  for (guint i = 0; mw_node_is (list, MW_NODE_ARRAY) && i < plan->items->len; i++) {
    MwItem *item = &g_array_index (plan->items, MwItem, i);
    gboolean fits = item->code == (layer == TREATS ? MW_TREAT : mw_code_get_pin (item->code));

    if (mw_plan_assigns (plan, layer, item) || (fits && !item->is_met)) {
      add_position (patch, list, g_hash_table_lookup (models, GUINT_TO_POINTER (item->code)), item);
      item->is_met = TRUE;
    }
  }
}

/* Those that Mazewright wrote would be out of date. A game's own are not beside these keys. */
static void
patch_figures (MwPatch *patch)
{
  static const char *const keys[] = { "length", "difficulty", "rows", "cols", "pins", "grid" };
  const MwNode *root = patch->model->root;
  MwFigures figures;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (mw_node_get (root, keys[i]) == NULL || mw_node_get_string (root, keys[i]) != NULL)
      return;
  figures = mw_figures_of (patch->level, mw_project_get_game (patch->model->project), NULL);
  for (int i = 0; i < 2; i++) {
    double value = i == 0 ? figures.length : figures.tenths / 10.0;

    if (value < 0)
      mw_tree_edit_replace (patch->edit, mw_node_get (root, keys[i]), "null");
    else
      mw_tree_edit_set_number (patch->edit, mw_node_get (root, keys[i]), value);
  }
}

/* Likewise. The checksum tells that they are Mazewright's. */
static void
patch_times (MwPatch *patch)
{
  const MwNode *root = patch->model->root;
  MwGameOptions game =
      mw_game_options_of (mw_project_get_game (patch->model->project), patch->model->level);
  g_autoptr (MwRecord) record = NULL;

  if (mw_checksum_find (root) == NULL || mw_node_get (root, "moves") == NULL)
    return;
  record = mw_record_find (patch->level, &game, NULL);
  for (int i = 0; mw_json_time_keys[i] != NULL; i++) {
    g_autofree char *value = mw_json_dup_time (record, i);

    mw_tree_edit_replace (patch->edit, mw_node_get (root, mw_json_time_keys[i]), value);
  }
}

gboolean
mw_json_patch (MwPatch *patch, GError **error)
{
  const MwNode *owner = patch->model->owner;
  const MwNode *treats = mw_node_get (owner, "treats");
  const MwNode *pins = mw_node_get (owner, "pins");
  MwPlan *plan;

  if (mw_room_patch_is_for (patch->model))
    return mw_room_patch (patch, error);
  plan = mw_patch_begin_plan (patch, FALSE);
  /* Before the grid, so that an empty list comes before a symbol that the grid never had. */
  for (MwKind kind = MW_START; kind <= MW_END; kind++)
    if (mw_json_get_marker_node (owner, kind) != NULL)
      mw_plan_count (plan, MARKERS, kind, mw_cell_is_set (mw_json_get_marker (owner, kind)));
  if (mw_node_is (treats, MW_NODE_ARRAY))
    mw_plan_count (plan, TREATS, MW_TREAT, 0);
  add_things (plan, TREATS, treats);
  add_things (plan, PINS, pins);
  if (!mw_sheet_patch_grid (patch, error))
    return FALSE;
  patch_marker (patch, MW_START);
  patch_marker (patch, MW_END);
  patch_list (patch, TREATS, treats);
  patch_list (patch, PINS, pins);
  patch_figures (patch);
  patch_times (patch);
  return mw_json_layers_patch (patch, OTHER_GRIDS, error) && mw_plan_check (plan, error);
}
