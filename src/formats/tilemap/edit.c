#include "formats/tilemap/edit.h"

#include <glib/gi18n.h>

#include "formats/text/quoting.h"
#include "formats/tilemap/edit-private.h"
#include "formats/tilemap/tiling.h"

static gboolean
update_tiles (MwMapEdit *self, MwTiling *tiling, GError **error)
{
  g_autoptr (GPtrArray) tiles = mw_tiling_retile (tiling, self->plan, self->patch->guessed, error);

  if (tiles == NULL)
    return FALSE;
  g_ptr_array_set_size (self->tiles, (int) self->map->layers->len);
  for (guint i = 0; i < tiles->len; i++)
    self->tiles->pdata[((MwValueLayer *) tiling->layers->pdata[i])->index] =
        g_steal_pointer (&tiles->pdata[i]);
  for (guint i = 0; i < self->map->auto_layers->len; i++)
    g_ptr_array_add (self->auto_tiles,
                     mw_map_edit_retile_auto_layer (
                         self, &g_array_index (self->map->auto_layers, MwAutoLayer, i)));
  return TRUE;
}

static gboolean
changes_anything (const MwObjectEdit *edit)
{
  return edit->action != MW_OBJECT_CHANGED || edit->is_cut || edit->name != NULL ||
         edit->x != edit->object->x || edit->y != edit->object->y;
}

/* Every object goes along with the level as a whole, whether or not Mazewright knows what it is. */
static void
update_objects (MwMapEdit *self, const GArray *areas)
{
  guint count = self->map->objects->len;
  g_autofree MwObjectEdit *own = g_new (MwObjectEdit, count + 1);

  for (guint i = 0; i < count; i++)
    own[i] = mw_object_edit_new (self, mw_tile_map_get_object (self->map, i), self->plan->shift);
  mw_map_edit_update_areas (self, areas, own);
  mw_map_edit_update_things (self, own);
  for (guint i = 0; i < count; i++)
    if (changes_anything (&own[i]))
      g_array_append_val (self->objects, own[i]);
}

gboolean
mw_map_patch (MwPatch *patch, MwMapStoreFunc store, GError **error)
{
  const MwMapReading *reading = patch->model->map;
  MwPlan *plan = mw_patch_begin_plan (patch, reading->map->can_be_resized);
  g_autoptr (GPtrArray) tiles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) auto_tiles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (MwObjectEdit));
  g_autoptr (MwTiling) tiling = NULL;
  g_autoptr (GArray) areas = NULL;
  MwMapEdit self = { patch, reading, reading->map, plan, tiles, auto_tiles, objects };

  if (mw_plan_is_resized (plan) && !reading->map->can_be_resized)
    return mw_plan_refuse_size (plan->old, plan->after, error);
  tiling = mw_tiling_new (reading);
  mw_tiling_add_to_plan (tiling, plan);
  mw_map_edit_add_things (&self);
  areas = mw_map_edit_find_areas (&self);
  mw_plan_make (plan, patch->states_markers);
  if (!update_tiles (&self, tiling, error))
    return FALSE;
  update_objects (&self, areas);
  patch->check = mw_map_check_result;
  return mw_plan_check (plan, error) && store (&self, error);
}

static void
report_removal (const MwMapEdit *self, const MwMapObject *object, gboolean is_referred_to)
{
  const char *name = mw_map_object_get_name (object);
  g_autofree char *quoted =
      mw_text_quote (name != NULL ? name : mw_tile_map_get_layer (self->map, object->layer)->name);
  g_autofree char *thing =
      g_strdup_printf (name != NULL ? _ ("the object %s") : _ ("the object of layer %s"), quoted);
  g_auto (MwOutline) outline = mw_map_survey_get_outline (&self->reading->survey, object);

  if (is_referred_to || (object->properties.digest != 0 && !object->is_ordinary))
    mw_patch_add_loss (self->patch, thing, outline.cell, is_referred_to);
}

GHashTable *
mw_map_edit_list_removed_ids (const MwMapEdit *self)
{
  const MwObjectEdit *edits = (void *) self->objects->data;
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->objects->len; i++)
    if (edits[i].action == MW_OBJECT_REMOVED && edits[i].object->id != NULL)
      g_hash_table_insert (ids, g_strdup (edits[i].object->id), NULL);
  return ids;
}

void
mw_map_edit_report_removals (const MwMapEdit *self, GHashTable *ids)
{
  const MwObjectEdit *edits = (void *) self->objects->data;

  for (guint i = 0; i < self->objects->len; i++)
    if (edits[i].action == MW_OBJECT_REMOVED)
      report_removal (self, edits[i].object,
                      edits[i].object->id != NULL &&
                          g_hash_table_lookup (ids, edits[i].object->id) != NULL);
}
