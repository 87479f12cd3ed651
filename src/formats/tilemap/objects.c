/* Moves, copies and makes the objects that stand for a marker, treat, pin or fixture. */
#include <glib/gi18n.h>

#include "formats/stated-fixtures.h"
#include "formats/tilemap/edit-private.h"

/* What a layer's new objects of one code are made from. */
typedef struct {
  GPtrArray *objects;
  const MwMapObject *usual;
  const MwMapObject *definition;
} Examples;

static void
examples_free (gpointer examples)
{
  g_ptr_array_unref (((Examples *) examples)->objects);
  g_free (examples);
}

static MwThing
to_thing (const MwMapEdit *self, const MwMapObject *object)
{
  const MwLevel *level = self->plan->old;
  g_auto (MwOutline) outline = mw_map_survey_get_outline (&self->reading->survey, object);
  MwMeaning meaning = object->meaning;
  const char *pin = meaning.kind == MW_START ? mw_level_get_pin (level, outline.cell) : NULL;
  const MwFixture *fixture = NULL;

  /* A teleporter's code has its partner's cell, which moves with the level. */
  if (mw_tile_map_get_fixture_kind (self->map, object) >= 0) {
    fixture =
        mw_level_get_fixture (self->plan->before, mw_cell_add (outline.cell, self->plan->shift));
    fixture = fixture != NULL ? fixture : mw_level_get_fixture (level, outline.cell);
  }
  /* A spawn is a pin, where something else is the start. */
  if (pin != NULL && mw_role_of_name (pin) == MW_ROLE_SPAWN &&
      (g_strcmp0 (pin, object->name) == 0 || g_strcmp0 (pin, object->class_name) == 0))
    meaning = (MwMeaning){ MW_FLOOR, pin };
  return (MwThing){ (int) object->layer,
                    mw_map_objects_find_placed (level, meaning.kind, outline.cell, outline.area),
                    fixture != NULL ? mw_code_of_fixture (fixture) : mw_code_of (meaning),
                    object,
                    .may_be_renamed = self->map->definitions == NULL && meaning.pin != NULL &&
                                      g_strcmp0 (meaning.pin, object->name) == 0 &&
                                      !self->map->is_scene,
                    .is_stated_fixture = fixture != NULL };
}

static const MwMapObject *
find_definition (const MwMapEdit *self, const char *name)
{
  for (guint i = 0; self->map->definitions != NULL && i < self->map->definitions->len; i++)
    if (g_strcmp0 (g_array_index (self->map->definitions, MwMapObject, i).name, name) == 0)
      return &g_array_index (self->map->definitions, MwMapObject, i);
  return NULL;
}

static void
make_from_definition (MwMapEdit *self, const MwMapObject *definition, int layer, MwCell cell)
{
  MwObjectEdit made = mw_object_edit_new_at (self, layer, mw_rect_spanning (cell, cell));

  made.object = definition;
  made.x += definition->pivot_x * made.width;
  made.y += definition->pivot_y * made.height;
  made.width = definition->width;
  made.height = definition->height;
  g_array_append_val (self->objects, made);
}

/* What one chest holds is not for the next to have too. A definition gives fresh values instead;
 * without one, the game may need the properties, so they are copied and the designer is told. */
static void
choose_model (MwMapEdit *self, Examples *examples, const MwItem *item)
{
  g_autofree char *thing = NULL;
  int n_alike = 0;

  examples->usual = mw_map_objects_choose_usual (examples->objects);
  for (guint i = 0; i < examples->objects->len; i++)
    n_alike += ((MwMapObject *) examples->objects->pdata[i])->properties.digest ==
               examples->usual->properties.digest;
  if (examples->usual->properties.digest == 0 || n_alike > 1)
    return;
  examples->definition = find_definition (self, examples->usual->name);
  thing = mw_code_describe (item->code, self->plan->after, item->cell);
  if (examples->definition == NULL)
    mw_patch_note (self->patch, _ ("%s at %d,%d was copied from another, with its properties"),
                   thing, item->cell.row, item->cell.col);
}

static void
add_like_examples (MwMapEdit *self, int layer, Examples *examples, const MwItem *item)
{
  MwObjectEdit copy;

  if (examples->usual == NULL)
    choose_model (self, examples, item);
  if (examples->definition != NULL) {
    make_from_definition (self, examples->definition, layer, item->cell);
    return;
  }
  copy = mw_object_edit_new (self, examples->usual,
                             mw_cell_subtract (item->cell, to_thing (self, examples->usual).cell));
  copy.action = MW_OBJECT_COPIED;
  g_array_append_val (self->objects, copy);
}

/* The things from @first on are those of one layer. Returns where the next layer's begin. */
static guint
add_copies (MwMapEdit *self, guint first)
{
  const MwThing *things = (void *) self->plan->things->data;
  g_autoptr (GHashTable) by_code = g_hash_table_new_full (NULL, NULL, NULL, examples_free);
  int layer = things[first].layer;
  guint end = first;

  for (; end < self->plan->things->len && things[end].layer == layer; end++) {
    gpointer code = GUINT_TO_POINTER (things[end].code);

    /* A marker has moved, and there is never a second. */
    if (things[end].object == NULL || things[end].code == MW_START || things[end].code == MW_END)
      continue;
    if (!g_hash_table_contains (by_code, code))
      g_hash_table_insert (by_code, code,
                           g_memdup2 (&(Examples){ g_ptr_array_new () }, sizeof (Examples)));
    g_ptr_array_add (((Examples *) g_hash_table_lookup (by_code, code))->objects,
                     (gpointer) things[end].object);
  }
  for (guint i = 0; g_hash_table_size (by_code) > 0 && i < self->plan->items->len; i++) {
    MwItem *item = &g_array_index (self->plan->items, MwItem, i);
    Examples *examples = g_hash_table_lookup (by_code, GUINT_TO_POINTER (item->code));

    if (examples != NULL && mw_plan_assigns (self->plan, layer, item))
      add_like_examples (self, layer, examples, item);
  }
  return end;
}

static gboolean
would_be_read_as (const MwMapEdit *self, const MwMapObject *definition, MwCode code)
{
  const MwLegend *legend = self->reading->naming.legend;
  MwRole role = mw_role_of_name (definition->name);
  MwMeaning pin = { MW_FLOOR, definition->name };
  MwMeaning meaning = role != MW_ROLE_NONE ? mw_role_get_meaning (role) : pin;

  if (mw_map_objects_look_up (legend, "name:", definition->name, &meaning) ||
      mw_map_objects_look_up (
          legend, "layer:", mw_tile_map_get_layer (self->map, definition->layer)->name, &meaning))
    return mw_code_of (meaning) == code;
  return mw_code_of (meaning) == code || (role == MW_ROLE_SPAWN && mw_code_of (pin) == code);
}

static gboolean
make_defined (MwMapEdit *self, const MwItem *item)
{
  for (guint i = 0; i < self->map->definitions->len; i++) {
    const MwMapObject *definition = &g_array_index (self->map->definitions, MwMapObject, i);

    if (would_be_read_as (self, definition, item->code)) {
      make_from_definition (self, definition, (int) definition->layer, item->cell);
      return TRUE;
    }
  }
  return FALSE;
}

/* The last object layer whose name gives no meaning to what is in it; or -1. */
static int
find_neutral_layer (const MwMapEdit *self)
{
  for (guint i = self->map->layers->len; i-- > 0;) {
    const MwLayerUse *use = &self->reading->survey.layers[i];
    const MwMapLayer *layer = mw_tile_map_get_layer (self->map, i);

    if (!layer->has_tiles && !layer->is_hidden && use->role == MW_ROLE_NONE && !use->is_all_wall &&
        !mw_name_has_word (layer->name, "collision wall solid") &&
        !mw_map_objects_look_up (self->reading->naming.legend, "layer:", layer->name, NULL))
      return (int) i;
  }
  return -1;
}

static void
name_fixture (MwObjectEdit *made, const MwFixture *fixture)
{
  MwCell first = mw_fixture_is_second_of_pair (fixture) ? fixture->partner : fixture->cell;
  g_autofree char *pair = g_strdup_printf ("%d,%d", first.row, first.col);

  made->name = mw_fixture_takes (fixture, MW_TAKES_PARTNER) ? g_intern_string (pair)
                                                            : mw_fixture_get_word (fixture);
  made->class_name = mw_fixture_get_kind_name (fixture);
}

/* As Mazewright's exports have it. FALSE for what a game's own map cannot say. */
static gboolean
make_plain (MwMapEdit *self, int layer, const MwItem *item)
{
  MwObjectEdit made =
      mw_object_edit_new_at (self, layer, mw_rect_spanning (item->cell, item->cell));
  MwMeaning meaning = mw_code_get_meaning (item->code);
  gboolean is_marker = meaning.kind == MW_START || meaning.kind == MW_END;

  if (mw_code_is_fixture (item->code) ? !(self->map->version >= MW_FIXTURES_VERSION)
                                      : meaning.pin != NULL && meaning.kind != MW_FLOOR)
    return FALSE;
  made.name = meaning.pin != NULL ? meaning.pin : is_marker ? mw_meaning_names[meaning.kind] : "";
  made.class_name = meaning.pin != NULL ? "pin"
                    : meaning.is_gate   ? "gate"
                                        : mw_meaning_names[meaning.kind];
  if (mw_code_is_fixture (item->code))
    name_fixture (&made, mw_level_get_fixture (self->plan->after, item->cell));
  g_array_append_val (self->objects, made);
  return TRUE;
}

static void
make_what_has_no_example (MwMapEdit *self)
{
  int layer = find_neutral_layer (self);
  gboolean needs_note = self->map->definitions == NULL && !mw_tile_map_is_export (self->map);

  for (guint i = 0; i < self->plan->items->len; i++) {
    MwItem *item = &g_array_index (self->plan->items, MwItem, i);
    g_autofree char *thing = NULL;

    if (item->is_met)
      continue;
    item->is_met =
        self->map->definitions != NULL ? make_defined (self, item) : make_plain (self, layer, item);
    if (!item->is_met || !needs_note)
      continue;
    thing = mw_code_describe (item->code, self->plan->after, item->cell);
    mw_patch_note (self->patch,
                   _ ("the map has no example of %s, so a plain object was added, which the game "
                      "may not know"),
                   thing);
    needs_note = FALSE;
  }
}

void
mw_map_edit_add_things (MwMapEdit *self)
{
  for (guint i = 0; i < self->map->objects->len; i++)
    if (!mw_tile_map_get_object (self->map, i)->is_area)
      mw_plan_add_thing (self->plan, to_thing (self, mw_tile_map_get_object (self->map, i)));
}

void
mw_map_edit_update_things (MwMapEdit *self, MwObjectEdit *own)
{
  for (guint i = 0; i < self->plan->things->len; i++) {
    const MwThing *thing = &g_array_index (self->plan->things, MwThing, i);
    const MwMapObject *object = thing->object;
    MwObjectEdit *edit =
        object != NULL ? &own[object - mw_tile_map_get_object (self->map, 0)] : NULL;

    if (edit == NULL)
      continue;
    *edit = mw_object_edit_new (self, object, mw_cell_subtract (thing->target, thing->cell));
    if (thing->target_code != thing->code)
      edit->name = mw_code_get_meaning (thing->target_code).pin;
    if (thing->fate == MW_THING_GOES)
      edit->action = MW_OBJECT_REMOVED;
  }
  for (guint first = 0; first < self->plan->things->len;)
    first = add_copies (self, first);
  make_what_has_no_example (self);
}
