#define _GNU_SOURCE
#include "formats/tilemap/values.h"

#include "formats/tilemap/traits.h"

/* In a scene, 0 is a tile like any other. */
#define EMPTY_VALUE "empty"

char *
mw_tile_map_dup_value (const MwTileMap *map, guint32 gid)
{
  if (!map->is_scene)
    return g_strdup_printf ("%u", gid);
  return g_strdup (gid != 0 ? mw_tile_map_find_tile (map, gid)->label : EMPTY_VALUE);
}

guint32
mw_tile_map_parse_value (const MwTileMap *map, guint layer, const char *value)
{
  GHashTable *gids = mw_tile_map_get_layer (map, layer)->gids;
  const char *slash = strrchr (value, '/');
  guint64 gid;

  if (gids != NULL)
    return GPOINTER_TO_UINT (g_hash_table_lookup (gids, slash != NULL ? slash + 1 : value));
  return g_ascii_string_to_unsigned (value, 10, 1, MW_TILE_NUMBER, &gid, NULL) ? (guint32) gid : 0;
}

gboolean
mw_tile_map_look_up (const MwTileMap *map, const MwLegend *legend, guint layer, guint32 gid,
                     MwMeaning *meaning)
{
  const char *name = mw_tile_map_get_layer (map, layer)->name;
  const char *value = map->is_scene && gid != 0 ? mw_tile_map_find_tile (map, gid)->value : NULL;
  g_autofree char *in_layer = value != NULL ? g_strconcat (name, "/", value, NULL) : NULL;
  g_autofree char *label = mw_tile_map_dup_value (map, gid);

  if (label == NULL)
    return FALSE;
  if ((in_layer != NULL && mw_legend_find (legend, in_layer, meaning)) ||
      mw_legend_find (legend, label, meaning) ||
      (value != NULL &&
       mw_map_objects_look_up (legend, "name:", mw_tile_map_find_tile (map, gid)->name, meaning)))
    return TRUE;
  /* A value that can be several tiles says less than a layer's name does. */
  return value != NULL && !mw_map_objects_look_up (legend, "layer:", name, NULL) &&
         mw_legend_find (legend, value, meaning);
}

int
mw_tile_map_compare_gids (gconstpointer a, gconstpointer b, gpointer data)
{
  const MwTileMap *map = data;
  int order = map->is_scene ? strverscmp (mw_tile_map_find_tile (map, GPOINTER_TO_UINT (a))->label,
                                          mw_tile_map_find_tile (map, GPOINTER_TO_UINT (b))->label)
                            : 0;

  return order != 0 ? order : GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

GArray *
mw_tile_map_list_scene_tiles (const MwTileMap *map, guint layer)
{
  GHashTable *table = mw_tile_map_get_layer (map, layer)->gids;
  g_autoptr (GList) sorted =
      g_list_sort_with_data (table != NULL ? g_hash_table_get_values (table) : NULL,
                             mw_tile_map_compare_gids, (gpointer) map);
  GArray *gids = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (GList *gid = sorted; gid != NULL; gid = gid->next)
    g_array_append_vals (gids, &(guint32){ GPOINTER_TO_UINT (gid->data) }, 1);
  return gids;
}
