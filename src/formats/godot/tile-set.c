#include "formats/godot/tile-set.h"

#include <math.h>

#include "core/files.h"

#define DEFAULT_REGION 16
/* So many tiles that no cell has are there to be picked. */
#define MOST_OFFERED 512
#define BOOLEAN_TYPE 1
#define SOLID_WORDS "collides collide wall solid blocked blocking obstacle"
#define HOLLOW_WORDS "walkable passable walk"

/* The properties of a resource are flat: "3:1/0/flip_h" is one of the tile "3:1/0". */
typedef struct {
  MwGodotValue resource;
  /* From a tile, such as that, to a GPtrArray of its properties; and any other by its name. */
  GHashTable *tiles;
  GHashTable *others;
} Source;

struct MwGodotTileSet {
  MwScene *scene;
  int number;
  MwGodotTileSetUse use;
  Source *own;
  /* Godot 4: from an id to its Source; and the property that says that a tile is walkable, or NULL.
   */
  GHashTable *sources;
  char *walkable;
  int n_offered;
};

/* The length of the part of a property's name that is the tile's; or 0. */
static gsize
measure_tile (const char *name)
{
  gsize length = g_ascii_isdigit (*name) ? strcspn (name, "/") : 0;

  if (length > 0 && name[length] == '/' && memchr (name, ':', length) != NULL &&
      g_ascii_isdigit (name[length + 1]))
    length += 1 + strcspn (name + length + 1, "/");
  return length;
}

static Source *
source_new (MwGodotValue resource)
{
  Source self = { resource,
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                         (GDestroyNotify) g_ptr_array_unref),
                  g_hash_table_new (g_str_hash, g_str_equal) };

  MW_NODE_FOREACH (property, resource.node) {
    g_autofree char *tile = g_strndup (property->name, measure_tile (property->name));

    if (*tile == '\0')
      g_hash_table_insert (self.others, (gpointer) property->name, (gpointer) property);
    else if (!g_hash_table_contains (self.tiles, tile))
      g_hash_table_insert (self.tiles, g_strdup (tile), g_ptr_array_new ());
    if (*tile != '\0')
      g_ptr_array_add (g_hash_table_lookup (self.tiles, tile), (gpointer) property);
  }
  return g_memdup2 (&self, sizeof self);
}

static void
source_free (gpointer data)
{
  g_hash_table_unref (((Source *) data)->tiles);
  g_hash_table_unref (((Source *) data)->others);
  g_free (data);
}

static const MwNode *
get_other (const Source *source, const char *name)
{
  return g_hash_table_lookup (source->others, name);
}

static const char *
get_own_name (const MwNode *property)
{
  const char *rest = property->name + measure_tile (property->name);

  return rest + (*rest == '/');
}

static const MwNode *
get_property (const GPtrArray *properties, const char *name)
{
  for (guint i = 0; properties != NULL && i < properties->len; i++)
    if (g_str_equal (get_own_name (properties->pdata[i]), name))
      return properties->pdata[i];
  return NULL;
}

static gboolean
is_true (const MwNode *value)
{
  return mw_node_is (value, MW_NODE_BOOLEAN) && g_str_equal (value->value, "true");
}

static int
to_pixels (double value)
{
  return (int) fmin (fmax (value, 0), MW_MAX_SIDE);
}

static void
set_picture (MwTile *tile, MwGodotValue texture, const double corner[2], const double size[2])
{
  tile->image.path = mw_godot_locate (texture);
  tile->image.area = (MwRect){ to_pixels (corner[1]), to_pixels (corner[0]), to_pixels (size[1]),
                               to_pixels (size[0]) };
}

static void
describe_godot_3 (const MwGodotTileSet *self, const MwGodotCell *cell, MwSceneTile *tile)
{
  const GPtrArray *properties = g_hash_table_lookup (self->own->tiles, tile->tile->value);
  gboolean has_parts = mw_node_number (get_property (properties, "tile_mode"), 0) != 0;
  const MwNode *region = get_property (properties, "region");
  const MwNode *shapes = get_property (properties, "shapes");
  const int place[] = { cell->atlas_x, cell->atlas_y };
  double corner[2];
  double size[2];

  tile->name = g_strdup (mw_node_string (get_property (properties, "name")));
  tile->tile->has_shape = mw_node_length (shapes) == 0 &&
                          mw_node_is (get_property (properties, "shape"), MW_NODE_ARRAY);
  MW_NODE_FOREACH (shape, shapes) {
    const MwNode *part = mw_node_get (shape, "autotile_coord");

    tile->tile->has_shape |= !mw_node_is (mw_node_get (shape, "shape"), MW_NODE_NULL) &&
                             (!has_parts || (mw_godot_get_part (part, 0, 0) == place[0] &&
                                             mw_godot_get_part (part, 1, 0) == place[1]));
  }
  for (guint axis = 0; axis < 2; axis++) {
    size[axis] = has_parts
                     ? mw_godot_get_part (get_property (properties, "autotile/tile_size"), axis, 0)
                     : mw_godot_get_part (region, 2 + axis, 0);
    corner[axis] =
        mw_godot_get_part (region, axis, 0) +
        has_parts * place[axis] *
            (size[axis] + mw_node_number (get_property (properties, "autotile/spacing"), 0));
  }
  set_picture (tile->tile,
               (MwGodotValue){ self->own->resource.file, get_property (properties, "texture") },
               corner, size);
}

static void
add_custom_data (const MwGodotTileSet *self, const MwNode *property, MwSceneTile *tile)
{
  g_autofree char *key = g_strdup_printf ("custom_data_layer_%s/name",
                                          get_own_name (property) + strlen ("custom_data_"));
  const char *name = mw_node_string (get_other (self->own, key));
  g_autofree char *value = mw_span_dup (mw_node_bare_span (property));

  if (name == NULL || mw_name_has_word (name, HOLLOW_WORDS) || g_str_equal (value, "false"))
    return;
  mw_properties_add (&tile->tile->properties,
                     is_true (property) && mw_name_has_word (name, SOLID_WORDS) ? "solid" : name,
                     value);
  if (tile->name == NULL && mw_role_of_kind (is_true (property) ? name : value) > MW_ROLE_NONE)
    tile->name = g_strdup (is_true (property) ? name : value);
}

/* Godot leaves out what is false, so a tile that is not said to be walkable is a wall. */
static void
add_walkability (const MwGodotTileSet *self, const GPtrArray *properties, MwSceneTile *tile)
{
  if (self->walkable != NULL)
    mw_properties_add (&tile->tile->properties, "solid",
                       is_true (get_property (properties, self->walkable)) ? "false" : "true");
}

static void
describe_atlas_tile (const MwGodotTileSet *self, const Source *source, const MwGodotCell *cell,
                     MwSceneTile *tile)
{
  g_autofree char *place = g_strdup_printf ("%d:%d", cell->atlas_x, cell->atlas_y);
  g_autofree char *key = g_strdup_printf ("%s/%d", place, cell->alternative);
  const GPtrArray *properties = g_hash_table_lookup (source->tiles, key);
  const MwNode *span = get_property (g_hash_table_lookup (source->tiles, place), "size_in_atlas");
  double corner[2];
  double size[2];

  for (guint i = 0; properties != NULL && i < properties->len; i++) {
    const MwNode *property = properties->pdata[i];
    const char *name = get_own_name (property);

    tile->tile->has_shape |= g_str_has_prefix (name, "physics_layer_") &&
                             g_str_has_suffix (name, "/points") &&
                             memchr (property->text, ',', property->length) != NULL;
    if (g_str_has_prefix (name, "custom_data_"))
      add_custom_data (self, property, tile);
  }
  add_walkability (self, properties, tile);
  for (guint axis = 0; axis < 2; axis++) {
    double gap = mw_godot_get_part (get_other (source, "separation"), axis, 0);
    double pitch =
        mw_godot_get_part (get_other (source, "texture_region_size"), axis, DEFAULT_REGION) + gap;

    corner[axis] = mw_godot_get_part (get_other (source, "margins"), axis, 0) +
                   (axis == 0 ? cell->atlas_x : cell->atlas_y) * pitch;
    size[axis] = mw_godot_get_part (span, axis, 1) * pitch - gap;
  }
  set_picture (tile->tile, (MwGodotValue){ source->resource.file, get_other (source, "texture") },
               corner, size);
  tile->tile->image.flips =
      (is_true (get_property (properties, "flip_h")) ? MW_TILE_FLIPS_ACROSS : 0) |
      (is_true (get_property (properties, "flip_v")) ? MW_TILE_FLIPS_DOWN : 0) |
      (is_true (get_property (properties, "transpose")) ? MW_TILE_FLIPS_DIAGONALLY : 0);
  tile->tile->anchor = 0.5;
}

/* In a collection of scenes, the alternative says which scene. */
static void
describe_godot_4 (const MwGodotTileSet *self, const MwGodotCell *cell, MwSceneTile *tile)
{
  const Source *source = g_hash_table_lookup (self->sources, GINT_TO_POINTER (cell->source));
  g_autofree char *key = g_strdup_printf ("scenes/%d/scene", cell->alternative);
  const char *scene = source != NULL ? mw_godot_get_reference ((MwGodotValue){
                                           source->resource.file, get_other (source, key) })
                                     : NULL;

  if (scene != NULL) {
    tile->name = mw_file_dup_stem (scene);
    tile->variant = cell->alternative;
  } else if (source != NULL) {
    describe_atlas_tile (self, source, cell, tile);
  }
}

guint32
mw_godot_tile_set_get_gid (MwGodotTileSet *self, const MwGodotCell *cell)
{
  MwSceneTile *fresh;
  guint32 gid = mw_scene_ensure_tile (
      self->scene,
      &(MwTileKey){ self->number,
                    { cell->source, cell->atlas_x, cell->atlas_y, cell->alternative } },
      &fresh);

  if (fresh != NULL) {
    fresh->tile->value = self->use.is_godot_4 ? g_strdup_printf ("%d:%d:%d", cell->source,
                                                                 cell->atlas_x, cell->atlas_y)
                                              : g_strdup_printf ("%d", cell->source);
    fresh->tile->cell_width = self->use.cell_width;
    fresh->tile->cell_height = self->use.cell_height;
    (self->use.is_godot_4 ? describe_godot_4 : describe_godot_3) (self, cell, fresh);
    fresh->tile->has_shape &= self->use.collides;
  }
  return gid | cell->flips;
}

MwGodotCell
mw_godot_cell_of (const MwScene *scene, const MwSceneCell *cell)
{
  const int *numbers = mw_scene_get_tile (scene, cell->gid)->key.numbers;

  return (MwGodotCell){
    cell->x, cell->y, numbers[0], numbers[1], numbers[2], numbers[3], cell->gid & ~MW_TILE_NUMBER
  };
}

/* From up to four numbers with anything between them. */
static void
offer (MwGodotTileSet *self, const char *text)
{
  int numbers[4] = { 0 };
  gsize count = 0;

  for (char *end; count < G_N_ELEMENTS (numbers) && g_ascii_isdigit (*text);
       text = end + (*end != '\0'))
    numbers[count++] = (int) (g_ascii_strtoull (text, &end, 10) & G_MAXINT16);
  if (*text == '\0' && (self->use.is_godot_4 ? count >= 3 : count == 1))
    mw_godot_tile_set_get_gid (
        self, &(MwGodotCell){ 0, 0, numbers[0], numbers[1], numbers[2], numbers[3] });
}

/* A tile that a tile set lacks would show as a hole. */
static void
offer_named_cb (const char *value, MwMeaning meaning, gpointer data)
{
  MwGodotTileSet *self = data;

  if (self->use.resource.node == NULL)
    offer (self, strrchr (value, '/') != NULL ? strrchr (value, '/') + 1 : value);
}

static void
offer_declared (MwGodotTileSet *self, const char *prefix, const MwNode *resource)
{
  MW_NODE_FOREACH (property, resource) {
    g_autofree char *text = NULL;

    if (measure_tile (property->name) == 0 ||
        !g_str_equal (get_own_name (property), self->use.is_godot_4 ? "" : "name") ||
        self->n_offered++ >= MOST_OFFERED)
      continue;
    text = g_strdup_printf ("%s%.*s", prefix, (int) measure_tile (property->name), property->name);
    offer (self, text);
  }
}

static gboolean
add_source (MwGodotTileSet *self, const MwNode *property, GError **error)
{
  const char *id = property->name + strlen ("sources/");
  g_autofree char *prefix = g_strconcat (id, ":", NULL);
  g_autoptr (GError) failure = NULL;
  MwGodotValue resource =
      mw_godot_follow ((MwGodotValue){ self->use.resource.file, property }, &failure);

  if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  g_hash_table_insert (self->sources,
                       GINT_TO_POINTER ((int) (g_ascii_strtoull (id, NULL, 10) & G_MAXUINT16)),
                       source_new (resource));
  offer_declared (self, prefix, resource.node);
  return TRUE;
}

static char *
find_walkable (const Source *own)
{
  for (int layer = 0;; layer++) {
    g_autofree char *name = g_strdup_printf ("custom_data_layer_%d/name", layer);
    g_autofree char *type = g_strdup_printf ("custom_data_layer_%d/type", layer);

    if (get_other (own, name) == NULL)
      return NULL;
    if (mw_node_number (get_other (own, type), 0) == BOOLEAN_TYPE &&
        mw_name_has_word (mw_node_string (get_other (own, name)), HOLLOW_WORDS) &&
        !mw_name_has_word (mw_node_string (get_other (own, name)), "not non no ghost enemy"))
      return g_strdup_printf ("custom_data_%d", layer);
  }
}

MwGodotTileSet *
mw_godot_tile_set_new (MwScene *scene, int number, const MwGodotTileSetUse *use, GError **error)
{
  MwGodotTileSet *self =
      g_memdup2 (&(MwGodotTileSet){ scene, number, *use, source_new (use->resource),
                                    g_hash_table_new_full (NULL, NULL, NULL, source_free) },
                 sizeof *self);

  self->walkable = find_walkable (self->own);
  MW_NODE_FOREACH (property, use->resource.node) {
    if (g_str_has_prefix (property->name, "sources/") && !add_source (self, property, error)) {
      mw_godot_tile_set_free (self);
      return NULL;
    }
  }
  offer_declared (self, "", use->resource.node);
  mw_legend_foreach_example (scene->reading->settings.legend, offer_named_cb, self);
  return self;
}

void
mw_godot_tile_set_free (MwGodotTileSet *self)
{
  source_free (self->own);
  g_hash_table_unref (self->sources);
  g_free (self->walkable);
  g_free (self);
}
