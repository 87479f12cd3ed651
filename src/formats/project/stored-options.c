#include "formats/project/stored-options.h"

#include "formats/project/ini.h"
#include "formats/project/project.h"

/* A property would lose the spaces at the end of a layer's name. */
static char *
escape (const char *value)
{
  return value != NULL ? g_uri_escape_string (value, ",;=/#\n", TRUE) : NULL;
}

void
mw_level_set_prefixed (MwLevel *level, const char *prefix, const char *name, const char *value)
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);

  mw_level_set_property (level, key, value);
}

char *
mw_level_take_prefixed (MwLevel *level, const char *prefix, const char *name)
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);
  char *value = g_strdup (mw_level_get_property (level, key));

  mw_level_set_property (level, key, NULL);
  return value;
}

void
mw_level_store_options (MwLevel *level, const char *prefix, const MwReadOptions *options)
{
  g_auto (GStrv) lines = options->legend != NULL ? mw_legend_to_lines (options->legend) : NULL;
  g_autofree char *legend = lines != NULL ? g_strjoinv ("\n", lines) : NULL;
  g_autofree char *walls =
      options->wall_values != NULL ? g_strjoinv ("\n", options->wall_values) : NULL;
  g_autofree char *escaped_walls = escape (walls);

  for (const char *const *name = mw_read_option_names; *name != NULL; name++) {
    g_autofree char *value = mw_project_dup_option (options, *name);
    g_autofree char *escaped = escape (value);

    mw_level_set_prefixed (level, prefix, *name, escaped);
  }
  mw_level_set_prefixed (level, prefix, "legend", legend);
  mw_level_set_prefixed (level, prefix, "wall", escaped_walls);
}

void
mw_level_take_options (MwLevel *level, const char *prefix, MwReadOptions *options)
{
  g_autofree char *legend = mw_level_take_prefixed (level, prefix, "legend");
  g_autofree char *escaped_walls = mw_level_take_prefixed (level, prefix, "wall");
  g_autofree char *walls = g_uri_unescape_string (escaped_walls, NULL);
  g_auto (GStrv) lines = g_strsplit (legend != NULL ? legend : "", "\n", -1);

  for (const char *const *name = mw_read_option_names; *name != NULL; name++) {
    g_autofree char *escaped = mw_level_take_prefixed (level, prefix, *name);
    g_autofree char *value = g_uri_unescape_string (escaped, NULL);

    if (value != NULL)
      mw_read_options_set (options, *name, value, NULL);
  }
  options->wall_values = walls != NULL ? g_strsplit (walls, "\n", -1) : NULL;
  options->legend = *lines != NULL ? mw_legend_new () : NULL;
  for (char **text = lines; *text != NULL; text++) {
    g_auto (MwIniLine) line = mw_ini_line_parse ((MwSpan){ *text, (int) strlen (*text), 0 });

    if (line.type == MW_INI_KEY)
      mw_legend_add_list (options->legend, line.name, line.value, NULL);
  }
}
