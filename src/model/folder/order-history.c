#include "model/folder/order-history.h"

typedef struct {
  /* From a path to its place, from 1, on the other side of the step. */
  GHashTable *places;
  gint64 time;
} Step;

struct MwOrderHistory {
  GArray *steps;
  guint n_done;
};

static void
step_clear (gpointer step)
{
  g_hash_table_unref (((Step *) step)->places);
}

static GHashTable *
index_places (const GPtrArray *paths)
{
  GHashTable *places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < paths->len; i++)
    g_hash_table_insert (places, g_strdup (paths->pdata[i]), GUINT_TO_POINTER (i + 1));
  return places;
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer places)
{
  /* A path without a place wraps round to the end. */
  guint first = GPOINTER_TO_UINT (g_hash_table_lookup (places, *(char *const *) a)) - 1;
  guint second = GPOINTER_TO_UINT (g_hash_table_lookup (places, *(char *const *) b)) - 1;

  return (first > second) - (first < second);
}

MwOrderHistory *
mw_order_history_new (void)
{
  MwOrderHistory *self = g_new0 (MwOrderHistory, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
  return self;
}

void
mw_order_history_free (MwOrderHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

void
mw_order_history_push (MwOrderHistory *self, GPtrArray *paths)
{
  g_array_set_size (self->steps, self->n_done++);
  g_array_append_vals (self->steps, &(Step){ index_places (paths), g_get_monotonic_time () }, 1);
}

void
mw_order_history_rename (MwOrderHistory *self, const char *path, const char *new_path)
{
  for (guint i = 0; i < self->steps->len; i++) {
    GHashTable *places = g_array_index (self->steps, Step, i).places;

    g_hash_table_insert (places, g_strdup (new_path), g_hash_table_lookup (places, path));
  }
}

gint64
mw_order_history_get_time (const MwOrderHistory *self, gboolean is_undo)
{
  guint index = self->n_done - is_undo;

  return index < self->steps->len ? g_array_index (self->steps, Step, index).time : 0;
}

void
mw_order_history_step (MwOrderHistory *self, gboolean is_undo, GPtrArray *paths)
{
  Step *step = &g_array_index (self->steps, Step, is_undo ? --self->n_done : self->n_done++);
  g_autoptr (GHashTable) places = step->places;

  step->places = index_places (paths);
  g_ptr_array_sort_with_data (paths, compare_places, places);
}
