#include "solve/chase/danger.h"

void
mw_danger_add_ghost (MwDanger *self, const MwChase *chase, const MwGhost *ghost, int harmless)
{
  const MwSpot *spots = chase->arena->spots;
  int behind = ghost->facings[0] != MW_NO_DIRECTION && !ghost->must_turn_back
                   ? (int) mw_direction_opposite (ghost->facings[0])
                   : -1;
  int progress = ghost->progress;
  int length = 1;

  self->queue[0] = ghost->trail[0];
  self->marks[ghost->trail[0]] = ++self->mark;
  for (int head = 0, ticks = 0; head < length;) {
    gint64 threat = self->now + MW_HORIZON - MAX (ticks, harmless);

    for (; progress < MW_WHOLE_STEP && ticks <= MW_HORIZON; ticks++)
      progress += ticks >= ghost->waiting ? chase->ghost_speed : 0;
    progress -= MW_WHOLE_STEP;
    for (int end = length; head < end; head++) {
      int spot = self->queue[head];

      self->threats[spot] = MAX (self->threats[spot], threat);
      for (int direction = 0; ticks <= MW_HORIZON && direction < MW_N_DIRECTIONS; direction++) {
        int next = spots[spot].next[MW_GHOST][direction];

        if (next == MW_NO_SPOT || self->marks[next] == self->mark ||
            (head == 0 && direction == behind))
          continue;
        self->marks[next] = self->mark;
        self->queue[length++] = next;
      }
    }
  }
}

MwDanger
mw_danger_new (const MwArena *arena)
{
  return (MwDanger){ g_new0 (gint64, arena->n_spots), 0, g_new0 (guint, arena->n_spots), 0,
                     g_new (int, arena->n_spots) };
}

void
mw_danger_clear (MwDanger *self)
{
  g_free (self->threats);
  g_free (self->marks);
  g_free (self->queue);
}

void
mw_danger_forget (MwDanger *self)
{
  self->now += MW_HORIZON + 1;
}

int
mw_danger_measure_escape (MwDanger *self, const MwChase *chase, int first, int margin)
{
  int longest = 0;
  int length = 1;

  self->marks[chase->player] = self->marks[first] = ++self->mark;
  self->queue[0] = first;
  for (int head = 0, ticks = 1; head < length && longest < MW_HORIZON; ticks++) {
    for (int end = length; head < end; head++) {
      int spot = self->queue[head];
      int lasting = ticks;
      int n_ways = 0;

      if (mw_danger_threatens (self, spot, ticks + margin))
        continue;
      if (ticks == MW_HORIZON || ((chase->flags[spot] & MW_SPOT_PELLET) && chase->fright_ticks > 0))
        return MW_HORIZON;
      for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
        int next = mw_arena_step_player (chase->arena, spot, direction, chase->keys);

        if (next == MW_NO_SPOT || self->marks[next] == self->mark)
          continue;
        self->marks[next] = self->mark;
        self->queue[length++] = next;
        n_ways++;
      }
      /* With nowhere further to go, one can wait. */
      while (n_ways == 0 && lasting < MW_HORIZON &&
             !mw_danger_threatens (self, spot, lasting + 1 + margin))
        lasting++;
      longest = MAX (longest, lasting);
    }
  }
  return longest;
}
