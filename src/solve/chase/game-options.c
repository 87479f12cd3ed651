#include "solve/chase/game-options.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/error.h"

const char *const mw_game_option_names[] = { "ghosts", "ghost-speed", "fright",
                                             "lives",  "mistakes",    NULL };
const char *const mw_ghost_style_names[] = { "arcade", "hunting", "random", NULL };
const MwGameOptionLimits mw_game_option_limits[] = {
  { 0, MW_GHOSTS_RANDOM }, { 0, 200 }, { 0, 60 }, { 1, 99 }, { 0, 100 }
};

static int
find_name (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return i;
  return -1;
}

MwGameOptions
mw_game_options_default (gboolean is_for_bots)
{
  return (MwGameOptions){ { is_for_bots ? MW_GHOSTS_HUNTING : MW_GHOSTS_ARCADE, 94, 6,
                            is_for_bots ? 1 : 3, 2 } };
}

gboolean
mw_game_options_set (MwGameOptions *self, const char *name, const char *value, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (value, -1);
  int option = find_name (mw_game_option_names, name);
  char *end = NULL;
  double number = option == MW_GAME_GHOSTS ? find_name (mw_ghost_style_names, value)
                                           : g_ascii_strtod (value, &end);

  if (option < 0)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("“%s” is none of ghosts, ghost-speed, fright, lives and mistakes"), name);
  else if (option == MW_GAME_GHOSTS && number < 0)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("ghosts takes arcade, hunting or random, not “%s”"), shown);
  else if ((end != NULL && (end == value || *end != '\0')) ||
           !(number >= mw_game_option_limits[option].lowest) ||
           number > mw_game_option_limits[option].highest ||
           (option == MW_GAME_LIVES && number != floor (number)))
    g_set_error (
        error, MW_ERROR, MW_ERROR_INVALID, _ ("%s takes a number from %.0f to %.0f, not “%s”"),
        name, mw_game_option_limits[option].lowest, mw_game_option_limits[option].highest, shown);
  else {
    self->values[option] = number;
    return TRUE;
  }
  return FALSE;
}

gboolean
mw_game_options_apply (MwGameOptions *self, const char *text, GError **error)
{
  g_auto (GStrv) items = g_strsplit_set (text != NULL ? text : "", " \n", -1);
  gboolean is_understood = TRUE;

  for (char **item = items; *item != NULL; item++) {
    g_auto (GStrv) halves = g_strsplit (*item, "=", 2);

    if (halves[0] != NULL)
      is_understood &= mw_game_options_set (self, halves[0], halves[1] != NULL ? halves[1] : "",
                                            is_understood ? error : NULL);
  }
  return is_understood;
}

char *
mw_game_options_to_text (const MwGameOptions *self, const MwGameOptions *base)
{
  GString *text = g_string_new (NULL);

  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    double value = self->values[option];

    if (value != base->values[option])
      g_string_append_printf (
          text, "%s%s=%s", text->len > 0 ? " " : "", mw_game_option_names[option],
          option == MW_GAME_GHOSTS ? mw_ghost_style_names[(int) value]
                                   : g_ascii_formatd (number, sizeof number, "%g", value));
  }
  return g_string_free (text, text->len == 0);
}
