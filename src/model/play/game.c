#include "model/play/game.h"

#include "core/transform.h"
#include "solve/search.h"

/* Sight follows the corridors, so that it does not reach through walls. */
static void
look_around (MwGame *self)
{
  MwRect near = mw_rect_grow (mw_rect_spanning (self->player, self->player), MW_GAME_SIGHT);
  g_autoptr (MwLevel) around = mw_level_reframe (self->level, near, MW_WALL);
  g_autoptr (MwSearch) search = mw_search_new (around, MW_BFS, NULL);
  MwCell cell;

  mw_search_begin (search, MW_CELL (MW_GAME_SIGHT, MW_GAME_SIGHT));
  while (mw_search_visit (search, &cell) && mw_search_get_distance (search) <= MW_GAME_SIGHT)
    mw_grid_fill (self->seen, (MwRect){ near.row + cell.row - 1, near.col + cell.col - 1, 3, 3 },
                  TRUE);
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
  self->keys |= mw_level_get_opener (self->level, next);
  self->facing = direction;
  self->last_moved = now;
  if (self->steps++ == 0)
    self->began = now;
  self->treats_left -= mw_grid_get (self->level->treats, next);
  mw_grid_set (self->level->treats, next, FALSE);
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
