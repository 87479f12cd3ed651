#include "campaign/level-index.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/json/times.h"
#include "formats/json/write.h"
#include "formats/syntax/json-writing.h"

struct MwLevelIndex {
  char *folder;
  MwSource old;
  const MwNode *old_levels;
  /* From each file of the old index to its checksum. */
  GHashTable *checksums;
  gboolean force;
  GHashTable *files;
  GString *entries;
  /* The members for those of the level that is added next. */
  GString *companions;
};

static gboolean
is_only_an_index (const MwNode *root)
{
  static const char *const keys[] = { "file", "name",     "length", "difficulty", "rated_by",
                                      "game", "checksum", "level",  "companions", NULL };
  const MwNode *levels = mw_node_get (root, "levels");

  MW_NODE_FOREACH (level, levels) {
    if (mw_node_get (level, "file") == NULL || mw_node_get (level, "difficulty") == NULL)
      return FALSE;
    MW_NODE_FOREACH (member, level)
      if (member->name == NULL || !(g_strv_contains (keys, member->name) ||
                                    g_strv_contains (mw_json_time_keys, member->name)))
        return FALSE;
  }
  return root != NULL && root->n_children == 1 && mw_node_is (levels, MW_NODE_ARRAY);
}

/* Git may check a text out with CRLF, which is nobody's work, so that counts as LF. */
static char *
compute_checksum (GBytes *contents)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize size;
  const guchar *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size;) {
    const guchar *found = memchr (data + done, '\r', size - done);
    gsize end = found != NULL ? (gsize) (found - data) + 1 : size;
    gboolean ends_line = found != NULL && end < size && data[end] == '\n';

    g_checksum_update (checksum, data + done, (gssize) (end - done - ends_line));
    done = end;
  }
  return g_strdup (g_checksum_get_string (checksum));
}

MwLevelIndex *
mw_level_index_new (const char *path, gboolean force, GError **error)
{
  g_autoptr (MwLevelIndex) self = g_new0 (MwLevelIndex, 1);
  const MwNode *root = NULL;

  self->folder = g_path_get_dirname (path);
  self->old = (MwSource){ g_strdup (path), .must_be_regular = TRUE };
  self->checksums = g_hash_table_new (g_str_hash, g_str_equal);
  self->force = force;
  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->entries = g_string_new (NULL);
  self->companions = g_string_new (NULL);
  if (mw_source_load (&self->old, NULL, NULL) && self->old.tree != NULL)
    root = mw_tree_get_root (self->old.tree, NULL, NULL);
  self->old_levels = mw_node_get (root, "levels");
  MW_NODE_FOREACH (level, self->old_levels)
    if (mw_node_get_string (level, "file") != NULL)
      g_hash_table_insert (
          self->checksums,
          (gpointer) mw_node_get_string (
              level, mw_node_get_string (level, "level") != NULL ? "level" : "file"),
          (gpointer) mw_node_get_string (level, "checksum"));
  MW_NODE_FOREACH (level, self->old_levels)
    MW_NODE_FOREACH (file, mw_node_get (level, "companions"))
      if (file->name != NULL)
        g_hash_table_insert (self->checksums, (gpointer) file->name,
                             (gpointer) mw_node_string (file));
  if (force || self->old.stamp == NULL || is_only_an_index (root))
    return g_steal_pointer (&self);
  g_set_error (error, MW_ERROR, MW_ERROR_WOULD_DESTROY, "%s: %s", self->old.path,
               _ ("contents that Mazewright did not write"));
  return NULL;
}

void
mw_level_index_free (MwLevelIndex *self)
{
  g_hash_table_unref (self->checksums);
  mw_source_clear (&self->old);
  g_hash_table_unref (self->files);
  g_string_free (self->entries, TRUE);
  g_string_free (self->companions, TRUE);
  g_free (self->folder);
  g_free (self);
}

gboolean
mw_level_index_has_checksum (const MwLevelIndex *self, const char *file)
{
  return g_hash_table_lookup (self->checksums, file) != NULL;
}

gboolean
mw_level_index_vouches_for (const MwLevelIndex *self, const char *file, GBytes *contents)
{
  g_autofree char *checksum = compute_checksum (contents);

  return g_strcmp0 (g_hash_table_lookup (self->checksums, file), checksum) == 0;
}

static gboolean
has_checksum_cb (gpointer name, gpointer checksum, gpointer data)
{
  char **wanted = data;
  gboolean is_found = *wanted != NULL && g_strcmp0 (checksum, *wanted) == 0;

  *wanted = is_found ? NULL : *wanted;
  return is_found;
}

gboolean
mw_level_index_claim (MwLevelIndex *self, GBytes *contents)
{
  g_autofree char *checksum = compute_checksum (contents);

  return g_hash_table_foreach_remove (self->checksums, has_checksum_cb, &(char *){ checksum }) > 0;
}

void
mw_level_index_add_companion (MwLevelIndex *self, const char *file, GBytes *contents)
{
  g_autofree char *quoted = mw_json_quote (file);
  g_autofree char *checksum = compute_checksum (contents);

  g_string_append_printf (self->companions, "%s%s : \"%s\"", self->companions->len > 0 ? ", " : "",
                          quoted, checksum);
}

void
mw_level_index_add (MwLevelIndex *self, const char *file, const char *part, GBytes *contents,
                    const MwLevel *level, const MwFigures *figures, const MwRecord *record)
{
  const char *name = mw_level_get_property (level, "name");
  g_autofree char *base = g_path_get_basename (file);
  g_autofree char *stem = g_strndup (base, mw_file_find_suffix (base) - base);
  g_autofree char *quoted_file = mw_json_quote (file);
  g_autofree char *quoted_name = mw_json_quote (name != NULL ? name : part != NULL ? part : stem);
  g_autofree char *checksum = compute_checksum (contents);
  MwGameOptions game = record->options;

  g_string_append_printf (self->entries, "%s    { \"file\" : %s, \"name\" : %s, ",
                          self->entries->len > 0 ? ",\n" : "", quoted_file, quoted_name);
  if (part != NULL) {
    g_autofree char *quoted_part = mw_json_quote (part);

    g_string_append_printf (self->entries, "\"level\" : %s, ", quoted_part);
  }
  mw_json_append_figures (self->entries, figures, ", ");
  g_string_append_printf (self->entries, ", \"rated_by\" : \"%s\", ",
                          mw_rated_by_get_name (figures->rated_by));
  game.values[MW_GAME_GHOST_COUNT] =
      mw_game_options_count_ghosts (&game, mw_level_count_ghosts (level));
  mw_json_append_game (self->entries, &game, G_MAXUINT);
  mw_json_append_times (self->entries, record, ", ");
  if (self->companions->len > 0)
    g_string_append_printf (self->entries, ", \"companions\" : { %s }", self->companions->str);
  g_string_truncate (self->companions, 0);
  g_string_append_printf (self->entries, ", \"checksum\" : \"%s\" }", checksum);
  g_hash_table_add (self->files, g_strdup (file));
}

void
mw_level_index_finish (MwLevelIndex *self, MwFileBatch *batch, GPtrArray *warnings)
{
  char *text = g_strdup_printf ("{\n  \"levels\" : [\n%s\n  ]\n}\n", self->entries->str);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));

  MW_NODE_FOREACH (level, self->old_levels) {
    const char *file = mw_node_get_string (level, "file");
    g_autofree char *path = g_build_filename (self->folder, file, NULL);

    if (file != NULL && !g_hash_table_contains (self->files, file) &&
        g_file_test (path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (warnings, g_strdup_printf (_ ("“%s” is left from an earlier export"), file));
  }
  mw_file_batch_add_with_folder (batch, self->old.path, contents,
                                 self->force               ? NULL
                                 : self->old.stamp != NULL ? self->old.stamp
                                                           : MW_NO_FILE);
}
