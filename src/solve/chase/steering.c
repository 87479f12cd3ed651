#include "solve/chase/steering.h"

/* In cells. */
#define AMBUSH_DISTANCE 4
#define PIVOT_DISTANCE 2
#define SHY_DISTANCE 8

/* The ghosts take these in turn. */
enum {
  FOLLOWER,
  AMBUSHER,
  FLANKER,
  SHY,
  N_ROLES
};

/* Among equally good ways, the first. */
static const MwDirection preference[] = { MW_UP, MW_LEFT, MW_DOWN, MW_RIGHT };

static gint64
square_distance (MwCell a, MwCell b)
{
  return (gint64) (a.row - b.row) * (a.row - b.row) + (gint64) (a.col - b.col) * (a.col - b.col);
}

static MwCell
look_ahead (const MwChase *chase, int distance)
{
  MwCell cell = chase->arena->spots[chase->player].cell;

  while (distance-- > 0)
    cell = mw_cell_step (cell, chase->facing);
  return cell;
}

/* A bit for each way that it may choose. It turns back, or into the pen, only if there is no other.
 */
static guint
list_ways (const MwChase *chase, const MwGhost *ghost)
{
  const int *next = chase->arena->spots[ghost->trail[0]].next[MW_GHOST];
  guint back =
      ghost->facings[0] != MW_NO_DIRECTION ? 1U << mw_direction_opposite (ghost->facings[0]) : 0;
  guint ways = 0;
  guint outside = 0;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    if (next[direction] == MW_NO_SPOT)
      continue;
    ways |= 1 << direction;
    outside |= !(chase->flags[next[direction]] & ~chase->flags[chase->player] & MW_SPOT_PEN)
               << direction;
  }
  if (ghost->must_turn_back && ((outside != 0 ? outside : ways) & back))
    return back;
  return outside & ~back ? outside & ~back : ways & ~back ? ways & ~back : ways;
}

static MwDirection
head_for (const MwArena *arena, int from, guint ways, MwCell target)
{
  MwDirection best = MW_NO_DIRECTION;
  gint64 nearest = G_MAXINT64;

  for (int i = 0; i < MW_N_DIRECTIONS; i++) {
    gint64 distance =
        ways & 1 << preference[i]
            ? square_distance (arena->spots[arena->spots[from].next[MW_GHOST][preference[i]]].cell,
                               target)
            : G_MAXINT64;

    best = distance < nearest ? preference[i] : best;
    nearest = MIN (nearest, distance);
  }
  return best;
}

/* A search outwards, in which each entry carries the way that it began with. */
static MwDirection
hunt (MwChase *chase, int from, guint ways)
{
  const MwSpot *spots = chase->arena->spots;
  int length = 1;

  chase->queue[0] = from * MW_N_DIRECTIONS;
  chase->marks[from] = ++chase->mark;
  for (int head = 0; head < length; head++, chase->work++) {
    for (int i = 0; i < MW_N_DIRECTIONS; i++) {
      int next = spots[chase->queue[head] / MW_N_DIRECTIONS].next[MW_GHOST][preference[i]];
      MwDirection first =
          head == 0 ? preference[i] : (MwDirection) (chase->queue[head] % MW_N_DIRECTIONS);

      if (next == MW_NO_SPOT || chase->marks[next] == chase->mark || !(ways & 1 << first))
        continue;
      if (next == chase->player)
        return first;
      chase->marks[next] = chase->mark;
      chase->queue[length++] = next * MW_N_DIRECTIONS + (int) first;
    }
  }
  return mw_random_bit (&chase->random, ways);
}

/* Down the distances to a home, or out of the pen. */
static MwDirection
descend (const MwArena *arena, int from, gboolean is_homewards)
{
  for (int i = 0; i < MW_N_DIRECTIONS; i++) {
    const MwSpot *here = &arena->spots[from];
    int next = here->next[MW_GHOST][preference[i]];

    if (next != MW_NO_SPOT &&
        (is_homewards ? arena->spots[next].to_home == here->to_home - 1
                      : arena->spots[next].to_outside == here->to_outside - 1))
      return preference[i];
  }
  return MW_NO_DIRECTION;
}

MwCell
mw_steering_get_target (const MwChase *chase, const MwGhost *ghost)
{
  const MwArena *arena = chase->arena;
  int role = (int) (ghost - chase->ghosts) % N_ROLES;
  MwCell player = arena->spots[chase->player].cell;
  MwCell first = arena->spots[chase->ghosts[0].trail[0]].cell;
  MwCell pivot = look_ahead (chase, PIVOT_DISTANCE);

  if (mw_chase_is_scattering (chase) ||
      (role == SHY && square_distance (arena->spots[ghost->trail[0]].cell, player) <=
                          (gint64) SHY_DISTANCE * SHY_DISTANCE))
    return MW_CELL (role < FLANKER ? -1 : arena->level->rows, role % 2 ? -1 : arena->level->cols);
  if (role == FLANKER)
    return MW_CELL (2 * pivot.row - first.row, 2 * pivot.col - first.col);
  return role == AMBUSHER ? look_ahead (chase, AMBUSH_DISTANCE) : player;
}

MwDirection
mw_steering_choose (MwChase *chase, const MwGhost *ghost)
{
  int from = ghost->trail[0];
  guint ways;

  if (ghost->state == MW_GHOST_EATEN ||
      (chase->arena->spots[from].to_outside > 0 && !(chase->flags[chase->player] & MW_SPOT_PEN)))
    return descend (chase->arena, from, ghost->state == MW_GHOST_EATEN);
  ways = list_ways (chase, ghost);
  if ((ways & (ways - 1)) == 0)
    return ways != 0 ? __builtin_ctz (ways) : MW_NO_DIRECTION;
  if (ghost->state == MW_GHOST_FRIGHTENED || chase->style == MW_GHOSTS_RANDOM)
    return mw_random_bit (&chase->random, ways);
  return chase->style == MW_GHOSTS_HUNTING
             ? hunt (chase, from, ways)
             : head_for (chase->arena, from, ways, mw_steering_get_target (chase, ghost));
}
