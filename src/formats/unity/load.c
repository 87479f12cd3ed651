#include <glib/gi18n.h>
#include <math.h>

#include "core/files.h"
#include "formats/text/quoting.h"
#include "formats/unity/assets.h"
#include "formats/unity/scene.h"
#include "formats/unity/unity.h"

#define MAX_DEPTH 256
#define MAX_LAYERS 1024
#define FURTHEST_CELL 1e7
#define HEXAGONS 1
/* A rotation is stored with few digits, so a quarter turn is not quite one. */
#define PRECISION 1e5

const char *const mw_unity_array_names[] = { "m_TileAssetArray", "m_TileSpriteArray",
                                             "m_TileMatrixArray", "m_TileColorArray",
                                             "m_TileObjectToInstantiateArray" };
static const char *const index_names[MW_N_UNITY_ARRAYS] = { "m_TileIndex", "m_TileSpriteIndex",
                                                            "m_TileMatrixIndex", "m_TileColorIndex",
                                                            "m_TileObjectToInstantiateIndex" };

typedef struct {
  MwScene *scene;
  MwReading *reading;
  const MwUnityDocuments *documents;
  MwUnityAssets *assets;
  /* From a Transform or an instance to its MwSceneNode. */
  GHashTable *nodes;
  gboolean lacks_assets;
} Loader;

/* One axis of a Transform's field, or what an instance makes of it. */
static double
get_part (const MwUnityDocument *document, const char *field, const char *axis, double fallback)
{
  g_autofree char *path =
      mw_unity_document_is_instance (document) ? g_strconcat (field, ".", axis, NULL) : NULL;

  return mw_node_number (path != NULL ? mw_unity_instance_get (document, path)
                                      : mw_node_get (mw_unity_document_get (document, field), axis),
                         fallback);
}

static double
settle (double value)
{
  return round (value * PRECISION) / PRECISION;
}

/* As it is seen along z. The rotation is a quaternion. */
static cairo_matrix_t
get_transform (const MwUnityDocument *document)
{
  double x = get_part (document, "m_LocalRotation", "x", 0);
  double y = get_part (document, "m_LocalRotation", "y", 0);
  double z = get_part (document, "m_LocalRotation", "z", 0);
  double w = get_part (document, "m_LocalRotation", "w", 1);
  cairo_matrix_t matrix = { settle (1 - 2 * (y * y + z * z)),
                            settle (2 * (x * y + z * w)),
                            settle (2 * (x * y - z * w)),
                            settle (1 - 2 * (x * x + z * z)),
                            get_part (document, "m_LocalPosition", "x", 0),
                            get_part (document, "m_LocalPosition", "y", 0) };

  cairo_matrix_scale (&matrix, get_part (document, "m_LocalScale", "x", 1),
                      get_part (document, "m_LocalScale", "y", 1));
  return matrix;
}

static void
describe_instance (Loader *self, const MwUnityDocument *instance, MwSceneNode *node)
{
  const MwNode *source = mw_unity_document_get (instance, "m_SourcePrefab");
  const char *path = mw_unity_assets_locate (
      self->assets, source != NULL ? source : mw_unity_document_get (instance, "m_ParentPrefab"));

  node->prefab = path != NULL ? mw_file_dup_stem (path) : g_strdup ("");
  node->name = mw_unity_dup_text (mw_unity_instance_get (instance, "m_Name"));
  node->name = node->name != NULL ? node->name : g_strdup (node->prefab);
  node->is_abstract = mw_unity_instance_get (instance, "m_AnchoredPosition.x") != NULL;
  node->is_hidden = mw_node_number (mw_unity_instance_get (instance, "m_IsActive"), 1) == 0;
}

static gboolean
has_solid_collider (const MwUnityDocument *object)
{
  for (guint i = 0; object != NULL && object->parts != NULL && i < object->parts->len; i++)
    if (mw_node_number (mw_unity_document_get (object->parts->pdata[i], "m_IsTrigger"), 1) == 0)
      return TRUE;
  return FALSE;
}

static void
describe_object (const MwUnityDocument *object, MwSceneNode *node)
{
  guint n_parts = object != NULL && object->parts != NULL ? object->parts->len : 0;

  node->name = mw_unity_dup_text (mw_unity_document_get (object, "m_Name"));
  node->name = node->name != NULL ? node->name : g_strdup ("");
  node->is_abstract = mw_unity_document_find_part (object, "RectTransform") != NULL ||
                      mw_unity_document_find_part (object, "Camera") != NULL;
  node->is_hidden = mw_node_number (mw_unity_document_get (object, "m_IsActive"), 1) == 0;
  node->is_marker = !has_solid_collider (object);
  node->is_picture = n_parts == 2 && mw_unity_document_find_part (object, "SpriteRenderer") != NULL;
}

/* NOLINTBEGIN(misc-no-recursion): the depth is limited. */
/* For a Transform, an instance, or a GameObject that has no Transform. NULL if it lies too deep. */
static MwSceneNode *
ensure_node (Loader *self, const MwUnityDocument *document, int depth)
{
  const MwUnityDocument *owner = mw_unity_documents_get_owner (self->documents, document);
  const MwUnityDocument *parent =
      mw_unity_documents_follow (self->documents, mw_unity_document_get_parent (document));
  MwSceneNode *known = g_hash_table_lookup (self->nodes, document);
  MwSceneNode node = { .data = document };

  if (known != NULL || depth > MAX_DEPTH)
    return known;
  if (document->is_stripped && owner != NULL)
    return ensure_node (self, owner, depth + 1);
  if (parent != NULL && (node.parent = ensure_node (self, parent, depth + 1)) == NULL)
    return NULL;
  if (mw_unity_document_is_instance (document))
    describe_instance (self, document, &node);
  else
    describe_object (owner != NULL ? owner : document, &node);
  node.id = g_strdup_printf ("%" G_GINT64_FORMAT, document->id);
  node.local = get_transform (document);
  known = mw_scene_add_node (self->scene, node);
  g_hash_table_insert (self->nodes, (gpointer) document, known);
  return known;
}
/* NOLINTEND(misc-no-recursion) */

static const MwUnityDocument *
find_grid (const Loader *self, const MwSceneNode *node)
{
  const MwUnityDocument *grid = NULL;

  for (; node != NULL && grid == NULL; node = node->parent)
    grid = mw_unity_document_find_part (mw_unity_documents_get_owner (self->documents, node->data),
                                        "Grid");
  return grid;
}

/* A trigger, as for dots, stops nobody. */
static gboolean
collides (const MwUnityDocument *object, const MwSceneNode *node)
{
  const MwUnityDocument *collider = mw_unity_document_find_part (object, "TilemapCollider2D");

  return collider != NULL && !node->is_hidden &&
         mw_node_number (mw_unity_document_get (collider, "m_Enabled"), 1) != 0 &&
         mw_node_number (mw_unity_document_get (collider, "m_IsTrigger"), 0) == 0 &&
         mw_node_number (
             mw_unity_document_get (mw_unity_document_find_part (object, "CompositeCollider2D"),
                                    "m_IsTrigger"),
             0) == 0;
}

static const MwNode *
get_entry (const MwUnityDocument *tilemap, const MwTileKey *key, MwUnityArray array)
{
  return mw_node_get (mw_node_nth (mw_unity_document_get (tilemap, mw_unity_array_names[array]),
                                   key->numbers[array]),
                      "m_Data");
}

/* The matrix is for a y that points up. */
static guint32
get_flips (const MwNode *matrix)
{
  double across = mw_node_get_number (matrix, "e00", 1);
  double down = mw_node_get_number (matrix, "e11", 1);
  gboolean is_turned = fabs (across) < fabs (mw_node_get_number (matrix, "e01", 0));

  if (is_turned) {
    across = -mw_node_get_number (matrix, "e01", 0);
    down = -mw_node_get_number (matrix, "e10", 0);
  }
  return (is_turned ? MW_TILE_FLIPS_DIAGONALLY : 0) | (across < 0 ? MW_TILE_FLIPS_ACROSS : 0) |
         (down < 0 ? MW_TILE_FLIPS_DOWN : 0);
}

static void
describe_tile (Loader *self, const MwSceneLayer *layer, MwSceneTile *tile)
{
  const MwNode *reference = get_entry (layer->data, &tile->key, MW_UNITY_ASSET);
  const MwUnityDocument *asset = mw_unity_assets_follow (self->assets, reference);
  const MwNode *collider = mw_unity_document_get (asset, "m_ColliderType");

  self->lacks_assets |= asset == NULL && mw_node_get (reference, "guid") != NULL;
  tile->name = mw_unity_dup_text (mw_unity_document_get (asset, "m_Name"));
  tile->tile->value = g_strdup_printf ("%d", tile->key.numbers[MW_UNITY_ASSET]);
  tile->tile->has_shape =
      collides (mw_unity_documents_get_owner (self->documents, layer->data), layer->node) &&
      mw_node_number (collider != NULL ? collider
                                       : mw_unity_document_get (asset, "m_DefaultColliderType"),
                      1) != 0;
  mw_unity_assets_set_picture (self->assets, get_entry (layer->data, &tile->key, MW_UNITY_SPRITE),
                               layer->cell_width, -layer->cell_height, tile->tile);
  tile->tile->image.flips = get_flips (get_entry (layer->data, &tile->key, MW_UNITY_MATRIX));
}

static gboolean
add_cells (Loader *self, MwSceneLayer *layer, GError **error)
{
  MW_NODE_FOREACH (entry, mw_unity_document_get (layer->data, "m_Tiles")) {
    const MwNode *fields = mw_node_get (entry, "second");
    double x = mw_node_get_number (mw_node_get (entry, "first"), "x", NAN);
    double y = mw_node_get_number (mw_node_get (entry, "first"), "y", NAN);
    MwTileKey key = { layer->set };
    MwSceneTile *fresh;
    MwSceneCell cell = { .index = (int) layer->cells->len };

    for (MwUnityArray array = 0; array < MW_N_UNITY_ARRAYS; array++)
      key.numbers[array] =
          (int) fmin (fmax (mw_node_get_number (fields, index_names[array], -1), -1), G_MAXINT);
    if (!(fabs (x) + fabs (y) < FURTHEST_CELL) || key.numbers[MW_UNITY_ASSET] < 0)
      return mw_reading_fail (self->reading, mw_tree_get_line (self->documents->tree, entry), error,
                              _ ("a cell of layer “%s” lacks its place or its tile"), layer->name);
    cell.x = (int) x;
    cell.y = -1 - (int) y;
    cell.gid = mw_scene_ensure_tile (self->scene, &key, &fresh);
    g_array_append_val (layer->cells, cell);
    if (fresh != NULL) {
      fresh->data = entry;
      describe_tile (self, layer, fresh);
    }
  }
  return TRUE;
}

static gboolean
add_layer (Loader *self, const MwUnityDocument *tilemap, GError **error)
{
  const MwUnityDocument *object = mw_unity_documents_get_owner (self->documents, tilemap);
  const MwUnityDocument *transform = mw_unity_document_find_part (object, "Transform");
  MwSceneNode *node = ensure_node (self,
                                   transform != NULL ? transform
                                   : object != NULL  ? object
                                                     : tilemap,
                                   0);
  const MwUnityDocument *grid = find_grid (self, node);
  double layout = mw_node_number (mw_unity_document_get (grid, "m_CellLayout"), 0);
  g_autofree char *name = node != NULL ? mw_text_quote (node->name) : NULL;

  if (node == NULL || self->scene->layers->len == MAX_LAYERS)
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the scene has more tile layers than the limit of %d"), MAX_LAYERS);
  if (layout != 0)
    return mw_reading_fail (
        self->reading, 0, error,
        layout != HEXAGONS ? _ ("layer %s is isometric, and only square grids are read")
                           : _ ("layer %s is hexagonal or skewed, and only square grids are read"),
        name);
  if (mw_node_number (mw_unity_document_get (grid, "m_CellSwizzle"), 0) != 0 ||
      node->world.xx * node->world.yy == node->world.xy * node->world.yx)
    return mw_reading_fail (self->reading, 0, error,
                            _ ("layer %s does not lie in the plane of x and y"), name);
  return add_cells (
      self,
      mw_scene_add_layer (
          self->scene,
          (MwSceneLayer){
              g_strdup (node->name), node,
              get_part (grid, "m_CellSize", "x", 1) + get_part (grid, "m_CellGap", "x", 0),
              -get_part (grid, "m_CellSize", "y", 1) - get_part (grid, "m_CellGap", "y", 0),
              get_part (tilemap, "m_TileAnchor", "x", 0.5) - 0.5,
              0.5 - get_part (tilemap, "m_TileAnchor", "y", 0.5),
              mw_node_number (
                  mw_unity_document_get (mw_unity_document_find_part (object, "TilemapRenderer"),
                                         "m_Enabled"),
                  1) == 0,
              (int) self->scene->layers->len, g_array_new (FALSE, FALSE, sizeof (MwSceneCell)),
              tilemap }),
      error);
}

static gboolean
load (Loader *self, GError **error)
{
  const GPtrArray *list = self->documents->list;

  for (guint i = 0; i < list->len; i++)
    if ((mw_unity_document_is_transform (list->pdata[i]) ||
         mw_unity_document_is_instance (list->pdata[i])) &&
        ensure_node (self, list->pdata[i], 0) == NULL)
      return mw_reading_fail (self->reading, 0, error, _ ("values are nested more than %d deep"),
                              MAX_DEPTH);
  for (guint i = 0; i < list->len; i++)
    if (mw_unity_document_is (list->pdata[i], "Tilemap") &&
        !((MwUnityDocument *) list->pdata[i])->is_stripped &&
        !add_layer (self, list->pdata[i], error))
      return FALSE;
  self->reading->lacks_neighbour |= self->lacks_assets;
  if (self->lacks_assets)
    mw_reading_note (self->reading, _ ("some tiles were not found in the project’s Assets, so "
                                       "their names and colliders are unknown"));
  return TRUE;
}

gboolean
mw_unity_recognise (const MwReading *reading)
{
  MwSpan text = reading->source.text != NULL ? mw_span_of (reading->source.text) : (MwSpan){ "" };

  return mw_span_has_prefix (text, "%YAML") &&
         g_strstr_len (text.text, text.length, "unity3d.com") != NULL;
}

gboolean
mw_unity_read (MwReading *reading, GError **error)
{
  g_autoptr (MwScene) scene = mw_scene_new (reading);
  g_autoptr (MwUnityAssets) assets = mw_unity_assets_new (reading);
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);

  /* Nothing new is made up for a scene, since Unity could not be asked whether it is valid. */
  scene->map->definitions = mw_map_object_array_new ();
  scene->data = mw_unity_documents_new (reading->source.text, &reading->error_line, error);
  scene->free_data = (GDestroyNotify) mw_unity_documents_free;
  return scene->data != NULL &&
         load (&(Loader){ scene, reading, scene->data, assets, nodes }, error) &&
         mw_scene_build_level (g_steal_pointer (&scene), error);
}
