#include "formats/godot/project.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/scene/project-files.h"

#define SCHEME "res://"
/* Of scenes that inherit from one another. */
#define MAX_BASES 32

struct MwGodotProject {
  MwReading *reading;
  /* NULL for standard input. */
  char *folder;
  MwGodotFile *scene;
  /* From a path to its MwGodotFile. */
  GHashTable *files;
  int depth;
};

static void
file_free (gpointer data)
{
  MwGodotFile *file = data;

  g_hash_table_unref (file->external);
  g_hash_table_unref (file->internal);
  g_hash_table_unref (file->nodes);
  g_clear_error (&file->error);
  mw_source_clear (&file->source);
  g_free (file);
}

static MwGodotFile *
file_new (MwGodotProject *project)
{
  return g_memdup2 (
      &(MwGodotFile){ project,
                      .external = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .internal = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) },
      sizeof (MwGodotFile));
}

static void
index_sections (MwGodotFile *file)
{
  MW_NODE_FOREACH (section, file->root) {
    char *id = mw_node_dup_value (mw_node_get (mw_godot_get_header (section), "id"));
    const char *type = mw_godot_get_attribute (section, "type");

    if (id != NULL)
      g_hash_table_insert (g_str_equal (section->name, "ext_resource") ? file->external
                                                                       : file->internal,
                           id, (gpointer) section);
    if (!g_str_equal (section->name, "node"))
      continue;
    g_hash_table_insert (file->nodes, mw_godot_dup_path (section),
                         g_memdup2 (&(MwGodotNode){ file, section }, sizeof (MwGodotNode)));
    file->has_tile_map |= type != NULL && g_str_has_prefix (type, "TileMap");
  }
}

MwGodotProject *
mw_godot_project_new (MwReading *reading)
{
  MwGodotProject *self = g_memdup2 (
      &(MwGodotProject){ reading, mw_reading_find_project_folder (reading, "project.godot"),
                         .files =
                             g_hash_table_new_full (g_str_hash, g_str_equal, g_free, file_free) },
      sizeof *self);
  MwGodotFile *scene = self->scene = file_new (self);

  if (self->folder == NULL && reading->source.path != NULL &&
      !g_str_equal (reading->source.path, "-"))
    self->folder = g_path_get_dirname (reading->source.path);
  scene->source.path = g_strdup (reading->source.path);
  scene->source.tree = mw_tree_new_with_parser (reading->source.text, mw_godot_text_parse);
  scene->root = mw_tree_get_root (scene->source.tree, &reading->error_line, &scene->error);
  index_sections (scene);
  return self;
}

void
mw_godot_project_free (MwGodotProject *self)
{
  g_hash_table_unref (self->files);
  file_free (self->scene);
  g_free (self->folder);
  g_free (self);
}

MwGodotFile *
mw_godot_project_get_scene (MwGodotProject *self)
{
  return self->scene;
}

static const MwNode *
find_section (GHashTable *sections, const MwNode *call)
{
  g_autofree char *id = mw_node_dup_value (mw_node_nth (call, 0));

  return id != NULL ? g_hash_table_lookup (sections, id) : NULL;
}

const char *
mw_godot_get_reference (MwGodotValue value)
{
  return mw_godot_is_call (value.node, "ExtResource")
             ? mw_godot_get_attribute (find_section (value.file->external, value.node), "path")
             : NULL;
}

static char *
dup_path_on_disk (MwGodotValue value)
{
  const char *reference = mw_godot_get_reference (value);
  const char *folder = reference != NULL ? value.file->project->folder : NULL;

  if (folder == NULL)
    return NULL;
  return g_str_has_prefix (reference, SCHEME)
             ? g_build_filename (folder, reference + strlen (SCHEME), NULL)
             : mw_source_locate_neighbour (&value.file->source, reference);
}

char *
mw_godot_locate (MwGodotValue value)
{
  g_autofree char *path = dup_path_on_disk (value);

  return path != NULL && mw_file_is_within (path, value.file->project->folder)
             ? g_steal_pointer (&path)
             : NULL;
}

static void
load (MwGodotFile *file, const char *reference)
{
  MwGodotProject *project = file->project;
  const char *suffix = mw_file_find_suffix (reference);

  if (!mw_project_folder_has (project->folder, file->source.path)) {
    project->reading->lacks_neighbour = TRUE;
    mw_fail (&file->error, MW_ERROR_INVALID,
             _ ("there is no such file in the project, which is the folder of project.godot"));
  } else if (!g_str_equal (suffix, ".tscn") && !g_str_equal (suffix, ".tres")) {
    mw_fail (&file->error, MW_ERROR_INVALID,
             _ ("this is a binary file of Godot’s; save it there as .tscn or .tres"));
  } else {
    file->root = mw_reading_parse_source (project->reading, &file->source, mw_godot_text_parse,
                                          &file->error);
  }
  g_prefix_error (&file->error, "%s: ", reference);
  index_sections (file);
}

/* NULL if the value refers to no file. */
static MwGodotFile *
open_file (MwGodotValue value)
{
  const char *reference = mw_godot_get_reference (value);
  g_autofree char *path = dup_path_on_disk (value);
  MwGodotFile *file;

  if (reference == NULL)
    return NULL;
  file = g_hash_table_lookup (value.file->project->files, path != NULL ? path : reference);
  if (file != NULL)
    return file;
  file = file_new (value.file->project);
  file->source.path = g_strdup (path != NULL ? path : reference);
  g_hash_table_insert (file->project->files, g_strdup (file->source.path), file);
  load (file, reference);
  return file;
}

MwGodotValue
mw_godot_follow (MwGodotValue value, GError **error)
{
  MwGodotFile *file = open_file (value);

  if (mw_godot_is_call (value.node, "SubResource"))
    return (MwGodotValue){ value.file, find_section (value.file->internal, value.node) };
  if (file != NULL && file->error != NULL)
    g_propagate_error (error, g_error_copy (file->error));
  MW_NODE_FOREACH (section, file != NULL ? file->root : NULL)
    if (g_str_equal (section->name, "resource"))
      return (MwGodotValue){ file, section };
  return (MwGodotValue){ value.file };
}

char *
mw_godot_dup_path (const MwNode *section)
{
  const char *parent = mw_godot_get_attribute (section, "parent");
  const char *name = mw_godot_get_attribute (section, "name");

  if (parent == NULL || name == NULL)
    return g_strdup (".");
  return g_str_equal (parent, ".") ? g_strdup (name) : g_strconcat (parent, "/", name, NULL);
}

char *
mw_godot_dup_parent_path (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? g_strndup (path, slash - path) : g_strdup (".");
}

static MwGodotFile *
open_instance (const MwGodotNode *node)
{
  return node != NULL
             ? open_file ((MwGodotValue){
                   node->file, mw_node_get (mw_godot_get_header (node->section), "instance") })
             : NULL;
}

/* NOLINTBEGIN(misc-no-recursion): the project counts the depth. */
/* The node of that path in the nearest instance above it. */
static const MwGodotNode *
find_inherited (MwGodotFile *file, const char *path)
{
  g_autofree char *above = g_strdup (path);

  while (!g_str_equal (above, ".")) {
    char *parent = mw_godot_dup_parent_path (above);
    MwGodotFile *instance = open_instance (g_hash_table_lookup (file->nodes, parent));

    g_free (above);
    above = parent;
    if (instance != NULL)
      return mw_godot_find_node (instance,
                                 g_str_equal (above, ".") ? path : path + strlen (above) + 1);
  }
  return NULL;
}

const MwGodotNode *
mw_godot_find_node (MwGodotFile *file, const char *path)
{
  MwGodotNode *own = g_hash_table_lookup (file->nodes, path);
  const MwGodotNode *base = NULL;

  if (file->project->depth == MAX_BASES || (own != NULL && own->state != MW_GODOT_UNRESOLVED))
    return own != NULL && own->state == MW_GODOT_RESOLVED ? own : NULL;
  file->project->depth++;
  if (own != NULL) {
    own->state = MW_GODOT_RESOLVING;
    own->instance = open_instance (own);
  }
  if (own != NULL && own->instance != NULL)
    base = mw_godot_find_node (own->instance, ".");
  else if (own == NULL || mw_godot_get_attribute (own->section, "type") == NULL)
    base = find_inherited (file, path);
  file->project->depth--;
  if (own == NULL)
    return base;
  own->base = base;
  own->state = MW_GODOT_RESOLVED;
  return own;
}
/* NOLINTEND(misc-no-recursion) */

MwGodotValue
mw_godot_node_get (const MwGodotNode *self, const char *property)
{
  for (; self != NULL; self = self->base)
    if (mw_node_get (self->section, property) != NULL)
      return (MwGodotValue){ self->file, mw_node_get (self->section, property) };
  return (MwGodotValue){ 0 };
}

const char *
mw_godot_node_get_type (const MwGodotNode *self)
{
  while (self != NULL && mw_godot_get_attribute (self->section, "type") == NULL)
    self = self->base;
  return self != NULL ? mw_godot_get_attribute (self->section, "type") : NULL;
}
