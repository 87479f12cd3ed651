#include "formats/ldtk/ldtk.h"

#include <glib/gi18n.h>

#include "formats/grid/map-objects.h"
#include "formats/json/json-document.h"
#include "formats/json/places.h"
#include "formats/ldtk/layers.h"

typedef struct {
  JsonNode *root;
  GPtrArray *levels;
} Project;

static const char *
name_of (JsonNode *node, const char *key)
{
  return mw_json_get_string (node, key) != NULL ? mw_json_get_string (node, key) : "";
}

static void
project_free (gpointer data)
{
  json_node_unref (((Project *) data)->root);
  g_ptr_array_unref (((Project *) data)->levels);
  g_free (data);
}

/* A level of one of several worlds is "World/Level". */
static void
list_levels (MwContents *contents, JsonNode *owner, const char *world)
{
  JsonNode *list = mw_json_get (owner, "levels");

  for (guint i = 0; i < mw_json_length (list); i++) {
    g_autofree char *name = g_strconcat (world, *world != '\0' ? "/" : "",
                                         name_of (mw_json_element (list, i), "identifier"), NULL);

    g_ptr_array_add (((Project *) contents->data)->levels, mw_json_element (list, i));
    mw_contents_add_level (contents, name);
  }
}

/* Takes @root. */
static MwContents *
list_contents (const MwFormat *format, JsonNode *root)
{
  MwContents *contents = mw_contents_new (
      format, g_memdup2 (&(Project){ root, g_ptr_array_new () }, sizeof (Project)), project_free);
  JsonNode *worlds = mw_json_get (root, "worlds");

  list_levels (contents, root, "");
  for (guint i = 0; i < mw_json_length (worlds); i++)
    list_levels (contents, mw_json_element (worlds, i),
                 mw_json_length (worlds) > 1 ? name_of (mw_json_element (worlds, i), "identifier")
                                             : "");
  return contents;
}

static JsonNode *
load_neighbour (MwReading *reading, const char *reference, GError **error)
{
  g_autoptr (GBytes) text = mw_reading_read_neighbour (reading, reference, error);
  JsonNode *root = text != NULL ? mw_json_parse (reading, text, error) : NULL;

  reading->error_line = 0;
  if (root == NULL)
    g_prefix_error (error, "%s: ", reference);
  return root;
}

/* LDtk keeps the levels of "Game.ldtk" in a folder "Game" beside it. */
static JsonNode *
load_project (MwReading *reading)
{
  g_autofree char *path =
      g_canonicalize_filename (reading->source.path != NULL ? reading->source.path : "-", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *reference = g_strconcat (folder, ".ldtk", NULL);
  JsonNode *project = load_neighbour (reading, reference, NULL);

  if (project == NULL)
    mw_reading_note (
        reading, _ ("the level’s project was not found, so the names of its values are unknown"));
  return project;
}

static gboolean
choose_layer (MwReading *reading, JsonNode *project, const GPtrArray *grids, GError **error)
{
  g_autofree char *names = mw_reading_list_names (reading->layers);
  g_autofree char *cause =
      g_strdup_printf (_ ("the walls could be in any of the layers %s"), names);
  int best = 0;
  int n_best = 0;

  if (grids->len == 0)
    return mw_reading_fail (reading, 0, error,
                            _ ("the level has no IntGrid layer to take walls from"));
  if (reading->settings.layer != NULL)
    return mw_reading_find_layer (reading, error);
  for (guint i = 0; i < grids->len; i++) {
    int score = 4 * mw_ldtk_names_walls (mw_ldtk_find_definition (project, grids->pdata[i])) +
                2 * mw_name_has_word (reading->layers->pdata[i], "collision") +
                mw_name_has_word (reading->layers->pdata[i], "wall");

    n_best = score > best ? 1 : n_best + (score == best);
    reading->chosen_layer = score > best ? i : reading->chosen_layer;
    best = MAX (best, score);
  }
  if (grids->len > 1 && n_best == 1)
    mw_reading_note (reading, _ ("the walls were taken from layer “%s”"),
                     (char *) reading->layers->pdata[reading->chosen_layer]);
  return n_best == 1 || mw_reading_ask (reading, 0, cause, _ ("choose one with --layer"), error);
}

static void
keep_anatomy (MwReading *reading, JsonNode *root, JsonNode *project, JsonNode *level,
              JsonNode *grid)
{
  MwJsonAnatomy *anatomy = mw_json_anatomy_keep (reading, root, level);
  JsonNode *tilesets = mw_json_get (mw_json_get (root, "defs"), "tilesets");

  anatomy->project = project != NULL ? json_node_ref (project) : NULL;
  anatomy->grid = grid;
  for (guint i = 0; i < mw_json_length (tilesets); i++)
    if (mw_json_get_string (mw_json_element (tilesets, i), "relPath") != NULL)
      g_ptr_array_add (reading->references,
                       g_strdup (mw_json_get_string (mw_json_element (tilesets, i), "relPath")));
}

static gboolean
read_level (MwReading *reading, JsonNode *root, JsonNode *project, JsonNode *level, GError **error)
{
  JsonNode *layers = mw_json_get (level, "layerInstances");
  g_autoptr (GPtrArray) grids = g_ptr_array_new ();
  JsonNode *grid;

  for (guint i = 0; i < mw_json_length (layers); i++) {
    if (!g_str_equal (name_of (mw_json_element (layers, i), "__type"), "IntGrid"))
      continue;
    g_ptr_array_add (grids, mw_json_element (layers, i));
    g_ptr_array_add (reading->layers,
                     g_strdup (name_of (mw_json_element (layers, i), "__identifier")));
  }
  if (!choose_layer (reading, project, grids, error))
    return FALSE;
  grid = grids->pdata[reading->chosen_layer];
  reading->is_map = TRUE;
  if (reading->options.keeps_sheet && reading->level_path == NULL)
    keep_anatomy (reading, root, project, level, grid);
  if (!mw_ldtk_read_layers (reading, mw_ldtk_find_definition (project, grid), grid, layers, error))
    return FALSE;
  mw_level_set_key (reading->level, "name", mw_json_get_string (level, "identifier"));
  return TRUE;
}

gboolean
mw_ldtk_recognise (const MwReading *reading)
{
  return mw_json_has_key (reading->source.text, "layerInstances") ||
         mw_json_has_key (reading->source.text, "jsonVersion");
}

static gboolean
read_from_project (MwReading *reading, GError **error)
{
  const Project *project = reading->source.contents->data;
  g_autoptr (JsonNode) neighbour = NULL;
  JsonNode *level;

  if (project->levels->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the project has no levels"));
  if (!mw_reading_choose_level (reading, error))
    return FALSE;
  /* Even a project's only level is reported by its name. */
  if (project->levels->len == 1)
    g_ptr_array_add (reading->levels, g_strdup (reading->source.contents->names->pdata[0]));
  level = project->levels->pdata[reading->chosen_level];
  if (mw_json_length (mw_json_get (level, "layerInstances")) == 0 &&
      mw_json_get_string (level, "externalRelPath") != NULL) {
    reading->level_path = mw_source_locate_neighbour (
        &reading->source, mw_json_get_string (level, "externalRelPath"));
    level = neighbour =
        load_neighbour (reading, mw_json_get_string (level, "externalRelPath"), error);
  }
  return level != NULL && read_level (reading, project->root, project->root, level, error);
}

gboolean
mw_ldtk_read (MwReading *reading, GError **error)
{
  g_autoptr (JsonNode) root = reading->source.contents == NULL
                                  ? mw_json_parse (reading, reading->source.text, error)
                                  : NULL;
  g_autoptr (JsonNode) project = NULL;

  if (mw_json_get (root, "layerInstances") != NULL)
    return read_level (reading, root, project = load_project (reading), root, error);
  if (root != NULL)
    reading->source.contents = list_contents (reading->format, g_steal_pointer (&root));
  return reading->source.contents != NULL && read_from_project (reading, error);
}
