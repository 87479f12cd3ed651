#include "formats/ldtk/patch.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/grid/map-objects.h"
#include "formats/json/places.h"
#include "formats/ldtk/layers.h"
#include "formats/patch/sheet-patch.h"
#include "formats/patch/thing-list.h"

typedef struct {
  MwPatch *patch;
  const MwJsonAnatomy *anatomy;
  MwCast *cast;
  /* The layer whose entities are being changed. */
  JsonNode *layer;
  int n_made;
} Patcher;

static double
get_cell_size (const Patcher *self)
{
  return fmax (mw_json_get_number (self->anatomy->grid, "__gridSize", 1), 1);
}

static MwCode
get_code (const Patcher *self, const char *name, JsonNode *layer)
{
  MwRole role = mw_role_of_name (name);
  MwMeaning meaning =
      role != MW_ROLE_NONE ? mw_role_get_meaning (role) : (MwMeaning){ MW_FLOOR, name };

  mw_ldtk_look_up_entity (self->patch->model, name, layer, &meaning);
  return mw_code_of (meaning);
}

/* Shaped like a UUID, and the same whenever this edit is made to this file. */
static char *
make_identity (Patcher *self, MwCell cell)
{
  g_autofree char *seed =
      g_strdup_printf ("%u %d %d %d", g_bytes_hash (self->patch->model->source.text), cell.row,
                       cell.col, self->n_made++);
  g_autofree char *digits = g_compute_checksum_for_string (G_CHECKSUM_SHA1, seed, -1);

  return g_strdup_printf ("\"%.8s-%.4s-4%.3s-a%.3s-%.12s\"", digits, digits + 8, digits + 12,
                          digits + 15, digits + 18);
}

static void
move_entity (const MwThing *thing, MwCell cell, gboolean is_copy, GArray *splices, gpointer data)
{
  Patcher *self = data;
  const double shifts[] = { (cell.col - thing->cell.col) * get_cell_size (self),
                            (cell.row - thing->cell.row) * get_cell_size (self) };
  double own_size = fmax (mw_json_get_number (self->layer, "__gridSize", 1), 1);
  g_autofree char *identity = is_copy ? make_identity (self, cell) : NULL;

  for (int axis = 0; axis < 2; axis++) {
    MwSpan pixels = mw_element_get_nth (mw_element_get (thing->text, "px"), axis);
    double old = pixels.text != NULL ? g_ascii_strtod (pixels.text, NULL) : 0;

    mw_number_shift (splices, pixels, shifts[axis]);
    mw_number_shift (splices, mw_element_get (thing->text, axis == 0 ? "__worldX" : "__worldY"),
                     shifts[axis]);
    mw_number_shift (splices, mw_element_get_nth (mw_element_get (thing->text, "__grid"), axis),
                     floor ((old + shifts[axis]) / own_size) - floor (old / own_size));
  }
  if (is_copy && mw_element_get (thing->text, "iid").text != NULL)
    mw_splices_add (splices, mw_element_get (thing->text, "iid"), identity);
}

/* LDtk gives fields that are left out their defaults. */
static char *
write_entity (Patcher *self, JsonNode *definition, MwCell cell)
{
  double size = get_cell_size (self);
  double own_size = fmax (mw_json_get_number (self->layer, "__gridSize", 1), 1);
  double pivot_x = mw_json_get_number (definition, "pivotX", 0);
  double pivot_y = mw_json_get_number (definition, "pivotY", 0);
  double x = (cell.col + pivot_x) * size +
             mw_json_get_number (self->anatomy->grid, "__pxTotalOffsetX", 0) -
             mw_json_get_number (self->layer, "__pxTotalOffsetX", 0);
  double y = (cell.row + pivot_y) * size +
             mw_json_get_number (self->anatomy->grid, "__pxTotalOffsetY", 0) -
             mw_json_get_number (self->layer, "__pxTotalOffsetY", 0);
  g_autofree char *name = mw_json_quote (mw_json_get_string (definition, "identifier"));
  g_autofree char *colour = mw_json_quote (mw_json_get_string (definition, "color") != NULL
                                               ? mw_json_get_string (definition, "color")
                                               : "#FFFFFF");
  g_autofree char *identity = make_identity (self, cell);
  char pivots[2][G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf (
      "{ \"__identifier\": %s, \"__grid\": [%.0f,%.0f], \"__pivot\": [%s,%s], \"__tags\": [], "
      "\"__tile\": null, \"__smartColor\": %s, \"iid\": %s, \"width\": %.0f, \"height\": %.0f, "
      "\"defUid\": %.0f, \"px\": [%.0f,%.0f], \"fieldInstances\": [] }",
      name, floor ((x - pivot_x * size) / own_size), floor ((y - pivot_y * size) / own_size),
      g_ascii_dtostr (pivots[0], sizeof pivots[0], pivot_x),
      g_ascii_dtostr (pivots[1], sizeof pivots[1], pivot_y), colour, identity,
      mw_json_get_number (definition, "width", size),
      mw_json_get_number (definition, "height", size), mw_json_get_number (definition, "uid", 0), x,
      y);
}

/* For what the level has none of, but its project defines. */
static void
add_from_definitions (Patcher *self, MwThingList *list)
{
  JsonNode *definitions = mw_json_get (mw_json_get (self->anatomy->project, "defs"), "entities");

  for (guint i = 0; i < self->cast->needs->len; i++) {
    MwNeed *need = &g_array_index (self->cast->needs, MwNeed, i);

    for (guint j = 0; !need->is_met && j < mw_json_length (definitions); j++) {
      const char *name = mw_json_get_string (mw_json_element (definitions, j), "identifier");

      need->is_met = name != NULL && get_code (self, name, self->layer) == need->code;
      if (need->is_met)
        g_ptr_array_add (list->additions,
                         write_entity (self, mw_json_element (definitions, j), need->cell));
    }
  }
}

static MwThingList
list_entities (Patcher *self, JsonNode *layer, int carrier)
{
  JsonNode *entities = mw_json_get (layer, "entityInstances");
  const MwLevel *level = self->cast->before;
  MwThingList list = mw_thing_list_new (carrier);

  for (guint i = 0; i < mw_json_length (entities); i++) {
    JsonNode *entity = mw_json_element (entities, i);
    const char *name = mw_json_get_string (entity, "__identifier");
    MwRect area;
    MwCell cell = mw_ldtk_locate_entity (entity, layer, self->anatomy->grid, &area);
    MwCode code = get_code (self, name, layer);

    /* A spawn is a pin, where something else is the start. */
    if (code == MW_START && mw_role_of_name (name) == MW_ROLE_SPAWN &&
        g_strcmp0 (mw_level_get_pin (level, cell), name) == 0)
      code = mw_code_of ((MwMeaning){ MW_FLOOR, name });
    mw_thing_list_add (
        &list, self->cast,
        (MwThing){ mw_map_objects_find_placed (level, mw_code_get_meaning (code).kind, cell, area),
                   code, mw_json_get_place (self->anatomy->places, entity) });
  }
  return list;
}

static void
patch_entities (Patcher *self, JsonNode *layers, GArray *lists)
{
  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < lists->len; i++) {
      MwThingList *list = &g_array_index (lists, MwThingList, i);
      JsonNode *entities =
          mw_json_get (self->layer = mw_json_element (layers, i), "entityInstances");

      if (pass == 0) {
        mw_thing_list_update (list, self->cast, self->patch->splices, move_entity, self);
      } else if (mw_json_array (entities) != NULL) {
        if (g_strcmp0 (mw_json_get_string (self->layer, "__type"), "Entities") == 0)
          add_from_definitions (self, list);
        mw_element_edit_list (self->patch->splices,
                              mw_json_get_place (self->anatomy->places, entities), list->items,
                              list->additions);
      }
    }
  }
}

gboolean
mw_ldtk_patch (MwPatch *patch, GError **error)
{
  g_autoptr (MwCast) cast = mw_cast_new (patch->model->level, patch->level);
  g_autoptr (MwSheetPatch) sheet = mw_sheet_patch_begin (patch, cast, error);
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (MwThingList));
  Patcher self = { patch, patch->model->anatomy, cast };
  JsonNode *layers;

  if (sheet == NULL)
    return FALSE;
  layers = mw_json_get (self.anatomy->owner, "layerInstances");
  g_array_set_clear_func (lists, (GDestroyNotify) mw_thing_list_clear);
  for (guint i = 0; i < mw_json_length (layers); i++) {
    MwThingList list =
        list_entities (&self, mw_json_element (layers, i), MW_SHEET_CARRIER + 1 + (int) i);

    g_array_append_val (lists, list);
  }
  mw_cast_plan (cast, patch->states_markers);
  if (!mw_sheet_patch_run (sheet, error))
    return FALSE;
  if (patch->splices->len > 0)
    g_ptr_array_add (patch->notes,
                     g_strdup (_ ("LDtk keeps the auto-layer tiles that it drew last, so the "
                                  "level’s art needs refreshing there")));
  patch_entities (&self, layers, lists);
  return mw_cast_check (cast, error);
}
