#include "formats/tilemap/traits.h"

#include <math.h>

#include "formats/text/choice.h"

#define GHOST_WORDS "ghost enemy enemies"

static const MwTile *
find_tile (const MwTileset *tileset, guint32 gid)
{
  static const MwTile plain;
  const MwTile *tile =
      tileset != NULL
          ? g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (gid - tileset->first_gid))
          : NULL;

  return tile != NULL ? tile : &plain;
}

static void
add_role (MwTraits *self, MwRole role)
{
  if (self->role <= MW_ROLE_SPAWN && role != MW_ROLE_NONE)
    self->role = role;
}

static void
add_name (MwTraits *self, const char *name)
{
  /* Mazewright's own pins keep their names, whatever those say, and so does a ghost's spawn. */
  self->is_pin |= g_strcmp0 (name, "pin") == 0 || mw_name_has_word (name, GHOST_WORDS);
  add_role (self, mw_role_of_name (name));
}

static void
add_property (MwTraits *self, const char *name, const char *value)
{
  gboolean is_true = g_ascii_strcasecmp (value, "true") == 0 || g_str_equal (value, "1");

  if (mw_name_has_word (name, "collides collide wall solid")) {
    self->is_solid |= is_true;
    self->is_hollow |= g_ascii_strcasecmp (value, "false") == 0;
  }
  self->is_big |= (is_true || *value == '\0') && mw_name_has_word (name, "big power super");
  /* Either "start = true" or "type = start"; but "leads to = exit" names another thing. */
  if (is_true || *value == '\0')
    add_name (self, name);
  else if (mw_name_has_word (name, "type kind role class name marker tag"))
    add_name (self, value);
}

/* Those of the table at @index that none before it has. In the order of their names, so that two
 * which disagree always give one answer. */
static void
add_properties (MwTraits *self, GHashTable *const *tables, int index)
{
  g_autoptr (GList) names =
      tables[index] != NULL
          ? g_list_sort (g_hash_table_get_keys (tables[index]), (GCompareFunc) g_strcmp0)
          : NULL;

  for (GList *name = names; name != NULL; name = name->next) {
    gboolean is_overridden = FALSE;

    for (int i = 0; i < index; i++)
      is_overridden |= tables[i] != NULL && g_hash_table_contains (tables[i], name->data);
    if (!is_overridden)
      add_property (self, name->data, g_hash_table_lookup (tables[index], name->data));
  }
}

/* For what has no name of its own. */
static void
add_class (MwTraits *self, const char *class_name)
{
  MwRole role = mw_role_of_kind (class_name);

  if (self->role == MW_ROLE_NONE &&
      (!self->is_pin || role == MW_ROLE_GHOST || role == MW_ROLE_GATE) &&
      !(role == MW_ROLE_WALL && self->is_hollow))
    self->role = role;
}

static MwTraits
finish (MwTraits self, const MwTile *tile)
{
  self.is_pin &= self.role != MW_ROLE_GATE;
  if (self.is_pin && self.role != MW_ROLE_GHOST)
    self.role = MW_ROLE_NONE;
  self.has_shape = tile->has_shape && !self.is_hollow && !self.is_pin && self.role == MW_ROLE_NONE;
  return self;
}

const MwTileset *
mw_tile_map_find_tileset (const MwTileMap *map, guint32 gid)
{
  guint low = 0;

  for (guint high = map->tilesets->len; low < high;) {
    guint middle = low + (high - low) / 2;

    if (((MwTileset *) map->tilesets->pdata[middle])->first_gid <= gid)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? map->tilesets->pdata[low - 1] : NULL;
}

const MwTileset *
mw_map_object_get_tileset (const MwTileMap *map, const MwMapObject *object)
{
  return object->gid == 0          ? NULL
         : object->tileset != NULL ? object->tileset
                                   : mw_tile_map_find_tileset (map, object->gid);
}

const char *
mw_map_object_get_name (const MwMapObject *object)
{
  return object->name != NULL && *object->name != '\0'               ? object->name
         : object->class_name != NULL && *object->class_name != '\0' ? object->class_name
                                                                     : NULL;
}

guint32
mw_tile_map_identify_tile (const MwTileMap *map, guint32 gid)
{
  const MwTile *tile = find_tile (mw_tile_map_find_tileset (map, gid), gid);
  gboolean has_class =
      tile->class_name != NULL &&
      mw_text_find_choice ((const char *[]){ "", "wall", "floor", NULL }, tile->class_name) < 0;

  return has_class ? (tile->properties.digest + (g_str_hash (tile->class_name) << 1)) | 1
                   : tile->properties.digest;
}

MwTraits
mw_traits_of_tile (const MwTileMap *map, guint32 gid)
{
  const MwTile *tile = find_tile (mw_tile_map_find_tileset (map, gid), gid);
  MwTraits self = { 0 };

  add_name (&self, tile->class_name);
  add_properties (&self, &tile->properties.values, 0);
  add_class (&self, tile->class_name);
  return finish (self, tile);
}

MwTraits
mw_traits_of_object (const MwTileMap *map, const MwMapObject *object)
{
  const MwTile *tile = find_tile (mw_map_object_get_tileset (map, object), object->gid);
  GHashTable *const tables[] = { object->properties.values,
                                 object->template_object != NULL
                                     ? object->template_object->properties.values
                                     : NULL,
                                 tile->properties.values };
  const char *class_name = object->class_name != NULL && *object->class_name != '\0'
                               ? object->class_name
                               : tile->class_name;
  MwTraits self = { 0 };

  add_properties (&self, tables, 0);
  add_properties (&self, tables, 1);
  add_name (&self, object->name);
  add_name (&self, class_name);
  add_properties (&self, tables, 2);
  if (object->name == NULL || *object->name == '\0' || mw_role_of_kind (class_name) == MW_ROLE_WALL)
    add_class (&self, class_name);
  return finish (self, tile);
}

const MwTile *
mw_tile_map_find_tile (const MwTileMap *map, guint32 gid)
{
  return find_tile (mw_tile_map_find_tileset (map, gid), gid);
}

MwTileImage
mw_tile_map_find_picture (const MwTileMap *map, guint32 gid)
{
  const MwTileset *set = mw_tile_map_find_tileset (map, gid);
  const MwTileImage *own = &find_tile (set, gid)->image;
  double across = set != NULL ? floor ((set->image_width - 2 * set->margin + set->spacing) /
                                       (set->tile_width + set->spacing))
                              : 0;
  double id = set != NULL ? gid - set->first_gid : 0;
  double x;
  double y;

  if (own->path != NULL || set == NULL || !(across >= 1) || set->image == NULL)
    return mw_tile_image_copy (own);
  x = set->margin + fmod (id, across) * (set->tile_width + set->spacing);
  y = set->margin + floor (id / across) * (set->tile_height + set->spacing);
  if (!(fmin (x, y) >= 0 && fmin (set->tile_width, set->tile_height) >= 1 &&
        x + set->tile_width < MW_MAX_SIDE && y + set->tile_height < MW_MAX_SIDE))
    return (MwTileImage){ 0 };
  return (MwTileImage){ g_strdup (set->image),
                        NULL,
                        { (int) y, (int) x, (int) set->tile_height, (int) set->tile_width } };
}
