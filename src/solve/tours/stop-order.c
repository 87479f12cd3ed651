#include "solve/tours/stop-order.h"

#define LONGEST_MOVED_RUN 3

typedef struct {
  const int *distances;
  int n_stops;
  int *order;
} Path;

/* Between two positions on the path. */
static inline gint64
gap (const Path *path, int a, int b)
{
  return path->distances[path->order[a] * path->n_stops + path->order[b]];
}

static void
reverse (Path *path, int first, int last)
{
  for (; first < last; first++, last--) {
    int stop = path->order[first];

    path->order[first] = path->order[last];
    path->order[last] = stop;
  }
}

/* What it adds to walk the step from @position to the next the other way round. */
static inline gint64
cost_of_turning (const Path *path, int position)
{
  return gap (path, position + 1, position) - gap (path, position, position + 1);
}

static gboolean
try_reversals (Path *path, int first)
{
  gboolean improved = FALSE;
  gint64 turning = 0;

  for (int last = first + 1; last < path->n_stops - 1; last++) {
    turning += cost_of_turning (path, last - 1);
    if (turning + gap (path, first - 1, last) + gap (path, first, last + 1) <
        gap (path, first - 1, first) + gap (path, last, last + 1)) {
      reverse (path, first, last);
      turning = -turning;
      improved = TRUE;
    }
  }
  return improved;
}

/* Moves a run and reverses it: reversing its neighbour, and then both as one, swaps the two. */
static void
move_run (Path *path, int first, int last, int after)
{
  reverse (path, after > last ? last + 1 : after + 1, after > last ? after : first - 1);
  reverse (path, MIN (first, after + 1), MAX (last, after));
}

static gboolean
try_moving (Path *path, int first, int last)
{
  gint64 saved =
      gap (path, first - 1, first) + gap (path, last, last + 1) - gap (path, first - 1, last + 1);
  gint64 turning = 0;

  for (int position = first; position < last; position++)
    turning += cost_of_turning (path, position);
  for (int after = 0; saved > 0 && after < path->n_stops - 1; after++) {
    gint64 forwards = gap (path, after, first) + gap (path, last, after + 1);
    gint64 backwards = gap (path, after, last) + turning + gap (path, first, after + 1);

    if ((after >= first - 1 && after <= last) ||
        MIN (forwards, backwards) - gap (path, after, after + 1) >= saved)
      continue;
    if (forwards <= backwards)
      reverse (path, first, last);
    move_run (path, first, last, after);
    return TRUE;
  }
  return FALSE;
}

/* For the groups in @set having been called at: the fewest steps to finish by way of each stop. */
static void
list_onward (const int *rest, int n_stops, const guint *bits, guint set, int *onward)
{
  for (int to = 1; to < n_stops - 1; to++)
    onward[to] = set & bits[to] ? MW_STOP_TOO_FAR : rest[(gsize) (set | bits[to]) * n_stops + to];
}

void
mw_stop_order_shortest (const int *distances, int n_stops, const int *groups, int n_groups,
                        int *order)
{
  guint all = (1U << n_groups) - 1;
  /* For each set of groups that has been called at and each stop, the fewest steps to finish. */
  g_autofree int *rest = g_new0 (int, (gsize) (all + 1) * n_stops);
  g_autofree int *onward = g_new0 (int, n_stops);
  g_autofree guint *bits = g_new0 (guint, n_stops);

  for (int stop = 1; stop < n_stops - 1; stop++)
    bits[stop] = 1U << (groups != NULL ? groups[stop] : stop - 1);

  for (guint set = all; set > 0; set--) {
    list_onward (rest, n_stops, bits, set, onward);
    for (int from = 1; from < n_stops - 1; from++) {
      const int *row = distances + (gsize) from * n_stops;
      int best = set == all ? row[n_stops - 1] : MW_STOP_TOO_FAR;

      for (int to = 1; to < n_stops - 1 && (set & bits[from]); to++)
        best = MIN (best, row[to] + onward[to]);
      rest[(gsize) set * n_stops + from] = best;
    }
  }

  order[0] = 0;
  for (guint set = 0; set != all; set |= bits[*++order]) {
    const int *row = distances + (gsize) order[0] * n_stops;
    int best = G_MAXINT;

    list_onward (rest, n_stops, bits, set, onward);
    for (int to = 1; to < n_stops - 1; to++) {
      if (!(set & bits[to]) && row[to] + onward[to] < best) {
        best = row[to] + onward[to];
        order[1] = to;
      }
    }
  }
}

void
mw_stop_order_by_nearest (const int *distances, int n_stops, int *order)
{
  Path path = { distances, n_stops, order };

  for (int i = 0; i < n_stops; i++)
    order[i] = i;
  for (int i = 1; i < n_stops - 1; i++) {
    int nearest = i;

    for (int j = i + 1; j < n_stops - 1; j++)
      if (gap (&path, i - 1, j) < gap (&path, i - 1, nearest))
        nearest = j;
    reverse (&path, i, nearest);
  }
}

void
mw_stop_order_improve (const int *distances, int n_stops, int *order, GCancellable *cancellable)
{
  Path path = { distances, n_stops, order };
  gboolean improved = TRUE;

  while (improved && !g_cancellable_is_cancelled (cancellable)) {
    improved = FALSE;
    for (int first = 1; first < n_stops - 1; first++) {
      improved |= try_reversals (&path, first);
      for (int last = first; last < MIN (first + LONGEST_MOVED_RUN, n_stops - 1); last++)
        improved |= try_moving (&path, first, last);
    }
  }
}

gint64
mw_stop_order_bound (const int *distances, int n_stops, gboolean with_last)
{
  /* Prim's algorithm. A stop that is in the tree has a negative distance to it. */
  g_autofree int *to_tree = g_memdup2 (distances, sizeof (int) * n_stops);
  int count = n_stops - !with_last;
  gint64 length = 0;

  for (int added = 0, i = 1; i < count; i++) {
    int nearest = -1;

    to_tree[added] = -1;
    for (int stop = 0; stop < count; stop++) {
      to_tree[stop] = MIN (to_tree[stop], MIN (distances[added * n_stops + stop],
                                               distances[stop * n_stops + added]));
      if (to_tree[stop] >= 0 && (nearest < 0 || to_tree[stop] < to_tree[nearest]))
        nearest = stop;
    }
    added = MAX (nearest, 0);
    length += to_tree[added];
  }
  return length;
}
