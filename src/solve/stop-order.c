#include "solve/stop-order.h"

#define LONGEST_MOVED_RUN 3

typedef struct {
  const int *distances;
  int n_stops;
  int *order;
} Path;

/* Between two positions on the path. */
static inline int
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

static void
order_by_nearest (Path *path)
{
  for (int i = 0; i < path->n_stops; i++)
    path->order[i] = i;
  for (int i = 1; i < path->n_stops - 1; i++) {
    int nearest = i;

    for (int j = i + 1; j < path->n_stops - 1; j++)
      if (gap (path, i - 1, j) < gap (path, i - 1, nearest))
        nearest = j;
    reverse (path, i, nearest);
  }
}

static gboolean
try_reversals (Path *path, int first)
{
  gboolean improved = FALSE;

  for (int last = first + 1; last < path->n_stops - 1; last++) {
    if (gap (path, first - 1, last) + gap (path, first, last + 1) <
        gap (path, first - 1, first) + gap (path, last, last + 1)) {
      reverse (path, first, last);
      improved = TRUE;
    }
  }
  return improved;
}

static gboolean
try_moving (Path *path, int first, int last)
{
  int saved =
      gap (path, first - 1, first) + gap (path, last, last + 1) - gap (path, first - 1, last + 1);

  for (int after = 0; saved > 0 && after < path->n_stops - 1; after++) {
    int forwards = gap (path, first, after) + gap (path, last, after + 1);
    int backwards = gap (path, last, after) + gap (path, first, after + 1);

    if ((after >= first - 1 && after <= last) ||
        MIN (forwards, backwards) - gap (path, after, after + 1) >= saved)
      continue;
    /* Reversing two neighbouring runs, and then both as one, swaps them. */
    if (forwards <= backwards)
      reverse (path, first, last);
    reverse (path, after > last ? last + 1 : after + 1, after > last ? after : first - 1);
    reverse (path, MIN (first, after + 1), MAX (last, after));
    return TRUE;
  }
  return FALSE;
}

void
mw_stop_order_shortest (const int *distances, int n_stops, int *order)
{
  int n = n_stops - 2;
  guint all = (1U << n) - 1;
  /* For each set of inner stops and each member, the shortest path over the set that ends there. */
  g_autofree guint32 *best = g_new (guint32, (gsize) (all + 1) * n);

  for (guint set = 1; set <= all; set++) {
    for (guint members = set; members != 0; members &= members - 1) {
      int last = __builtin_ctz (members);
      guint rest = set & ~(1U << last);
      const int *from_last = distances + (gsize) (last + 1) * n_stops;
      gint64 length = rest == 0 ? from_last[0] : G_MAXINT64;

      for (guint others = rest; others != 0; others &= others - 1) {
        int before = __builtin_ctz (others);

        length = MIN (length, (gint64) best[rest * n + before] + from_last[before + 1]);
      }
      best[set * n + last] = length;
    }
  }
  order[0] = 0;
  order[n + 1] = n + 1;
  for (int position = n; position > 0; all &= ~(1U << (order[position--] - 1))) {
    gint64 shortest = G_MAXINT64;

    for (int last = 0; last < n; last++) {
      gint64 length = all >> last & 1 ? (gint64) best[all * n + last] +
                                            distances[(last + 1) * n_stops + order[position + 1]]
                                      : G_MAXINT64;

      order[position] = length < shortest ? last + 1 : order[position];
      shortest = MIN (shortest, length);
    }
  }
}

void
mw_stop_order_short (const int *distances, int n_stops, int *order, GCancellable *cancellable)
{
  Path path = { distances, n_stops, order };
  gboolean improved = TRUE;

  order_by_nearest (&path);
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
      to_tree[stop] = MIN (to_tree[stop], distances[added * n_stops + stop]);
      if (to_tree[stop] >= 0 && (nearest < 0 || to_tree[stop] < to_tree[nearest]))
        nearest = stop;
    }
    added = MAX (nearest, 0);
    length += to_tree[added];
  }
  return length;
}
