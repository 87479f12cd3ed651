#include "solve/tours/stop-table.h"

#include "solve/tours/stop-order.h"

typedef struct {
  const MwLevel *level;
  int n_stops;
  int *distances;
  /* The number of each stop but the start. The grid spares most visits the lookup. */
  GHashTable *numbers;
  MwGrid *cells;
} Table;

static gpointer
hash_place (const MwLevel *level, MwPlace place)
{
  return GSIZE_TO_POINTER (((gsize) place.cell.row * level->cols + place.cell.col) * MW_N_KEY_SETS +
                           place.keys);
}

/* Runs a search that has begun at stop @from, until it has found the stops from @first on. */
static void
measure_row (Table *self, MwSearch *search, int from, int first)
{
  MwCell end = self->level->details.end;
  int *row = self->distances + (gsize) from * self->n_stops;
  int last = self->n_stops - 1;
  MwPlace place;

  row[last] = mw_cell_is_set (end) ? MW_STOP_TOO_FAR : 0;
  for (int missing = last - first + mw_cell_is_set (end);
       missing > 0 && mw_search_visit (search, &place);) {
    int to =
        mw_grid_get (self->cells, place.cell)
            ? GPOINTER_TO_INT (g_hash_table_lookup (self->numbers, hash_place (self->level, place)))
            : 0;

    if (to >= first) {
      row[to] = mw_search_get_distance (search);
      missing--;
    }
    if (mw_cell_equal (place.cell, end) && row[last] == MW_STOP_TOO_FAR) {
      row[last] = mw_search_get_distance (search);
      missing--;
    }
  }
}

int *
mw_stop_table_measure (const MwLevel *level, MwSearch *search, const GArray *stops,
                       gboolean is_symmetric, GCancellable *cancellable)
{
  int count = (int) stops->len + 1;
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (MwGrid) cells = mw_grid_new (level->rows, level->cols);
  Table self = { level, count, g_new0 (int, (gsize) count *count), numbers, cells };

  for (int i = 0; i < count * count; i++)
    self.distances[i] = i % count == i / count ? 0 : MW_STOP_TOO_FAR;
  for (int stop = 1; stop < count - 1; stop++) {
    MwPlace place = g_array_index (stops, MwPlace, stop);

    g_hash_table_insert (numbers, hash_place (level, place), GINT_TO_POINTER (stop));
    mw_grid_set (cells, place.cell, TRUE);
  }

  for (int from = 0; from < count - 1 && !g_cancellable_is_cancelled (cancellable); from++) {
    mw_search_begin_at (search, g_array_index (stops, MwPlace, from), NULL);
    measure_row (&self, search, from, is_symmetric ? from + 1 : 1);
    for (int to = from + 1; is_symmetric && to < count; to++)
      self.distances[to * count + from] = self.distances[from * count + to];
  }
  return self.distances;
}
