#include "formats/tiled/patch.h"

#include <glib/gi18n.h>

#include "formats/stated-fixtures.h"
#include "formats/tiled/areas.h"
#include "formats/tiled/chunk-patch.h"
#include "formats/tiled/tiling.h"
#include "formats/tiled/wrap-patch.h"

typedef struct {
  MwPatch *patch;
  const MwTiledAnatomy *anatomy;
  MwCast *cast;
  MwObjectWriter writer;
  /* For each layer, an MwThingList and its MwAreas. */
  GArray *lists;
  GPtrArray *areas;
} Patcher;

static MwTiledLayer *
get_layer (const Patcher *self, guint index)
{
  return &g_array_index (self->anatomy->map->layers, MwTiledLayer, index);
}

static MwThing
to_thing (const Patcher *self, const MwTiledObject *object)
{
  const MwLevel *level = self->cast->before;
  g_auto (MwOutline) outline = mw_map_survey_get_outline (&self->anatomy->survey, object);
  const MwFixture *fixture = mw_tiled_map_get_fixture_kind (self->anatomy->map, object) >= 0
                                 ? mw_level_get_fixture (level, outline.cell)
                                 : NULL;
  MwMeaning meaning = object->meaning;
  const char *pin = meaning.kind == MW_START ? mw_level_get_pin (level, outline.cell) : NULL;

  /* A spawn is a pin, where something else is the start. */
  if (pin != NULL && mw_role_of_name (pin) == MW_ROLE_SPAWN &&
      (g_strcmp0 (pin, object->name) == 0 || g_strcmp0 (pin, object->class_name) == 0))
    meaning = (MwMeaning){ MW_FLOOR, pin };
  return (MwThing){ mw_map_objects_find_placed (level, meaning.kind, outline.cell, outline.area),
                    fixture != NULL   ? mw_code_of_fixture (fixture)
                    : object->is_area ? MW_CODE_FLOOR
                                      : mw_code_of (meaning),
                    object->text, object };
}

static void
list_objects (Patcher *self)
{
  const MwTiledMap *map = self->anatomy->map;

  for (guint i = 0; i < map->layers->len; i++) {
    MwThingList list = mw_thing_list_new ((int) i);

    g_array_append_val (self->lists, list);
  }
  for (guint i = 0; i < map->objects->len; i++) {
    const MwTiledObject *object = &g_array_index (map->objects, MwTiledObject, i);

    if (object->layer < map->layers->len)
      mw_thing_list_add (&g_array_index (self->lists, MwThingList, object->layer), self->cast,
                         to_thing (self, object));
  }
  for (guint i = 0; i < map->layers->len; i++)
    g_ptr_array_add (self->areas, mw_areas_new (&self->writer, self->cast,
                                                &g_array_index (self->lists, MwThingList, i)));
}

/* The last object layer whose name gives no meaning to what is in it; or -1. */
static int
find_neutral_layer (const Patcher *self)
{
  for (guint i = self->lists->len; i-- > 0;) {
    const MwLayerUse *use = &self->anatomy->survey.layers[i];
    const char *name = self->patch->model->layers->pdata[i];

    if (!get_layer (self, i)->has_tiles && !get_layer (self, i)->is_hidden &&
        use->role == MW_ROLE_NONE && !use->is_all_wall &&
        !mw_name_has_word (name, "collision wall solid") &&
        !mw_map_objects_look_up (self->anatomy->naming.legend, "layer:", name, NULL))
      return (int) i;
  }
  return -1;
}

/* As Mazewright's exports have it. NULL for what a game's own map cannot say. */
static char *
make_object (Patcher *self, const MwTiledLayer *layer, const MwNeed *need)
{
  MwMeaning meaning = mw_code_get_meaning (need->code);
  const MwFixture *fixture = mw_level_get_fixture (self->cast->after, need->cell);
  MwRect cells = mw_rect_spanning (need->cell, need->cell);
  g_autofree char *pair = NULL;
  MwCell first;

  if (meaning.pin != NULL)
    return meaning.kind == MW_FLOOR
               ? mw_object_writer_make (&self->writer, layer, cells, meaning.pin, "pin")
               : NULL;
  if (!mw_code_is_fixture (need->code))
    return mw_object_writer_make (
        &self->writer, layer, cells,
        meaning.kind == MW_START || meaning.kind == MW_END ? mw_meaning_names[meaning.kind] : "",
        meaning.is_gate ? "gate" : mw_meaning_names[meaning.kind]);
  if (!(self->anatomy->map->version >= MW_FIXTURES_VERSION))
    return NULL;
  first = mw_fixture_is_second_of_pair (fixture) ? fixture->partner : fixture->cell;
  pair = g_strdup_printf ("%d,%d", first.row, first.col);
  return mw_object_writer_make (&self->writer, layer, cells,
                                fixture->kind == MW_TELEPORTER ? pair
                                                               : mw_fixture_get_word (fixture),
                                mw_fixture_kind_names[fixture->kind]);
}

static void
add_what_has_no_example (Patcher *self)
{
  int index = find_neutral_layer (self);
  g_autoptr (GPtrArray) apart = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *objects =
      index >= 0 ? g_array_index (self->lists, MwThingList, index).additions : apart;
  g_autofree char *first = NULL;

  for (guint i = 0; i < self->cast->needs->len; i++) {
    MwNeed *need = &g_array_index (self->cast->needs, MwNeed, i);
    char *object =
        !need->is_met
            ? make_object (self, index >= 0 ? get_layer (self, index) : &(MwTiledLayer){ 0 }, need)
            : NULL;

    if (object == NULL)
      continue;
    g_ptr_array_add (objects, object);
    need->is_met = TRUE;
    first = first != NULL ? first : mw_code_describe (need->code, self->cast->after, need->cell);
  }
  if (apart->len > 0)
    mw_object_writer_add_layer (&self->writer, apart);
  if (first != NULL && !mw_tiled_map_is_export (self->anatomy->map))
    g_ptr_array_add (self->patch->notes,
                     g_strdup_printf (_ ("the map has no example of %s, so a plain object was "
                                         "added, which the game may not know"),
                                      first));
}

static gboolean
resize (Patcher *self, GError **error)
{
  const MwTiledMap *map = self->anatomy->map;
  const MwLevel *level = self->cast->after;

  if (level->rows == self->cast->before->rows && level->cols == self->cast->before->cols)
    return TRUE;
  if (map->is_infinite)
    return mw_cast_refuse_size (self->cast->before, level, error);
  for (guint i = 0; i <= map->layers->len; i++) {
    MwSpan element = i < map->layers->len ? get_layer (self, i)->text : map->text;

    if (i == map->layers->len || get_layer (self, i)->has_tiles) {
      mw_number_set (self->patch->splices, mw_element_get (element, "width"), level->cols);
      mw_number_set (self->patch->splices, mw_element_get (element, "height"), level->rows);
    }
  }
  return TRUE;
}

static void
patch_objects (Patcher *self)
{
  for (guint i = 0; i < self->lists->len; i++) {
    mw_areas_update (self->areas->pdata[i]);
    mw_thing_list_update (&g_array_index (self->lists, MwThingList, i), self->cast,
                          self->patch->splices, mw_object_writer_move, &self->writer);
  }
  add_what_has_no_example (self);
  for (guint i = 0; i < self->lists->len; i++) {
    const MwThingList *list = &g_array_index (self->lists, MwThingList, i);
    MwSpan layer = get_layer (self, i)->text;

    if (list->items->len + list->additions->len > 0)
      mw_element_edit_list (self->patch->splices,
                            mw_element_is_xml (layer) ? layer : mw_element_get (layer, "objects"),
                            list->items, list->additions);
  }
  mw_object_writer_finish (&self->writer);
}

gboolean
mw_tiled_patch (MwPatch *patch, GError **error)
{
  g_autoptr (MwCast) cast = mw_cast_new (patch->model->level, patch->level);
  g_autoptr (MwTiling) tiling = mw_tiling_new (patch->model->anatomy);
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (MwThingList));
  g_autoptr (GPtrArray) areas = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_areas_free);
  g_autoptr (GPtrArray) tiles = NULL;
  Patcher self = { patch, patch->model->anatomy, cast, mw_object_writer_new (patch), lists, areas };

  g_array_set_clear_func (lists, (GDestroyNotify) mw_thing_list_clear);
  if (!resize (&self, error))
    return FALSE;
  mw_tiling_count (tiling, cast);
  list_objects (&self);
  mw_cast_plan (cast, patch->states_markers);
  tiles = mw_tiling_retile (tiling, cast, patch->guessed);
  for (guint i = 0; i < tiles->len; i++)
    if (!mw_tiled_patch_chunks (patch, g_array_index (tiling->layers, MwTileLayer, i).layer,
                                tiles->pdata[i], error))
      return FALSE;
  patch_objects (&self);
  if (!patch->model->settings.has_wrap &&
      patch->level->details.wrap != cast->before->details.wrap) {
    mw_tiled_patch_wrap (patch);
    if (!(self.anatomy->map->version >= MW_FIXTURES_VERSION))
      g_ptr_array_add (patch->notes, g_strdup (_ ("how the level wraps was added to the map’s "
                                                  "properties, which the game may not read")));
  }
  return mw_cast_check (cast, error);
}
