/* A level as flat arrays inside a border of walls, for analyses that keep a number for each cell.
 * The rule of movement is compiled in: each set of keys has a layer, and a cell from which a step
 * is not simply to the next one has links. */
#pragma once

#include <gio/gio.h>

#include "solve/judging/verdict.h"

#define MW_UNREACHED (-1)

/* Where a step ends that cannot be taken: a corner of the border, which is also MW_NO_CELL's index.
 */
#define MW_BLOCKED 0

typedef struct {
  int next[MW_N_DIRECTIONS];
  /* A key's cell is entered both with and without the key. */
  int before[2 * MW_N_DIRECTIONS];
  int n_ways;
} MwLinks;

typedef struct {
  int stride;
  int layer_size;
  int size;
  /* What to add to an index for each MwDirection. */
  int moves[MW_N_DIRECTIONS];
  guint8 *walls;
  /* For each index, its position in `links`, or 0. Both are NULL for a plain level. */
  int *link_of;
  MwLinks *links;
  /* After mw_field_measure(), the cells that it reached, nearest first. */
  int *order;
  int n_reached;
  GCancellable *cancellable;
} MwField;

MwField *mw_field_new (const MwGrid *walls, GCancellable *cancellable);
/* For a level with a @verdict that is not undecided. Unless it @has_layers, every key that can be
 * had is held throughout. */
MwField *mw_field_new_for_level (const MwLevel *level, const MwVerdict *verdict,
                                 gboolean has_layers, GCancellable *cancellable);
void mw_field_free (MwField *self);

/* In the first layer. */
static inline int
mw_field_index (const MwField *self, MwCell cell)
{
  return (cell.row + 1) * self->stride + cell.col + 1;
}

static inline MwCell
mw_field_cell (const MwField *self, int index)
{
  if (G_UNLIKELY (index >= self->layer_size))
    index %= self->layer_size;
  return MW_CELL (index / self->stride - 1, index % self->stride - 1);
}

static inline const MwLinks *
mw_field_get_links (const MwField *self, int index)
{
  return G_UNLIKELY (self->link_of != NULL) && self->link_of[index] != 0
             ? &self->links[self->link_of[index]]
             : NULL;
}

/* Where a step ends, which is a wall if it cannot be taken. */
static inline int
mw_field_step (const MwField *self, int index, MwDirection direction)
{
  const MwLinks *links = mw_field_get_links (self, index);

  return links != NULL ? links->next[direction] : index + self->moves[direction];
}

static inline int
mw_field_count_ways (const MwField *self, int index)
{
  const MwLinks *links = mw_field_get_links (self, index);
  const guint8 *at = self->walls + index;

  return links != NULL ? links->n_ways : 4 - at[-1] - at[1] - at[-self->stride] - at[self->stride];
}

/* Whether a floor cell is part of two by two cells of floor. */
static inline gboolean
mw_field_is_open (const MwField *self, int index)
{
  const guint8 *above = self->walls + index - self->stride;
  const guint8 *at = self->walls + index;
  const guint8 *below = self->walls + index + self->stride;

  return !((at[-1] | ((above[0] | above[-1]) & (below[0] | below[-1]))) &
           (at[1] | ((above[0] | above[1]) & (below[0] | below[1]))));
}

/* The distance of every cell from a floor cell, or MW_UNREACHED. */
int *mw_field_measure (MwField *self, int from);
/* The distance from every index to a floor cell, with whatever keys. */
int *mw_field_measure_to (MwField *self, MwCell to);
/* The index of @cell that has the least of the @distances, or MW_BLOCKED. */
int mw_field_find_nearest (const MwField *self, const int *distances, MwCell cell);
/* An index that is one step before @index and one nearer by the @distances. */
int mw_field_step_back (const MwField *self, const int *distances, int index);

/* The cells at which @bytes, one for each index of the first layer, equal @match. */
MwGrid *mw_field_pack (const MwField *self, const guint8 *bytes, guint8 match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwField, mw_field_free)
