/* A level as flat arrays inside a border of walls, for analyses that keep a number for each cell.
 */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

#define MW_UNREACHED (-1)

typedef struct {
  int stride;
  int size;
  /* What to add to an index for each MwDirection. */
  int moves[MW_N_DIRECTIONS];
  guint8 *walls;
  /* After mw_field_measure(), the cells that it reached, nearest first. */
  int *order;
  int n_reached;
  GCancellable *cancellable;
} MwField;

MwField *mw_field_new (const MwGrid *walls, GCancellable *cancellable);
void mw_field_free (MwField *self);

static inline int
mw_field_index (const MwField *self, MwCell cell)
{
  return (cell.row + 1) * self->stride + cell.col + 1;
}

static inline MwCell
mw_field_cell (const MwField *self, int index)
{
  return MW_CELL (index / self->stride - 1, index % self->stride - 1);
}

static inline int
mw_field_count_ways (const MwField *self, int index)
{
  const guint8 *at = self->walls + index;

  return 4 - at[-1] - at[1] - at[-self->stride] - at[self->stride];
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

/* The cells at which @bytes, one for each index, equal @match. */
MwGrid *mw_field_pack (const MwField *self, const guint8 *bytes, guint8 match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwField, mw_field_free)
