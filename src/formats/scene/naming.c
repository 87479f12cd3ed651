#include "formats/scene/naming.h"

#include <math.h>

#define GHOST_WORDS "ghost enemy enemies blinky pinky inky clyde"
#define BIG_WORDS "power big super large energizer powerpill"
/* A name with one of these is about a thing, and not that thing. The first kind has no place. */
#define SCENERY_WORDS                                                                              \
  "manager controller timer text label sound audio music camera light ui hud canvas menu button "  \
  "screen counter icon score life lives"
#define PLACE_WORDS                                                                                \
  "target scatter home house mode holder container group zone path route respawn eye"
#define PASSAGE_WORDS "portal teleport teleporter warp tunnel passage pen house home"
/* Tiles that are named for where they go in a wall differ only in their pictures. */
#define ART_WORDS                                                                                  \
  "png tile floor ground corner edge border top bottom left right horizontal vertical"
/* Positions are rounded to this share of a cell, so that one on a line of the grid stays on it. */
#define PRECISION 1e4
/* In cells. */
#define LARGEST_FIGURE 2

char *
mw_scene_dup_base_name (const char *name)
{
  gsize length = strlen (name);

  while (length > 0 && strchr ("0123456789() _-", name[length - 1]) != NULL)
    length--;
  return length > 0 && strpbrk (name + length, "0123456789") != NULL ? g_strndup (name, length)
                                                                     : g_strdup (name);
}

static gboolean
is_plural (const char *name)
{
  return g_str_has_suffix (name, "s") && !g_str_has_suffix (name, "ss") &&
         !mw_name_has_word (name, "pos");
}

static MwRole
find_role (const MwScene *self, const char *name)
{
  MwRole role = mw_role_of_kind (name);

  if (name == NULL || mw_name_has_word (name, SCENERY_WORDS " " PLACE_WORDS))
    return MW_ROLE_NONE;
  if (role == MW_ROLE_TREAT || role == MW_ROLE_PELLET ||
      (role == MW_ROLE_NONE && mw_name_has_word (name, "bean food")))
    return mw_name_has_word (name, BIG_WORDS) || (role == MW_ROLE_PELLET && !self->pellets_are_dots)
               ? MW_ROLE_PELLET
               : MW_ROLE_TREAT;
  if (role == MW_ROLE_NONE && !mw_name_has_word (name, "wall") &&
      mw_name_has_word (name, GHOST_WORDS))
    return MW_ROLE_GHOST;
  if (g_ascii_strcasecmp (name, "pacman") == 0 || g_ascii_strcasecmp (name, "pac-man") == 0 ||
      g_ascii_strcasecmp (name, "pac_man") == 0)
    return MW_ROLE_START;
  return role;
}

static void
weigh_name (const char *name, gboolean *has_dots, gboolean *has_big)
{
  MwRole role = mw_role_of_kind (name);

  *has_dots |= role == MW_ROLE_TREAT;
  *has_big |= role == MW_ROLE_PELLET && mw_name_has_word (name, BIG_WORDS " small");
}

/* Most games call every dot a pellet. It is a power pellet only beside dots of another name. */
static gboolean
are_pellets_dots (const MwScene *self)
{
  gboolean has_dots = FALSE;
  gboolean has_big = FALSE;
  GHashTableIter iter;
  gpointer tile;

  for (guint i = 0; i < self->nodes->len; i++)
    weigh_name (((MwSceneNode *) self->nodes->pdata[i])->name, &has_dots, &has_big);
  for (g_hash_table_iter_init (&iter, self->tiles); g_hash_table_iter_next (&iter, NULL, &tile);)
    weigh_name (((MwSceneTile *) tile)->name, &has_dots, &has_big);
  return has_big || !has_dots;
}

static gboolean
is_ghost_alone (const char *name)
{
  g_autofree char *base = mw_scene_dup_base_name (name);

  return g_regex_match_simple ("^(ghost|enemy|blinky|pinky|inky|clyde)[ _-]?(spawn|start)?$", base,
                               G_REGEX_CASELESS, 0);
}

static void
name_tile (gpointer gid, gpointer data, gpointer self)
{
  static const char *const classes[] = {
    [MW_ROLE_SPAWN] = "spawn", "start", "end", "treat", "pellet", "gate", "ghost", "wall"
  };
  MwSceneTile *tile = data;
  MwRole role = find_role (self, tile->name);

  /* An automatic name is that of the picture, such as "pacman.png 7". */
  tile->tile->name = g_strdup (tile->name);
  if (tile->name == NULL || mw_name_has_word (tile->name, "png"))
    return;
  /* Tiles that steer ghosts are far more common than tiles that are ghosts. */
  if ((role == MW_ROLE_WALL && mw_name_has_word (tile->name, "no not")) ||
      (role == MW_ROLE_GHOST && !is_ghost_alone (tile->name)))
    role = MW_ROLE_NONE;
  if (role != MW_ROLE_NONE && (role != MW_ROLE_GHOST || !tile->tile->has_shape))
    tile->tile->class_name = g_strdup (classes[role]);
  else if (!tile->tile->has_shape && !mw_name_has_word (tile->name, ART_WORDS)) {
    g_autofree char *base = mw_scene_dup_base_name (tile->name);

    mw_properties_add_opaque (&tile->tile->properties, "name",
                              (MwSpan){ base, (int) strlen (base), 0 });
  }
}

static MwRole
find_node_role (const MwScene *self, const MwSceneNode *node, const char *name)
{
  MwRole role = find_role (self, name);

  if (is_plural (name) || (node->has_children && mw_name_has_word (name, "all")))
    return MW_ROLE_NONE;
  if (node->prefab != NULL && role == MW_ROLE_NONE &&
      !mw_name_has_word (name, SCENERY_WORDS " " PLACE_WORDS)) {
    role = find_role (self, node->prefab);
    if (role == MW_ROLE_NONE && node->parent != NULL && is_plural (node->parent->name) &&
        node->parent->parent != NULL)
      role = find_role (self, node->parent->name);
  }
  /* A portal or a pen has an exit of its own. */
  if (role == MW_ROLE_END &&
      (mw_name_has_word (name, "pen") || (node->parent != NULL && !node->parent->holds_tiles &&
                                          mw_name_has_word (node->parent->name, PASSAGE_WORDS))))
    return MW_ROLE_NONE;
  /* A marker may stand before a gate or a wall, and a node of one's own may be of any size. */
  return (role == MW_ROLE_GATE && node->is_marker) || (role == MW_ROLE_WALL && node->prefab == NULL)
             ? MW_ROLE_NONE
             : role;
}

/* The one of its names that the legend has, or NULL. */
static const char *
find_in_legend (const MwScene *self, const MwSceneNode *node, const char *base)
{
  const MwLegend *legend = self->reading->settings.legend;
  const char *names[] = { node->name, base, node->prefab };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (mw_map_objects_look_up (legend, "name:", names[i], NULL))
      return names[i];
  return node->parent != NULL && !node->parent->holds_tiles &&
                 mw_map_objects_look_up (legend, "layer:", node->parent->name, NULL)
             ? base
             : NULL;
}

/* Any pin with that word in its name would be a ghost, so only its initial stays. */
static char *
dup_pin_name (const char *name)
{
  GString *text = g_string_new (name);

  for (gsize i = 0; i < text->len; i++)
    if (g_ascii_strncasecmp (text->str + i, MW_GHOST_NAME, strlen (MW_GHOST_NAME)) == 0)
      g_string_erase (text, (gssize) i + 1, strlen (MW_GHOST_NAME) - 1);
  return g_string_free (text, FALSE);
}

static void
add_object (MwScene *self, MwSceneNode *node, const cairo_matrix_t *world_to_cells)
{
  g_autofree char *base = mw_scene_dup_base_name (node->name);
  const char *named = find_in_legend (self, node, base);
  MwRole role = find_node_role (self, node, base);
  gboolean is_pin = (node->local.x0 != 0 || node->local.y0 != 0) && !node->is_picture &&
                    !node->is_hidden && !(node->has_children && is_plural (base)) &&
                    !mw_name_has_word (base, SCENERY_WORDS);
  MwMapObject object = { self->layers->len, .x = node->world.x0, .y = node->world.y0,
                         .role = role };

  if (named == NULL && role == MW_ROLE_NONE && !is_pin)
    return;
  node->is_taken = named != NULL || role != MW_ROLE_NONE;
  cairo_matrix_transform_point (world_to_cells, &object.x, &object.y);
  object.x = round (object.x * PRECISION) / PRECISION;
  /* A line of the grid belongs to the cell that begins there, which is above it where y points up.
   */
  object.y = (round (object.y * PRECISION) - 0.5 * self->is_y_up) / PRECISION;
  object.id = g_strdup (node->id);
  object.name = g_strdup (named != NULL ? named : base);
  object.class_name = dup_pin_name (base);
  object.group =
      node->parent != NULL && !node->parent->holds_tiles ? g_strdup (node->parent->name) : NULL;
  object.properties.digest = node->digest;
  g_array_append_val (self->map->objects, object);
  g_ptr_array_add (self->objects, node);
}

/* A spawn stands in for a figure that the scene lacks. Under the player, it is the start as well.
 */
static void
settle_spawns (MwScene *self)
{
  MwMapObject *objects = (void *) self->map->objects->data;
  const MwMapObject *firsts[MW_ROLE_WALL + 1] = { 0 };

  for (guint i = self->objects->len; i-- > 0;)
    if (!mw_name_has_word (objects[i].name, "spawn"))
      firsts[objects[i].role] = &objects[i];
  for (guint i = 0; i < self->objects->len; i++) {
    const MwMapObject *start = firsts[MW_ROLE_START];
    MwMapObject *object = &objects[i];

    if (!mw_name_has_word (object->name, "spawn"))
      continue;
    if (object->role == MW_ROLE_GHOST && firsts[MW_ROLE_GHOST] != NULL)
      object->role = MW_ROLE_NONE;
    else if (start != NULL && (object->role == MW_ROLE_SPAWN || object->role == MW_ROLE_START))
      object->role = floor (object->x) == floor (start->x) && floor (object->y) == floor (start->y)
                         ? MW_ROLE_START
                         : MW_ROLE_NONE;
  }
}

/* A node such as "Food" is no piece itself if pieces stand below it all over the board. */
static void
mark_groups (MwScene *self, const cairo_matrix_t *world_to_cells)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->nodes->len; i++) {
    MwSceneNode *node = self->nodes->pdata[i];
    const MwSceneNode *first = g_hash_table_lookup (firsts, node->parent);
    g_autofree char *base = NULL;
    double x;
    double y;

    if (node->parent == NULL || node->parent->is_group || node->parent->holds_tiles)
      continue;
    base = mw_scene_dup_base_name (node->name);
    if (find_in_legend (self, node, base) == NULL &&
        find_node_role (self, node, base) == MW_ROLE_NONE)
      continue;
    if (first == NULL) {
      g_hash_table_insert (firsts, node->parent, node);
      continue;
    }
    x = node->world.x0 - first->world.x0;
    y = node->world.y0 - first->world.y0;
    cairo_matrix_transform_distance (world_to_cells, &x, &y);
    node->parent->is_group = hypot (x, y) > LARGEST_FIGURE;
  }
}

static void
mark_ordinary_objects (MwScene *self)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->objects->len; i++) {
    MwMapObject *object = mw_tile_map_get_object (self->map, i);
    gpointer key = GUINT_TO_POINTER (object->properties.digest + g_str_hash (object->name));
    MwMapObject *first = g_hash_table_lookup (firsts, key);

    if (first != NULL)
      first->is_ordinary = object->is_ordinary = TRUE;
    else
      g_hash_table_insert (firsts, key, object);
  }
}

void
mw_scene_apply_names (MwScene *self)
{
  cairo_matrix_t world_to_cells = self->cells_to_world;

  cairo_matrix_invert (&world_to_cells);
  self->pellets_are_dots = are_pellets_dots (self);
  g_hash_table_foreach (self->tiles, name_tile, self);
  for (guint i = 0; i < self->layers->len; i++)
    mw_tile_map_get_layer (self->map, i)->role =
        find_role (self, mw_tile_map_get_layer (self->map, i)->name);
  mark_groups (self, &world_to_cells);
  for (guint i = 0; i < self->nodes->len; i++) {
    MwSceneNode *node = self->nodes->pdata[i];

    /* What hangs on the player is a part of the player. */
    node->is_taken = (node->parent != NULL && node->parent->is_taken) ||
                     (node->is_abstract && !node->holds_tiles);
    if (!node->is_taken && !node->is_group && !node->holds_tiles)
      add_object (self, node, &world_to_cells);
  }
  settle_spawns (self);
  mark_ordinary_objects (self);
}
