#include "formats/project/project.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/project/ini.h"
#include "formats/text/choice.h"
#include "formats/text/conflicts.h"
#include "formats/text/decoding.h"
#include "formats/text/quoting.h"
#include "solve/judging/house-rules.h"

enum {
  LEVELS,
  LEGEND,
  GAME
};

static const char *const sections[] = { "levels", "legend", "game", NULL };

static gboolean
add_rules (MwProject *self, const char *value, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (value, " ,;", -1);

  for (char **name = names; *name != NULL; name++) {
    if (**name != '\0' && !g_strv_contains (mw_rule_names, *name))
      return mw_text_fail (error, _ ("there is no house rule %s"), *name);
    g_string_append_printf (self->rules, " %s", *name);
  }
  return TRUE;
}

static gboolean
add_files (MwProject *self, const char *value, GError **error)
{
  g_auto (GStrv) patterns = g_strsplit_set (value, ";,", -1);

  for (char **pattern = patterns; *pattern != NULL; pattern++) {
    /* With quotes or a comment, it would match nothing, and nobody would be told. */
    if (g_regex_match_simple ("^[\"'#]|\\s[#*]", g_strstrip (*pattern), 0, 0))
      return mw_text_fail (error, _ ("%s is not a pattern; write a list as *.tmx;*.txt"), *pattern);
    if (**pattern != '\0')
      g_ptr_array_add (self->files, g_ascii_strdown (*pattern, -1));
  }
  return TRUE;
}

static gboolean
read_key (MwProject *self, int section, const char *name, const char *value, GError **error)
{
  if (section < 0)
    return mw_text_fail (error, _ ("%s should come after [levels], [legend] or [game]"), name);
  if (section == GAME)
    return mw_game_options_set (&self->game, name, value, error);
  if (section == LEGEND) {
    self->options.legend = self->options.legend != NULL ? self->options.legend : mw_legend_new ();
    return mw_legend_add_list (self->options.legend, name, value, error);
  }
  if (g_ascii_strcasecmp (name, "files") == 0)
    return add_files (self, value, error);
  if (g_ascii_strcasecmp (name, "rules") == 0)
    return add_rules (self, value, error);
  return mw_text_find_choice (mw_read_option_names, name) >= 0
             ? mw_read_options_set (&self->options, name, value, error)
             : mw_text_fail (error,
                             _ ("%s is none of files, rules, wrap, sides, start, end, ghost-homes, "
                                "doubtful, layer and level"),
                             name);
}

static gboolean
parse (MwProject *self, GBytes *text, int *line_number, GError **error)
{
  MwLines lines = mw_lines_of (text);
  int section = -1;
  MwSpan span;

  while (mw_lines_next (&lines, &span)) {
    g_auto (MwIniLine) line = mw_ini_line_parse (span);
    g_autofree char *whole = mw_span_dup (span);

    *line_number = span.line;
    if (line.type == MW_INI_UNKNOWN)
      return mw_text_fail (error, _ ("%s should read KEY=VALUE"), whole);
    if (line.type == MW_INI_SECTION && (section = mw_text_find_choice (sections, line.name)) < 0)
      return mw_text_fail (error, _ ("%s is none of [levels], [legend] and [game]"), whole);
    if (line.type == MW_INI_KEY && !read_key (self, section, line.name, line.value, error))
      return FALSE;
  }
  *line_number = 0;
  return TRUE;
}

static void
project_clear (gpointer data)
{
  MwProject *self = data;

  g_free (self->path);
  mw_read_options_clear (&self->options);
  g_ptr_array_unref (self->files);
  g_string_free (self->rules, TRUE);
}

char *
mw_project_locate (const char *folder)
{
  g_autofree char *at = g_canonicalize_filename (folder, NULL);

  for (char *end = at + strlen (at); end != NULL; end = strrchr (at, '/')) {
    g_autofree char *path = NULL;

    *end = '\0';
    path = g_build_filename ("/", at, MW_PROJECT_FILE, NULL);
    if (g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
  return NULL;
}

MwProject *
mw_project_load (const char *path, int *line, GError **error)
{
  MwProject project = { g_strdup (path), mw_read_options_default (),
                        g_ptr_array_new_with_free_func (g_free), g_string_new (NULL),
                        mw_game_options_of (NULL, NULL) };
  g_autoptr (MwProject) self = g_atomic_rc_box_dup (sizeof project, &project);
  g_autoptr (GBytes) text = mw_text_read_file (path, error);
  g_autofree char *name = g_filename_display_name (path);

  *line = 0;
  if (text != NULL && mw_text_check_conflicts (text, line, error) &&
      parse (self, text, line, error))
    return g_steal_pointer (&self);
  if (*line > 0)
    g_prefix_error (error, "%s:%d: ", name, *line);
  else
    g_prefix_error (error, "%s: ", name);
  return NULL;
}

MwProject *
mw_project_ref (MwProject *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_project_unref (MwProject *self)
{
  g_atomic_rc_box_release_full (self, project_clear);
}

char *
mw_project_dup_option (const MwReadOptions *options, const char *name)
{
  MwCell marker = g_str_equal (name, "start") ? options->start : options->end;

  if (g_str_equal (name, "wrap"))
    return options->has_wrap ? g_strdup (mw_wrap_names[options->wrap]) : NULL;
  if (g_str_equal (name, "sides"))
    return mw_sides_are_set (&options->sides) ? mw_sides_to_text (&options->sides) : NULL;
  if (g_str_equal (name, "doubtful"))
    return options->doubtful != MW_DOUBTFUL_UNSETTLED
               ? g_strdup (mw_doubtful_names[options->doubtful])
               : NULL;
  if (g_str_equal (name, "layer"))
    return g_strdup (options->layer);
  if (g_str_equal (name, "ghost-homes"))
    return g_strdup (options->ghost_homes);
  if (g_str_equal (name, "level"))
    return g_strdup (options->level_name);
  return mw_cell_is_set (marker) ? g_strdup_printf ("%d,%d", marker.row, marker.col) : NULL;
}

gboolean
mw_project_takes (const MwProject *self, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *inside = g_ascii_strdown (
      absolute + MIN (strlen (self->path) - strlen (MW_PROJECT_FILE), strlen (absolute)), -1);
  const char *name = strrchr (inside, '/') != NULL ? strrchr (inside, '/') + 1 : inside;

  for (guint i = 0; i < self->files->len; i++)
    if (g_pattern_match_simple (self->files->pdata[i],
                                strchr (self->files->pdata[i], '/') != NULL ? inside : name))
      return TRUE;
  return FALSE;
}

void
mw_project_set_rules (const MwProject *self, MwLevel *level, gboolean is_on)
{
  for (MwRule rule = 0; self != NULL && rule < MW_N_RULES; rule++)
    if (strstr (self->rules->str, mw_rule_names[rule]) != NULL &&
        mw_rule_is_on (level, rule) != is_on)
      mw_rule_set (level, rule, is_on);
}

const MwGameOptions *
mw_project_get_game (const MwProject *self)
{
  return self != NULL ? &self->game : NULL;
}

MwGameOptions
mw_project_find_game (const char *level_path)
{
  g_autofree char *folder = level_path != NULL ? g_path_get_dirname (level_path) : NULL;
  g_autofree char *path = folder != NULL ? mw_project_locate (folder) : NULL;
  g_autoptr (MwProject) self = path != NULL ? mw_project_load (path, &(int){ 0 }, NULL) : NULL;

  return mw_game_options_of (mw_project_get_game (self), NULL);
}
