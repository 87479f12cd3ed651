#include "formats/lists/lists.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/grid/overlays.h"
#include "formats/lists/cells.h"
#include "formats/lists/finding.h"

/* A few bytes can name any cell, and a list in pixels that is taken for cells names a far one. */
#define LONGEST_SIDE 1024

static gboolean
is_wall (const MwLegend *legend, const char *value)
{
  MwMeaning meaning;

  return mw_legend_find (legend, value, &meaning) &&
         mw_meaning_equal (meaning, (MwMeaning){ MW_WALL });
}

/* Those for the @legend's walls. */
static GPtrArray *
list_wall_values (const MwLegend *legend)
{
  GPtrArray *values = mw_lists_list_values (legend);

  for (guint i = values->len; i-- > 0;)
    if (!is_wall (legend, values->pdata[i]))
      g_ptr_array_remove_index (values, i);
  return values;
}

static gboolean
check_walls (MwReading *reading, const char *value, GError **error)
{
  const GPtrArray *lists = mw_lists_get_all (reading, value);
  int line = lists->len > 0 && ((MwList *) lists->pdata[0])->is_series
                 ? 0
                 : mw_lists_find_addition (reading->source.text, value);

  if (line > 0)
    return mw_reading_fail (reading, line, error,
                            _ ("this line adds to %s, so the walls are not known without running "
                               "the game"),
                            value);
  return lists->len > 0 ||
         mw_reading_fail (reading, 0, error, _ ("the file has no list of numbers for %s"), value);
}

static gboolean
find_levels (MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) values = list_wall_values (reading->settings.legend);
  const GPtrArray *walls;

  reading->source.contents = mw_contents_new (reading->format, NULL, g_free);
  if (!mw_lists_gather (reading, error))
    return FALSE;
  for (guint i = 0; i < values->len; i++) {
    if (!check_walls (reading, values->pdata[i], error)) {
      g_clear_pointer (&reading->source.contents, mw_contents_unref);
      return FALSE;
    }
  }
  walls = mw_lists_get_all (reading, values->pdata[0]);
  for (guint i = 0; i < walls->len; i++) {
    const MwList *list = walls->pdata[i];
    g_autofree char *name = mw_span_dup (list->name);

    mw_contents_add_level (reading->source.contents,
                           strchr (list->notation.name, '*') != NULL ? name : NULL);
  }
  return TRUE;
}

/* Without a frame, a level reaches from 0,0 as far as its ground does. */
static void
measure (const MwList *list, MwRect *bounds)
{
  if (list->notation.order == MW_LIST_NUMBERED)
    bounds->cols = MAX (bounds->cols, (int) list->notation.size);
  for (guint i = 0; i < list->entries->len; i++) {
    MwRect area = mw_list_get_area (list, i);

    bounds->rows = MAX (bounds->rows, area.row + area.rows);
    bounds->cols = MAX (bounds->cols, area.col + area.cols);
  }
}

/* Where no wall closes the level, it may go on beyond the last one. */
static gboolean
has_open_end (const MwLevel *level)
{
  MwRect bounds = mw_level_bounds (level);

  return 2 * mw_grid_count_in (level->walls, mw_rect_get_edge (bounds, MW_DOWN)) < bounds.cols ||
         2 * mw_grid_count_in (level->walls, mw_rect_get_edge (bounds, MW_RIGHT)) < bounds.rows ||
         2 * mw_grid_count_in (level->walls, mw_rect_get_edge (bounds, MW_UP)) < bounds.cols;
}

static gboolean
read_ground (MwReading *reading, GError **error)
{
  const MwLegend *legend = reading->settings.legend;
  g_autoptr (GPtrArray) values = mw_lists_list_values (legend);
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();
  MwRect frame = mw_lists_get_frame (legend);
  MwRect bounds = { 0, 0, frame.rows, frame.cols };
  MwSheet *sheet;

  for (guint i = 0; i < values->len; i++) {
    const MwList *list = NULL;

    if (mw_lists_is_ground (legend, values->pdata[i]) &&
        !mw_lists_choose (reading, values->pdata[i], reading->chosen_level, &list, error))
      return FALSE;
    if (list == NULL)
      continue;
    if (mw_rect_is_empty (frame))
      measure (list, &bounds);
    /* A game may list its gate among the walls as well. */
    g_ptr_array_insert (lists, is_wall (legend, list->value) ? 0 : -1, (gpointer) list);
  }
  if (MAX (bounds.rows, bounds.cols) > LONGEST_SIDE)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("the lists reach beyond the limit of %d cells a side; if they count in "
                       "pixels, add those of a cell, as in xy/32"),
                    LONGEST_SIDE);
  if (!mw_reading_check_size (reading, 0, bounds.rows, bounds.cols, error))
    return FALSE;
  sheet = mw_lists_draw (reading, lists, bounds, error);
  if (sheet == NULL || !mw_meaning_take_sheet (reading, sheet, error))
    return FALSE;
  return !mw_rect_is_empty (frame) || !has_open_end (reading->level) ||
         mw_reading_fail (reading, 0, error,
                          _ ("no border shows where the level ends; give its rows and columns, as "
                             "in %s:0..%d:0..%d"),
                          ((MwList *) lists->pdata[0])->value, bounds.rows - 1, bounds.cols - 1);
}

/* A project's legend is also for those of its files that have grids. */
gboolean
mw_lists_recognise (const MwReading *reading)
{
  g_autoptr (GPtrArray) values = list_wall_values (reading->settings.legend);
  g_autoptr (GPtrArray) lists = NULL;
  int line;

  if (reading->source.text == NULL || values->len == 0)
    return FALSE;
  if (mw_legend_find (reading->options.legend, values->pdata[0], NULL))
    return TRUE;
  lists = mw_lists_find (reading->source.text, values->pdata[0], &line, NULL);
  return lists == NULL || lists->len > 0;
}

gboolean
mw_lists_read (MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) no_grids = g_ptr_array_new ();

  reading->is_in_program = !mw_source_has_extension (&reading->source, "json");
  return (reading->source.contents != NULL || find_levels (reading, error)) &&
         mw_reading_choose_level (reading, error) && read_ground (reading, error) &&
         mw_overlays_read (reading, reading->chosen_level, no_grids, NULL, error);
}
