#include "solve/ordering.h"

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

gint64
mw_ordering_shortest (const int *distances, int n_stops)
{
  int n = n_stops - 2;
  guint all = (1U << n) - 1;
  /* For each set of inner stops and each member, the shortest path over the set that ends there. */
  g_autofree guint32 *best = g_new (guint32, (gsize) (all + 1) * n);
  gint64 shortest = G_MAXINT64;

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
      if (set == all)
        shortest = MIN (shortest, length + from_last[n_stops - 1]);
    }
  }
  return shortest;
}

gint64
mw_ordering_short (const int *distances, int n_stops, GCancellable *cancellable)
{
  g_autofree int *order = g_new0 (int, n_stops);
  Path path = { distances, n_stops, order };
  gboolean improved = TRUE;
  gint64 length = 0;

  order_by_nearest (&path);
  while (improved && !g_cancellable_is_cancelled (cancellable)) {
    improved = FALSE;
    for (int first = 1; first < n_stops - 1; first++) {
      improved |= try_reversals (&path, first);
      for (int last = first; last < MIN (first + LONGEST_MOVED_RUN, n_stops - 1); last++)
        improved |= try_moving (&path, first, last);
    }
  }
  for (int i = 1; i < n_stops; i++)
    length += gap (&path, i - 1, i);
  return length;
}
