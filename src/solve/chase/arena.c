#include "solve/chase/arena.h"

#include "solve/reach.h"

/* In steps: how far a pen without a gate reaches from a home, and a tunnel from its mouth. */
#define OPEN_PEN_REACH 3
#define LONGEST_TUNNEL 6

typedef struct {
  MwArena *arena;
  /* For each cell. */
  int *numbers;
  int *queue;
} Builder;

static int
spot_at (const Builder *self, MwCell cell)
{
  const MwLevel *level = self->arena->level;

  return mw_level_contains (level, cell) ? self->numbers[cell.row * level->cols + cell.col]
                                         : MW_NO_SPOT;
}

static void
list_spots (Builder *self)
{
  MwArena *arena = self->arena;
  const MwLevel *level = arena->level;
  g_autoptr (MwGrid) ground = mw_grid_copy (level->walls);

  mw_grid_invert (ground);
  mw_level_mark_fixtures (level, ground, TRUE);
  arena->spots = g_new0 (MwSpot, mw_grid_count (ground));
  arena->flags = g_malloc0 (mw_grid_count (ground));
  memset (self->numbers, MW_NO_SPOT, sizeof (int) * level->rows * level->cols);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (ground, &cell); arena->n_spots++) {
    const MwFixture *fixture = mw_level_get_fixture (level, cell);

    self->numbers[cell.row * level->cols + cell.col] = arena->n_spots;
    arena->spots[arena->n_spots] =
        (MwSpot){ .cell = cell,
                  .needs = fixture != NULL && fixture->kind == MW_DOOR ? fixture->key : 0,
                  .gives = mw_level_get_opener (level, cell) };
    arena->flags[arena->n_spots] = mw_grid_get (level->treats, cell) ? MW_SPOT_TREAT : 0;
  }
  for (MwSpot *spot = arena->spots; spot < arena->spots + arena->n_spots; spot++)
    for (int i = 0; i < 2 * MW_N_DIRECTIONS; i++) {
      MwCell to;

      spot->next[i / MW_N_DIRECTIONS][i % MW_N_DIRECTIONS] =
          mw_level_step (level, i / MW_N_DIRECTIONS, MW_ALL_KEYS, spot->cell, i % MW_N_DIRECTIONS,
                         &to)
              ? spot_at (self, to)
              : MW_NO_SPOT;
    }
}

static void
read_pins (Builder *self)
{
  MwArena *arena = self->arena;
  const GArray *pins = arena->level->details.pins;

  arena->homes = g_new0 (int, pins->len + 1);
  for (guint i = 0; i < pins->len; i++) {
    const MwPin *pin = &g_array_index (pins, MwPin, i);
    int spot = spot_at (self, pin->cell);

    if (spot != MW_NO_SPOT && mw_pin_is_ghost (pin))
      arena->homes[arena->n_ghosts++] = spot;
    else if (spot != MW_NO_SPOT && mw_pin_is_pellet (pin))
      arena->flags[spot] |= MW_SPOT_PELLET;
  }
}

static void
mark_tunnels (MwArena *self)
{
  for (int i = 0; self->level->details.wrap != MW_WRAP_NONE && i < self->n_spots * MW_N_DIRECTIONS;
       i++) {
    MwDirection inwards = mw_direction_opposite (i % MW_N_DIRECTIONS);
    int spot = i / MW_N_DIRECTIONS;

    if (!mw_level_is_tunnel_mouth (self->level, self->spots[spot].cell, i % MW_N_DIRECTIONS))
      continue;
    for (int depth = 0; depth < LONGEST_TUNNEL && spot != MW_NO_SPOT &&
                        mw_level_count_ways (self->level, self->spots[spot].cell) <= 2;
         depth++) {
      self->flags[spot] |= MW_SPOT_TUNNEL;
      spot = self->spots[spot].next[MW_GHOST][inwards];
    }
  }
}

static gboolean
is_open_floor (const MwLevel *level, MwCell cell)
{
  for (MwDirection across = MW_LEFT; across <= MW_RIGHT; across++)
    for (MwDirection along = MW_UP; along <= MW_DOWN; along++)
      if (mw_level_is_walkable (level, mw_cell_step (cell, across)) &&
          mw_level_is_walkable (level, mw_cell_step (cell, along)) &&
          mw_level_is_walkable (level, mw_cell_step (mw_cell_step (cell, across), along)))
        return TRUE;
  return FALSE;
}

/* Searches backwards from the first @length of the queue. @offset is that of a distance in an
 * MwSpot, which is 0 for those and -1 for the rest. */
static void
measure_back (Builder *self, int length, gsize offset)
{
  MwSpot *spots = self->arena->spots;

  for (int i = 0; i < length; i++) {
    const MwSpot *spot = &spots[self->queue[i]];

    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int before = spot_at (self, mw_level_step_back (self->arena->level, spot->cell, direction));

      if (before == MW_NO_SPOT || spots[before].next[MW_GHOST][direction] != self->queue[i] ||
          G_STRUCT_MEMBER (int, &spots[before], offset) >= 0)
        continue;
      G_STRUCT_MEMBER (int, &spots[before], offset) = G_STRUCT_MEMBER (int, spot, offset) + 1;
      self->queue[length++] = before;
    }
  }
}

static void
measure_to_homes (Builder *self)
{
  MwArena *arena = self->arena;
  int length = 0;

  for (int i = 0; i < arena->n_spots; i++)
    arena->spots[i].to_home = -1;
  for (int i = 0; i < arena->n_ghosts; i++) {
    if (arena->spots[arena->homes[i]].to_home < 0)
      self->queue[length++] = arena->homes[i];
    arena->spots[arena->homes[i]].to_home = 0;
  }
  measure_back (self, length, G_STRUCT_OFFSET (MwSpot, to_home));
}

static void
mark_pen (Builder *self)
{
  MwArena *arena = self->arena;
  g_autoptr (MwGrid) reach = mw_reach_from (arena->level, arena->level->details.start, NULL);
  int length = 0;

  /* The homes, and then the neighbours of what has been marked. */
  for (int i = -arena->n_ghosts; i < length * MW_N_DIRECTIONS; i++) {
    int spot =
        i < 0 ? arena->homes[-i - 1]
              : arena->spots[self->queue[i / MW_N_DIRECTIONS]].next[MW_GHOST][i % MW_N_DIRECTIONS];

    if (spot == MW_NO_SPOT || (arena->flags[spot] & MW_SPOT_PEN) ||
        (mw_grid_get (reach, arena->spots[spot].cell) &&
         (arena->spots[spot].to_home > OPEN_PEN_REACH ||
          !is_open_floor (arena->level, arena->spots[spot].cell))))
      continue;
    arena->flags[spot] |= MW_SPOT_PEN;
    self->queue[length++] = spot;
  }
  length = 0;
  for (int i = 0; i < arena->n_spots; i++) {
    arena->spots[i].to_outside = arena->flags[i] & MW_SPOT_PEN ? -1 : 0;
    if (arena->spots[i].to_outside == 0)
      self->queue[length++] = i;
  }
  measure_back (self, length, G_STRUCT_OFFSET (MwSpot, to_outside));
}

gboolean
mw_level_has_ghosts (const MwLevel *level)
{
  for (guint i = 0; i < level->details.pins->len; i++)
    if (mw_pin_is_ghost (&g_array_index (level->details.pins, MwPin, i)))
      return TRUE;
  return FALSE;
}

MwArena *
mw_arena_new (const MwLevel *level)
{
  MwArena *self = g_memdup2 (
      &(MwArena){ mw_level_copy (level), .n_treats = mw_grid_count (level->treats) }, sizeof *self);
  g_autofree int *numbers = g_new (int, (gsize) level->rows * level->cols);
  g_autofree int *queue = g_new0 (int, (gsize) level->rows * level->cols);
  Builder builder = { self, numbers, queue };

  list_spots (&builder);
  read_pins (&builder);
  self->start = spot_at (&builder, level->details.start);
  self->end = spot_at (&builder, level->details.end);
  if (self->n_ghosts == 0)
    return self;
  mark_tunnels (self);
  measure_to_homes (&builder);
  mark_pen (&builder);
  return self;
}

void
mw_arena_free (MwArena *self)
{
  mw_level_free (self->level);
  g_free (self->spots);
  g_free (self->flags);
  g_free (self->homes);
  g_free (self);
}
