#include "left-out-bot.h"

#include "solve/chase/chase.h"

/* It notices ghosts within so many steps, in this share of its looks. */
#define SCENT_STEPS 8
#define ATTENTION_PERCENT 50
/* What a ghost on the next cell weighs, in steps towards a treat. */
#define FEAR 40.0
#define MOST_TICKS 4000

typedef struct {
  MwChase *chase;
  MwRandom random;
  int *steps;
  int *queue;
} Nose;

/* Lower is better: the steps to the nearest treat that way, and the fear of each ghost there. */
static double
sniff (Nose *self, int first, guint noticed)
{
  const MwChase *chase = self->chase;
  int to_treat = -1;
  double fear = 0;
  int length = 2;

  self->queue[0] = chase->player;
  self->queue[1] = first;
  self->steps[chase->player] = self->steps[first] = 1;
  for (int head = 1;
       head < length && (to_treat < 0 || self->steps[self->queue[head]] <= SCENT_STEPS); head++) {
    int spot = self->queue[head];
    int steps = self->steps[spot];

    to_treat = to_treat < 0 && (chase->flags[spot] & MW_SPOT_TREAT) ? steps : to_treat;
    for (int i = 0; i < chase->n_ghosts && steps <= SCENT_STEPS; i++)
      if (chase->ghosts[i].trail[0] == spot && (noticed >> i % 32 & 1) &&
          (chase->ghosts[i].state == MW_GHOST_DANGEROUS ||
           (chase->ghosts[i].state == MW_GHOST_FRIGHTENED && chase->fright_left < steps)))
        fear += FEAR * (SCENT_STEPS + 1 - steps) / steps;
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_arena_step_player (chase->arena, spot, direction, chase->keys);

      if (next == MW_NO_SPOT || self->steps[next] > 0)
        continue;
      self->steps[next] = steps + 1;
      self->queue[length++] = next;
    }
  }
  for (int i = 0; i < length; i++)
    self->steps[self->queue[i]] = 0;
  return (to_treat >= 0 ? to_treat : 2 * FEAR) + fear;
}

static MwDirection
choose (Nose *self)
{
  const MwChase *chase = self->chase;
  MwDirection best = MW_NO_DIRECTION;
  double lowest = G_MAXDOUBLE;
  guint noticed = 0;

  for (int i = 0; i < MIN (chase->n_ghosts, 32); i++)
    noticed |= (guint) (mw_random_below (&self->random, 100) < ATTENTION_PERCENT) << i;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int next = mw_arena_step_player (chase->arena, chase->player, direction, chase->keys);
    /* It would rather keep going, and chance settles a near tie. */
    double cost = next == MW_NO_SPOT
                      ? G_MAXDOUBLE
                      : sniff (self, next, noticed) + mw_random_below (&self->random, 150) / 100.0 +
                            (mw_direction_opposite (direction) == chase->facing ? 2 : 0);

    best = cost < lowest ? direction : best;
    lowest = MIN (lowest, cost);
  }
  return best;
}

double
left_out_bot_measure (const MwLevel *level, const MwGameOptions *options, int n_games)
{
  g_autoptr (MwArena) arena = mw_arena_new (level);
  g_autoptr (MwChase) chase = mw_chase_new (arena, options, 0);
  g_autofree int *steps = g_new0 (int, arena->n_spots);
  g_autofree int *queue = g_new (int, arena->n_spots + 1);
  Nose self = { chase, { 1 }, steps, queue };
  int n_lost = 0;

  for (int game = 0; game < n_games; game++) {
    mw_chase_restart (chase, mw_random_next (&self.random));
    while (chase->state == MW_CHASE_RUNNING && chase->ticks < MOST_TICKS)
      mw_chase_tick (chase, choose (&self));
    n_lost += chase->state != MW_CHASE_WON;
  }
  return 100.0 * n_lost / n_games;
}
