#include "campaign/remembering.h"

#include "core/file-batch.h"
#include "core/file-writing.h"
#include "formats/ghost-homes.h"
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

/* The lines of a project's file, while they are edited. */
typedef struct {
  char *path;
  char *stamp;
  GPtrArray *lines;
  gboolean has_returns;
} Edit;

static void
edit_clear (Edit *self)
{
  g_free (self->path);
  g_free (self->stamp);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edit, edit_clear)

static gboolean
begin_edit (Edit *self, const char *level_path, GError **error)
{
  g_autoptr (GBytes) old = NULL;
  MwSpan line;

  self->path = mw_project_choose_path (level_path);
  self->stamp = mw_file_batch_dup_stamp (self->path);
  self->lines = g_ptr_array_new_with_free_func (g_free);
  old = g_file_test (self->path, G_FILE_TEST_EXISTS) ? mw_text_read_file (self->path, error)
                                                     : g_bytes_new_static ("", 0);
  if (old == NULL)
    return FALSE;
  for (MwLines source = mw_lines_of (old); mw_lines_next (&source, &line);) {
    self->has_returns |= line.text + line.length < source.end && line.text[line.length] == '\r';
    g_ptr_array_add (self->lines, mw_span_dup (line));
  }
  return TRUE;
}

static gboolean
finish_edit (const Edit *self, GError **error)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) contents = NULL;

  for (guint i = 0; i < self->lines->len; i++)
    g_string_append_printf (text, "%s\n", (char *) self->lines->pdata[i]);
  if (self->has_returns)
    g_string_replace (text, "\n", "\r\n", 0);
  contents = g_string_free_to_bytes (text);
  return mw_file_update (self->path, contents, self->stamp, error);
}

char *
mw_project_choose_path (const char *level_path)
{
  g_autofree char *folder = g_path_get_dirname (level_path);
  char *path = mw_project_locate (folder);

  return path != NULL ? path : g_build_filename (folder, MW_PROJECT_FILE, NULL);
}

gboolean
mw_project_remember (const MwReading *reading, GError **error)
{
  g_auto (Edit) edit = { 0 };

  if (!begin_edit (&edit, reading->source.path, error))
    return FALSE;
  if (reading->project == NULL || !mw_project_takes (reading->project, reading->source.path))
    name_file (edit.lines, reading);
  set_options (edit.lines, &reading->settings);
  return finish_edit (&edit, error);
}

gboolean
mw_project_remember_ghost_homes (const char *level_path, const MwLevel *level, GError **error)
{
  g_auto (Edit) edit = { 0 };

  if (!begin_edit (&edit, level_path, error))
    return FALSE;
  set_option (edit.lines, "ghost-homes", mw_ghost_homes_of (level));
  return finish_edit (&edit, error);
}

gboolean
mw_project_remember_game (const char *level_path, const MwGameOptions *game, GError **error)
{
  MwGameOptions old = mw_project_find_game (level_path);
  g_auto (Edit) edit = { 0 };

  if (!begin_edit (&edit, level_path, error))
    return FALSE;
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    g_autofree char *value = mw_game_options_dup_value (game, option);
    g_autofree char *line = g_strconcat (mw_game_option_names[option], "=", value, NULL);

    if (mw_game_options_differ (game, &old, option))
      replace (edit.lines, "game", mw_game_option_names[option], line);
  }
  return finish_edit (&edit, error);
}
