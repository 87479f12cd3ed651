#include "formats/ldtk/ldtk.h"

#include <glib/gi18n.h>

#include "formats/ldtk/level.h"

typedef struct {
  MwTree *tree;
  GPtrArray *levels;
} Project;

typedef struct {
  GPtrArray *needed;
  GPtrArray *mentioned;
} Paths;

static const char *
name_of (const MwNode *node)
{
  const char *name = mw_node_get_string (node, "identifier");

  return name != NULL ? name : "";
}

static void
project_free (gpointer data)
{
  mw_tree_unref (((Project *) data)->tree);
  g_ptr_array_unref (((Project *) data)->levels);
  g_free (data);
}

/* A level of one of several worlds is "World/Level". */
static void
list_levels (MwContents *contents, const MwNode *owner, const char *world)
{
  MW_NODE_FOREACH (level, mw_node_get (owner, "levels")) {
    g_autofree char *name = g_strconcat (world, *world != '\0' ? "/" : "", name_of (level), NULL);

    g_ptr_array_add (((Project *) contents->data)->levels, (gpointer) level);
    mw_contents_add_level (contents, name);
  }
}

static MwContents *
list_contents (const MwReading *reading)
{
  Project project = { mw_tree_ref (reading->source.tree), g_ptr_array_new () };
  MwContents *contents =
      mw_contents_new (reading->format, g_memdup2 (&project, sizeof project), project_free);
  const MwNode *worlds = mw_node_get (reading->root, "worlds");

  list_levels (contents, reading->root, "");
  MW_NODE_FOREACH (world, worlds)
    list_levels (contents, world, worlds->n_children > 1 ? name_of (world) : "");
  return contents;
}

/* LDtk keeps the levels of "Game.ldtk", or "Game.json", in a folder "Game" beside it. */
static char *
locate_project (const MwReading *reading)
{
  g_autofree char *path =
      g_canonicalize_filename (reading->source.path != NULL ? reading->source.path : "-", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *usual = g_strconcat (folder, ".ldtk", NULL);

  if (reading->container_path != NULL)
    return g_strdup (reading->container_path);
  return g_file_test (usual, G_FILE_TEST_EXISTS) ? g_steal_pointer (&usual)
                                                 : g_strconcat (folder, ".json", NULL);
}

static void
load_project (MwReading *reading, MwLdtkLevel *level)
{
  g_autofree char *path = locate_project (reading);
  const MwNode *root = mw_reading_parse_neighbour (reading, path, &level->neighbour, NULL);

  level->project = mw_node_get (root, "jsonVersion") != NULL ? root : NULL;
  if (level->project == NULL)
    mw_reading_note (
        reading, _ ("the level’s project was not found, so the names of its values are unknown"));
}

/* Sets the level's node to that of the chosen one. */
static gboolean
find_in_project (MwReading *reading, MwLdtkLevel *level, GError **error)
{
  const Project *project;
  const char *reference;

  if (reading->source.contents == NULL)
    reading->source.contents = list_contents (reading);
  project = reading->source.contents->data;
  if (project->levels->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the project has no levels"));
  if (!mw_reading_choose_level (reading, error))
    return FALSE;
  /* Even a project's only level is reported by its name. */
  if (project->levels->len == 1)
    g_ptr_array_add (reading->levels, g_strdup (reading->source.contents->names->pdata[0]));
  level->project = reading->root;
  level->node = project->levels->pdata[reading->chosen_level];
  reference = mw_node_get_string (level->node, "externalRelPath");
  if (reference == NULL || mw_node_length (mw_node_get (level->node, "layerInstances")) > 0)
    return TRUE;
  reading->level_path = mw_source_locate_neighbour (&reading->source, reference);
  level->node = mw_reading_parse_neighbour (reading, reference, &level->neighbour, error);
  if (level->node == NULL)
    g_prefix_error (error, "%s: ", reference);
  return level->node != NULL;
}

/* A path stands as "__value" for the game, and again for LDtk. */
static void
list_field_paths (const MwNode *field, GPtrArray *paths)
{
  const MwNode *value = mw_node_get (field, "__value");

  g_ptr_array_add (paths, (gpointer) value);
  MW_NODE_FOREACH (item, value)
    g_ptr_array_add (paths, (gpointer) item);
  MW_NODE_FOREACH (own, mw_node_get (field, "realEditorValues"))
    g_ptr_array_add (paths, (gpointer) mw_node_nth (mw_node_get (own, "params"), 0));
}

static gboolean
list_paths_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  static const char *const pictures[] = { "relPath", "__tilesetRelPath", "bgRelPath", NULL };
  const char *type = mw_node_get_string (node, "__type");
  Paths *paths = data;

  if (node->type == MW_NODE_STRING && node->name != NULL) {
    if (g_strv_contains (pictures, node->name))
      g_ptr_array_add (paths->needed, (gpointer) node);
    else if (g_str_equal (node->name, "externalRelPath"))
      g_ptr_array_add (paths->mentioned, (gpointer) node);
  }
  if (g_strcmp0 (type, "FilePath") == 0 || g_strcmp0 (type, "Array<FilePath>") == 0)
    list_field_paths (node, paths->mentioned);
  return g_strcmp0 (node->name, "intGridCsv") != 0 && g_strcmp0 (node->name, "autoLayerTiles") != 0;
}

static void
list_references (MwReading *reading)
{
  g_autoptr (GPtrArray) needed = g_ptr_array_new ();
  g_autoptr (GPtrArray) mentioned = g_ptr_array_new ();

  mw_ldtk_prepare_copy (reading->root, NULL, needed, mentioned);
  for (guint i = 0; i < needed->len; i++)
    g_ptr_array_add (reading->references, g_strdup (mw_node_string (needed->pdata[i])));
}

const GPtrArray *
mw_ldtk_list_levels (const MwReading *project)
{
  return ((Project *) project->source.contents->data)->levels;
}

gboolean
mw_ldtk_recognise (const MwReading *reading)
{
  const MwNode *root = mw_tree_peek_root (reading->source.tree, MW_SYNTAX_JSON);

  return mw_node_get (root, "layerInstances") != NULL ||
         mw_node_get (root, "jsonVersion") != NULL ||
         g_strcmp0 (mw_node_get_string (mw_node_get (root, "__header__"), "app"), "LDtk") == 0 ||
         mw_node_get (mw_node_nth (mw_node_get (root, "levels"), 0), "layerInstances") != NULL;
}

gboolean
mw_ldtk_read (MwReading *reading, GError **error)
{
  g_autoptr (MwLdtkLevel) level = mw_ldtk_level_new ();

  if (!mw_reading_parse (reading, error))
    return FALSE;
  if (mw_node_get (reading->root, "layerInstances") != NULL) {
    level->node = reading->root;
    load_project (reading, level);
  } else if (!find_in_project (reading, level, error)) {
    return FALSE;
  }
  if (reading->options.keeps_sheet)
    list_references (reading);
  return mw_ldtk_level_read (g_steal_pointer (&level), reading, error);
}

void
mw_ldtk_prepare_copy (const MwNode *root, MwTreeEdit *edit, GPtrArray *needed, GPtrArray *mentioned)
{
  /* The paths in a level's own file lead from its project, wherever the file is. */
  if (mw_node_get (root, "layerInstances") == NULL)
    mw_node_walk (root, list_paths_cb, &(Paths){ needed, mentioned });
}
