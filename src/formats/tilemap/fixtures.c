/* Reads the fixtures of a map that Mazewright wrote. In any other, "key" and "door" are names like
 * the rest. */
#include "formats/stated-fixtures.h"
#include "formats/tilemap/map.h"

int
mw_tile_map_get_fixture_kind (const MwTileMap *map, const MwMapObject *object)
{
  return map->version >= MW_FIXTURES_VERSION ? mw_fixture_kind_from_name (object->class_name) : -1;
}

gboolean
mw_tile_map_place_fixtures (const MwTileMap *map, const GArray *objects, GError **error)
{
  g_autoptr (MwStatedFixtures) stated = mw_stated_fixtures_new (map->reading);
  /* The two teleporters of a pair have one name. */
  g_autoptr (GHashTable) unpaired = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) lone = NULL;

  if (!(map->version >= MW_FIXTURES_VERSION))
    return TRUE;
  if (!mw_reading_check_version (map->reading, 0, map->version, error) ||
      (map->wrap != NULL && !mw_stated_fixtures_add_wrap (stated, 0, map->wrap, error)))
    return FALSE;
  for (guint i = 0; i < objects->len; i++) {
    MwFixture *fixture = &g_array_index (objects, MwFixture, i);
    gpointer first;

    /* As in any other map. */
    if (mw_fixture_get_ground (fixture) == MW_ON_WALL)
      mw_level_set (map->reading->level, fixture->cell, MW_WALL);
    if (mw_fixture_takes (fixture, MW_TAKES_PARTNER)) {
      if (!g_hash_table_steal_extended (unpaired, fixture->name, NULL, &first)) {
        g_hash_table_insert (unpaired, (gpointer) fixture->name, fixture);
        continue;
      }
      fixture->partner = ((MwFixture *) first)->cell;
    }
    if (!mw_stated_fixtures_add (stated, 0,
                                 (MwFixture){ fixture->cell, fixture->kind, fixture->partner },
                                 fixture->name, error))
      return FALSE;
  }
  lone = g_hash_table_get_values (unpaired);
  return lone != NULL ? mw_stated_fixtures_add (stated, 0, *(MwFixture *) lone->data, NULL, error)
                      : mw_stated_fixtures_place (stated, error);
}
