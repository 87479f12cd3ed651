#include "formats/patch/copying.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "core/file-writing.h"
#include "core/files.h"
#include "formats/json/json-document.h"
#include "formats/reader.h"

static char *
locate (const char *path, const char *reference)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real = mw_file_dup_real_path (folder);
  g_autofree char *absolute = g_canonicalize_filename (real, NULL);
  g_autofree char *portable = g_strdelimit (g_strdup (reference), "\\", '/');

  return g_canonicalize_filename (portable, absolute);
}

static gboolean
is_left_behind (const MwReading *model, const char *path, const char *reference)
{
  g_autofree char *from = locate (model->source.path, reference);
  g_autofree char *to = locate (path, reference);

  return g_file_test (from, G_FILE_TEST_IS_REGULAR) && !g_file_test (to, G_FILE_TEST_EXISTS);
}

/* A copy of such a file would land outside the folder that was asked for. */
static gboolean
needs_new_references (const MwReading *model, const char *path)
{
  g_autofree char *folder = locate (model->source.path, ".");

  for (guint i = 0; i < model->references->len; i++) {
    g_autofree char *file = locate (model->source.path, model->references->pdata[i]);

    if (is_left_behind (model, path, model->references->pdata[i]) &&
        mw_file_get_name_below (folder, file) != file + strlen (folder) + 1)
      return TRUE;
  }
  return FALSE;
}

/* Both are absolute. */
static char *
make_relative (const char *folder, const char *file)
{
  g_autoptr (GFile) target = g_file_new_for_path (file);
  g_autoptr (GFile) above = g_file_new_for_path (folder);
  GString *steps = g_string_new (NULL);
  g_autofree char *rest = NULL;

  while ((rest = g_file_get_relative_path (above, target)) == NULL &&
         g_file_has_parent (above, NULL)) {
    g_autoptr (GFile) child = above;

    above = g_file_get_parent (child);
    g_string_append (steps, "../");
  }
  return g_string_free (g_string_append (steps, rest != NULL ? rest : ""), FALSE);
}

/* As XML has it, or as Tiled's JSON does. */
static char *
quote (const char *reference, int style)
{
  g_autofree char *escaped =
      style == 0 ? g_markup_escape_text (reference, -1) : g_strdup (reference);
  GString *text = g_string_new (escaped);

  if (style == 2)
    g_string_replace (text, "/", "\\/", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (text, '"'), '"'), FALSE);
}

GBytes *
mw_patch_dup_data_for (const MwPatch *self, const char *path)
{
  const MwReading *model = self->model;
  g_autofree char *folder = locate (path, ".");
  g_autoptr (GHashTable) done = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text;

  if (g_str_equal (path, "-") || !needs_new_references (model, path))
    return g_bytes_ref (self->data);
  text = g_string_new_len (g_bytes_get_data (self->data, NULL),
                           (gssize) g_bytes_get_size (self->data));
  for (guint i = 0; i < model->references->len; i++) {
    const char *reference = model->references->pdata[i];
    g_autofree char *file = locate (model->source.path, reference);
    g_autofree char *relative = make_relative (folder, file);
    gboolean is_xml = !mw_json_is_object (model->source.text);

    for (int style = !is_xml; style < (is_xml ? 1 : 3) && !g_hash_table_contains (done, reference);
         style++) {
      g_autofree char *old = quote (reference, style);
      g_autofree char *now = quote (relative, style);

      g_string_replace (text, old, now, 0);
    }
    g_hash_table_add (done, (gpointer) reference);
  }
  return g_string_free_to_bytes (text);
}

gboolean
mw_patch_check_target (const MwReading *model, const char *path, GError **error)
{
  g_autoptr (MwReading) old = mw_reading_new_with_options (path, &model->options);
  g_autoptr (MwPatch) patch = NULL;
  g_autoptr (GBytes) again = NULL;

  if (g_str_equal (path, "-") || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  old->project = model->project != NULL ? mw_project_ref (model->project) : NULL;
  old->options.ignores_project = TRUE;
  patch = mw_reading_run (old, NULL) ? mw_patch_new (model, old->level, NULL) : NULL;
  again = patch != NULL ? mw_patch_dup_data_for (patch, path) : NULL;
  if (old->source.data != NULL && (g_bytes_get_size (old->source.data) == 0 ||
                                   (again != NULL && g_bytes_equal (again, old->source.data))))
    return TRUE;
  g_set_error_literal (error, MW_ERROR, MW_ERROR_WOULD_DESTROY,
                       _ ("contents that were not made from this model as it is now"));
  return FALSE;
}

gboolean
mw_patch_copy_references (const MwReading *model, const char *path, GError **error)
{
  gboolean copies = !g_str_equal (path, "-") && !needs_new_references (model, path);

  for (guint i = 0; copies && i < model->references->len; i++) {
    g_autofree char *from = locate (model->source.path, model->references->pdata[i]);
    g_autofree char *to = locate (path, model->references->pdata[i]);
    g_autofree char *folder = g_path_get_dirname (to);
    g_autoptr (GBytes) contents = NULL;

    if (!is_left_behind (model, path, model->references->pdata[i]))
      continue;
    contents = mw_file_read_regular (from, NULL, error);
    if (contents == NULL ||
        !(g_mkdir_with_parents (folder, 0777) == 0 || mw_error_set_errno (errno, error)) ||
        !mw_file_write (to, contents, error)) {
      g_prefix_error (error, "%s: ", to);
      return FALSE;
    }
  }
  return TRUE;
}
