#include "cli/writing-options.h"

#include <glib/gi18n.h>

#define NOT_GIVEN G_MININT

static char *
list_formats (void)
{
  GString *names = g_string_new (NULL);

  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->write != NULL)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", format->name);
  return g_string_free (names, FALSE);
}

static gboolean
check_settings (MwWriting *writing, const char *wall_as)
{
  MwTakes takes = writing->format->takes;
  const char *unheeded = wall_as != NULL && !(takes & MW_TAKES_WALL_AS) ? "--wall-as"
                         : writing->cell_size != NOT_GIVEN && !(takes & MW_TAKES_CELL_SIZE)
                             ? "--cell-size"
                         : writing->with_route && !(takes & MW_TAKES_ROUTE) ? "--route"
                                                                            : NULL;

  if (unheeded != NULL)
    return !mw_command_misuse (_ ("%s does not apply to the format %s"), unheeded,
                               writing->format->name);
  if (writing->cell_size != NOT_GIVEN &&
      (writing->cell_size < 1 || writing->cell_size > MW_LARGEST_CELL_SIZE))
    return !mw_command_misuse (_ ("--cell-size is from 1 to %d"), MW_LARGEST_CELL_SIZE);
  if (writing->fit != 0 &&
      (writing->fit < 1 || writing->fit > 4096 || !g_str_equal (writing->format->name, "png")))
    return !mw_command_misuse (_ ("--fit is for png, from 1 to 4096"));
  writing->cell_size = MAX (writing->cell_size, 0);
  if (wall_as != NULL && !g_strv_contains (mw_wall_as_names, wall_as))
    return !mw_command_misuse (_ ("--wall-as is true, false, 1 or 0"));
  while (wall_as != NULL && !g_str_equal (mw_wall_as_names[writing->wall_as], wall_as))
    writing->wall_as++;
  return TRUE;
}

void
mw_writing_options_add (MwWritingOptions *self, GOptionContext *context)
{
  g_autofree char *formats = list_formats ();
  char *help = g_strdup_printf (_ ("The format to write: %s"), formats);
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &self->to, help, N_ ("FORMAT") },
    { "wall-as", 0, 0, G_OPTION_ARG_STRING, &self->wall_as,
      N_ ("How matrix and h spell a wall (default: true)"), "true|false|1|0" },
    { "cell-size", 0, 0, G_OPTION_ARG_INT, &self->writing.cell_size,
      N_ ("Pixels for each cell of a picture or map (default: 16)"), "N" },
    { "fit", 0, 0, G_OPTION_ARG_INT, &self->writing.fit,
      N_ ("Make a png thumbnail with this many pixels on its longer side"), "N" },
    { "route", 0, 0, G_OPTION_ARG_NONE, &self->writing.with_route,
      N_ ("Draw the shortest walk on png, svg and pdf"), NULL },
    MW_FORCE_OPTION (self->guard),
    { 0 },
  };

  self->help = help;
  self->writing.cell_size = NOT_GIVEN;
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

gboolean
mw_writing_options_settle (MwWritingOptions *self, const char *path)
{
  g_autofree char *formats = list_formats ();

  self->writing.path = path;
  self->writing.format = self->to != NULL          ? mw_format_named (self->to)
                         : g_str_equal (path, "-") ? mw_format_native ()
                                                   : mw_format_for_path (path);
  if (self->writing.format == NULL)
    return !mw_command_misuse (
        _ ("“%s” names no format that can be written; use --to with one of: %s"),
        self->to != NULL ? self->to : path, formats);
  return check_settings (&self->writing, self->wall_as);
}

void
mw_writing_options_clear (MwWritingOptions *self)
{
  g_free (self->to);
  g_free (self->wall_as);
  g_free (self->help);
}
