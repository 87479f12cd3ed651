#include "formats/unity/assets.h"

#include <math.h>

#include "core/files.h"
#include "formats/scene/project-files.h"

#define META ".meta"
#define GUID_LENGTH 32
#define DEFAULT_PIXELS_PER_UNIT 100
#define SEVERAL_SPRITES 2

struct MwUnityAssets {
  MwReading *reading;
  /* The project's "Assets", or NULL; and the folders in it that have not been searched yet. */
  char *folder;
  GQueue unsearched;
  /* From a GUID to a path, and from a path to its MwUnityDocuments or NULL. */
  GHashTable *paths;
  GHashTable *files;
};

static void
documents_free (gpointer documents)
{
  g_clear_pointer ((MwUnityDocuments **) &documents, mw_unity_documents_free);
}

MwUnityAssets *
mw_unity_assets_new (MwReading *reading)
{
  g_autofree char *project = mw_reading_find_project_folder (reading, "Assets");
  MwUnityAssets *self = g_memdup2 (
      &(MwUnityAssets){
          reading, project != NULL ? g_build_filename (project, "Assets", NULL) : NULL,
          G_QUEUE_INIT, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, documents_free) },
      sizeof *self);

  if (self->folder != NULL)
    g_queue_push_tail (&self->unsearched, g_strdup (self->folder));
  return self;
}

void
mw_unity_assets_free (MwUnityAssets *self)
{
  g_queue_clear_full (&self->unsearched, g_free);
  g_hash_table_unref (self->paths);
  g_hash_table_unref (self->files);
  g_free (self->folder);
  g_free (self);
}

static void
add_meta (MwUnityAssets *self, const char *path)
{
  g_autofree char *asset = g_strndup (path, strlen (path) - strlen (META));
  g_autofree char *suffix = g_ascii_strdown (mw_file_find_suffix (asset), -1);
  g_autoptr (GBytes) text = g_strv_contains ((const char *[]){ ".asset", ".prefab", ".png", ".jpg",
                                                               ".jpeg", ".bmp", ".gif", NULL },
                                             suffix)
                                ? mw_file_read_regular (path, NULL, NULL)
                                : NULL;
  MwSpan span = text != NULL ? mw_span_of (text) : (MwSpan){ 0 };
  const char *guid = span.length > 0 ? g_strstr_len (span.text, span.length, "guid: ") : NULL;

  if (guid != NULL && mw_span_end (span) - guid >= (int) strlen ("guid: ") + GUID_LENGTH)
    g_hash_table_insert (self->paths, g_strndup (guid + strlen ("guid: "), GUID_LENGTH),
                         g_steal_pointer (&asset));
}

static void
search_next_folder (MwUnityAssets *self)
{
  g_autofree char *folder = g_queue_pop_head (&self->unsearched);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      continue;
    if (g_str_has_suffix (name, META))
      add_meta (self, path);
    else if (g_file_test (path, G_FILE_TEST_IS_DIR))
      g_queue_push_tail (&self->unsearched, g_steal_pointer (&path));
  }
}

const char *
mw_unity_assets_locate (MwUnityAssets *self, const MwNode *reference)
{
  g_autofree char *guid = mw_unity_dup_text (mw_node_get (reference, "guid"));

  while (guid != NULL && !g_hash_table_contains (self->paths, guid) && self->unsearched.length > 0)
    search_next_folder (self);
  return guid != NULL ? g_hash_table_lookup (self->paths, guid) : NULL;
}

static const MwUnityDocuments *
open_file (MwUnityAssets *self, const char *path)
{
  g_auto (MwSource) source = { g_strdup (path), .must_be_regular = TRUE };

  if (!g_hash_table_contains (self->files, path))
    g_hash_table_insert (self->files, g_strdup (path),
                         mw_project_folder_has (self->folder, path) &&
                                 mw_source_load (&source, NULL, NULL) && source.text != NULL
                             ? mw_unity_documents_new (source.text, NULL, NULL)
                             : NULL);
  return g_hash_table_lookup (self->files, path);
}

const MwUnityDocument *
mw_unity_assets_follow (MwUnityAssets *self, const MwNode *reference)
{
  const char *path = mw_unity_assets_locate (self, reference);
  const MwUnityDocuments *file = path != NULL ? open_file (self, path) : NULL;

  return file != NULL
             ? g_hash_table_lookup (file->by_id, &(gint64){ mw_unity_get_file_id (reference) })
             : NULL;
}

/* Older importers give a sprite's id only in a table of names. */
static const MwNode *
find_sprite (const MwNode *importer, gint64 id)
{
  g_autofree char *wanted = g_strdup_printf ("%" G_GINT64_FORMAT, id);
  g_autofree char *name =
      mw_unity_dup_text (mw_node_get (mw_node_get (importer, "fileIDToRecycleName"), wanted));

  MW_NODE_FOREACH (sprite, mw_node_get (mw_node_get (importer, "spriteSheet"), "sprites")) {
    g_autofree char *own =
        mw_unity_dup_text (mw_node_get (sprite, name != NULL ? "name" : "internalID"));

    if (g_strcmp0 (own, name != NULL ? name : wanted) == 0)
      return sprite;
  }
  return NULL;
}

static int
get_pixels (const MwNode *rect, const char *name)
{
  return (int) fmin (fmax (mw_node_get_number (rect, name, 0), 0), MW_MAX_SIDE);
}

void
mw_unity_assets_set_picture (MwUnityAssets *self, const MwNode *sprite, double width, double height,
                             MwTile *tile)
{
  const char *path = mw_unity_assets_locate (self, sprite);
  g_autofree char *meta_path = path != NULL ? g_strconcat (path, META, NULL) : NULL;
  const MwUnityDocuments *meta = path != NULL && mw_project_folder_has (self->folder, path)
                                     ? open_file (self, meta_path)
                                     : NULL;
  const MwNode *importer =
      meta != NULL && meta->list->len > 0
          ? mw_node_get (mw_node_nth (((MwUnityDocument *) meta->list->pdata[0])->whole, 0),
                         "TextureImporter")
          : NULL;
  const MwNode *rect = mw_node_get (find_sprite (importer, mw_unity_get_file_id (sprite)), "rect");
  double pixels = mw_node_get_number (importer, "spritePixelsToUnits", DEFAULT_PIXELS_PER_UNIT);
  int rows;

  if (importer == NULL)
    return;
  /* A sprite's rectangle counts from the bottom. */
  if (mw_node_get_number (importer, "spriteMode", 1) == SEVERAL_SPRITES) {
    if (rect == NULL || gdk_pixbuf_get_file_info (path, NULL, &rows) == NULL)
      return;
    tile->image.area =
        (MwRect){ rows - get_pixels (rect, "y") - get_pixels (rect, "height"),
                  get_pixels (rect, "x"), get_pixels (rect, "height"), get_pixels (rect, "width") };
  }
  tile->image.path = g_strdup (path);
  tile->cell_width = pixels * width;
  tile->cell_height = pixels * height;
  tile->anchor = 0.5;
}
