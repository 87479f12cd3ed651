#include "campaign/remembering.h"

#include "core/file-batch.h"
#include "core/file-writing.h"
#include "formats/project/ini.h"
#include "formats/text/decoding.h"

/* Puts @text in place of the section's lines with that @key, or with NULL of all its keys. */
static void
replace (GPtrArray *lines, const char *section, const char *key, const char *text)
{
  gboolean is_inside = FALSE;
  int place = -1;

  for (guint i = 0; i < lines->len; i++) {
    g_auto (MwIniLine) line =
        mw_ini_line_parse ((MwSpan){ lines->pdata[i], (int) strlen (lines->pdata[i]), 0 });

    is_inside = line.type == MW_INI_SECTION ? g_str_equal (line.name, section) : is_inside;
    if (!is_inside || line.type == MW_INI_FILLER)
      continue;
    if (line.type == MW_INI_KEY && (key == NULL || g_ascii_strcasecmp (line.name, key) == 0))
      g_ptr_array_remove_index (lines, i--);
    place = (int) i + 1;
  }
  if (place < 0 && lines->len > 0)
    g_ptr_array_add (lines, g_strdup (""));
  if (place < 0)
    g_ptr_array_add (lines, g_strdup_printf ("[%s]", section));
  g_ptr_array_insert (lines, place, g_strdup (text));
}

/* Takes @value. */
static void
set_option (GPtrArray *lines, const char *key, char *value)
{
  g_autofree char *line = g_strconcat (key, "=", g_strdelimit (value, "\r\n", ' '), NULL);

  replace (lines, "levels", key, line);
  g_free (value);
}

static void
name_file (GPtrArray *lines, const MwReading *reading)
{
  g_autofree char *name = g_filename_display_basename (reading->source.path);
  GString *patterns = g_string_new (NULL);
  /* Most files of source code are not levels. */
  gboolean is_one_of_many = strrchr (name, '.') != NULL && !reading->is_in_program;

  for (guint i = 0; reading->project != NULL && i < reading->project->files->len; i++)
    g_string_append_printf (patterns, "%s;", (char *) reading->project->files->pdata[i]);
  g_string_append_printf (patterns, "%s%s", is_one_of_many ? "*" : "",
                          is_one_of_many ? strrchr (name, '.') : name);
  set_option (lines, "files", g_string_free (patterns, FALSE));
}

static void
set_options (GPtrArray *lines, const MwReadOptions *options)
{
  static const char *const names[] = { "wrap", "sides", "start", "doubtful", "layer" };
  g_auto (GStrv) legend = options->legend != NULL ? mw_legend_to_lines (options->legend) : NULL;
  g_autofree char *joined = legend != NULL ? g_strjoinv ("\n", legend) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    char *value = mw_project_dup_option (options, names[i]);

    if (value != NULL)
      set_option (lines, names[i], value);
  }
  if (joined != NULL)
    replace (lines, "legend", NULL, joined);
}

gboolean
mw_project_remember (const MwReading *reading, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (reading->source.path);
  g_autofree char *path = reading->project != NULL
                              ? g_strdup (reading->project->path)
                              : g_build_filename (folder, MW_PROJECT_FILE, NULL);
  g_autofree char *stamp = mw_file_batch_dup_stamp (path);
  g_autoptr (GBytes) old = g_file_test (path, G_FILE_TEST_EXISTS) ? mw_text_read_file (path, error)
                                                                  : g_bytes_new_static ("", 0);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) contents = NULL;
  gboolean has_returns = FALSE;
  GString *text;
  MwSpan line;

  if (old == NULL)
    return FALSE;
  for (MwLines source = mw_lines_of (old); mw_lines_next (&source, &line);) {
    has_returns |= line.text + line.length < source.end && line.text[line.length] == '\r';
    g_ptr_array_add (lines, mw_span_dup (line));
  }
  if (reading->project == NULL || !mw_project_takes (reading->project, reading->source.path))
    name_file (lines, reading);
  set_options (lines, &reading->settings);
  text = g_string_new (NULL);
  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%s\n", (char *) lines->pdata[i]);
  if (has_returns)
    g_string_replace (text, "\n", "\r\n", 0);
  contents = g_string_free_to_bytes (text);
  return mw_file_update (path, contents, stamp, error);
}
