#include "model/folder/folder.h"

#include "core/file-writing.h"
#include "core/files.h"
#include "core/level-files.h"
#include "formats/text/decoding.h"
#include "formats/writer.h"

static char *
dup_order_path (const MwLevelSet *self)
{
  return g_build_filename (self->folder, "levels.order", NULL);
}

static void
append (MwLevelSet *self, const char *path)
{
  g_autoptr (MwListedLevel) entry = mw_listed_level_new (path);

  g_list_store_append (self->entries, entry);
}

static gboolean
save_order (const MwLevelSet *self, GError **error)
{
  g_autofree char *path = dup_order_path (self);
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; mw_level_set_get (self, i) != NULL; i++) {
    const char *name =
        mw_listed_level_get_path (mw_level_set_get (self, i)) + strlen (self->folder);

    g_string_append_printf (text, "%s\n", name + strspn (name, "/"));
  }
  bytes = g_string_free_to_bytes (text);
  return mw_file_write (path, bytes, error);
}

static int
score_of (gconstpointer entry)
{
  const MwRating *rating = mw_listed_level_get_rating ((MwListedLevel *) entry);

  return rating != NULL && rating->is_rated ? rating->difficulty.tenths : G_MAXINT16;
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  return score_of (a) != score_of (b) ? score_of (a) - score_of (b)
                                      : strcmp (mw_listed_level_get_path ((MwListedLevel *) a),
                                                mw_listed_level_get_path ((MwListedLevel *) b));
}

MwLevelSet *
mw_level_set_open (const char *folder)
{
  MwLevelSet *self = g_memdup2 (
      &(MwLevelSet){ g_strdup (folder), g_list_store_new (MW_TYPE_LISTED_LEVEL) }, sizeof *self);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) unlisted = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *order_path = dup_order_path (self);
  g_autoptr (GBytes) order = g_file_test (order_path, G_FILE_TEST_IS_REGULAR)
                                 ? mw_file_read (order_path, NULL, NULL)
                                 : NULL;
  const char *encoding;
  g_autoptr (GBytes) text = order != NULL ? mw_text_decode (order, &encoding) : NULL;
  MwLines lines = text != NULL ? mw_lines_of (text) : (MwLines){ 0 };
  MwSpan line;

  mw_level_files_find (folder, paths);
  for (guint i = 0; i < paths->len; i++)
    g_hash_table_add (unlisted, paths->pdata[i]);
  while (mw_lines_next (&lines, &line)) {
    g_autofree char *name = mw_span_dup (mw_span_trim_end (line));
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_hash_table_remove (unlisted, path))
      append (self, path);
  }
  for (guint i = 0; i < paths->len; i++)
    if (g_hash_table_contains (unlisted, paths->pdata[i]))
      append (self, paths->pdata[i]);
  return self;
}

void
mw_level_set_free (MwLevelSet *self)
{
  g_object_unref (self->entries);
  g_free (self->folder);
  g_free (self);
}

MwListedLevel *
mw_level_set_get (const MwLevelSet *self, guint position)
{
  g_autoptr (MwListedLevel) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), position);

  return entry;
}

gboolean
mw_level_set_move (MwLevelSet *self, guint from, guint to, GError **error)
{
  g_autoptr (MwListedLevel) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), from);

  if (entry == NULL || mw_level_set_get (self, to) == NULL)
    return TRUE;
  g_list_store_remove (self->entries, from);
  g_list_store_insert (self->entries, to, entry);
  return save_order (self, error);
}

gboolean
mw_level_set_sort_by_difficulty (MwLevelSet *self, GError **error)
{
  g_list_store_sort (self->entries, compare_scores, NULL);
  return save_order (self, error);
}

gboolean
mw_level_set_add_copy (MwLevelSet *self, guint position, const MwLevel *level, GError **error)
{
  const char *original = mw_listed_level_get_path (mw_level_set_get (self, position));
  g_autofree char *order_path = dup_order_path (self);
  g_autofree char *path = NULL;
  g_autoptr (MwListedLevel) entry = NULL;

  for (int number = 2; path == NULL || g_file_test (path, G_FILE_TEST_EXISTS); number++) {
    g_free (path);
    path = g_strdup_printf ("%.*s_%d.maze", (int) (strlen (original) - strlen (".maze")), original,
                            number);
  }
  if (!mw_writing_run (&(MwWriting){ .format = mw_format_native (), .path = path }, level,
                       &(MwGuard){ .force = TRUE }, error))
    return FALSE;
  entry = mw_listed_level_new (path);
  g_list_store_insert (self->entries, position + 1, entry);
  return !g_file_test (order_path, G_FILE_TEST_EXISTS) || save_order (self, error);
}
