/* What is learnt from the example, and a level that is being changed. Cells are indices into a grid
 * with a solid rim around it. */
#pragma once

#include "generate/alike/likeness.h"
#include "generate/alike/patterns.h"
#include "solve/layout/profile.h"

/* The last two classes are for floor on the level's edge, and for such floor that leads nowhere. */
#define MW_EDGE_CLASS (MW_N_PATTERN_CLASSES - 2)
#define MW_MOUTH_CLASS (MW_N_PATTERN_CLASSES - 1)
/* The most cells that one change sets, with their images. */
#define MW_LARGEST_CHANGE 1024
/* In cells. */
#define MW_WIDEST_CORRIDOR 4

typedef struct {
  /* The next cells, across the edge if the level wraps. */
  int next[MW_N_DIRECTIONS];
  int images[MW_MAX_IMAGES];
  int n_images;
  /* Which patterns the cell may have, or NULL on the rim. It may always have its own. */
  const guint8 *allowed;
  guint16 own_pattern;
  guint8 is_free;
  guint8 is_on_edge;
  /* Whether it may have a treat, and whether it has one whenever it is floor. */
  guint8 takes_treat;
  guint8 is_dotted;
} MwSite;

typedef struct {
  int classes[MW_N_PATTERN_CLASSES];
  int n_loops;
  int n_floor;
  int n_dotted;
  /* Cells that differ from the example, and that have a pattern that is not allowed. */
  int n_changed;
  int n_forbidden;
} MwCounts;

struct MwLikeness {
  MwLevel *example;
  MwProfile profile;
  const MwPatternInfo *patterns;
  int stride;
  int size;
  MwSite *sites;
  GHashTable *vocabularies;
  /* Of int: the free cells, and floor from which all other floor is reached. */
  GArray *free_cells;
  GArray *roots;
  /* Whether so little can change that most corridors have no other place to go. */
  gboolean is_cramped;
  gboolean is_loose;
  /* Whether walls stand about in a hall, and leave no corridors between them. */
  gboolean is_open_ground;
  /* Among the free cells, as they are listed. */
  int n_free_walls;
  int corridor_width;
  gboolean has_wide_dead_ends;
  /* Whether wide corridors have one line of dots, down their middle. */
  gboolean has_dotted_line;
  /* The bare cells between two of those dots, if the sites do not space them already. */
  int dot_gap;
  MwFeatures features;
  MwCounts wanted;
  int weights[MW_N_PATTERN_CLASSES];
  /* In cells. */
  int longest_corridor;
  int largest_piece;
  int smallest_island;
  int n_treats;
};

typedef struct {
  const MwLikeness *likeness;
  guint16 *patterns;
  MwCounts counts;
  /* The change that is under way. */
  int changed[MW_LARGEST_CHANGE];
  int n_changed;
  MwCounts counts_before;
  /* For floods. */
  int *queue;
  int *visits;
  int visit;
} MwLayout;

static inline int
mw_likeness_get_index (const MwLikeness *self, MwCell cell)
{
  return (cell.row + 1) * self->stride + cell.col + 1;
}

static inline MwCell
mw_likeness_get_cell (const MwLikeness *self, int index)
{
  return MW_CELL (index / self->stride - 1, index % self->stride - 1);
}

/* With the free cells as the @level has them. */
MwLayout mw_layout_new (const MwLikeness *likeness, const MwLevel *level);
void mw_layout_clear (MwLayout *self);
/* Gives the @level its walls, and its dots if it has such. */
void mw_layout_store (const MwLayout *self, MwLevel *level);

static inline gboolean
mw_layout_is_solid (const MwLayout *self, int cell)
{
  return (self->patterns[cell] & MW_PATTERN_CENTRE) != 0;
}

int mw_layout_count_ways (const MwLayout *self, int cell);

static inline gboolean
mw_layout_is_forbidden (const MwLayout *self, int cell)
{
  const MwSite *site = &self->likeness->sites[cell];

  return site->allowed != NULL && !site->allowed[self->patterns[cell]] &&
         self->patterns[cell] != site->own_pattern;
}

void mw_layout_begin_change (MwLayout *self);
/* A free cell, with its images. */
void mw_layout_set (MwLayout *self, int cell, gboolean is_solid);
void mw_layout_undo_change (MwLayout *self);

/* These list the cells in the queue and count them, up to one more than @limit. A corridor is floor
 * between two junctions, a piece is free walls that are joined, and an island any that are. */
int mw_layout_list (MwLayout *self, int cell, gboolean (*belongs) (const MwLayout *, int),
                    int limit);
int mw_layout_list_corridor (MwLayout *self, int cell, int limit);
int mw_layout_list_piece (MwLayout *self, int cell, int limit);
int mw_layout_list_island (MwLayout *self, int cell, int limit);
gboolean mw_layout_is_connected (MwLayout *self);

/* moves.c: digs a corridor, fills one, or moves one or a wall. FALSE if it found no place. */
gboolean mw_layout_change (MwLayout *self, MwRandom *random);
/* An index within @reach rows and columns of one of the change's first @n_cells. It may lie
 * outside. */
int mw_layout_pick_near (const MwLayout *self, int n_cells, int reach, MwRandom *random);
/* Adds to a change that has made forbidden patterns, in the hope of one that has none. */
void mw_layout_mend (MwLayout *self, MwRandom *random);
/* wide-moves.c: the change near a @cell, where corridors are wider than one. */
gboolean mw_layout_change_wide (MwLayout *self, int cell, MwRandom *random);
gboolean mw_layout_has_wide_dead_ends (const MwLayout *self);
/* Whether a square of floor has that top left corner, and whether any has that cell. */
gboolean mw_layout_has_square (const MwLayout *self, int corner, int side);
gboolean mw_layout_is_in_square (const MwLayout *self, int cell, int side);
/* treats.c: where treats are single pieces, tops those of the @level up, on such cells as the
 * example has them on. */
void mw_layout_place_treats (const MwLayout *self, MwLevel *level, MwRandom *random);
/* Sets `has_dotted_line`, and the sites that take its dots. */
void mw_likeness_learn_dotted_line (MwLikeness *self, const MwLayout *example);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLayout, mw_layout_clear)
