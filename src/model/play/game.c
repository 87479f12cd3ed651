#include "model/play/game.h"

#include "core/movement.h"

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

  if (fixture != NULL && fixture->kind == MW_KEY)
    self->keys |= fixture->key;
  if (pin != NULL && mw_pin_is_pellet (pin))
    mw_level_remove_pins (self->level, mw_rect_spanning (cell, cell));
  self->treats_left -= mw_grid_get (self->level->treats, cell);
  mw_grid_set (self->level->treats, cell, FALSE);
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
  look_around (self);
  return self;
}

void
mw_game_free (MwGame *self)
{
  mw_level_free (self->level);
  mw_grid_free (self->seen);
  g_free (self);
}

gboolean
mw_game_move (MwGame *self, MwDirection direction, gint64 now)
{
  MwCell next;
  MwCell end = self->level->details.end;

  if (self->is_won ||
      !mw_level_step (self->level, MW_PLAYER, self->keys, self->player, direction, &next))
    return FALSE;
  self->player = next;
  self->facing = direction;
  self->last_moved = now;
  if (self->steps++ == 0)
    self->began = now;
  pick_up (self, next);
  self->is_won = self->treats_left == 0 &&
                 (mw_cell_is_set (end) ? mw_cell_equal (next, end) : self->treats > 0);
  look_around (self);
  return TRUE;
}

gint64
mw_game_get_milliseconds (const MwGame *self, gint64 now)
{
  return self->steps == 0 ? 0 : ((self->is_won ? self->last_moved : now) - self->began) / 1000;
}

char *
mw_game_format_time (gint64 milliseconds)
{
  return g_strdup_printf ("%d:%04.1f", (int) (milliseconds / 60000),
                          (double) (milliseconds % 60000 - milliseconds % 100) / 1000);
}
