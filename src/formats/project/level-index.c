#include "formats/project/level-index.h"

#include <glib/gi18n.h>

#include "core/file-writing.h"
#include "formats/json/json-document.h"
#include "formats/json/write.h"
#include "formats/text/decoding.h"

/* "file", "name", "length" and "difficulty". */
#define N_MEMBERS 4

struct MwLevelIndex {
  char *folder;
  char *path;
  JsonNode *old;
  GHashTable *files;
  GString *entries;
};

static gboolean
has_size (JsonNode *object, guint size)
{
  return mw_json_object (object) != NULL && json_object_get_size (mw_json_object (object)) == size;
}

static gboolean
is_only_an_index (JsonNode *root)
{
  JsonNode *levels = mw_json_get (root, "levels");

  for (guint i = 0; i < mw_json_length (levels); i++)
    if (!has_size (mw_json_element (levels, i), N_MEMBERS) ||
        mw_json_get (mw_json_element (levels, i), "file") == NULL)
      return FALSE;
  return has_size (root, 1) && mw_json_array (levels) != NULL;
}

MwLevelIndex *
mw_level_index_new (const char *folder, gboolean force, GError **error)
{
  g_autoptr (MwLevelIndex) self = g_new0 (MwLevelIndex, 1);
  g_autoptr (MwReading) reading = mw_reading_new (NULL);
  g_autoptr (GBytes) text = NULL;

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, MW_INDEX_FILE, NULL);
  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->entries = g_string_new (NULL);
  text = mw_text_read_file (self->path, NULL);
  self->old = text != NULL ? mw_json_parse (reading, text, NULL) : NULL;
  if (force || !g_file_test (self->path, G_FILE_TEST_EXISTS) || is_only_an_index (self->old))
    return g_steal_pointer (&self);
  g_set_error (error, MW_ERROR, MW_ERROR_WOULD_DESTROY, "%s: %s", self->path,
               _ ("contents that Mazewright did not write"));
  return NULL;
}

void
mw_level_index_free (MwLevelIndex *self)
{
  g_clear_pointer (&self->old, json_node_unref);
  g_hash_table_unref (self->files);
  g_string_free (self->entries, TRUE);
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

void
mw_level_index_add (MwLevelIndex *self, const char *file, const MwLevel *level,
                    const MwFigures *figures)
{
  const char *name = mw_level_get_key (level, "name");
  g_autofree char *base = g_path_get_basename (file);
  g_autofree char *stem = g_strndup (
      base, strrchr (base, '.') != NULL ? (gsize) (strrchr (base, '.') - base) : strlen (base));
  g_autofree char *quoted_file = mw_json_quote (file);
  g_autofree char *quoted_name = mw_json_quote (name != NULL ? name : stem);

  g_string_append_printf (self->entries, "%s    { \"file\" : %s, \"name\" : %s, ",
                          self->entries->len > 0 ? ",\n" : "", quoted_file, quoted_name);
  mw_json_append_figures (self->entries, figures, ", ");
  g_string_append (self->entries, " }");
  g_hash_table_add (self->files, g_strdup (file));
}

gboolean
mw_level_index_write (MwLevelIndex *self, GPtrArray *warnings, GError **error)
{
  JsonNode *levels = mw_json_get (self->old, "levels");
  g_autofree char *text = g_strdup_printf ("{\n  \"levels\" : [\n%s\n  ]\n}\n", self->entries->str);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  for (guint i = 0; i < mw_json_length (levels); i++) {
    const char *file = mw_json_get_string (mw_json_element (levels, i), "file");
    g_autofree char *path = g_build_filename (self->folder, file, NULL);

    if (file != NULL && !g_hash_table_contains (self->files, file) &&
        g_file_test (path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (warnings, g_strdup_printf (_ ("“%s” is left from an earlier export"), file));
  }
  if (mw_file_write (self->path, contents, error))
    return TRUE;
  g_prefix_error (error, "%s: ", self->path);
  return FALSE;
}
