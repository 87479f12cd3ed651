#include "formats/json/patch.h"

#include "formats/json/details.h"
#include "formats/json/places.h"
#include "formats/patch/room-patch.h"
#include "formats/patch/sheet-patch.h"
#include "formats/patch/thing-list.h"

enum {
  MARKERS = MW_SHEET_CARRIER + 1,
  TREATS,
  PINS
};

static void
move_position (const MwThing *thing, MwCell cell, gboolean is_copy, GArray *splices, gpointer data)
{
  static const char *const names[2][2] = { { "row", "y" }, { "col", "x" } };

  for (int axis = 0; axis < 2; axis++) {
    MwSpan number = mw_element_get_nth (thing->text, axis);

    for (int i = 0; i < 2 && number.text == NULL; i++)
      number = mw_element_get (thing->text, names[axis][i]);
    mw_number_set (splices, number, axis == 0 ? cell.row : cell.col);
  }
}

static char *
write_position (MwCell cell, const char *name)
{
  g_autofree char *quoted = name != NULL ? mw_json_quote (name) : NULL;

  return g_strdup_printf ("{ %s%s%s\"row\" : %d, \"col\" : %d }", name != NULL ? "\"name\" : " : "",
                          name != NULL ? quoted : "", name != NULL ? ", " : "", cell.row, cell.col);
}

static void
patch_marker (MwPatch *patch, MwCast *cast, MwKind kind)
{
  const MwJsonAnatomy *anatomy = patch->model->anatomy;
  JsonNode *node = mw_json_get_marker_node (anatomy->owner, kind);
  MwThing old = { mw_json_to_cell (node), kind, mw_json_get_place (anatomy->places, node) };
  MwCell cell = kind == MW_START ? patch->level->details.start : patch->level->details.end;
  g_autofree char *position =
      mw_cell_is_set (cell) ? write_position (cell, NULL) : g_strdup ("null");

  if (node == NULL || (!mw_cell_is_set (old.cell) && !JSON_NODE_HOLDS_NULL (node)))
    return;
  mw_cast_keeps (cast, MARKERS, cell, kind);
  if (mw_cell_is_set (old.cell) && mw_cell_is_set (cell))
    move_position (&old, cell, FALSE, patch->splices, NULL);
  else
    mw_splices_add (patch->splices, old.text, position);
}

static MwThingList
list_things (const MwJsonAnatomy *anatomy, MwCast *cast, int carrier, JsonNode *array)
{
  MwThingList list = mw_thing_list_new (carrier);

  for (guint i = 0; i < mw_json_length (array); i++) {
    JsonNode *node = mw_json_element (array, i);
    const char *name = mw_json_get_string (node, "name");
    MwMeaning meaning = carrier == TREATS ? (MwMeaning){ MW_TREAT }
                                          : (MwMeaning){ MW_FLOOR, name != NULL ? name : "" };

    mw_thing_list_add (
        &list, cast,
        (MwThing){ mw_json_to_cell (node),
                   mw_cell_is_set (mw_json_to_cell (node)) ? mw_code_of (meaning) : MW_CODE_FLOOR,
                   mw_json_get_place (anatomy->places, node) });
  }
  return list;
}

static void
patch_list (MwPatch *patch, MwCast *cast, MwThingList *list, JsonNode *array)
{
  const MwJsonAnatomy *anatomy = patch->model->anatomy;

  if (mw_json_array (array) == NULL)
    return;
  mw_thing_list_update (list, cast, patch->splices, move_position, NULL);
  for (guint i = 0; i < cast->needs->len; i++) {
    MwNeed *need = &g_array_index (cast->needs, MwNeed, i);
    MwMeaning meaning = mw_code_get_meaning (need->code);

    if (!need->is_met &&
        (list->carrier == TREATS ? need->code == MW_TREAT
                                 : meaning.pin != NULL && meaning.kind == MW_FLOOR)) {
      g_ptr_array_add (list->additions, write_position (need->cell, meaning.pin));
      need->is_met = TRUE;
    }
  }
  mw_element_edit_list (patch->splices, mw_json_get_place (anatomy->places, array), list->items,
                        list->additions);
}

/* Those that Mazewright wrote would be out of date. */
static void
patch_figures (MwPatch *patch)
{
  const MwJsonAnatomy *anatomy = patch->model->anatomy;
  g_autoptr (GBytes) stripped = patch->model->format->strip_estimates (patch->model->source.text);
  g_autofree char *length = NULL;
  g_autofree char *difficulty = NULL;
  MwFigures figures;

  if (g_bytes_equal (stripped, patch->model->source.text) || anatomy->owner != anatomy->root ||
      mw_json_get (anatomy->root, "pins") == NULL)
    return;
  figures = mw_figures_of (patch->level);
  length = g_strdup_printf (figures.length >= 0 ? "%d" : "null", figures.length);
  difficulty = g_strdup_printf (figures.tenths >= 0 ? "%d.%d" : "null", figures.tenths / 10,
                                figures.tenths % 10);
  mw_splices_add (patch->splices,
                  mw_json_get_place (anatomy->places, mw_json_get (anatomy->root, "length")),
                  length);
  mw_splices_add (patch->splices,
                  mw_json_get_place (anatomy->places, mw_json_get (anatomy->root, "difficulty")),
                  difficulty);
}

gboolean
mw_json_patch (MwPatch *patch, GError **error)
{
  const MwJsonAnatomy *anatomy = patch->model->anatomy;
  JsonNode *treat_array = mw_json_get (anatomy->owner, "treats");
  JsonNode *pin_array = mw_json_get (anatomy->owner, "pins");
  g_autoptr (MwCast) cast = mw_cast_new (patch->model->level, patch->level);
  g_autoptr (MwSheetPatch) sheet = NULL;
  g_auto (MwThingList) treats = { 0 };
  g_auto (MwThingList) pins = { 0 };

  if (mw_room_patch_is_for (patch->model))
    return mw_room_patch (patch, error);
  /* Before the grid, so that an empty list comes before a symbol that the grid never had. */
  for (MwKind kind = MW_START; kind <= MW_END; kind++)
    if (mw_json_get_marker_node (anatomy->owner, kind) != NULL)
      mw_cast_count (cast, MARKERS, kind,
                     mw_cell_is_set (mw_json_get_marker (anatomy->owner, kind)));
  if (mw_json_array (treat_array) != NULL)
    mw_cast_count (cast, TREATS, MW_TREAT, 0);
  treats = list_things (anatomy, cast, TREATS, treat_array);
  pins = list_things (anatomy, cast, PINS, pin_array);
  sheet = mw_sheet_patch_begin (patch, cast, error);
  if (sheet == NULL)
    return FALSE;
  mw_cast_plan (cast, patch->states_markers);
  if (!mw_sheet_patch_run (sheet, error))
    return FALSE;
  patch_marker (patch, cast, MW_START);
  patch_marker (patch, cast, MW_END);
  patch_list (patch, cast, &treats, treat_array);
  patch_list (patch, cast, &pins, pin_array);
  patch_figures (patch);
  return mw_cast_check (cast, error);
}
