/* A walk is a set of edges, some of them twice, and as long as they hang together, there are very
 * many orders in which one can cross each exactly once. All are as short as the walk, and the
 * search needs only one that the ghosts allow. So each game remembers the edges that it has left:
 *
 * - Crossing one uses it up.
 * - Crossing any other edge adds that one, since the way back has to be paid for.
 * - Using one up may cut others off. If those have treats, the player must return for them, so the
 *   edge is counted twice instead. If they have none, they are dropped.
 */
#include "solve/record/guide.h"

typedef struct {
  MwGuide guide;
  const MwArena *arena;
  int *queue;
  guint *marks;
  guint mark;
} EdgeGuide;

/* Each spot owns the edges to its right and below it. */
static inline int
get_edge (int from, MwDirection direction, int to)
{
  return 2 * (direction == MW_RIGHT || direction == MW_DOWN ? from : to) +
         (direction == MW_UP || direction == MW_DOWN);
}

/* Lists in the queue what hangs on the spot that the player has left, but for the @crossed edge.
 * Returns how many spots, or 0 if the player is among them. */
static int
list_cut_off (EdgeGuide *self, MwChase *chase, const guint8 *counts, int crossed)
{
  int length = 1;

  self->queue[0] = chase->player_before;
  self->marks[chase->player_before] = ++self->mark;
  for (int head = 0; head < length; head++, chase->work++) {
    int spot = self->queue[head];

    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = self->arena->spots[spot].next[MW_PLAYER][direction];
      int edge = get_edge (spot, direction, next);

      if (next == MW_NO_SPOT || counts[edge] == 0 || edge == crossed ||
          self->marks[next] == self->mark)
        continue;
      if (next == chase->player)
        return 0;
      self->marks[next] = self->mark;
      self->queue[length++] = next;
    }
  }
  return length;
}

static int
estimate (MwGuide *guide, MwChase *chase, guint8 *counts, int before, gboolean is_kept)
{
  EdgeGuide *self = (EdgeGuide *) guide;
  int edge = get_edge (chase->player_before, chase->facing, chase->player);
  int n_dropped = 0;
  int n_cut_off;
  int change;

  if (chase->player == chase->player_before)
    return before;
  n_cut_off = counts[edge] == 1 ? list_cut_off (self, chase, counts, edge) : 0;
  change = counts[edge] == 0 ? 1 : -1;
  for (int i = 0; i < n_cut_off && change < 0; i++)
    change = chase->flags[self->queue[i]] & MW_SPOT_TREAT ? 1 : -1;
  for (int i = 0; i < 2 * n_cut_off && change < 0; i++) {
    int owned = 2 * self->queue[i / 2] + i % 2;

    if (owned == edge)
      continue;
    n_dropped += counts[owned];
    counts[owned] *= !is_kept;
  }
  counts[edge] += is_kept ? change : 0;
  return before + change - n_dropped;
}

static void
edge_guide_free (MwGuide *guide)
{
  EdgeGuide *self = (EdgeGuide *) guide;

  g_free (guide->first_memo);
  g_free (self->queue);
  g_free (self->marks);
  g_free (self);
}

MwGuide *
mw_edge_guide_new (const MwArena *arena, const GByteArray *walk)
{
  gsize n_edges = (gsize) 2 * arena->n_spots;
  EdgeGuide self = { { n_edges, g_malloc0 (n_edges), 0, estimate, edge_guide_free },
                     arena,
                     g_new (int, arena->n_spots),
                     g_new0 (guint, arena->n_spots) };
  int spot = arena->start;

  for (guint i = 0; i < walk->len; i++) {
    int next = arena->spots[spot].next[MW_PLAYER][walk->data[i]];
    guint8 *count = &self.guide.first_memo[get_edge (spot, walk->data[i], next)];
    /* An estimated walk may cross an edge three times, where once joins the same things. */
    int change = *count < 2 ? 1 : -1;

    *count += change;
    self.guide.first_estimate += change;
    spot = next;
  }
  return g_memdup2 (&self, sizeof self);
}
