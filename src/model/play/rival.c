#include "model/play/rival.h"

GArray *
mw_rival_new (const MwArena *arena, const MwGameOptions *options, const MwRecording *recording)
{
  g_autoptr (MwChase) chase = mw_chase_new (arena, options, recording->seed);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (MwRivalStep));
  gsize count;
  const guint8 *keys = g_bytes_get_data (recording->keys, &count);

  for (gsize i = 0; i <= count; i++) {
    MwRivalStep step = { arena->spots[chase->player_before].cell, arena->spots[chase->player].cell,
                         chase->facing, chase->treats_left, chase->is_caught };

    g_array_append_val (steps, step);
    if (i < count)
      mw_chase_tick (chase, keys[i]);
  }
  return steps;
}

gboolean
mw_rival_measure_gap (const GArray *rival, const MwChase *chase, gboolean has_eaten, int *ticks)
{
  gboolean is_by_cell = !has_eaten && chase->treats_left == 0;

  for (guint i = 0; (has_eaten || is_by_cell) && i < rival->len; i++) {
    const MwRivalStep *step = &g_array_index (rival, MwRivalStep, i);

    if (step->treats_left == chase->treats_left &&
        (has_eaten || mw_cell_equal (step->cell, chase->arena->spots[chase->player].cell))) {
      *ticks = chase->ticks - (int) i;
      return TRUE;
    }
  }
  return FALSE;
}
