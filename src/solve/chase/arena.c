#include "solve/chase/arena.h"

#include "solve/search/distances.h"
#include "solve/search/reach.h"

/* In steps: how far a pen without a gate reaches from a home, and a tunnel from its mouth. */
#define OPEN_PEN_REACH 3
#define LONGEST_TUNNEL 6

static void
look_up_steps (MwArena *self, const MwGraph *graph, MwMover mover)
{
  for (int spot = 0; spot < self->n_spots; spot++)
    for (MwDirection direction = 0; !mw_graph_is_wall (graph, spot) && direction < MW_N_DIRECTIONS;
         direction++) {
      int next = mw_graph_step (graph, spot, direction);

      self->spots[spot].next[mover][direction] =
          !mw_graph_is_wall (graph, next) ? next : MW_NO_SPOT;
    }
}

/* A ghost may stand wherever anybody may. */
static void
list_spots (MwArena *self, const MwGraph *ghosts)
{
  const MwFixtures *fixtures = self->level->details.fixtures;
  g_autoptr (MwGraph) player = mw_graph_new_flat (self->level, MW_PLAYER, MW_ALL_KEYS, NULL);

  G_STATIC_ASSERT (MW_SPOT_TREAT == 1);
  self->n_spots = ghosts->size;
  self->spots = g_new0 (MwSpot, self->n_spots);
  self->flags = mw_graph_unpack (ghosts, self->level->treats);
  for (int spot = 0; spot < self->n_spots; spot++) {
    self->spots[spot].cell = mw_graph_get_cell (ghosts, spot);
    self->n_open += !mw_graph_is_wall (ghosts, spot);
  }
  for (const MwFixture *fixture = fixtures->items; fixture < fixtures->items + fixtures->count;
       fixture++) {
    MwSpot *spot = &self->spots[mw_graph_get_node (ghosts, fixture->cell)];

    spot->needs = mw_fixture_needs (fixture);
    spot->gives = mw_level_get_opener (self->level, fixture->cell);
  }
  look_up_steps (self, player, MW_PLAYER);
  look_up_steps (self, ghosts, MW_GHOST);
}

static void
read_pins (MwArena *self, const MwGraph *ghosts)
{
  const GArray *pins = self->level->details.pins;

  self->homes = g_new0 (int, pins->len + 1);
  for (guint i = 0; i < pins->len; i++) {
    const MwPin *pin = &g_array_index (pins, MwPin, i);
    int spot = mw_graph_get_node (ghosts, pin->cell);

    if (!mw_level_can_stand (self->level, MW_GHOST, pin->cell))
      continue;
    if (mw_pin_is_ghost (pin))
      self->homes[self->n_homes++] = spot;
    else if (mw_pin_is_pellet (pin))
      self->flags[spot] |= MW_SPOT_PELLET;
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

static void
measure_to_homes (MwArena *self, const MwGraph *ghosts)
{
  g_autoptr (MwGrid) homes = mw_grid_new (self->level->rows, self->level->cols);
  g_autoptr (MwDistances) distances = NULL;

  for (int i = 0; i < self->n_homes; i++)
    mw_grid_set (homes, self->spots[self->homes[i]].cell, TRUE);
  distances = mw_distances_to (ghosts, homes);
  for (int spot = 0; spot < self->n_spots; spot++)
    self->spots[spot].to_home = distances->steps[spot];
}

static void
add_to_pen (MwArena *self, const MwGrid *reach, int spot, GArray *pen)
{
  MwCell cell = self->spots[spot].cell;

  if (spot == MW_NO_SPOT || (self->flags[spot] & MW_SPOT_PEN) ||
      (mw_grid_get (reach, cell) &&
       (self->spots[spot].to_home > OPEN_PEN_REACH || !mw_level_is_open_floor (self->level, cell))))
    return;
  self->flags[spot] |= MW_SPOT_PEN;
  g_array_append_val (pen, spot);
}

static void
mark_pen (MwArena *self, const MwGraph *ghosts)
{
  g_autoptr (MwGrid) reach = mw_reach_from (self->level, self->level->details.start, NULL);
  g_autoptr (MwGrid) outside = mw_grid_new (self->level->rows, self->level->cols);
  g_autoptr (GArray) pen = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (MwDistances) distances = NULL;

  mw_grid_invert (outside);
  for (int i = 0; i < self->n_homes; i++)
    add_to_pen (self, reach, self->homes[i], pen);
  for (guint i = 0; i < pen->len; i++) {
    const MwSpot *spot = &self->spots[g_array_index (pen, int, i)];

    mw_grid_set (outside, spot->cell, FALSE);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      add_to_pen (self, reach, spot->next[MW_GHOST][direction], pen);
  }
  distances = mw_distances_to (ghosts, outside);
  for (int spot = 0; spot < self->n_spots; spot++)
    self->spots[spot].to_outside = distances->steps[spot];
}

MwArena *
mw_arena_new (const MwLevel *level)
{
  MwArena *self = g_memdup2 (
      &(MwArena){ mw_level_copy (level), .n_treats = mw_grid_count (level->treats) }, sizeof *self);
  g_autoptr (MwGraph) ghosts = mw_graph_new_flat (level, MW_GHOST, 0, NULL);

  list_spots (self, ghosts);
  read_pins (self, ghosts);
  self->start = mw_graph_get_node (ghosts, level->details.start);
  self->end = mw_level_can_stand (level, MW_GHOST, level->details.end)
                  ? mw_graph_get_node (ghosts, level->details.end)
                  : MW_NO_SPOT;
  if (self->n_homes == 0)
    return self;

  mark_tunnels (self);
  measure_to_homes (self, ghosts);
  mark_pen (self, ghosts);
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
