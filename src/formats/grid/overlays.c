#include "formats/grid/overlays.h"

#include <glib/gi18n.h>

#include "formats/grid/map-objects.h"
#include "formats/grid/meaning.h"
#include "formats/grid/naming.h"
#include "formats/lists/cells.h"
#include "formats/lists/finding.h"

/* What "everything on that layer" comes to in a grid of values. */
#define ALL_BUT_EMPTY "1..999999,true"

typedef struct {
  const char *prefix;
  const char *pattern;
  MwLegend *legend;
  GError *error;
} Selection;

typedef struct {
  const char *prefix;
  GPtrArray *patterns;
} Listing;

/* The name in "layer:NAME" or "layer:NAME:VALUES", or NULL. Walls are the level's own grid, and so
 * are the fixtures, which stand for ground. */
static char *
split_entry (const char *prefix, const char *entry, MwMeaning meaning, const char **values)
{
  const char *colon;

  if (!g_str_has_prefix (entry, prefix) || meaning.kind == MW_WALL || meaning.fixture != NULL)
    return NULL;
  entry += strlen (prefix);
  colon = strchr (entry, ':');
  *values = colon != NULL ? colon + 1 : ALL_BUT_EMPTY;
  return g_strndup (entry, strcspn (entry, ":"));
}

static void
add_pattern_cb (const char *entry, MwMeaning meaning, gpointer data)
{
  GPtrArray *patterns = ((Listing *) data)->patterns;
  const char *values;
  g_autofree char *pattern = split_entry (((Listing *) data)->prefix, entry, meaning, &values);

  if (pattern != NULL && !g_ptr_array_find_with_equal_func (patterns, pattern, g_str_equal, NULL))
    g_ptr_array_add (patterns, g_steal_pointer (&pattern));
}

static void
select_entry_cb (const char *entry, MwMeaning meaning, gpointer data)
{
  Selection *selection = data;
  const char *values = NULL;
  g_autofree char *pattern = split_entry (selection->prefix, entry, meaning, &values);
  g_autofree char *name = mw_meaning_dup_name (meaning);

  if (g_strcmp0 (pattern, selection->pattern) == 0 && selection->error == NULL)
    mw_legend_add_list (selection->legend, name, values, &selection->error);
}

/* The index of the @nth level's grid, or -1 if it has none. */
static gboolean
choose_grid (MwReading *reading, guint nth, const GPtrArray *names, const char *pattern, int *index,
             GError **error)
{
  guint n_levels = reading->source.contents->names->len;
  guint count = 0;

  *index = -1;
  for (guint i = 0; i < names->len; i++)
    if (g_pattern_match_simple (pattern, names->pdata[i]) && count++ == nth)
      *index = (int) i;
  return count <= 1 || count == n_levels ||
         mw_reading_fail (reading, 0, error,
                          _ ("the grids called “%s” do not pair up with the levels: %u against %u"),
                          pattern, count, n_levels);
}

/* Takes the @legend. */
static MwReading *
overlay_new (const MwReading *reading, MwLegend *legend)
{
  MwReading *overlay = mw_reading_new (NULL);

  overlay->options.legend = legend;
  /* It has no walls, so nothing may be guessed from its looks. */
  overlay->options.is_fragment = overlay->options.keeps_sheet = overlay->options.ignores_project =
      TRUE;
  mw_read_options_assign (&overlay->settings, &overlay->options);
  overlay->progress = reading->progress;
  return overlay;
}

static void
add_objects (const MwSheet *sheet, GArray *objects)
{
  for (int row = 0; row < (int) sheet->rows->len; row++)
    for (int col = 0; col < sheet->cols; col++)
      mw_map_objects_add_meaning (objects,
                                  sheet->symbols[mw_sheet_get (sheet, MW_CELL (row, col))].meaning,
                                  MW_CELL (row, col), (MwRect){ 0 });
}

static gboolean
is_unnamed (const MwSymbol *symbol)
{
  return symbol->is_unexplained;
}

static gboolean
lay_over (MwReading *reading, const MwReading *overlay, GArray *objects, GError **error)
{
  const MwLevel *own = overlay->level;
  g_autofree char *unnamed = NULL;

  if (own->rows != reading->level->rows || own->cols != reading->level->cols)
    return mw_reading_fail (
        reading, overlay->companion_pattern != NULL ? 0 : mw_sheet_row (overlay->sheet, 0)->line,
        error, _ ("the grid “%s” is %dx%d, but the level is %dx%d"), overlay->settings.layer,
        own->rows, own->cols, reading->level->rows, reading->level->cols);
  /* One value has to stand for nothing. */
  if (mw_symbols_list (overlay->symbols, is_unnamed, &unnamed) > 1)
    mw_reading_note (reading, _ ("in the grid “%s”, the legend does not name %s"),
                     overlay->settings.layer, unnamed);
  add_objects (overlay->sheet, objects);
  return TRUE;
}

static gboolean
read_list (MwReading *reading, const MwList *list, GArray *objects, GError **error)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();
  g_autoptr (MwReading) overlay = NULL;
  MwLegend *legend = mw_legend_new ();
  MwMeaning meaning = { 0 };
  MwSheet *sheet;

  mw_legend_find (reading->settings.legend, list->value, &meaning);
  mw_legend_set (legend, list->value, meaning);
  overlay = overlay_new (reading, legend);
  mw_source_copy (&overlay->source, &reading->source);
  overlay->settings.layer = mw_span_dup (list->name);
  g_ptr_array_add (lists, (gpointer) list);
  sheet = mw_lists_draw (reading, lists, mw_level_bounds (reading->level), error);
  if (sheet == NULL || !mw_meaning_take_sheet (overlay, sheet, error))
    return FALSE;
  add_objects (overlay->sheet, objects);
  if (reading->options.keeps_sheet)
    g_ptr_array_add (reading->overlays, g_steal_pointer (&overlay));
  return TRUE;
}

static gboolean
read_lists (MwReading *reading, guint nth, GArray *objects, GError **error)
{
  g_autoptr (GPtrArray) values = mw_lists_list_values (reading->settings.legend);

  for (guint i = 0; i < values->len; i++) {
    const MwList *list = NULL;

    if (!mw_lists_is_ground (reading->settings.legend, values->pdata[i]) &&
        !mw_lists_choose (reading, values->pdata[i], nth, &list, error))
      return FALSE;
    if (list != NULL && !read_list (reading, list, objects, error))
      return FALSE;
  }
  return TRUE;
}

GPtrArray *
mw_overlays_list_patterns (const MwLegend *legend, const char *prefix)
{
  Listing listing = { prefix, g_ptr_array_new_with_free_func (g_free) };

  mw_legend_foreach_example (legend, add_pattern_cb, &listing);
  return listing.patterns;
}

MwReading *
mw_overlay_new (const MwReading *reading, const char *prefix, const char *pattern, GError **error)
{
  Selection selection = { prefix, pattern, mw_legend_new () };

  mw_legend_foreach_example (reading->settings.legend, select_entry_cb, &selection);
  if (selection.error == NULL)
    return overlay_new (reading, selection.legend);
  mw_legend_unref (selection.legend);
  g_propagate_error (error, selection.error);
  return NULL;
}

gboolean
mw_overlay_add (MwReading *reading, MwReading *overlay, GError **error)
{
  g_autoptr (GArray) objects = mw_map_objects_new ();
  gboolean fits = lay_over (reading, overlay, objects, error);

  if (fits)
    mw_map_objects_place (reading, objects);
  if (fits && reading->options.keeps_sheet)
    g_ptr_array_add (reading->overlays, overlay);
  else
    mw_reading_free (overlay);
  return fits;
}

gboolean
mw_overlays_match (const GPtrArray *patterns, const char *name)
{
  for (guint i = 0; i < patterns->len; i++)
    if (g_pattern_match_simple (patterns->pdata[i], name))
      return TRUE;
  return FALSE;
}

gboolean
mw_overlays_read (MwReading *reading, guint nth, const GPtrArray *names, MwOverlayReader read,
                  GError **error)
{
  g_autoptr (GPtrArray) patterns =
      mw_overlays_list_patterns (reading->settings.legend, MW_LAYER_PREFIX);
  g_autoptr (GArray) objects = mw_map_objects_new ();

  for (guint i = 0; i < patterns->len; i++) {
    g_autoptr (MwReading) overlay =
        mw_overlay_new (reading, MW_LAYER_PREFIX, patterns->pdata[i], error);
    int index;

    if (overlay == NULL || !choose_grid (reading, nth, names, patterns->pdata[i], &index, error))
      return FALSE;
    if (index < 0) {
      mw_reading_note (reading, _ ("this level has no grid called “%s”"),
                       (char *) patterns->pdata[i]);
      continue;
    }
    mw_source_copy (&overlay->source, &reading->source);
    overlay->root = reading->root;
    overlay->settings.layer = g_strdup (names->pdata[index]);
    if (!read (overlay, index, error)) {
      reading->error_line = overlay->error_line;
      g_prefix_error (error, "%s: ", overlay->settings.layer);
      return FALSE;
    }
    if (!lay_over (reading, overlay, objects, error))
      return FALSE;
    if (reading->options.keeps_sheet)
      g_ptr_array_add (reading->overlays, g_steal_pointer (&overlay));
  }
  if (!read_lists (reading, nth, objects, error))
    return FALSE;
  if (objects->len > 0)
    mw_map_objects_place (reading, objects);
  return TRUE;
}
