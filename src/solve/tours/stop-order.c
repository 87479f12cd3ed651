#include "solve/tours/stop-order.h"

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
  int saved =
      gap (path, first - 1, first) + gap (path, last, last + 1) - gap (path, first - 1, last + 1);

  for (int after = 0; saved > 0 && after < path->n_stops - 1; after++) {
    int forwards = gap (path, first, after) + gap (path, last, after + 1);
    int backwards = gap (path, last, after) + gap (path, first, after + 1);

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

/* The way back along a run is summed as the run grows. */
static gboolean
try_directed_reversal (Path *path, int first)
{
  gint64 extra = 0;

  for (int last = first + 1;
       last < path->n_stops - 1 && gap (path, last, last - 1) < MW_STOP_TOO_FAR; last++) {
    extra += gap (path, last, last - 1) - gap (path, last - 1, last);
    if (MAX (gap (path, first - 1, last), gap (path, first, last + 1)) < MW_STOP_TOO_FAR &&
        extra + gap (path, first - 1, last) + gap (path, first, last + 1) <
            (gint64) gap (path, first - 1, first) + gap (path, last, last + 1)) {
      reverse (path, first, last);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
try_directed_move (Path *path, int first, int last)
{
  gint64 saved = (gint64) gap (path, first - 1, first) + gap (path, last, last + 1) -
                 gap (path, first - 1, last + 1);

  for (int after = 0; saved > 0 && after < path->n_stops - 1; after++) {
    if ((after >= first - 1 && after <= last) || (gint64) gap (path, after, first) +
                                                         gap (path, last, after + 1) -
                                                         gap (path, after, after + 1) >=
                                                     saved)
      continue;
    reverse (path, first, last);
    move_run (path, first, last, after);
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

void
mw_stop_order_shortest_by_group (const int *distances, int n_stops, const int *groups, int n_groups,
                                 int *order)
{
  guint all = (1U << n_groups) - 1;
  /* For each set of groups that has been called at and each stop, the shortest way to finish. */
  g_autofree int *rest = g_new (int, (gsize) (all + 1) * n_stops);

  for (gint64 set = all; set >= 0; set--) {
    for (int from = set != 0; from < (set != 0 ? n_stops - 1 : 1); from++) {
      const int *row = distances + (gsize) from * n_stops;
      int best = set == all ? row[n_stops - 1] : MW_STOP_TOO_FAR;

      for (int to = 1; to < n_stops - 1 && (set == 0 || (set >> groups[from] & 1)); to++)
        if (!(set >> groups[to] & 1))
          best = MIN (best, row[to] + rest[(set | 1 << groups[to]) * n_stops + to]);
      rest[set * n_stops + from] = best;
    }
  }
  order[0] = 0;
  for (guint set = 0, position = 0; set != all; set |= 1U << groups[order[++position]]) {
    int from = order[position];

    for (int to = n_stops - 2; to >= 1; to--)
      if (!(set >> groups[to] & 1) &&
          distances[from * n_stops + to] + rest[(set | 1U << groups[to]) * n_stops + to] ==
              rest[set * n_stops + from])
        order[position + 1] = to;
  }
}

void
mw_stop_order_improve_directed (const int *distances, int n_stops, int *order,
                                GCancellable *cancellable)
{
  Path path = { distances, n_stops, order };

  for (int i = 0; i < n_stops; i++)
    order[i] = i;
  for (gboolean improved = TRUE; improved && !g_cancellable_is_cancelled (cancellable);) {
    improved = FALSE;
    for (int first = 1; first < n_stops - 1; first++) {
      improved |= try_directed_reversal (&path, first);
      for (int last = first; last < MIN (first + LONGEST_MOVED_RUN, n_stops - 1); last++)
        improved |= try_directed_move (&path, first, last);
    }
  }
}
