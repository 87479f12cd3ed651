#include "formats/tilemap/edit-private.h"

static guint
identify (const MwMapObject *object)
{
  const char *name = mw_map_object_get_name (object);

  return (object->properties.digest * 31 + object->gid) * 31 +
         (name != NULL ? g_str_hash (name) : 0) +
         (object->class_name != NULL ? g_str_hash (object->class_name) * 7 : 0);
}

MwObjectEdit
mw_object_edit_new (const MwMapEdit *edit, const MwMapObject *object, MwCell by)
{
  return (MwObjectEdit){ MW_OBJECT_CHANGED,
                         object,
                         (int) object->layer,
                         object->x + by.col * edit->map->tile_width,
                         object->y + by.row * edit->map->tile_height,
                         object->width,
                         object->height };
}

MwObjectEdit
mw_object_edit_new_at (const MwMapEdit *edit, int layer, MwRect cells)
{
  const MwMapSurvey *survey = &edit->reading->survey;
  const MwTileMap *map = edit->map;
  const MwMapLayer *own = layer >= 0 ? mw_tile_map_get_layer (map, layer) : &(MwMapLayer){ 0 };

  return (MwObjectEdit){ MW_OBJECT_MADE,
                         NULL,
                         layer,
                         survey->x - own->x + (survey->bounds.col + cells.col) * map->tile_width,
                         survey->y - own->y + (survey->bounds.row + cells.row) * map->tile_height,
                         cells.cols * map->tile_width,
                         cells.rows * map->tile_height };
}

const MwMapObject *
mw_map_objects_choose_usual (const GPtrArray *objects)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  const MwMapObject *best = NULL;
  gint64 highest = 0;

  for (guint i = 0; i < objects->len; i++) {
    const MwMapObject *object = objects->pdata[i];
    gpointer key = GUINT_TO_POINTER (identify (object));
    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + 1;
    /* One that has nothing of its own to pass on comes before any other. */
    gint64 rank = (gint64) (object->properties.digest == 0) << 32 | count;

    g_hash_table_insert (counts, key, GINT_TO_POINTER (count));
    best = rank > highest ? object : best;
    highest = MAX (highest, rank);
  }
  return best;
}

gboolean
mw_map_object_is_rectangle (const MwMapObject *object)
{
  return object->gid == 0 && object->shape == MW_OBJECT_RECTANGLE && object->rotation == 0 &&
         object->width > 0 && object->height > 0;
}
