#include "formats/options.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/text/choice.h"
#include "formats/text/pair.h"
#include "formats/text/quoting.h"
#include "solve/chase/game-options.h"

/* As many as ghost-count allows. */
#define MOST_HOMES 64
#define OPEN_SIDES "open"

enum {
  START,
  END,
  WRAP,
  SIDES,
  DOUBTFUL,
  LAYER,
  LEVEL,
  GHOST_HOMES
};

const char *const mw_read_option_names[] = { "start", "end",   "wrap",        "sides", "doubtful",
                                             "layer", "level", "ghost-homes", NULL };
const char *const mw_doubtful_names[] = { "", "floor", "wall", NULL };
const char *const mw_wall_as_names[] = { "true", "false", "1", "0", NULL };
const char *const mw_exchanged_properties[] = { "name", "author", "notes", "symmetry", NULL };

static const char *const side_names[] = { "left", "right", "top", "bottom", "treat", NULL };

static gboolean
parse_sides (const char *text, MwSides *sides)
{
  g_auto (GStrv) items = g_strsplit (text, ",", -1);
  guint used = 0;

  *sides = (MwSides){ 0 };
  for (char **item = items; *item != NULL; item++) {
    g_auto (GStrv) halves = g_strsplit (*item, "=", 2);
    int side =
        g_strv_length (halves) == 2 ? mw_text_find_choice (side_names, g_strstrip (halves[0])) : -1;
    guint64 bits;

    if (g_str_equal (g_strstrip (*item), OPEN_SIDES)) {
      sides->are_open = TRUE;
      continue;
    }
    if (side < 0 || sides->bits[side] != 0 ||
        !g_ascii_string_to_unsigned (g_strstrip (halves[1]), 10, 1, G_MAXINT, &bits, NULL) ||
        (bits & used) != 0)
      return FALSE;
    used |= sides->bits[side] = bits;
  }
  return sides->bits[MW_LEFT] && sides->bits[MW_RIGHT] && sides->bits[MW_UP] &&
         sides->bits[MW_DOWN];
}

char *
mw_sides_to_text (const MwSides *self)
{
  GString *text = g_string_new (NULL);

  for (int side = 0; side_names[side] != NULL; side++)
    if (self->bits[side] != 0)
      g_string_append_printf (text, "%s%s=%u", side > 0 ? "," : "", side_names[side],
                              self->bits[side]);
  return g_string_free (g_string_append (text, self->are_open ? "," OPEN_SIDES : ""), FALSE);
}

GArray *
mw_ghost_homes_parse (const char *text)
{
  g_auto (GStrv) items = g_strsplit (text, ";", MOST_HOMES + 1);
  g_autoptr (GArray) homes = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (char **item = items; *item != NULL; item++) {
    MwCell cell;

    /* A key file ends its lists with a semicolon. */
    if (*g_strstrip (*item) == '\0' && item[1] == NULL)
      break;
    if (homes->len == MOST_HOMES || !mw_text_parse_pair (*item, ",", &cell.row, &cell.col))
      return NULL;
    g_array_append_val (homes, cell);
  }
  return homes->len > 0 ? g_steal_pointer (&homes) : NULL;
}

gboolean
mw_read_options_set (MwReadOptions *self, const char *name, const char *value, GError **error)
{
  int option = mw_text_find_choice (mw_read_option_names, name);
  int wrap = mw_text_find_choice (mw_wrap_names, value);
  int doubtful = mw_text_find_choice (mw_doubtful_names, value);
  MwCell *marker = option == START ? &self->start : &self->end;
  char **part = option == LAYER   ? &self->layer
                : option == LEVEL ? &self->level_name
                                  : &self->ghost_homes;
  g_autoptr (GArray) homes = option == GHOST_HOMES ? mw_ghost_homes_parse (value) : NULL;
  g_autofree char *quoted = mw_text_quote (value);
  const char *form = NULL;

  if (option <= END && !mw_text_parse_pair (value, ",", &marker->row, &marker->col))
    form = _ ("ROW,COL counted from 0");
  if (option == GHOST_HOMES && homes == NULL)
    form = _ ("ROW,COL counted from 0, with “;” between several");
  if (option == SIDES && !parse_sides (value, &self->sides))
    form = _ ("left=N,top=N,right=N,bottom=N and perhaps treat=N, each with a bit of its own, and "
              "“open” if the bits are ways out");
  if (option == WRAP && wrap < 0)
    form = _ ("left-right, top-bottom, both or none");
  if (option == DOUBTFUL && doubtful <= MW_DOUBTFUL_UNSETTLED)
    form = _ ("floor or wall");
  if (form != NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s takes %s, not %s"), name, form, quoted);
  if (option == WRAP) {
    self->has_wrap = TRUE;
    self->wrap = wrap;
  } else if (option == DOUBTFUL) {
    self->doubtful = doubtful;
  } else if (option >= LAYER) {
    g_free (*part);
    *part = g_strdup (value);
  }
  return TRUE;
}

void
mw_read_options_fill_in (MwReadOptions *self, const MwReadOptions *other)
{
  g_autoptr (MwLegend) own = other->legend != NULL ? self->legend : NULL;

  if (other->legend != NULL)
    self->legend = mw_legend_new_merged (own, other->legend);
  if (!mw_sides_are_set (&self->sides))
    self->sides = other->sides;
  self->start = mw_cell_is_set (self->start) ? self->start : other->start;
  self->end = mw_cell_is_set (self->end) ? self->end : other->end;
  self->wrap = self->has_wrap ? self->wrap : other->wrap;
  self->has_wrap |= other->has_wrap;
  self->doubtful = self->doubtful != MW_DOUBTFUL_UNSETTLED ? self->doubtful : other->doubtful;
  self->layer = self->layer != NULL ? self->layer : g_strdup (other->layer);
  self->level_name = self->level_name != NULL ? self->level_name : g_strdup (other->level_name);
  self->ghost_homes = self->ghost_homes != NULL ? self->ghost_homes : g_strdup (other->ghost_homes);
}

MwReadOptions
mw_read_options_default (void)
{
  return (MwReadOptions){ .start = MW_NO_CELL, .end = MW_NO_CELL };
}

void
mw_read_options_assign (MwReadOptions *self, const MwReadOptions *other)
{
  mw_read_options_clear (self);
  *self = *other;
  self->wall_values = g_strdupv (other->wall_values);
  self->legend = other->legend != NULL ? mw_legend_ref (other->legend) : NULL;
  self->layer = g_strdup (other->layer);
  self->level_name = g_strdup (other->level_name);
  self->ghost_homes = g_strdup (other->ghost_homes);
}

void
mw_read_options_clear (MwReadOptions *self)
{
  g_clear_pointer (&self->wall_values, g_strfreev);
  g_clear_pointer (&self->legend, mw_legend_unref);
  g_clear_pointer (&self->layer, g_free);
  g_clear_pointer (&self->level_name, g_free);
  g_clear_pointer (&self->ghost_homes, g_free);
}

gboolean
mw_property_goes_with_cells (const char *key)
{
  return g_strv_contains (
             (const char *[]){ "generator", "seed", "symmetry", MW_LIKE_KEY, MW_TILES_KEY, NULL },
             key) ||
         g_str_has_prefix (key, MW_LIKE_KEY "-");
}

char *
mw_property_describe (const char *key)
{
  static const char *const words[][2] = {
    { "name", N_ ("name") },
    { "author", N_ ("author") },
    { "notes", N_ ("notes") },
    { "symmetry", N_ ("symmetry") },
    { "target", N_ ("difficulty target") },
    { "rules", N_ ("house rules") },
    { MW_GAME_OPTIONS_KEY, N_ ("game options") },
    { "generator", N_ ("generator") },
    { "seed", N_ ("seed") },
    { MW_LIKE_KEY, N_ ("link to the game’s file") },
    { MW_TILES_KEY, N_ ("picked tiles") },
  };
  g_autofree char *quoted = mw_text_quote (key);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (words[i][0], g_str_has_prefix (key, MW_LIKE_KEY "-") ? MW_LIKE_KEY : key))
      return g_strdup (_ (words[i][1]));
  return g_strdup_printf (_ ("header line %s"), quoted);
}
