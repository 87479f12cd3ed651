#include "model/play/game.h"

#include "core/movement.h"

/* Long enough to see who it was. */
#define CAUGHT_US G_USEC_PER_SEC

/* Sight follows the corridors, so that it does not reach through walls. */
static void
look_around (MwGame *self)
{
  MwCell cells[2 * MW_GAME_SIGHT * (MW_GAME_SIGHT + 1) + 1] = { self->player };
  int distances[G_N_ELEMENTS (cells)] = { 0 };
  int count = 1;

  for (int i = 0; i < count; i++) {
    mw_grid_fill (self->seen, mw_rect_grow (mw_rect_spanning (cells[i], cells[i]), 1), TRUE);
    for (MwDirection direction = 0; distances[i] < MW_GAME_SIGHT && direction < MW_N_DIRECTIONS;
         direction++) {
      MwCell next = mw_level_get_neighbour (self->level, cells[i], direction);
      int known = 0;

      while (known < count && !mw_cell_equal (cells[known], next))
        known++;
      if (known < count || !mw_level_is_walkable (self->level, next))
        continue;
      cells[count] = next;
      distances[count++] = distances[i] + 1;
    }
  }
}

static void
pick_up (MwGame *self, MwCell cell)
{
  const MwFixture *fixture = mw_level_get_fixture (self->level, cell);
  const MwPin *pin = mw_level_find_pin (self->level, cell);

  self->keys |= mw_fixture_gives (fixture);
  if (pin != NULL && mw_pin_is_pellet (pin))
    mw_level_remove_pins (self->level, mw_rect_spanning (cell, cell));
  self->treats_left -= mw_grid_get (self->level->treats, cell);
  mw_grid_set (self->level->treats, cell, FALSE);
}

static void
arrive (MwGame *self, MwDirection direction, MwCell cell)
{
  self->trail.exits[(gsize) self->player.row * self->level->cols + self->player.col] |=
      1 << direction;
  self->player = cell;
  self->facing = direction;
  self->steps++;
  /* A ghost on the last treat keeps it. */
  if (self->chase == NULL || !(self->chase->flags[self->chase->player] & MW_SPOT_TREAT))
    pick_up (self, cell);
  look_around (self);
}

static void
tick (MwGame *self)
{
  MwChase *chase = self->chase;
  gsize n_recorded = 0;
  const guint8 *recorded =
      self->recorded != NULL ? g_bytes_get_data (self->recorded, &n_recorded) : NULL;
  gboolean begins_life = chase->is_caught;
  guint8 pressed;

  /* A recording that ends early is of a game that was cut off. */
  self->is_lost = chase->state == MW_CHASE_LOST ||
                  (self->recorded != NULL && (gsize) chase->ticks >= n_recorded);
  if (self->is_lost)
    return;
  pressed = recorded != NULL ? recorded[chase->ticks] : self->pressed;
  g_byte_array_append (self->keys_pressed, &pressed, 1);
  mw_chase_tick (chase, pressed);
  if (self->rival != NULL)
    mw_rival_measure_gap (self->rival, chase, chase->treats_left < self->treats_left, &self->gap);
  self->pressed = MW_NO_DIRECTION;
  if (chase->steps > self->steps)
    arrive (self, chase->facing, self->arena->spots[chase->player].cell);
  self->player = self->arena->spots[chase->player].cell;
  self->is_won = chase->state == MW_CHASE_WON;
  self->is_waiting = begins_life && recorded == NULL;
}

MwGame *
mw_game_new (const MwLevel *level)
{
  MwGame *self = g_new0 (MwGame, 1);

  self->level = mw_level_copy (level);
  self->player = level->details.start;
  self->facing = MW_RIGHT;
  self->seen = mw_grid_new (level->rows, level->cols);
  self->treats = self->treats_left = mw_grid_count (level->treats);
  self->trail.exits = g_malloc0 ((gsize) level->rows * level->cols);
  look_around (self);
  return self;
}

MwGame *
mw_game_new_real_time (const MwLevel *level, const MwGameOptions *options,
                       const MwRecording *recording)
{
  MwGame *self = mw_game_new (level);
  GArray *pins = mw_pins_new ();

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (!mw_pin_is_ghost (pin))
      mw_pins_add (pins, pin->cell, pin->name);
  }
  mw_level_take_pins (self->level, pins);
  self->arena = mw_arena_new (level);
  self->options = *options;
  /* Always the same seed, so that times can be compared. */
  self->seed = recording != NULL ? recording->seed : MW_USUAL_SEED;
  self->chase = mw_chase_new (self->arena, options, self->seed);
  self->keys_pressed = g_byte_array_new ();
  self->pace = 1;
  self->recorded = recording != NULL ? g_bytes_ref (recording->keys) : NULL;
  self->is_waiting = recording == NULL;
  self->pressed = MW_NO_DIRECTION;
  self->since_tick = self->tick_length = llround (G_USEC_PER_SEC / self->chase->ticks_per_second);
  return self;
}

void
mw_game_free (MwGame *self)
{
  mw_level_free (self->level);
  mw_grid_free (self->seen);
  g_free (self->trail.exits);
  g_clear_pointer (&self->chase, mw_chase_free);
  g_clear_pointer (&self->arena, mw_arena_free);
  g_clear_pointer (&self->recorded, g_bytes_unref);
  g_clear_pointer (&self->keys_pressed, g_byte_array_unref);
  g_clear_pointer (&self->rival, g_array_unref);
  g_free (self);
}

gboolean
mw_game_move (MwGame *self, MwDirection direction, gint64 now)
{
  MwCell next;
  MwCell end = self->level->details.end;

  if (self->chase != NULL) {
    self->since_tick = self->is_waiting ? self->tick_length : self->since_tick;
    self->pressed = direction;
    self->is_waiting = self->is_paused = FALSE;
    return FALSE;
  }
  if (self->is_won ||
      !mw_level_step (self->level, MW_PLAYER, self->keys, self->player, direction, &next))
    return FALSE;
  self->began = self->steps == 0 ? now : self->began;
  self->last_moved = now;
  arrive (self, direction, next);
  self->is_won = self->treats_left == 0 &&
                 (mw_cell_is_set (end) ? mw_cell_equal (next, end) : self->treats > 0);
  return TRUE;
}

gboolean
mw_game_advance (MwGame *self, gint64 now)
{
  /* After a stall the game goes on where it was, instead of racing to catch up. */
  gint64 passed = self->now != 0 ? CLAMP (now - self->now, 0, self->tick_length) : 0;
  gint64 length;

  self->now = now;
  if (self->chase == NULL || self->is_waiting || self->is_paused || mw_game_is_over (self))
    return FALSE;
  length = self->chase->is_caught ? CAUGHT_US : self->tick_length;
  self->since_tick += llround ((double) passed * self->pace);
  if (self->since_tick < length)
    return FALSE;
  self->since_tick = MIN (self->since_tick - length, self->tick_length);
  tick (self);
  return TRUE;
}

void
mw_game_seek (MwGame *self, const MwLevel *level, int tick_number)
{
  MwGame *fresh =
      mw_game_new_real_time (level, &self->options, &(MwRecording){ self->seed, self->recorded });
  MwGame old = *self;

  /* Views hold on to the game, so it is its contents that are replaced. */
  *self = *fresh;
  *fresh = old;
  mw_game_free (fresh);
  self->is_record = old.is_record;
  self->pace = old.pace;
  self->is_paused = old.is_paused;
  while (self->chase->ticks < tick_number && !mw_game_is_over (self))
    tick (self);
}

int
mw_game_find_death (const MwGame *self, int tick_number)
{
  g_autoptr (GArray) steps =
      mw_rival_new (self->arena, &self->options, &(MwRecording){ self->seed, self->recorded });

  for (int i = tick_number + 1; i < (int) steps->len; i++)
    if (g_array_index (steps, MwRivalStep, i).is_caught)
      return i;
  return -1;
}

void
mw_game_set_rival (MwGame *self, GBytes *keys)
{
  g_clear_pointer (&self->rival, g_array_unref);
  self->rival = keys != NULL ? mw_rival_new (self->arena, &self->options,
                                             &(MwRecording){ MW_USUAL_SEED, keys })
                             : NULL;
  self->gap = 0;
}

double
mw_game_get_tick_fraction (const MwGame *self)
{
  return mw_game_is_over (self) || self->chase == NULL
             ? 1
             : MIN ((double) self->since_tick / (double) self->tick_length, 1);
}

gint64
mw_game_get_milliseconds (const MwGame *self, gint64 now)
{
  if (self->chase != NULL)
    return (gint64) self->chase->ticks * self->tick_length / 1000;
  return self->steps == 0 ? 0 : ((self->is_won ? self->last_moved : now) - self->began) / 1000;
}

char *
mw_game_format_time (gint64 milliseconds)
{
  return g_strdup_printf ("%d:%04.1f", (int) (milliseconds / 60000),
                          (double) (milliseconds % 60000 - milliseconds % 100) / 1000);
}
