#include "formats/grid/naming.h"

#include <glib/gi18n.h>

#include "formats/text/quoting.h"
#include "formats/text/value.h"

#define SHORTEST_SPELT 12
#define LISTED_SYMBOLS 16

static MwLegend *
list_walls (char **values, gboolean ignores_case, const MwSymbol *symbols, int n_symbols,
            GHashTable *tokens)
{
  MwLegend *walls = mw_legend_new ();

  for (char **value = values; *value != NULL; value++) {
    g_autofree char *whole = mw_value_normalise ((MwSpan){ *value, (int) strlen (*value), 0 });

    if ((tokens != NULL && g_hash_table_contains (tokens, *value)) ||
        !mw_legend_add_list (walls, "wall", *value, NULL))
      mw_legend_set (walls, whole, (MwMeaning){ MW_WALL });
  }
  for (int i = 0; ignores_case && i < n_symbols; i++) {
    g_autofree char *lower = g_ascii_strdown (symbols[i].text, -1);
    g_autofree char *upper = g_ascii_strup (symbols[i].text, -1);
    gboolean is_typed = mw_legend_find (walls, lower, NULL) || mw_legend_find (walls, upper, NULL);

    for (char **value = values; *value != NULL; value++)
      is_typed |= g_ascii_strcasecmp (*value, lower) == 0;
    if (is_typed)
      mw_legend_set (walls, symbols[i].text, (MwMeaning){ MW_WALL });
  }
  return walls;
}

static gboolean
names_any (const MwLegend *legend, const MwSymbol *symbols, int n_symbols)
{
  for (int i = 0; i < n_symbols; i++)
    if (symbols[i].count > 0 && *symbols[i].text != '\0' &&
        mw_legend_find (legend, symbols[i].text, NULL))
      return TRUE;
  return FALSE;
}

static gboolean
is_unexplained (const MwSymbol *symbol)
{
  return symbol->is_unexplained;
}

MwNaming
mw_naming_begin (MwReading *reading, const MwSymbol *symbols, int n_symbols, GHashTable *tokens)
{
  const MwLegend *legend = reading->settings.legend;
  g_autoptr (MwLegend) walls = NULL;
  MwNaming self = { 0 };

  if (legend != NULL && reading->options.legend == NULL && !reading->is_map &&
      !names_any (legend, symbols, n_symbols)) {
    mw_reading_note (
        reading, _ ("the legend in mazewright.ini names no value of this file, and was not used"));
    legend = NULL;
  }
  if (reading->settings.wall_values != NULL)
    walls = list_walls (reading->settings.wall_values, legend == NULL, symbols, n_symbols, tokens);
  if (walls != NULL && legend != NULL &&
      mw_legend_has (reading->options.legend, (MwMeaning){ MW_WALL }))
    for (int i = 0; i < n_symbols; i++) {
      MwMeaning meaning;

      if (mw_legend_find (reading->options.legend, symbols[i].text, &meaning) &&
          mw_meaning_equal (meaning, (MwMeaning){ MW_WALL }))
        mw_legend_set (walls, symbols[i].text, meaning);
    }
  self.legend = walls != NULL || legend != NULL ? mw_legend_new_merged (walls, legend) : NULL;
  self.is_walls_only = walls != NULL && legend == NULL;
  self.names_walls = mw_legend_has (self.legend, (MwMeaning){ MW_WALL });
  return self;
}

void
mw_naming_clear (MwNaming *self)
{
  g_clear_pointer (&self->legend, mw_legend_unref);
}

MwLegend *
mw_naming_dup_walls (const MwReading *reading)
{
  if (reading->settings.wall_values != NULL)
    return list_walls (reading->settings.wall_values, FALSE, NULL, 0, NULL);
  return mw_legend_has (reading->settings.legend, (MwMeaning){ MW_WALL })
             ? mw_legend_ref (reading->settings.legend)
             : NULL;
}

gboolean
mw_naming_spells_row (const MwLegend *legend, MwSpan line)
{
  gboolean is_spelt = mw_span_trim (line).length >= SHORTEST_SPELT;

  for (line = mw_span_trim (line); is_spelt && line.length > 0;) {
    int length = MIN (g_utf8_skip[(guchar) *line.text], line.length);
    g_autofree char *value = mw_value_normalise ((MwSpan){ line.text, length, 0 });

    is_spelt = *line.text == ' ' || mw_legend_find (legend, value, NULL);
    line = mw_span_skip (line, length);
  }
  return is_spelt;
}

gboolean
mw_naming_finds_wall (const MwLegend *legend, MwSpan text, gboolean is_row)
{
  while (text.length > 0) {
    int length = is_row ? MIN (g_utf8_skip[(guchar) *text.text], text.length) : text.length;
    g_autofree char *value = mw_value_normalise ((MwSpan){ text.text, length, 0 });
    MwMeaning meaning;

    if (mw_legend_find (legend, value, &meaning) &&
        mw_meaning_equal (meaning, (MwMeaning){ MW_WALL }))
      return TRUE;
    text = mw_span_skip (text, length);
  }
  return FALSE;
}

gboolean
mw_naming_finish (const MwNaming *self, MwReading *reading, gboolean has_walls, GError **error)
{
  g_autofree char *list = NULL;
  int count = mw_symbols_list (reading->symbols, is_unexplained, &list);

  reading->has_only_stated_markers = count > 1;
  if (self->names_walls && !has_walls && count > 1) {
    g_auto (GStrv) lines = mw_legend_to_lines (self->legend);
    char **wanted = lines;
    g_autofree char *cause = NULL;

    while (!g_str_has_prefix (*wanted, "wall="))
      wanted++;
    cause = g_strdup_printf (_ ("the walls were given as %s, but the cells hold %s"),
                             *wanted + strlen ("wall="), list);
    return mw_reading_ask (reading, 0, cause,
                           reading->layers->len > 1 && reading->settings.layer == NULL
                               ? _ ("choose the layer that has them with --layer, or name the "
                                    "walls among these with --wall or --legend")
                               : _ ("name the walls among these with --wall or --legend"),
                           error);
  }
  if (self->names_walls && !has_walls)
    mw_reading_note (reading,
                     _ ("no cell holds a value that was given as wall, so there are no walls"));
  if (self->is_walls_only && count > 1)
    mw_reading_note (
        reading, _ ("%s were all read as floor; --legend says which are treats or markers"), list);
  else if (!self->is_walls_only && count > 0)
    mw_reading_note (reading, _ ("read as floor, since the legend does not name them: %s"), list);
  return TRUE;
}

char *
mw_naming_describe_guess (const MwReading *reading)
{
  g_autofree char *list = NULL;

  return mw_legend_has (reading->settings.legend, (MwMeaning){ MW_FLOOR }) &&
                 mw_symbols_list (reading->symbols, is_unexplained, &list) > 0
             ? g_strdup_printf (_ ("the legend does not name %s"), list)
             : NULL;
}

int
mw_symbols_list (const GArray *symbols, gboolean (*is_wanted) (const MwSymbol *symbol), char **list)
{
  GString *text = g_string_new (NULL);
  int count = 0;

  for (guint i = 0; i < symbols->len; i++) {
    const MwSymbol *symbol = &g_array_index (symbols, MwSymbol, i);
    g_autofree char *quoted = NULL;

    if (!is_wanted (symbol) || count++ >= LISTED_SYMBOLS)
      continue;
    quoted = mw_text_quote (*symbol->text != '\0' ? symbol->text : "space");
    g_string_append_printf (text, "%s%s", count > 1 ? ", " : "", quoted);
  }
  *list = g_string_free (g_string_append (text, count > LISTED_SYMBOLS ? "…" : ""), FALSE);
  return count;
}

MwLegend *
mw_naming_dup_legend (const MwReading *reading)
{
  MwLegend *legend = mw_legend_new_merged (reading->settings.legend, NULL);

  for (guint i = 0; i < reading->symbols->len; i++) {
    const MwSymbol *symbol = &g_array_index (reading->symbols, MwSymbol, i);

    if (symbol->has_meaning && !symbol->is_built_in && !mw_legend_find (legend, symbol->text, NULL))
      mw_legend_set (legend, symbol->text, symbol->meaning);
  }
  return legend;
}
