/* The graph of steps. Every search, analysis, repair, tour and game runs on one of these.
 *
 * A node is a cell together with the keys in hand. Nodes are numbered row by row inside a border of
 * walls, so an ordinary step adds a constant to the number and needs no bounds check. Tunnel
 * mouths, fixtures and their neighbours are special: a step from there asks core/movement.c.
 *
 * Each set of keys has its own copy of the cells, called a layer. A layer is made when a search
 * first picks up those keys, so a level without keys has only one. */

#pragma once

#include <gio/gio.h>

#include "solve/search/place.h"

/* Where a step ends that cannot be taken. It is a corner of the border, and MW_NO_CELL's node. */
#define MW_BLOCKED 0

/* A key's cell is entered from four sides, each with and without that key. */
#define MW_MAX_STEPS_IN (2 * MW_N_DIRECTIONS)

/* The bits of a node's byte. */
enum {
  MW_NODE_WALL = 1 << 0,
  MW_NODE_SPECIAL = 1 << 1,
  /* The rest are the mark that a search leaves, from which its way can be followed back. */
  MW_NODE_MARKED = 1 << 2,
  MW_NODE_ORIGIN = 1 << 3,
  MW_NODE_TOOK_KEY = 1 << 4,
  /* Times the MwDirection of the step onto it. */
  MW_NODE_DIRECTION = 1 << 5,

  MW_NODE_GROUND = MW_NODE_WALL | MW_NODE_SPECIAL,
};

typedef struct {
  /* Borrowed. NULL in a graph of walls alone. */
  const MwLevel *level;
  GCancellable *cancellable;

  int rows;
  int cols;
  int stride;
  int layer_size;
  /* Of all layers. */
  int size;
  /* What an ordinary step in each MwDirection adds to a node. */
  int moves[MW_N_DIRECTIONS];
  guint8 *nodes;

  /*< private >*/
  MwMover mover;
  gboolean is_flat;
  /* By set of keys, or -1; and the reverse. */
  gint16 layer_of[MW_N_KEY_SETS];
  MwKeys keys_of[MW_N_KEY_SETS];
} MwGraph;

/* For a player who starts without keys. */
MwGraph *mw_graph_new (const MwLevel *level, GCancellable *cancellable);
/* With one layer: the @mover holds those @keys throughout, and picks up no others. */
MwGraph *mw_graph_new_flat (const MwLevel *level, MwMover mover, MwKeys keys,
                            GCancellable *cancellable);
/* Without tunnels and fixtures. */
MwGraph *mw_graph_new_for_walls (const MwGrid *walls);
void mw_graph_free (MwGraph *self);

/* In the first layer. */
static inline int
mw_graph_get_node (const MwGraph *self, MwCell cell)
{
  return (cell.row + 1) * self->stride + cell.col + 1;
}

/* Makes the layer if need be. MW_BLOCKED if that would take more than MW_MAX_STATES. */
int mw_graph_ensure_node (MwGraph *self, MwPlace place);

/* The same cell's node in the first layer. */
static inline int
mw_graph_drop_keys (const MwGraph *self, int node)
{
  return G_UNLIKELY (node >= self->layer_size) ? node % self->layer_size : node;
}

static inline MwCell
mw_graph_get_cell (const MwGraph *self, int node)
{
  node = mw_graph_drop_keys (self, node);
  return MW_CELL (node / self->stride - 1, node % self->stride - 1);
}

static inline MwPlace
mw_graph_get_place (const MwGraph *self, int node)
{
  return (MwPlace){
    mw_graph_get_cell (self, node),
    self->keys_of[G_UNLIKELY (node >= self->layer_size) ? node / self->layer_size : 0]
  };
}

/* 0 or 1, so that walls can be added up. */
static inline int
mw_graph_is_wall (const MwGraph *self, int node)
{
  return self->nodes[node] & MW_NODE_WALL;
}

static inline gboolean
mw_graph_is_special (const MwGraph *self, int node)
{
  return G_UNLIKELY (self->nodes[node] & MW_NODE_SPECIAL);
}

/* The slow halves of the next two. */
int mw_graph_step_by_rule (const MwGraph *self, int node, MwDirection direction);
int mw_graph_explore_by_rule (MwGraph *self, int node, MwDirection direction);

/* Where a step from floor ends. That is a wall if it cannot be taken, or leads to a layer that has
 * not been made. */
static inline int
mw_graph_step (const MwGraph *self, int node, MwDirection direction)
{
  return mw_graph_is_special (self, node) ? mw_graph_step_by_rule (self, node, direction)
                                          : node + self->moves[direction];
}

/* The same, but makes the layer. That raises `size`, and may move `nodes`. */
static inline int
mw_graph_explore (MwGraph *self, int node, MwDirection direction)
{
  return mw_graph_is_special (self, node) ? mw_graph_explore_by_rule (self, node, direction)
                                          : node + self->moves[direction];
}

/* Lists the floor from which one step leads to @node, and returns how much there is. */
int mw_graph_list_steps_in (const MwGraph *self, int node, int from[MW_MAX_STEPS_IN]);

/* As mw_level_count_ways(). */
static inline int
mw_graph_count_ways (const MwGraph *self, int node)
{
  if (mw_graph_is_special (self, node))
    return mw_level_count_ways (self->level, mw_graph_get_cell (self, node));
  return MW_N_DIRECTIONS - mw_graph_is_wall (self, node - 1) - mw_graph_is_wall (self, node + 1) -
         mw_graph_is_wall (self, node - self->stride) -
         mw_graph_is_wall (self, node + self->stride);
}

/* Whether a floor cell is part of two by two cells of floor. */
static inline gboolean
mw_graph_is_open (const MwGraph *self, int node)
{
  const guint8 *above = self->nodes + node - self->stride;
  const guint8 *at = self->nodes + node;
  const guint8 *below = self->nodes + node + self->stride;

  return !((at[-1] | ((above[0] | above[-1]) & (below[0] | below[-1]))) &
           (at[1] | ((above[0] | above[1]) & (below[0] | below[1]))) & MW_NODE_WALL);
}

/* Marks where a step from @node ends, and returns that node. MW_BLOCKED if the step cannot be taken
 * or ends on a marked node. */
static inline int
mw_graph_mark_step (MwGraph *self, int node, MwDirection direction)
{
  int next = mw_graph_explore (self, node, direction);

  if (self->nodes[next] & (MW_NODE_WALL | MW_NODE_MARKED))
    return MW_BLOCKED;
  self->nodes[next] |= MW_NODE_MARKED | direction * MW_NODE_DIRECTION;
  if (mw_graph_is_special (self, node) && next / self->layer_size != node / self->layer_size)
    self->nodes[next] |= MW_NODE_TOOK_KEY;
  return next;
}

/* Moves a marked @place to the one that it was reached from. FALSE at the origin. */
gboolean mw_graph_follow_mark (const MwGraph *self, MwPlace *place);
void mw_graph_clear_marks (MwGraph *self);

/* Between a grid and a byte for each node of the first layer, which is 1 for a set cell. */
guint8 *mw_graph_unpack (const MwGraph *self, const MwGrid *grid);
MwGrid *mw_graph_pack (const MwGraph *self, const guint8 *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGraph, mw_graph_free)
