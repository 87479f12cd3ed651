#include "solve/chase/bot.h"

#include <glib/gi18n.h>

#include "solve/chase/sight.h"

#define ALL_WAYS ((1U << MW_N_DIRECTIONS) - 1)
/* A way round a ghost is looked for among this many spots. */
#define DETOUR_SPOTS 600
/* After so few steps off its plan it walks back, which saves a search of a large maze. */
#define MAX_STRAY_STEPS 4
/* A game is cut off after a minute without progress, and the time to walk everywhere so many times.
 */
#define PATIENCE_SECONDS 60
#define PATIENCE_WALKS 4
/* In ticks: it keeps this far clear of the ghosts when it can, so that one slip is not fatal. */
#define MARGIN 2
/* A bot that does not look ahead runs from a ghost that could reach it in so many ticks. */
#define FLEEING_TICKS 3
/* A frightened ghost is worth chasing if it is among so many spots around. */
#define PREY_SPOTS 40
#define CERTAIN 10000

/* docs/difficulty.md says how these were calibrated. */
const MwBotKind mw_bot_kinds[] = {
  { "greedy", N_ ("Greedy"), MW_BOT_SEEKS_NEAREST_TREAT, FALSE, 0.375, 2, 15 },
  { "racer", N_ ("Racer"), MW_BOT_SEEKS_PAR, TRUE, 0.25, 3, 20 },
  { "planner", N_ ("Planner"), MW_BOT_SEEKS_NEAREST_TREAT, TRUE, 0.25, 2, 30 },
  { "hunter", N_ ("Hunter"), MW_BOT_SEEKS_GHOSTS, FALSE, 0.375, 2, 10 },
};

/* What a search is for. */
typedef enum {
  ANY_GOAL,
  NEXT_ON_PAR,
  /* Any goal nearby, by a way that no ghost threatens. */
  DETOUR,
  PREY
} Quest;

struct MwBot {
  MwChase *chase;
  const MwBotKind *kind;
  const GArray *par;
  /* The place on par at which it joins, and how far from there all treats are eaten. */
  guint par_entry;
  guint par_done;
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

static gboolean
has_prey (const MwChase *chase, int spot)
{
  for (int i = 0; i < chase->n_ghosts; i++)
    if (chase->ghosts[i].trail[0] == spot && chase->ghosts[i].state == MW_GHOST_FRIGHTENED)
      return TRUE;
  return FALSE;
}

static inline int
get_next_on_par (const MwBot *self)
{
  return g_array_index (self->par, int, (self->par_entry + self->par_done) % self->par->len);
}

static inline gboolean
is_sought (const MwBot *self, Quest quest, int spot)
{
  if (quest == NEXT_ON_PAR)
    return spot == get_next_on_par (self);
  return quest == PREY ? has_prey (self->chase, spot) : is_goal (self->chase, spot);
}

static void
adopt_way_to (MwBot *self, int goal)
{
  self->n_planned = self->n_stray = 0;
  for (int spot = goal; spot != self->chase->player; spot = self->parents[spot])
    self->plan[self->n_planned++] = spot;
}

/* Plans the way to the nearest spot that is sought, else to the nearest key, setting off by one of
 * the @ways. */
static gboolean
make_plan (MwBot *self, guint ways, Quest quest)
{
  MwChase *chase = self->chase;
  gboolean is_detour = quest == DETOUR;
  int most_spots = is_detour ? DETOUR_SPOTS : quest == PREY ? PREY_SPOTS : G_MAXINT;
  int turn = mw_random_below (&self->random, MW_N_DIRECTIONS);
  int key = MW_NO_SPOT;
  int length = 1;

  self->queue[0] = chase->player;
  self->marks[chase->player] = ++self->mark;
  for (int head = 0, ticks = 1; head < length && head <= most_spots; ticks++) {
    chase->work += length - head;
    for (int end = length; head < end; head++, ways = ALL_WAYS) {
      for (int i = 0; i < MW_N_DIRECTIONS; i++) {
        int next = mw_arena_step_player (chase->arena, self->queue[head], i ^ turn, chase->keys);

        if (next == MW_NO_SPOT || self->marks[next] == self->mark || !(ways & 1 << (i ^ turn)) ||
            (is_detour && ticks <= MW_HORIZON && mw_danger_threatens (&self->danger, next, ticks)))
          continue;
        self->marks[next] = self->mark;
        self->parents[next] = self->queue[head];
        self->queue[length++] = next;
        if (is_sought (self, quest, next)) {
          adopt_way_to (self, next);
          return TRUE;
        }
        key = key == MW_NO_SPOT && quest != PREY && has_new_key (chase, next) ? next : key;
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
      !(is_goal (chase, self->plan[0]) || has_new_key (chase, self->plan[0]) ||
        has_prey (chase, self->plan[0])))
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
    if (longest == MW_HORIZON && make_plan (self, best, DETOUR))
      return follow_plan (self);
    if (longest == MW_HORIZON)
      break;
  }
  return best & 1 << self->chase->facing ? self->chase->facing
                                         : (MwDirection) mw_random_bit (&self->random, best);
}

/* Takes the step that a ghost would reach last, with no thought of where that leads. */
static MwDirection
flee (MwBot *self, MwDirection planned)
{
  const MwChase *chase = self->chase;
  guint best = 0;
  int latest = -1;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int next = mw_arena_step_player (chase->arena, chase->player, direction, chase->keys);
    int arrival = next != MW_NO_SPOT
                      ? MIN (mw_danger_get_arrival (&self->danger, next), FLEEING_TICKS + 1)
                      : -1;

    best = arrival > latest ? 0 : best;
    latest = MAX (latest, arrival);
    best |= (arrival == latest) << direction;
  }
  if (best & 1 << planned)
    return planned;
  /* It has turned its back on the ghost, and goes for what lies that way. */
  return make_plan (self, best, DETOUR) ? follow_plan (self)
                                        : (MwDirection) mw_random_bit (&self->random, best);
}

static gboolean
has_par_to_follow (MwBot *self)
{
  if (self->kind->aim != MW_BOT_SEEKS_PAR || self->par == NULL)
    return FALSE;
  while (self->par_done < self->par->len &&
         !(self->chase->flags[get_next_on_par (self)] & MW_SPOT_TREAT))
    self->par_done++;
  return self->par_done < self->par->len;
}

/* Where it would go if no ghost were in the way. MW_NO_DIRECTION if nothing is left within reach.
 */
static MwDirection
pursue_aim (MwBot *self)
{
  gboolean hunts = self->kind->aim == MW_BOT_SEEKS_GHOSTS && self->chase->fright_left > MW_HORIZON;

  if ((hunts && make_plan (self, ALL_WAYS, PREY)) || follow_plan (self) != MW_NO_DIRECTION ||
      (has_par_to_follow (self) && make_plan (self, ALL_WAYS, NEXT_ON_PAR)) ||
      make_plan (self, ALL_WAYS, ANY_GOAL))
    return follow_plan (self);
  return MW_NO_DIRECTION;
}

/* A key that is pressed too late leaves the player running on, if the corridor does. */
static gboolean
misses_turn (MwBot *self, MwDirection direction)
{
  const MwChase *chase = self->chase;

  return chase->facing != MW_NO_DIRECTION && direction != chase->facing &&
         direction != mw_direction_opposite (chase->facing) &&
         (mw_chase_list_ways (chase) & 1 << chase->facing) &&
         mw_random_below (&self->random, 100) < self->kind->missed_turns;
}

static MwDirection
decide (MwBot *self, MwSight *sight)
{
  MwDirection direction = pursue_aim (self);

  if (direction == MW_NO_DIRECTION)
    return MW_NO_DIRECTION;
  mw_sight_look (sight, self->chase);
  if (mw_random_below (&self->random, CERTAIN) < self->mistakes)
    direction = mw_random_bit (&self->random, mw_chase_list_ways (self->chase));
  else if (mw_sight_survey (sight, self->chase, &self->danger))
    direction = self->kind->looks_ahead ? keep_safe (self, direction) : flee (self, direction);
  if (misses_turn (self, direction))
    direction = self->chase->facing;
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

/* Ghosts react alike to the same walk, so racers that all began at its start would measure the luck
 * of that one walk. Only where the order matters do they keep to it. */
static guint
choose_par_entry (MwBot *self)
{
  const MwArena *arena = self->chase->arena;

  return self->par == NULL || arena->end != MW_NO_SPOT || mw_level_has_floor_fixtures (arena->level)
             ? 0
             : mw_random_below (&self->random, (int) self->par->len);
}

MwBot *
mw_bot_new (MwChase *chase, const MwGameOptions *options, const GArray *par)
{
  int n_spots = chase->arena->n_spots;
  MwBot self = { chase,
                 .par = par,
                 .mistakes = (int) lround (options->values[MW_GAME_MISTAKES] * CERTAIN / 100),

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
mw_bot_play (MwBot *self, const MwBotKind *kind, guint64 seed, int *deaths, GByteArray *keys)
{
  MwChase *chase = self->chase;
  int patience =
      mw_chase_count_ticks (chase, PATIENCE_SECONDS) + PATIENCE_WALKS * chase->arena->n_open;
  g_auto (MwSight) sight = mw_sight_new (chase, kind->reaction_seconds, kind->minded_ghosts);

  mw_chase_restart (chase, seed);
  self->kind = kind;
  self->random = (MwRandom){ ~seed };
  self->n_planned = 0;
  self->par_entry = choose_par_entry (self);
  self->par_done = 0;
  for (int n_idle = 0; chase->state == MW_CHASE_RUNNING && n_idle < patience; n_idle++) {
    int progress = chase->keys - chase->treats_left;
    guint8 pressed = chase->is_caught ? MW_NO_DIRECTION : decide (self, &sight);

    /* With nowhere to go, it still gets the first tick: options can put the end on the start. */
    if (pressed == MW_NO_DIRECTION && !chase->is_caught && chase->ticks > 0)
      return;
    if (keys != NULL)
      g_byte_array_append (keys, &pressed, 1);
    mw_chase_tick (chase, pressed);
    if (chase->is_caught)
      self->n_planned = sight.n_remembered = 0;
    if (chase->is_caught && deaths != NULL)
      g_atomic_int_inc (&deaths[chase->player]);
    n_idle = chase->keys - chase->treats_left != progress ? 0 : n_idle;
  }
}
