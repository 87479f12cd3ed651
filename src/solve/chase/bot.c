#include "solve/chase/bot.h"

#include "solve/chase/danger.h"

#define ALL_WAYS ((1U << MW_N_DIRECTIONS) - 1)
/* A way round a ghost is looked for among this many spots. */
#define DETOUR_SPOTS 600
/* After so few steps off its plan it walks back, which saves a search of a large maze. */
#define MAX_STRAY_STEPS 4
/* A game is cut off after a minute without progress, and the time to walk everywhere so many times.
 */
#define PATIENCE_TICKS (60 * MW_TICKS_PER_SECOND)
#define PATIENCE_WALKS 4
/* In ticks: it keeps this far clear of the ghosts when it can, so that one slip is not fatal. */
#define MARGIN 2
#define CERTAIN 10000

struct MwBot {
  MwChase *chase;
  int mistakes;
  MwRandom random;
  MwDanger danger;
  /* The spots to walk, the next last. */
  int *plan;
  int n_planned;
  int n_stray;
  /* For searches. */
  int *parents;
  int *queue;
  guint *marks;
  guint mark;
};

static inline gboolean
is_goal (const MwChase *chase, int spot)
{
  return (chase->flags[spot] & MW_SPOT_TREAT) ||
         (chase->treats_left == 0 && spot == chase->arena->end);
}

static inline gboolean
has_new_key (const MwChase *chase, int spot)
{
  return (chase->arena->spots[spot].gives & ~chase->keys) != 0;
}

static void
adopt_way_to (MwBot *self, int goal)
{
  self->n_planned = self->n_stray = 0;
  for (int spot = goal; spot != self->chase->player; spot = self->parents[spot])
    self->plan[self->n_planned++] = spot;
}

/* Plans the way to the nearest goal, else to the nearest key, setting off by one of the @ways. */
static gboolean
make_plan (MwBot *self, guint ways, gboolean is_detour)
{
  const MwChase *chase = self->chase;
  int turn = mw_random_below (&self->random, MW_N_DIRECTIONS);
  int key = MW_NO_SPOT;
  int length = 1;

  self->queue[0] = chase->player;
  self->marks[chase->player] = ++self->mark;
  for (int head = 0, ticks = 1; head < length && !(is_detour && head > DETOUR_SPOTS); ticks++) {
    for (int end = length; head < end; head++, ways = ALL_WAYS) {
      for (int i = 0; i < MW_N_DIRECTIONS; i++) {
        int next = mw_arena_step_player (chase->arena, self->queue[head], i ^ turn, chase->keys);

        if (next == MW_NO_SPOT || self->marks[next] == self->mark || !(ways & 1 << (i ^ turn)) ||
            (is_detour && ticks <= MW_HORIZON && mw_danger_threatens (&self->danger, next, ticks)))
          continue;
        self->marks[next] = self->mark;
        self->parents[next] = self->queue[head];
        self->queue[length++] = next;
        if (is_goal (chase, next)) {
          adopt_way_to (self, next);
          return TRUE;
        }
        key = key == MW_NO_SPOT && has_new_key (chase, next) ? next : key;
      }
    }
  }
  if (key != MW_NO_SPOT)
    adopt_way_to (self, key);
  return key != MW_NO_SPOT;
}

static MwDirection
follow_plan (const MwBot *self)
{
  const MwChase *chase = self->chase;

  if (self->n_planned == 0 ||
      !(is_goal (chase, self->plan[0]) || has_new_key (chase, self->plan[0])))
    return MW_NO_DIRECTION;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    if (mw_arena_step_player (chase->arena, chase->player, direction, chase->keys) ==
        self->plan[self->n_planned - 1])
      return direction;
  return MW_NO_DIRECTION;
}

static int
measure_escape (MwBot *self, MwDirection direction, int margin)
{
  int next =
      mw_arena_step_player (self->chase->arena, self->chase->player, direction, self->chase->keys);

  return next != MW_NO_SPOT ? mw_danger_measure_escape (&self->danger, self->chase, next, margin)
                            : -1;
}

static MwDirection
keep_safe (MwBot *self, MwDirection planned)
{
  guint best = 0;

  for (int margin = MARGIN; margin >= 0; margin -= MARGIN) {
    int longest = measure_escape (self, planned, margin);

    if (longest == MW_HORIZON)
      return planned;
    best = 1U << planned;
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int ticks = direction != planned ? measure_escape (self, direction, margin) : -1;

      best = ticks > longest ? 0 : best;
      longest = MAX (longest, ticks);
      best |= (ticks == longest) << direction;
    }
    if (longest == MW_HORIZON && make_plan (self, best, TRUE))
      return follow_plan (self);
    if (longest == MW_HORIZON)
      break;
  }
  return best & 1 << self->chase->facing ? self->chase->facing
                                         : (MwDirection) mw_random_bit (&self->random, best);
}

static MwDirection
slip (MwBot *self)
{
  guint ways = 0;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    ways |= (mw_arena_step_player (self->chase->arena, self->chase->player, direction,
                                   self->chase->keys) != MW_NO_SPOT)
            << direction;
  return mw_random_bit (&self->random, ways);
}

/* MW_NO_DIRECTION if nothing is left within reach. */
static MwDirection
decide (MwBot *self)
{
  MwDirection direction = follow_plan (self);

  if (direction == MW_NO_DIRECTION && make_plan (self, ALL_WAYS, FALSE))
    direction = follow_plan (self);
  if (direction == MW_NO_DIRECTION)
    return MW_NO_DIRECTION;
  if (mw_random_below (&self->random, CERTAIN) < self->mistakes)
    direction = slip (self);
  else if (mw_danger_survey (&self->danger, self->chase))
    direction = keep_safe (self, direction);
  if (direction == follow_plan (self)) {
    self->n_planned--;
    self->n_stray -= self->n_stray > 0;
  } else if (self->n_stray++ < MAX_STRAY_STEPS) {
    self->plan[self->n_planned++] = self->chase->player;
  } else {
    self->n_planned = 0;
  }
  return direction;
}

MwBot *
mw_bot_new (MwChase *chase, const MwGameOptions *options)
{
  int n_spots = chase->arena->n_spots;
  MwBot self = { chase,
                 (int) (options->values[MW_GAME_MISTAKES] * CERTAIN / 100 + 0.5),
                 .danger = mw_danger_new (chase->arena),
                 .plan = g_new (int, n_spots + MAX_STRAY_STEPS),
                 .parents = g_new (int, n_spots),
                 .queue = g_new (int, n_spots),
                 .marks = g_new0 (guint, n_spots) };

  return g_memdup2 (&self, sizeof self);
}

void
mw_bot_free (MwBot *self)
{
  mw_danger_clear (&self->danger);
  g_free (self->plan);
  g_free (self->parents);
  g_free (self->queue);
  g_free (self->marks);
  g_free (self);
}

void
mw_bot_play (MwBot *self, guint64 seed, int *deaths, GByteArray *keys)
{
  MwChase *chase = self->chase;
  int patience = PATIENCE_TICKS + PATIENCE_WALKS * chase->arena->n_open;

  mw_chase_restart (chase, seed);
  self->random = (MwRandom){ ~seed };
  self->n_planned = 0;
  for (int n_idle = 0; chase->state == MW_CHASE_RUNNING && n_idle < patience; n_idle++) {
    int progress = chase->keys - chase->treats_left;
    guint8 pressed = chase->is_caught ? MW_NO_DIRECTION : decide (self);

    /* With nowhere to go, it still gets the first tick: options can put the end on the start. */
    if (pressed == MW_NO_DIRECTION && !chase->is_caught && chase->ticks > 0)
      return;
    if (keys != NULL)
      g_byte_array_append (keys, &pressed, 1);
    mw_chase_tick (chase, pressed);
    if (chase->is_caught && deaths != NULL)
      g_atomic_int_inc (&deaths[chase->player]);
    n_idle = chase->keys - chase->treats_left != progress ? 0 : n_idle;
  }
}
