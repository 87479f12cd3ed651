#include "solve/chase/chase.h"

#include "solve/chase/steering.h"

#define SCATTER_SECONDS 7
#define CHASE_SECONDS 20
/* Between two ghosts leaving the pen, and before an eaten one is whole again. */
#define WAITING_SECONDS 2
#define GHOSTS_IN_TURN 8
#define EATEN_SPEED (2 * MW_WHOLE_STEP)

/* By MwDirection, and then for no key. */
static const char key_letters[] = "LRUD.";

static void
put_ghost (MwGhost *ghost, int spot)
{
  for (int i = 0; i < MW_TRAIL_LENGTH; i++) {
    ghost->trail[i] = spot;
    ghost->facings[i] = MW_NO_DIRECTION;
  }
}

/* More ghosts than pins share them in turn. */
static int
get_home (const MwChase *self, int ghost)
{
  return self->arena->homes[ghost % self->arena->n_homes];
}

static void
begin_life (MwChase *self)
{
  int n_in_pen = 0;

  self->player = self->player_before = self->arena->start;
  self->facing = self->wanted = MW_NO_DIRECTION;
  self->is_caught = FALSE;
  self->fright_left = self->phase_ticks = 0;
  for (int i = 0; i < self->n_ghosts; i++) {
    int home = get_home (self, i);

    self->ghosts[i] = (MwGhost){ .waiting = self->flags[home] & MW_SPOT_PEN
                                                ? n_in_pen++ % GHOSTS_IN_TURN * self->waiting_ticks
                                                : 0 };
    put_ghost (&self->ghosts[i], home);
  }
}

static void
frighten (MwChase *self)
{
  self->fright_left = self->fright_ticks;
  for (MwGhost *ghost = self->ghosts; ghost < self->ghosts + self->n_ghosts; ghost++) {
    ghost->must_turn_back = ghost->state != MW_GHOST_EATEN;
    if (ghost->state == MW_GHOST_DANGEROUS && self->fright_left > 0)
      ghost->state = MW_GHOST_FRIGHTENED;
  }
}

/* Meetings are looked for after the win, so this treat must not be had while a ghost guards it. A
 * pellet disarms the ghost first. */
static gboolean
is_last_treat_guarded (const MwChase *self, int spot)
{
  if (self->treats_left != 1 || !(self->flags[spot] & MW_SPOT_TREAT) ||
      self->arena->end != MW_NO_SPOT ||
      ((self->flags[spot] & MW_SPOT_PELLET) && self->fright_ticks > 0))
    return FALSE;
  for (int i = 0; i < self->n_ghosts; i++)
    if (self->ghosts[i].trail[0] == spot && self->ghosts[i].state == MW_GHOST_DANGEROUS)
      return TRUE;
  return FALSE;
}

static void
move_player (MwChase *self)
{
  int next = MW_NO_SPOT;

  self->player_before = self->player;
  if (self->wanted != MW_NO_DIRECTION)
    next = mw_arena_step_player (self->arena, self->player, self->wanted, self->keys);
  if (next != MW_NO_SPOT)
    self->facing = self->wanted;
  else if (self->facing != MW_NO_DIRECTION)
    next = mw_arena_step_player (self->arena, self->player, self->facing, self->keys);
  if (next == MW_NO_SPOT)
    return;
  self->player = next;
  self->steps++;
  self->keys |= self->arena->spots[next].gives;
  if (is_last_treat_guarded (self, next))
    return;
  self->treats_left -= self->flags[next] & MW_SPOT_TREAT;
  if (self->flags[next] & MW_SPOT_PELLET)
    frighten (self);
  self->flags[next] &= ~(MW_SPOT_TREAT | MW_SPOT_PELLET);
}

static inline void
meet (MwChase *self, MwGhost *ghost)
{
  if (ghost->trail[0] != self->player)
    return;
  self->is_caught |= ghost->state == MW_GHOST_DANGEROUS;
  if (ghost->state == MW_GHOST_FRIGHTENED) {
    ghost->state = MW_GHOST_EATEN;
    ghost->waiting = 0;
  }
}

static int
get_speed (const MwChase *self, const MwGhost *ghost)
{
  if (ghost->state == MW_GHOST_EATEN)
    return EATEN_SPEED;
  if (self->flags[ghost->trail[0]] & MW_SPOT_TUNNEL)
    return self->ghost_speed / 2;
  return ghost->state == MW_GHOST_FRIGHTENED ? self->ghost_speed * 2 / 3 : self->ghost_speed;
}

static void
step_ghost (MwChase *self, MwGhost *ghost)
{
  const MwSpot *spot = &self->arena->spots[ghost->trail[0]];
  MwDirection direction;

  /* Past a one-way cell, there may be no way home on foot. */
  if (ghost->state == MW_GHOST_EATEN && spot->to_home <= 0) {
    put_ghost (ghost, spot->to_home == 0 ? ghost->trail[0]
                                         : get_home (self, (int) (ghost - self->ghosts)));
    ghost->waiting = self->waiting_ticks;
    ghost->progress = 0;
    return;
  }
  direction = mw_steering_choose (self, ghost);
  ghost->must_turn_back = FALSE;
  if (direction == MW_NO_DIRECTION)
    return;
  memmove (ghost->trail + 1, ghost->trail, sizeof ghost->trail - sizeof *ghost->trail);
  memmove (ghost->facings + 1, ghost->facings, MW_TRAIL_LENGTH - 1);
  ghost->trail[0] = spot->next[MW_GHOST][direction];
  ghost->facings[0] = direction;
  meet (self, ghost);
}

static void
move_ghost (MwChase *self, MwGhost *ghost)
{
  ghost->speed = ghost->waiting > 0 || self->is_caught ? 0 : get_speed (self, ghost);
  if (ghost->waiting > 0 && --ghost->waiting == 0 && ghost->state == MW_GHOST_EATEN)
    ghost->state = MW_GHOST_DANGEROUS;
  for (ghost->progress += ghost->speed; ghost->progress >= MW_WHOLE_STEP && !self->is_caught;) {
    ghost->progress -= MW_WHOLE_STEP;
    step_ghost (self, ghost);
  }
}

static void
pass_time (MwChase *self)
{
  gboolean was_scattering = mw_chase_is_scattering (self);
  gboolean fright_ends = self->fright_left == 1;
  gboolean phase_changes;

  self->phase_ticks += self->fright_left == 0;
  self->fright_left -= self->fright_left > 0;
  phase_changes = was_scattering != mw_chase_is_scattering (self);
  for (int i = 0; (fright_ends || phase_changes) && i < self->n_ghosts; i++) {
    if (self->ghosts[i].state == MW_GHOST_FRIGHTENED)
      self->ghosts[i].state = MW_GHOST_DANGEROUS;
    self->ghosts[i].must_turn_back |= phase_changes;
  }
}

MwChase *
mw_chase_new (const MwArena *arena, const MwGameOptions *options, guint64 seed)
{
  const double *values = options->values;
  MwChase *self = g_new0 (MwChase, 1);

  self->arena = arena;
  self->style = (MwGhostStyle) values[MW_GAME_GHOSTS];
  self->ghost_speed = (int) lround (values[MW_GAME_GHOST_SPEED]);
  self->n_ghosts = mw_game_options_count_ghosts (options, arena->n_homes);
  self->lives = (int) values[MW_GAME_LIVES];
  self->ticks_per_second = values[MW_GAME_SPEED];
  self->fright_ticks = mw_chase_count_ticks (self, values[MW_GAME_FRIGHT]);
  self->waiting_ticks = mw_chase_count_ticks (self, WAITING_SECONDS);
  self->scatter_ticks = mw_chase_count_ticks (self, SCATTER_SECONDS);
  self->round_ticks = mw_chase_count_ticks (self, SCATTER_SECONDS + CHASE_SECONDS);
  self->flags = g_malloc (arena->n_spots);
  self->ghosts = g_new (MwGhost, self->n_ghosts + 1);
  if (self->style == MW_GHOSTS_HUNTING) {
    self->marks = g_new0 (guint, arena->n_spots);
    self->queue = g_new (int, arena->n_spots);
  }
  mw_chase_restart (self, seed);
  return self;
}

void
mw_chase_free (MwChase *self)
{
  g_free (self->flags);
  g_free (self->ghosts);
  g_free (self->marks);
  g_free (self->queue);
  g_free (self);
}

void
mw_chase_restart (MwChase *self, guint64 seed)
{
  self->random = (MwRandom){ seed };
  self->state = MW_CHASE_RUNNING;
  self->ticks = self->steps = self->keys = 0;
  self->lives_left = self->lives;
  memcpy (self->flags, self->arena->flags, self->arena->n_spots);
  /* Options can put the start on a treat. */
  self->treats_left = self->arena->n_treats - (self->flags[self->arena->start] & MW_SPOT_TREAT);
  self->flags[self->arena->start] &= ~MW_SPOT_TREAT;
  begin_life (self);
}

void
mw_chase_tick (MwChase *self, MwDirection pressed)
{
  const MwArena *arena = self->arena;

  if (self->state != MW_CHASE_RUNNING)
    return;
  self->ticks++;
  self->work += 1 + self->n_ghosts;
  if (self->is_caught) {
    begin_life (self);
    return;
  }
  self->wanted = pressed != MW_NO_DIRECTION ? pressed : self->wanted;
  move_player (self);
  if (self->treats_left == 0 &&
      (arena->end != MW_NO_SPOT ? self->player == arena->end : arena->n_treats > 0)) {
    self->state = MW_CHASE_WON;
    return;
  }
  for (int i = 0; i < self->n_ghosts; i++)
    meet (self, &self->ghosts[i]);
  for (int i = 0; i < self->n_ghosts; i++)
    move_ghost (self, &self->ghosts[i]);
  pass_time (self);
  if (self->is_caught && --self->lives_left == 0)
    self->state = MW_CHASE_LOST;
}

gboolean
mw_chase_is_scattering (const MwChase *self)
{
  return self->style == MW_GHOSTS_ARCADE &&
         self->phase_ticks % self->round_ticks < self->scatter_ticks;
}

guint
mw_chase_list_ways (const MwChase *self)
{
  guint ways = 0;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    ways |= (mw_arena_step_player (self->arena, self->player, direction, self->keys) != MW_NO_SPOT)
            << direction;
  return ways;
}

char *
mw_keys_to_text (GBytes *keys)
{
  gsize count;
  const guint8 *directions = g_bytes_get_data (keys, &count);
  char *text = g_malloc0 (count + 1);

  for (gsize i = 0; i < count; i++)
    text[i] = key_letters[directions[i]];
  return text;
}

GBytes *
mw_keys_from_text (const char *text)
{
  gsize count = strspn (text, key_letters);
  guint8 *directions = g_malloc (count);

  for (gsize i = 0; i < count; i++)
    directions[i] = strchr (key_letters, text[i]) - key_letters;
  return g_bytes_new_take (directions, count);
}
