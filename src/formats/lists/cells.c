#include "formats/lists/cells.h"

#include <glib/gi18n.h>

#include "formats/lists/finding.h"
#include "formats/text/quoting.h"

/* On average, over a level. It bounds the time that a few large rectangles can take. */
#define MOST_LAYERS 64

gboolean
mw_lists_is_ground (const MwLegend *legend, const char *value)
{
  MwMeaning meaning = { MW_FLOOR };

  mw_legend_find (legend, value, &meaning);
  return meaning.kind == MW_WALL || (meaning.kind == MW_FLOOR && meaning.pin == NULL);
}

MwRect
mw_lists_get_frame (const MwLegend *legend)
{
  g_autoptr (GPtrArray) values = mw_lists_list_values (legend);
  MwListNotation notation = { 0 };

  for (guint i = 0; i < values->len && mw_rect_is_empty (notation.frame); i++)
    mw_list_notation_parse (values->pdata[i], &notation, NULL);
  return notation.frame;
}

gboolean
mw_lists_gather (MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) values = mw_lists_list_values (reading->settings.legend);
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  MwRect frame = mw_lists_get_frame (reading->settings.legend);

  for (guint i = 0; i < values->len; i++) {
    GPtrArray *lists =
        mw_lists_find (reading->source.text, values->pdata[i], &reading->error_line, error);

    if (lists == NULL) {
      g_clear_pointer (&reading->source.contents, mw_contents_unref);
      return FALSE;
    }
    g_hash_table_insert (reading->source.contents->lists, values->pdata[i], lists);
    for (guint n = 0; n < lists->len; n++) {
      MwList *list = lists->pdata[n];

      list->origin = MW_CELL (frame.row, frame.col);
      /* It would be written twice. */
      if (!g_hash_table_add (named, (gpointer) list->text.text)) {
        g_autofree char *name = mw_span_dup (list->name);

        g_clear_pointer (&reading->source.contents, mw_contents_unref);
        mw_text_fail (error, _ ("%s has two meanings"), name);
        return FALSE;
      }
    }
  }
  return TRUE;
}

gboolean
mw_lists_gather_beside_grid (MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) values = mw_lists_list_values (reading->settings.legend);

  if (!mw_lists_gather (reading, error))
    return FALSE;
  for (guint i = 0; i < values->len; i++) {
    const GPtrArray *lists = mw_lists_get_all (reading, values->pdata[i]);

    if (lists->len > 0 && mw_lists_is_ground (reading->settings.legend, values->pdata[i])) {
      mw_reading_fail (reading, ((MwList *) lists->pdata[0])->name.line, error,
                       _ ("beside a grid, %s can hold only treats, pins, the start or the end"),
                       (char *) values->pdata[i]);
      g_clear_pointer (&reading->source.contents, mw_contents_unref);
      return FALSE;
    }
  }
  return TRUE;
}

const GPtrArray *
mw_lists_get_all (const MwReading *reading, const char *value)
{
  return g_hash_table_lookup (reading->source.contents->lists, value);
}

gboolean
mw_lists_choose (MwReading *reading, const char *value, guint nth, const MwList **list,
                 GError **error)
{
  const GPtrArray *lists = mw_lists_get_all (reading, value);
  guint count = lists != NULL ? lists->len : 0;
  guint n_levels = reading->source.contents->names->len;

  *list = nth < count ? lists->pdata[nth] : NULL;
  if (count > 1 && count != n_levels)
    return mw_reading_fail (reading, ((MwList *) lists->pdata[1])->name.line, error,
                            _ ("the lists for %s do not pair up with the levels: %u against %u"),
                            value, count, n_levels);
  if (*list == NULL)
    mw_reading_note (reading, _ ("this level has no list for %s"), value);
  return TRUE;
}

MwSheet *
mw_lists_draw (MwReading *reading, GPtrArray *lists, MwRect bounds, GError **error)
{
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  gint64 budget = MOST_LAYERS * (gint64) bounds.rows * bounds.cols;

  sheet->lists = g_ptr_array_ref (lists);
  mw_sheet_add_blank_rows (sheet, bounds.rows, bounds.cols);
  for (guint n = 0; n < lists->len; n++) {
    const MwList *list = lists->pdata[n];
    guint8 symbol = mw_sheet_intern (sheet, (MwSpan){ list->value, (int) strlen (list->value), 0 });
    int n_outside = 0;

    for (guint i = 0; i < list->entries->len && budget >= 0; i++) {
      MwRect area = mw_rect_intersect (mw_list_get_area (list, i), bounds);

      n_outside += mw_rect_is_empty (area);
      budget -= (gint64) area.rows * area.cols - 1;
      for (int row = area.row; row < area.row + area.rows; row++)
        memset (mw_sheet_row (sheet, row)->cells + area.col, symbol, area.cols);
    }
    if (budget < 0) {
      mw_reading_fail (reading, list->name.line, error,
                       _ ("the rectangles cover the level more than %d times"), MOST_LAYERS);
      return NULL;
    }
    if (n_outside > 0)
      mw_reading_note (reading,
                       ngettext ("%d entry of %s is on no cell of the level",
                                 "%d entries of %s are on no cell of the level", n_outside),
                       n_outside, list->value);
  }
  return g_steal_pointer (&sheet);
}
