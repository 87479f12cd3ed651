#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/godot/godot.h"
#include "formats/godot/scene.h"
#include "formats/text/quoting.h"

#define NEWEST_FORMAT 4
#define GODOT_3_CELL 64
#define GODOT_4_CELL 16
#define NO_HALF_OFFSET 2
#define MAX_TILE_SETS 256
#define MAX_LAYERS 1024

typedef struct {
  MwScene *scene;
  MwGodotScene *godot;
  MwReading *reading;
  /* The scene's file, and then those that it inherits from. */
  GPtrArray *files;
  /* Of MwGodotTileSet, and the MwGodotTileSetUse of each. */
  GPtrArray *sets;
  GArray *uses;
  /* The instanced scenes that have been remarked on. */
  GHashTable *noted;
} Loader;

static void
godot_scene_free (gpointer data)
{
  MwGodotScene *self = data;

  g_ptr_array_unref (self->layers);
  g_hash_table_unref (self->nodes);
  mw_godot_project_free (self->project);
  g_free (self);
}

static const MwNode *
get (const MwGodotNode *node, const char *property)
{
  return mw_godot_node_get (node, property).node;
}

static gboolean
is_on (const MwGodotNode *node, const char *property)
{
  return !mw_node_is (get (node, property), MW_NODE_BOOLEAN) ||
         g_str_equal (get (node, property)->value, "true");
}

static int
get_line (const Loader *self, MwGodotValue value)
{
  return value.file == self->godot->file && value.node != NULL
             ? mw_tree_get_line (value.file->source.tree, value.node)
             : 0;
}

static void
classify (MwSceneNode *node, const char *type)
{
  gboolean is_flat = g_str_has_suffix (type, "2D") || g_str_has_suffix (type, "Sprite") ||
                     g_str_has_prefix (type, "TileMap");

  node->is_group = g_strv_contains (
      (const char *[]){ "Node", "YSort", "Navigation2D", "NavigationRegion2D", NULL }, type);
  node->is_abstract =
      !node->is_group &&
      (!is_flat ||
       mw_name_has_word (
           type, "collision camera audio light particles cast navigation remote notifier enabler"));
  node->is_marker = node->prefab == NULL && mw_name_has_word (type, "marker position node area");
  node->is_picture = node->prefab == NULL && mw_name_has_word (type, "sprite polygon line");
}

static guint32
digest_properties (const MwNode *section)
{
  MwProperties properties = { 0 };

  MW_NODE_FOREACH (property, section)
    if (*property->name != '\0' && !g_str_equal (property->name, "position"))
      mw_properties_add_opaque (&properties, property->name, mw_node_span (property));
  return properties.digest;
}

/* NOLINTBEGIN(misc-no-recursion): the caller limits the depth of a path. */
static MwSceneNode *
ensure_node (Loader *self, const char *path)
{
  MwSceneNode *known = g_hash_table_lookup (self->godot->nodes, path);
  g_autofree char *parent = known == NULL ? mw_godot_dup_parent_path (path) : NULL;
  const MwGodotNode *own;
  const char *type;
  const char *name;
  MwSceneNode node = { 0 };

  if (known != NULL)
    return known;
  node.parent = g_str_equal (path, ".") ? NULL : ensure_node (self, parent);
  node.data = own = mw_godot_find_node (self->godot->file, path);
  type = mw_godot_node_get_type (own);
  name = own != NULL ? mw_godot_get_attribute (own->section, "name") : NULL;
  node.id = g_strdup (path);
  node.name = node.parent == NULL && name != NULL ? g_strdup (name) : g_path_get_basename (path);
  for (const MwGodotNode *base = own; base != NULL && node.prefab == NULL; base = base->base)
    node.prefab = base->instance != NULL ? mw_file_dup_stem (base->instance->source.path) : NULL;
  classify (&node, type != NULL ? type : "Node2D");
  node.is_hidden = !is_on (own, "visible");
  node.digest = digest_properties (own != NULL ? own->section : NULL);
  cairo_matrix_init_translate (&node.local, mw_godot_get_part (get (own, "position"), 0, 0),
                               mw_godot_get_part (get (own, "position"), 1, 0));
  cairo_matrix_rotate (&node.local, mw_node_number (get (own, "rotation"), 0));
  cairo_matrix_scale (&node.local, mw_godot_get_part (get (own, "scale"), 0, 1),
                      mw_godot_get_part (get (own, "scale"), 1, 1));
  /* A plain node does not pass its parent's place on. */
  if (g_strcmp0 (type, "Node") == 0 && node.parent != NULL) {
    node.local = node.parent->world;
    cairo_matrix_invert (&node.local);
  }
  known = mw_scene_add_node (self->scene, node);
  g_hash_table_insert (self->godot->nodes, known->id, known);
  return known;
}
/* NOLINTEND(misc-no-recursion) */

static gboolean
check_square (Loader *self, const MwSceneNode *node, const MwNode *tile_set, GError **error)
{
  double shape =
      mw_node_get_number (tile_set, "tile_shape", mw_node_number (get (node->data, "mode"), 0));
  g_autofree char *name = mw_text_quote (node->name);

  if (shape == 0 &&
      mw_node_number (get (node->data, "cell_half_offset"), NO_HALF_OFFSET) == NO_HALF_OFFSET)
    return TRUE;
  return mw_reading_fail (
      self->reading, 0, error,
      shape == 1 ? _ ("layer %s is isometric, and only square grids are read")
                 : _ ("layer %s is hexagonal or skewed, and only square grids are read"),
      name);
}

/* Gives its number, or -1. */
static int
ensure_tile_set (Loader *self, const MwGodotTileSetUse *use, GError **error)
{
  MwGodotTileSet *set;

  for (guint i = 0; i < self->uses->len; i++) {
    const MwGodotTileSetUse *other = &g_array_index (self->uses, MwGodotTileSetUse, i);

    if (other->resource.node == use->resource.node && other->collides == use->collides &&
        other->cell_width == use->cell_width && other->cell_height == use->cell_height)
      return (int) i;
  }
  if (self->uses->len == MAX_TILE_SETS) {
    mw_reading_fail (self->reading, 0, error,
                     _ ("the scene has more tile sets than the limit of %d"), MAX_TILE_SETS);
    return -1;
  }
  set = mw_godot_tile_set_new (self->scene, (int) self->sets->len, use, error);
  if (set == NULL)
    return -1;
  g_ptr_array_add (self->sets, set);
  return (int) g_array_append_vals (self->uses, use, 1)->len - 1;
}

/* Takes the layer's name. */
static gboolean
add_layer (Loader *self, MwSceneLayer layer, MwGodotLayer data, GError **error)
{
  const MwGodotNode *node = layer.node->data;
  g_autoptr (GArray) cells = mw_godot_cells_decode (data.array.node, data.layout);
  g_autoptr (GError) failure = NULL;
  MwGodotTileSetUse use = { mw_godot_follow (mw_godot_node_get (node, "tile_set"), &failure),
                            data.layout >= MW_GODOT_ATLASES,
                            !layer.is_hidden && is_on (node, "collision_enabled") &&
                                mw_node_number (get (node, "collision_layer"), 1) != 0 };
  const MwNode *size =
      use.is_godot_4 ? mw_node_get (use.resource.node, "tile_size") : get (node, "cell_size");
  MwSceneLayer *added;

  layer.cell_width = use.cell_width =
      mw_godot_get_part (size, 0, use.is_godot_4 ? GODOT_4_CELL : GODOT_3_CELL);
  layer.cell_height = use.cell_height =
      mw_godot_get_part (size, 1, use.is_godot_4 ? GODOT_4_CELL : GODOT_3_CELL);
  layer.cells = g_array_new (FALSE, FALSE, sizeof (MwSceneCell));
  layer.data = g_memdup2 (&data, sizeof data);
  g_ptr_array_add (self->godot->layers, (gpointer) layer.data);
  added = mw_scene_add_layer (self->scene, layer);
  if (failure != NULL)
    return mw_reading_fail (self->reading, 0, error, "%s", failure->message);
  if (cells == NULL)
    return mw_reading_fail (self->reading, get_line (self, data.array), error,
                            _ ("the cells of layer “%s” are damaged, or from a later Godot"),
                            layer.name);
  if (!check_square (self, layer.node, use.resource.node, error) ||
      (added->set = ensure_tile_set (self, &use, error)) < 0)
    return FALSE;
  for (guint i = 0; i < cells->len; i++) {
    const MwGodotCell *cell = &g_array_index (cells, MwGodotCell, i);

    if (cell->source >= 0)
      g_array_append_vals (
          added->cells,
          &(MwSceneCell){ cell->x, cell->y,
                          mw_godot_tile_set_get_gid (self->sets->pdata[added->set], cell),
                          (int) i },
          1);
  }
  return TRUE;
}

/* Tiles that only an instanced scene has are a part of that object. */
static gboolean
is_own (const Loader *self, MwGodotValue value)
{
  return value.node != NULL && g_ptr_array_find (self->files, value.file, NULL);
}

static MwGodotValue
get_of_layer (const MwGodotNode *node, int number, const char *property)
{
  g_autofree char *key = g_strdup_printf ("layer_%d/%s", number, property);

  return mw_godot_node_get (node, key);
}

/* The only layer of a TileMap goes by its node's name, unless its own says more. */
static char *
name_layer (const Loader *self, const MwSceneNode *node, int number, int count)
{
  const char *name = mw_node_string (get_of_layer (node->data, number, "name").node);

  if (name == NULL || *name == '\0')
    return count > 1 ? g_strdup_printf ("%s %d", node->name, number) : g_strdup (node->name);
  if (count > 1 || mw_scene_is_layer_named (self->scene, name))
    return g_strdup (name);
  return g_strdup (mw_scene_is_layer_named (self->scene, node->name) ||
                           (mw_role_of_kind (node->name) != MW_ROLE_NONE &&
                            mw_role_of_kind (name) == MW_ROLE_NONE)
                       ? node->name
                       : name);
}

static int
count_layers (const MwGodotNode *node)
{
  guint64 count = 0;

  for (; node != NULL; node = node->base)
    MW_NODE_FOREACH (property, node->section)
      if (g_str_has_prefix (property->name, "layer_") &&
          g_str_has_suffix (property->name, "/tile_data"))
        count = MAX (
            count,
            MIN (g_ascii_strtoull (property->name + strlen ("layer_"), NULL, 10), G_MAXINT16) + 1);
  return (int) count;
}

static gboolean
add_layers (Loader *self, MwSceneNode *node, GError **error)
{
  MwGodotValue old = mw_godot_node_get (node->data, "tile_data");
  MwGodotValue bytes = mw_godot_node_get (node->data, "tile_map_data");
  int count = count_layers (node->data);
  double format = mw_node_number (get (node->data, "format"), old.node != NULL ? 0 : 2);

  if (count > MAX_LAYERS || self->scene->layers->len > MAX_LAYERS)
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the scene has more tile layers than the limit of %d"), MAX_LAYERS);
  if ((count > 0 && format != 2) || (old.node != NULL && format != 0 && format != 1))
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the cells of layer “%s” are damaged, or from a later Godot"),
                            node->name);
  for (int i = 0; i < count; i++) {
    MwGodotValue array = get_of_layer (node->data, i, "tile_data");
    const MwNode *enabled = get_of_layer (node->data, i, "enabled").node;

    if (is_own (self, array) && !add_layer (self,
                                            (MwSceneLayer){ name_layer (self, node, i, count), node,
                                                            .is_hidden = mw_span_has_prefix (
                                                                mw_node_span (enabled), "false") },
                                            (MwGodotLayer){ array, MW_GODOT_ATLASES }, error))
      return FALSE;
  }
  if (is_own (self, old))
    return add_layer (self, (MwSceneLayer){ g_strdup (node->name), node },
                      (MwGodotLayer){ old, format == 0 ? MW_GODOT_IDS : MW_GODOT_AUTOTILES },
                      error);
  return !is_own (self, bytes) ||
         add_layer (self,
                    (MwSceneLayer){ g_strdup (node->name), node,
                                    .is_hidden = !is_on (node->data, "enabled") },
                    (MwGodotLayer){ bytes, MW_GODOT_BYTES }, error);
}

static gboolean
check_instance (Loader *self, const MwSceneNode *node, GError **error)
{
  MwGodotFile *instance = node->data != NULL ? ((const MwGodotNode *) node->data)->instance : NULL;

  /* Its tile set and the size of its cells would be in the missing scene. */
  for (const MwSceneNode *above = node; node->holds_tiles && above != NULL; above = above->parent) {
    const MwGodotNode *own = above->data;

    if (own != NULL && own->instance != NULL && own->instance->error != NULL &&
        mw_godot_node_get_type (node->data) == NULL)
      return mw_reading_fail (self->reading, 0, error, "%s", own->instance->error->message);
  }
  if (instance == NULL || !instance->has_tile_map || node->holds_tiles ||
      !g_hash_table_add (self->noted, instance))
    return TRUE;
  self->scene->map->has_unread_tiles = TRUE;
  mw_reading_note (self->reading, _ ("the tiles of the instanced scene “%s” are not read"),
                   node->prefab);
  return TRUE;
}

static gboolean
add_nodes (Loader *self, const MwGodotFile *file, GError **error)
{
  MW_NODE_FOREACH (section, file->root) {
    g_autofree char *path =
        g_str_equal (section->name, "node") ? mw_godot_dup_path (section) : NULL;
    int depth = 0;

    for (const char *at = path; at != NULL && *at != '\0'; at++)
      depth += *at == '/';
    if (depth >= MW_TREE_MAX_DEPTH)
      return mw_reading_fail (self->reading, 0, error, _ ("values are nested more than %d deep"),
                              MW_TREE_MAX_DEPTH);
    if (path != NULL)
      ensure_node (self, path);
  }
  return TRUE;
}

static gboolean
load (Loader *self, GError **error)
{
  MwGodotFile *file = self->godot->file;
  const MwNode *first = mw_node_nth (file->root, 0);
  double format = mw_node_get_number (mw_godot_get_header (first), "format", 0);

  if (file->error != NULL) {
    g_propagate_error (error, g_error_copy (file->error));
    return FALSE;
  }
  if (!(format >= 2 && format <= NEWEST_FORMAT))
    return mw_reading_fail (
        self->reading, 1, error,
        _ ("only the scenes of Godot 3 and 4 are read, and this is of another version"));
  self->godot->is_godot_4 = format > 2;
  g_ptr_array_add (self->files, file);
  for (const MwGodotNode *root = mw_godot_find_node (file, ".");
       root != NULL && root->instance != NULL; root = root->base) {
    if (root->instance->error != NULL)
      return mw_reading_fail (self->reading, 0, error, "%s", root->instance->error->message);
    g_ptr_array_add (self->files, root->instance);
  }
  for (guint i = self->files->len; i-- > 0;)
    if (!add_nodes (self, self->files->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < self->scene->nodes->len; i++)
    if (!add_layers (self, self->scene->nodes->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < self->scene->nodes->len; i++)
    if (!check_instance (self, self->scene->nodes->pdata[i], error))
      return FALSE;
  return TRUE;
}

gboolean
mw_godot_recognise (const MwReading *reading)
{
  return reading->source.text != NULL &&
         mw_span_has_prefix (mw_span_trim_lines (mw_span_of (reading->source.text)), "[gd_scene");
}

gboolean
mw_godot_read (MwReading *reading, GError **error)
{
  g_autoptr (MwScene) scene = mw_scene_new (reading);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GPtrArray) sets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mw_godot_tile_set_free);
  g_autoptr (GArray) uses = g_array_new (FALSE, FALSE, sizeof (MwGodotTileSetUse));
  g_autoptr (GHashTable) noted = g_hash_table_new (NULL, NULL);
  MwGodotProject *project = mw_godot_project_new (reading);

  scene->data = g_memdup2 (&(MwGodotScene){ project, mw_godot_project_get_scene (project), FALSE,
                                            g_hash_table_new (g_str_hash, g_str_equal),
                                            g_ptr_array_new_with_free_func (g_free) },
                           sizeof (MwGodotScene));
  scene->free_data = godot_scene_free;
  return load (&(Loader){ scene, scene->data, reading, files, sets, uses, noted }, error) &&
         mw_scene_build_level (g_steal_pointer (&scene), error);
}
