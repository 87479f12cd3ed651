#include "solve/chase/game-options.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/error.h"

/* The value of ghost-count that stands for MW_ONE_GHOST_PER_PIN. */
#define ONE_PER_PIN "pins"

const char *const mw_game_option_names[] = { "ghosts", "ghost-speed", "fright", "lives", "mistakes",
                                             "speed",  "ghost-count", "medals", NULL };
const char *const mw_ghost_style_names[] = { "arcade", "hunting", "random", NULL };

const MwGameOptionLimits mw_game_option_limits[] = {
  [MW_GAME_GHOSTS] = { 0, MW_GHOSTS_RANDOM, TRUE },
  [MW_GAME_GHOST_SPEED] = { 0, 200 },
  [MW_GAME_FRIGHT] = { 0, 60 },
  [MW_GAME_LIVES] = { 1, 99, TRUE },
  [MW_GAME_MISTAKES] = { 0, 100 },
  [MW_GAME_SPEED] = { 1, 30 },
  [MW_GAME_GHOST_COUNT] = { 0, 64, TRUE },
  [MW_GAME_MEDALS] = { 100, 1000 },
};

static const MwGameOptions defaults = { { MW_GHOSTS_ARCADE, 94, 6, 3, 2, 8, MW_ONE_GHOST_PER_PIN,
                                          130, 160, 200 } };

static int
find_name (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return i;
  return -1;
}

static int
count_values (MwGameOption option)
{
  return option == MW_GAME_MEDALS ? MW_N_MEDALS : 1;
}

/* Where an option has several, commas part them, and none is less than the one before. */
static gboolean
parse_numbers (MwGameOption option, const char *text, double *numbers)
{
  MwGameOptionLimits limits = mw_game_option_limits[option];
  g_auto (GStrv) items = g_strsplit (text, ",", -1);

  if ((int) g_strv_length (items) != count_values (option))
    return FALSE;
  for (int i = 0; items[i] != NULL; i++) {
    char *end;

    numbers[i] = g_ascii_strtod (g_strstrip (items[i]), &end);
    if (end == items[i] || *end != '\0' || !(numbers[i] >= limits.lowest) ||
        numbers[i] > limits.highest || (limits.is_whole && numbers[i] != floor (numbers[i])))
      return FALSE;
    limits.lowest = numbers[i];
  }
  return TRUE;
}

static gboolean
refuse_value (MwGameOption option, const char *value, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (value, -1);
  MwGameOptionLimits limits = mw_game_option_limits[option];

  if (option == MW_GAME_GHOSTS)
    return mw_fail (error, MW_ERROR_INVALID, _ ("ghosts takes arcade, hunting or random, not “%s”"),
                    shown);
  if (option == MW_GAME_MEDALS)
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("medals takes three rising numbers from %.0f to %.0f, as in 130,160,200, not “%s”"),
        limits.lowest, limits.highest, shown);
  return mw_fail (error, MW_ERROR_INVALID, _ ("%s takes a number from %.0f to %.0f, not “%s”"),
                  mw_game_option_names[option], limits.lowest, limits.highest, shown);
}

/* The NAME=VALUE items of a text. People put spaces after the commas of the medals. */
static GStrv
split_items (const char *text)
{
  return g_regex_split_simple ("(?<![,\\s])\\s+", text != NULL ? text : "", G_REGEX_RAW, 0);
}

MwGameOptions
mw_game_options_of (const MwGameOptions *project, const MwLevel *level)
{
  MwGameOptions self = project != NULL ? *project : defaults;
  const char *own = level != NULL ? mw_level_get_property (level, MW_GAME_OPTIONS_KEY) : NULL;

  mw_game_options_apply (&self, own, NULL);
  return self;
}

int
mw_game_option_find (const char *name)
{
  return find_name (mw_game_option_names, name);
}

gboolean
mw_game_options_set (MwGameOptions *self, const char *name, const char *value, GError **error)
{
  int option = mw_game_option_find (name);
  double numbers[MW_N_MEDALS] = { find_name (mw_ghost_style_names, value) };

  if (option < 0)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("“%s” is none of ghosts, ghost-speed, ghost-count, fright, lives, speed, "
                       "medals and mistakes"),
                    name);
  if (option == MW_GAME_GHOST_COUNT && g_ascii_strcasecmp (value, ONE_PER_PIN) == 0)
    numbers[0] = MW_ONE_GHOST_PER_PIN;
  else if (option == MW_GAME_GHOSTS ? numbers[0] < 0 : !parse_numbers (option, value, numbers))
    return refuse_value (option, value, error);
  memcpy (&self->values[option], numbers, count_values (option) * sizeof *numbers);
  return TRUE;
}

gboolean
mw_game_options_apply (MwGameOptions *self, const char *text, GError **error)
{
  g_auto (GStrv) items = text != NULL ? split_items (text) : NULL;
  gboolean is_understood = TRUE;

  for (char **item = items; item != NULL && *item != NULL; item++) {
    g_auto (GStrv) halves = g_strsplit (*item, "=", 2);

    if (halves[0] != NULL)
      is_understood &= mw_game_options_set (self, halves[0], halves[1] != NULL ? halves[1] : "",
                                            is_understood ? error : NULL);
  }
  return is_understood;
}

gboolean
mw_game_options_differ (const MwGameOptions *self, const MwGameOptions *other, MwGameOption option)
{
  for (int i = 0; i < count_values (option); i++)
    if (self->values[option + i] != other->values[option + i])
      return TRUE;
  return FALSE;
}

char *
mw_game_options_dup_value (const MwGameOptions *self, MwGameOption option)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text;

  if (option == MW_GAME_GHOSTS)
    return g_strdup (mw_ghost_style_names[(int) self->values[option]]);
  if (option == MW_GAME_GHOST_COUNT && self->values[option] == MW_ONE_GHOST_PER_PIN)
    return g_strdup (ONE_PER_PIN);
  text = g_string_new (NULL);
  for (int i = 0; i < count_values (option); i++)
    g_string_append_printf (
        text, "%s%s", i > 0 ? "," : "",
        g_ascii_formatd (number, sizeof number, "%g", self->values[option + i]));
  return g_string_free (text, FALSE);
}

int
mw_game_options_count_ghosts (const MwGameOptions *self, int n_pins)
{
  int count = (int) self->values[MW_GAME_GHOST_COUNT];

  return count == MW_ONE_GHOST_PER_PIN || n_pins == 0 ? n_pins : count;
}

char *
mw_game_options_describe (const MwGameOptions *self, const MwLevel *level)
{
  const double *values = self->values;
  int count = mw_game_options_count_ghosts (self, mw_level_count_ghosts (level));
  int lives = (int) values[MW_GAME_LIVES];
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   values[MW_GAME_GHOSTS] == MW_GHOSTS_ARCADE
                       ? ngettext ("%d arcade ghost", "%d arcade ghosts", count)
                   : values[MW_GAME_GHOSTS] == MW_GHOSTS_HUNTING
                       ? ngettext ("%d hunting ghost", "%d hunting ghosts", count)
                       : ngettext ("%d random ghost", "%d random ghosts", count),
                   count);
  /* Translators: follows "4 arcade ghosts". */
  g_string_append_printf (text, _ (" at %g%% speed, %g s of fright, "), values[MW_GAME_GHOST_SPEED],
                          values[MW_GAME_FRIGHT]);
  g_string_append_printf (text, ngettext ("%d life", "%d lives", lives), lives);
  if (mw_game_options_differ (self, &defaults, MW_GAME_SPEED))
    g_string_append_printf (text, _ (", %g steps a second"), values[MW_GAME_SPEED]);
  if (mw_game_options_differ (self, &defaults, MW_GAME_MISTAKES))
    g_string_append_printf (text, _ (", %g%% mistakes"), values[MW_GAME_MISTAKES]);
  return g_string_free (text, FALSE);
}

gboolean
mw_level_has_game_option (const MwLevel *level, MwGameOption option)
{
  MwGameOptions unset = defaults;

  unset.values[option] = NAN;
  return !isnan (mw_game_options_of (&unset, level).values[option]);
}

void
mw_level_set_game_option (MwLevel *level, MwGameOption option, const char *value)
{
  g_auto (GStrv) items = split_items (mw_level_get_property (level, MW_GAME_OPTIONS_KEY));
  g_autofree char *prefix = g_strconcat (mw_game_option_names[option], "=", NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **item = items; *item != NULL; item++)
    if (**item != '\0' && g_ascii_strncasecmp (*item, prefix, strlen (prefix)) != 0)
      g_string_append_printf (text, " %s", *item);
  if (value != NULL)
    g_string_append_printf (text, " %s%s", prefix, value);
  mw_level_set_property (level, MW_GAME_OPTIONS_KEY, text->len > 0 ? text->str + 1 : NULL);
}
