#include "solve/chase/sight.h"

/* As on the screen, through walls. */
static int
measure_distance (const MwChase *chase, int spot)
{
  const MwLevel *level = chase->arena->level;
  MwCell a = chase->arena->spots[spot].cell;
  MwCell b = chase->arena->spots[chase->player].cell;
  int down = ABS (a.row - b.row);
  int across = ABS (a.col - b.col);

  down = level->details.wrap & MW_WRAP_TOP_BOTTOM ? MIN (down, level->rows - down) : down;
  across = level->details.wrap & MW_WRAP_LEFT_RIGHT ? MIN (across, level->cols - across) : across;
  return down + across;
}

/* Whether the two cannot meet within the horizon, even if they run at each other. */
static gboolean
is_far (const MwChase *chase, int distance)
{
  return (distance - MW_HORIZON) * MW_WHOLE_STEP > MW_HORIZON * chase->ghost_speed &&
         chase->arena->level->details.fixtures->n_pairs == 0;
}

static int
count_harmless_ticks (const MwChase *chase, const MwGhost *ghost)
{
  if (ghost->state == MW_GHOST_EATEN)
    return ghost->waiting > 0 ? ghost->waiting : G_MAXINT;
  return ghost->state == MW_GHOST_FRIGHTENED ? chase->fright_left : 0;
}

static MwGhost *
recall (const MwSight *self, const MwChase *chase, int tick)
{
  return self->memory + (gsize) (tick % (self->delay + 1)) * chase->n_ghosts;
}

MwSight
mw_sight_new (const MwChase *chase, double reaction_seconds, int most_minded)
{
  int delay = mw_chase_count_ticks (chase, reaction_seconds);

  return (MwSight){ delay,
                    most_minded,
                    g_new (MwGhost, (gsize) (delay + 1) * chase->n_ghosts + 1),
                    0,
                    g_new (const MwGhost *, most_minded + 1),
                    g_new (int, most_minded + 1) };
}

void
mw_sight_clear (MwSight *self)
{
  g_free (self->memory);
  g_free (self->minded);
  g_free (self->distances);
}

void
mw_sight_look (MwSight *self, const MwChase *chase)
{
  memcpy (recall (self, chase, self->n_remembered++), chase->ghosts,
          chase->n_ghosts * sizeof (MwGhost));
}

gboolean
mw_sight_survey (MwSight *self, const MwChase *chase, MwDanger *danger)
{
  const MwGhost *seen = recall (self, chase, MAX (self->n_remembered - 1 - self->delay, 0));
  int n_minded = 0;

  for (const MwGhost *ghost = seen; ghost < seen + chase->n_ghosts; ghost++) {
    int distance = measure_distance (chase, ghost->trail[0]);
    int place = n_minded;

    if (is_far (chase, distance) || count_harmless_ticks (chase, ghost) > MW_HORIZON)
      continue;
    for (; place > 0 && self->distances[place - 1] > distance; place--) {
      self->minded[place] = self->minded[place - 1];
      self->distances[place] = self->distances[place - 1];
    }
    self->minded[place] = ghost;
    self->distances[place] = distance;
    n_minded = MIN (n_minded + 1, self->most_minded);
  }
  mw_danger_forget (danger);
  for (int i = 0; i < n_minded; i++)
    mw_danger_add_ghost (danger, chase, self->minded[i],
                         count_harmless_ticks (chase, self->minded[i]));
  return n_minded > 0;
}
