/* Learns from the example. */
#include "core/areas.h"
#include "core/movement.h"
#include "generate/alike/layout.h"
#include "solve/judging/house-rules.h"
#include "solve/layout/margin.h"
#include "solve/search/reach.h"

/* A count may be off by about the square root of itself and this. */
#define TOLERANCE 3
/* By so many percent may a corridor or a wall piece exceed the example's largest. */
#define SLACK_PERCENT 115
/* In cells. A wall of this size never looks like a splinter. */
#define SOLID_ISLAND 6
/* A player minds a dead end more than a corner. */
#define DEAD_END_WEIGHT 8
#define DEAD_END_PATTERN 0xfe
/* Free cells, where a cell and its images count as one. The arcade's board has over 200. */
#define CRAMPED_CELLS 100
/* Of the walls among the floor. The masses beside the arcade's tunnel are about a quarter. */
#define MOST_MASS_PERCENT 70
/* Of the free floor: what a square of the corridors' width gets to, and the most that a larger one
 * does. The rest allows for a few alcoves and rooms. */
#define FITTING_PERCENT 90
#define ROOMIER_PERCENT 40
/* Of the floor. */
#define OPEN_PERCENT 75

/* By how many of a cell's row and column are odd. Unless the game stores rooms, any cell is as free
 * as a room. */
typedef enum {
  POST,
  SIDE,
  ROOM
} LatticePlace;

typedef struct {
  MwLikeness *likeness;
  const MwLevel *level;
  MwGrid *floor;
  MwTerrain *terrain;
  const MwArtUse *art;
  /* The shapes that the game has shown how to draw. */
  GHashTable *shapes;
} Lesson;

static MwSite *
get_site (const Lesson *self, MwCell cell)
{
  return &self->likeness->sites[mw_likeness_get_index (self->likeness, cell)];
}

static LatticePlace
get_lattice_place (const Lesson *self, MwCell cell)
{
  return self->art != NULL && self->art->has_rooms ? (LatticePlace) (cell.row % 2 + cell.col % 2)
                                                   : ROOM;
}

static void
lay_out_sites (const Lesson *self)
{
  MwLikeness *likeness = self->likeness;

  for (int index = 0; index < likeness->size; index++) {
    MwCell cell = mw_likeness_get_cell (likeness, index);
    MwSite *site = &likeness->sites[index];

    for (int place = 0; place <= MW_SHAPE_CENTRE; place++)
      site->own_pattern |= !mw_grid_get (self->floor, mw_cell_add (cell, mw_shape_steps[place]))
                           << place;
    if (!mw_level_contains (self->level, cell))
      continue;
    site->is_on_edge = !mw_rect_contains (mw_rect_grow (mw_level_bounds (self->level), -1), cell);
    site->takes_treat = mw_profile_is_dot_place (&likeness->profile, cell) &&
                        get_lattice_place (self, cell) != SIDE;
    /* MW_NO_CELL is a corner of the rim. */
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      site->next[direction] =
          mw_likeness_get_index (likeness, mw_level_get_neighbour (self->level, cell, direction));
  }
}

/* The walls around the maze: its border, and the solid masses that are joined to that. */
static void
mark_frame (const Lesson *self, MwGrid *fixed)
{
  const MwLevel *level = self->level;
  g_autoptr (MwGrid) buried = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) masses = mw_grid_new (level->rows, level->cols);
  MwRect box = self->likeness->profile.box;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->walls, &cell);)
    mw_grid_set (buried, cell, get_site (self, cell)->own_pattern == MW_N_PATTERNS - 1);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (buried); mw_area_iter_next (&area);)
    if (mw_area_iter_touches_edge (&area))
      mw_area_iter_mark (&area, masses, 1);
  /* Where all walls are thick and hang together, they are the maze. */
  if (100 * mw_grid_count_in (masses, box) <=
      MOST_MASS_PERCENT * mw_grid_count_in (level->walls, box))
    mw_grid_fill_mask (fixed, masses, TRUE);
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwRect edge = mw_rect_get_edge (mw_level_bounds (level), side);

    if (!(level->details.wrap & mw_wrap_for (side)) &&
        2 * mw_grid_count_in (self->floor, edge) < edge.rows * edge.cols)
      mw_grid_fill (fixed, edge, TRUE);
  }
}

static MwGrid *
find_fixed_cells (const Lesson *self)
{
  const MwLevel *level = self->level;
  MwGrid *fixed = mw_grid_copy (self->floor);

  mw_grid_fill_mask (fixed, level->walls, TRUE);
  mw_grid_invert (fixed);
  for (g_auto (MwAreaIter) sealed = mw_area_iter_new (fixed); mw_area_iter_next (&sealed);)
    mw_area_iter_mark (&sealed, fixed, 1);
  mw_grid_fill_mask (fixed, level->locks, TRUE);
  mw_grid_set (fixed, level->details.start, TRUE);
  mw_grid_set (fixed, level->details.end, TRUE);
  mw_level_mark_pins (level, fixed, TRUE);
  mark_frame (self, fixed);
  return fixed;
}

/* A cell changes together with its images. Where the example breaks its symmetry, it stays so. */
static void
list_free_cells (const Lesson *self)
{
  MwLikeness *likeness = self->likeness;
  g_autoptr (MwGrid) fixed = find_fixed_cells (self);
  MwRect box = likeness->profile.box;
  int n_quarters = 0;

  for (int i = 0; i < box.rows * box.cols; i++) {
    MwCell cell = mw_rect_get_cell (box, i);
    MwSite *site = get_site (self, cell);
    MwCell images[MW_MAX_IMAGES];

    site->n_images = mw_profile_reflect (&likeness->profile, cell, images);
    site->is_free = get_lattice_place (self, cell) != POST;
    for (int j = 0; j < site->n_images; j++) {
      site->images[j] = mw_likeness_get_index (likeness, images[j]);
      site->is_free &= !mw_grid_get (fixed, images[j]) &&
                       mw_grid_get (self->floor, images[j]) == mw_grid_get (self->floor, cell);
    }
    g_array_append_vals (likeness->free_cells, site->images, site->is_free);
    likeness->n_free_walls +=
        site->is_free && !mw_grid_get (self->floor, cell) ? site->n_images : 0;
    n_quarters += site->is_free ? MW_MAX_IMAGES / site->n_images : 0;
  }
  likeness->is_cramped = n_quarters < CRAMPED_CELLS * MW_MAX_IMAGES;
}

/* One cell without a dot makes no part of the level bare. Nor does the start, or its twin. */
static gboolean
is_bare (const Lesson *self, MwCell cell)
{
  MwCell start = self->level->details.start;
  gboolean has_company = FALSE;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    has_company |= mw_grid_get (self->floor, mw_cell_step (cell, direction)) &&
                   !mw_grid_get (self->level->treats, mw_cell_step (cell, direction));
  return has_company && mw_grid_get (self->floor, cell) &&
         !mw_grid_get (self->level->treats, cell) && mw_level_get_pin (self->level, cell) == NULL &&
         mw_level_get_fixture (self->level, cell) == NULL && get_site (self, cell)->takes_treat &&
         ABS (cell.row - start.row) + ABS (cell.col - start.col) > 1;
}

/* A wall is most likely dug through where it is thinnest. It then gets no dots if that leads to
 * floor that has none. */
static gboolean
lies_in_bare_part (const Lesson *self, MwCell cell)
{
  int lengths[2] = { 0 };
  gboolean leads_to_bare[2] = { FALSE };

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell at = cell;

    for (; mw_grid_get (self->level->walls, at); at = mw_cell_step (at, direction))
      lengths[direction >= MW_UP]++;
    leads_to_bare[direction >= MW_UP] |= is_bare (self, at);
  }
  return leads_to_bare[lengths[1] < lengths[0]];
}

static void
learn_dots (const Lesson *self)
{
  MwRect bounds = mw_level_bounds (self->level);

  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);

    get_site (self, cell)->is_dotted =
        mw_grid_get (self->level->walls, cell)
            ? get_site (self, cell)->takes_treat && !lies_in_bare_part (self, cell)
            : mw_grid_get (self->level->treats, cell);
  }
}

/* A shape less its walls and floor: where it has the outside, a gate or a void. */
static MwShape
get_surroundings (MwShape shape)
{
  for (int place = 0; place <= MW_SHAPE_CENTRE; place++)
    if (mw_shape_get (shape, place) == MW_TERRAIN_WALL)
      shape &= ~(7U << 3 * place);
  return shape;
}

/* A pen's thin walls, say, have tiles of their own, and are no example for the maze. */
static void
learn_shapes (const Lesson *self, const MwGrid *rooms)
{
  MwLikeness *likeness = self->likeness;
  MwRect bounds = mw_level_bounds (self->level);

  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);
    MwShape shape = mw_terrain_get_shape (self->terrain, cell);
    const MwSite *site = get_site (self, cell);

    if (mw_grid_get (rooms, cell) && get_surroundings (shape) == 0)
      continue;
    if (self->art == NULL || !mw_grid_get (self->art->meaningful, cell))
      g_hash_table_add (self->shapes, GUINT_TO_POINTER (mw_shape_drop_hidden_corners (shape)));
    if (site->is_free && !site->is_on_edge)
      likeness->features |= likeness->patterns[site->own_pattern].features;
  }
  if (likeness->is_loose)
    likeness->features |= ~(MW_HAS_OPEN_FLOOR | MW_HAS_PINCH |
                            (mw_profile_is_dotted (&likeness->profile) ? MW_HAS_DEAD_END : 0));
  if (mw_rule_is_on (self->level, MW_NO_DEAD_ENDS))
    likeness->features &= ~MW_HAS_DEAD_END;
  if (mw_rule_is_on (self->level, MW_NO_OPEN_AREAS))
    likeness->features &= ~MW_HAS_OPEN_FLOOR;
}

static gboolean
can_draw (const Lesson *self, MwShape surroundings, guint pattern)
{
  MwShape shape = surroundings;

  if (self->art == NULL ||
      !(pattern & MW_PATTERN_CENTRE ? self->art->has_shaped_walls : self->art->has_shaped_floor))
    return TRUE;
  for (int place = 0; place <= MW_SHAPE_CENTRE; place++)
    if (mw_shape_get (surroundings, place) == MW_TERRAIN_FLOOR)
      shape |= (pattern >> place & 1) * MW_TERRAIN_WALL << 3 * place;
  return g_hash_table_contains (self->shapes,
                                GUINT_TO_POINTER (mw_shape_drop_hidden_corners (shape)));
}

static const guint8 *
list_allowed (const Lesson *self, MwCell cell)
{
  MwLikeness *likeness = self->likeness;
  MwShape surroundings = get_surroundings (mw_terrain_get_shape (self->terrain, cell));
  /* An open side leads to a room, and so is never blind. */
  MwFeatures barred = get_lattice_place (self, cell) == SIDE ? MW_HAS_DEAD_END : 0;
  gpointer key = GUINT_TO_POINTER (surroundings << 1 | (barred != 0));
  guint8 *allowed = g_hash_table_lookup (likeness->vocabularies, key);
  /* What lies beyond the maze counts as solid, and so makes any border thick and a mouth blind. */
  MwFeatures features =
      likeness->features | (surroundings != 0 ? MW_HAS_THICK_WALL : 0) |
      (get_site (self, cell)->is_on_edge && self->level->details.wrap != MW_WRAP_NONE
           ? MW_HAS_DEAD_END
           : 0);

  if (allowed != NULL)
    return allowed;
  allowed = g_malloc (MW_N_PATTERNS);
  for (guint pattern = 0; pattern < MW_N_PATTERNS; pattern++)
    allowed[pattern] = (likeness->patterns[pattern].features & (~features | barred)) == 0 &&
                       can_draw (self, surroundings, pattern);
  g_hash_table_insert (likeness->vocabularies, key, allowed);
  return allowed;
}

/* Teleporters and arrows can lead to floor that is not joined to the start's. */
static void
list_roots (const Lesson *self)
{
  const MwFixtures *fixtures = self->level->details.fixtures;

  g_array_append_vals (self->likeness->roots,
                       &(int){ mw_likeness_get_index (self->likeness, self->level->details.start) },
                       1);
  for (int i = 0; i < fixtures->count; i++)
    if (mw_fixture_takes (&fixtures->items[i], MW_TAKES_PARTNER))
      g_array_append_vals (
          self->likeness->roots,
          &(int){ mw_likeness_get_index (self->likeness, fixtures->items[i].cell) }, 1);
}

/* The side of the largest square that gets to nearly all the free floor, if few larger ones fit.
 * Else the level is open ground, or its corridors are narrow. */
static int
measure_corridor_width (const MwLayout *layout)
{
  const GArray *cells = layout->likeness->free_cells;
  int counts[MW_WIDEST_CORRIDOR + 2] = { 0 };

  for (guint i = 0; i < cells->len; i++)
    for (int side = 1; side <= MW_WIDEST_CORRIDOR + 1 &&
                       mw_layout_is_in_square (layout, g_array_index (cells, int, i), side);
         side++)
      counts[side]++;
  for (int side = 2; side <= MW_WIDEST_CORRIDOR; side++)
    if (counts[side] > 0 && 100 * counts[side] >= FITTING_PERCENT * counts[1] &&
        100 * counts[side + 1] <= ROOMIER_PERCENT * counts[1])
      return side;
  return 1;
}

static void
learn_width (MwLikeness *self, const MwLayout *layout)
{
  self->corridor_width = measure_corridor_width (layout);
  self->is_open_ground = self->corridor_width == 1 &&
                         100 * self->profile.n_open > OPEN_PERCENT * self->profile.n_floor;
  if (self->corridor_width == 1)
    return;
  self->is_cramped = FALSE;
  self->has_wide_dead_ends = mw_layout_has_wide_dead_ends (layout);
  mw_likeness_learn_dotted_line (self, layout);
}

static void
learn_counts (MwLikeness *self)
{
  g_auto (MwLayout) layout = mw_layout_new (self, self->example);
  int n_fixed[MW_N_PATTERN_CLASSES] = { 0 };
  int n_walls = 0;

  self->wanted = layout.counts;
  learn_width (self, &layout);
  for (int cell = 0; cell < self->size; cell++) {
    int length = mw_layout_list_corridor (&layout, cell, self->size);

    self->longest_corridor = MAX (self->longest_corridor, length * SLACK_PERCENT / 100);
    n_fixed[self->patterns[layout.patterns[cell]].class] +=
        self->sites[cell].allowed != NULL && !self->sites[cell].is_free;
  }
  for (int cell = 0, first_visit = layout.visit; cell < self->size; cell++) {
    int size =
        layout.visits[cell] <= first_visit ? mw_layout_list_piece (&layout, cell, self->size) : 0;

    self->largest_piece = MAX (self->largest_piece, size * SLACK_PERCENT / 100);
    n_walls += size;
  }
  self->smallest_island = SOLID_ISLAND;
  for (guint i = 0; i < self->free_cells->len; i++) {
    int size =
        mw_layout_list_island (&layout, g_array_index (self->free_cells, int, i), SOLID_ISLAND);

    self->smallest_island = size > 0 ? MIN (self->smallest_island, size) : self->smallest_island;
  }
  if (self->is_loose) {
    self->longest_corridor = self->size;
    self->smallest_island = 0;
  }
  /* In a maze, most walls hang together. */
  if (3 * self->largest_piece > n_walls || self->is_loose)
    self->largest_piece = 0;
  for (int class = 0; class < MW_N_PATTERN_CLASSES; class ++)
    self->weights[class] =
        (1 << 16) / (MAX (self->wanted.classes[class] - n_fixed[class], 0) + TOLERANCE);
  self->weights[self->patterns[DEAD_END_PATTERN].class] *= DEAD_END_WEIGHT;
  self->weights[MW_MOUTH_CLASS] *= DEAD_END_WEIGHT;
}

MwLikeness *
mw_likeness_new (const MwLevel *example, const MwGrid *rooms, const MwArtUse *art, int n_treats,
                 gboolean is_loose)
{
  MwLikeness *self = g_new0 (MwLikeness, 1);
  g_autoptr (MwLevel) walled = mw_margin_wall_up (example);
  g_autoptr (MwGrid) floor =
      mw_reach_from (walled != NULL ? walled : example, example->details.start, NULL);
  g_autofree MwTerrain *terrain = mw_terrain_of (example, NULL, MW_CELL (0, 0));
  g_autoptr (GHashTable) shapes = g_hash_table_new (NULL, NULL);
  Lesson lesson = { self, example, floor, terrain, art, shapes };

  *self = (MwLikeness){ mw_level_copy (example),
                        mw_profile_of (example),
                        mw_patterns_get (),
                        example->cols + 2,
                        (example->rows + 2) * (example->cols + 2),
                        .vocabularies = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                        .free_cells = g_array_new (FALSE, FALSE, sizeof (int)),
                        .roots = g_array_new (FALSE, FALSE, sizeof (int)),
                        .n_treats = n_treats };
  self->is_loose = is_loose || mw_profile_is_tiny (&self->profile);
  self->sites = g_new0 (MwSite, self->size);
  lay_out_sites (&lesson);
  list_free_cells (&lesson);
  list_roots (&lesson);
  if (mw_profile_is_dotted (&self->profile))
    learn_dots (&lesson);
  learn_shapes (&lesson, rooms);
  for (int i = 0; i < example->rows * example->cols; i++) {
    MwCell cell = mw_rect_get_cell (mw_level_bounds (example), i);

    get_site (&lesson, cell)->allowed = list_allowed (&lesson, cell);
  }
  learn_counts (self);
  return self;
}

void
mw_likeness_free (MwLikeness *self)
{
  mw_level_free (self->example);
  g_free (self->sites);
  g_hash_table_unref (self->vocabularies);
  g_array_unref (self->free_cells);
  g_array_unref (self->roots);
  g_free (self);
}

gboolean
mw_likeness_is_dotted (const MwLikeness *self)
{
  return mw_profile_is_dotted (&self->profile);
}
