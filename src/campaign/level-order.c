#include "campaign/level-order.h"

#include "core/file-batch.h"
#include "core/file-writing.h"
#include "core/files.h"
#include "formats/text/conflicts.h"
#include "formats/text/decoding.h"
#include "formats/text/lines.h"

/* A missing file is an empty one. */
static GBytes *
read_text (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MW_ORDER_FILE, NULL);

  return mw_level_order_exists (folder) ? mw_text_read_file (path, error)
                                        : g_bytes_new_static ("", 0);
}

/* As the folder's walk spells it, even if the line says "./a.maze" or "world\a.maze". */
static char *
dup_path_of (const char *folder, MwSpan line)
{
  g_autofree char *name = mw_span_dup (mw_span_trim_end (line));
  g_autofree char *as_written = g_build_filename (folder, name, NULL);
  g_autofree char *root = NULL;
  g_autofree char *whole = NULL;

  if (strpbrk (name, "/\\") == NULL)
    return g_steal_pointer (&as_written);
  if (!g_file_test (as_written, G_FILE_TEST_EXISTS))
    g_strdelimit (name, "\\", '/');
  root = g_canonicalize_filename (folder, NULL);
  whole = g_canonicalize_filename (name, root);
  return g_str_has_prefix (whole, root) && whole[strlen (root)] == '/'
             ? g_build_filename (folder, whole + strlen (root), NULL)
             : g_steal_pointer (&as_written);
}

/* From each path to NULL. */
static GHashTable *
index_paths (const GPtrArray *paths)
{
  GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < paths->len; i++)
    g_hash_table_insert (table, paths->pdata[i], NULL);
  return table;
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer lines)
{
  const char *paths[] = { *(char *const *) a, *(char *const *) b };
  /* Line 0, for a path that is on none, wraps round to the end. */
  guint first = GPOINTER_TO_UINT (g_hash_table_lookup (lines, paths[0])) - 1;
  guint second = GPOINTER_TO_UINT (g_hash_table_lookup (lines, paths[1])) - 1;

  return first == second ? strcmp (paths[0], paths[1]) : first < second ? -1 : 1;
}

static void
append_name (GString *out, const char *folder, const char *path, const char *newline)
{
  g_string_append_printf (out, "%s%s", mw_file_get_name_below (folder, path), newline);
}

static const char *
find_newline (MwLines lines)
{
  return lines.next != NULL && g_strstr_len (lines.next, lines.end - lines.next, "\r\n") != NULL
             ? "\r\n"
             : "\n";
}

static char *
dup_stamp (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, MW_ORDER_FILE, NULL);

  return mw_file_batch_dup_stamp (path);
}

/* Takes @text, which is NULL after an error. */
static gboolean
store (const char *folder, const char *stamp, GBytes *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MW_ORDER_FILE, NULL);
  g_autoptr (GBytes) taken = text;

  if (taken != NULL && mw_file_update (path, taken, stamp, error))
    return TRUE;
  g_prefix_error (error, MW_ORDER_FILE ": ");
  return FALSE;
}

static GBytes *
rewrite (const char *folder, GBytes *text, const GPtrArray *paths, GError **error)
{
  g_autoptr (GHashTable) known = index_paths (paths);
  g_autoptr (GString) out = g_string_new (NULL);
  MwLines lines = mw_lines_of (text);
  const char *newline = find_newline (lines);
  guint n_written = 0;
  MwSpan line;

  if (!mw_text_check_conflicts (text, &(int){ 0 }, error))
    return NULL;
  while (mw_lines_next (&lines, &line)) {
    g_autofree char *path = dup_path_of (folder, line);

    if (!g_hash_table_contains (known, path))
      g_string_append (g_string_append_len (out, line.text, line.length), newline);
    else if (n_written < paths->len)
      append_name (out, folder, paths->pdata[n_written++], newline);
  }
  while (n_written < paths->len)
    append_name (out, folder, paths->pdata[n_written++], newline);
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

gboolean
mw_level_order_exists (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, MW_ORDER_FILE, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

void
mw_level_order_apply (const char *folder, GPtrArray *paths)
{
  g_autoptr (GBytes) text = read_text (folder, NULL);
  g_autoptr (GHashTable) places = index_paths (paths);
  MwLines lines = text != NULL ? mw_lines_of (text) : (MwLines){ 0 };
  MwSpan line;

  while (mw_lines_next (&lines, &line)) {
    g_autofree char *path = dup_path_of (folder, line);
    gpointer key;
    gpointer place;

    if (g_hash_table_lookup_extended (places, path, &key, &place) && place == NULL)
      g_hash_table_insert (places, key, GINT_TO_POINTER (line.line));
  }
  g_ptr_array_sort_with_data (paths, compare_places, places);
}

gboolean
mw_level_order_write (const char *folder, const GPtrArray *paths, GError **error)
{
  g_autofree char *stamp = dup_stamp (folder);
  g_autoptr (GBytes) old = read_text (folder, error);

  return store (folder, stamp, old != NULL ? rewrite (folder, old, paths, error) : NULL, error);
}

GPtrArray *
mw_level_order_list_missing (const char *folder, GError **error)
{
  g_autoptr (GBytes) text = read_text (folder, error);
  GPtrArray *missing;
  MwSpan line;

  if (text == NULL || !mw_text_check_conflicts (text, &(int){ 0 }, error))
    return NULL;
  missing = g_ptr_array_new_with_free_func (g_free);
  for (MwLines lines = mw_lines_of (text); mw_lines_next (&lines, &line);) {
    g_autofree char *path = dup_path_of (folder, line);

    if (!mw_span_is_blank (line) && line.text[0] != '#' && !g_file_test (path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (missing, g_steal_pointer (&path));
  }
  return missing;
}

gboolean
mw_level_order_replace (const char *folder, const char *path, const char *new_path, GError **error)
{
  g_autofree char *stamp = dup_stamp (folder);
  g_autoptr (GBytes) text = read_text (folder, error);
  g_autoptr (GString) out = g_string_new (NULL);
  MwLines lines = text != NULL ? mw_lines_of (text) : (MwLines){ 0 };
  const char *newline = find_newline (lines);
  MwSpan line;

  while (mw_lines_next (&lines, &line)) {
    g_autofree char *named = dup_path_of (folder, line);

    if (!g_str_equal (named, path))
      g_string_append (g_string_append_len (out, line.text, line.length), newline);
    else if (new_path != NULL)
      append_name (out, folder, new_path, newline);
  }
  return !mw_level_order_exists (folder) ||
         store (folder, stamp,
                text != NULL ? g_string_free_to_bytes (g_steal_pointer (&out)) : NULL, error);
}
