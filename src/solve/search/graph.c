#include "solve/search/graph.h"

#include "core/memory.h"

#define CACHE_LINE 64
#define PADDED_FROM_COLS 512

/* If a row is about a power of two long, the cells of a column or a diagonal all compete for one
 * set of the cache. An odd number of cache lines and a half spreads them over all. */
static int
choose_stride (int cols)
{
  return cols < PADDED_FROM_COLS
             ? cols + 2
             : (((cols + 2) / CACHE_LINE + 1) | 1) * CACHE_LINE + CACHE_LINE / 2;
}

static guint8 *
unpack (const MwGraph *self, const MwGrid *grid, guint8 border)
{
  guint8 *bytes = memset (mw_memory_new (self->layer_size), border, self->layer_size);

  for (int row = 0; row < grid->rows && !g_cancellable_is_cancelled (self->cancellable); row++)
    mw_grid_unpack_row (grid, row, 0, grid->cols,
                        bytes + mw_graph_get_node (self, MW_CELL (row, 0)));
  return bytes;
}

static MwGraph *
lay_out (const MwGrid *walls, GCancellable *cancellable)
{
  MwGraph *self = g_new (MwGraph, 1);
  int stride = choose_stride (walls->cols);
  int size = stride * (walls->rows + 2);

  *self = (MwGraph){ NULL,   cancellable, walls->rows, walls->cols,
                     stride, size,        size,        { -1, 1, -stride, stride } };
  self->nodes = unpack (self, walls, MW_NODE_WALL);
  memset (self->layer_of + 1, -1, sizeof self->layer_of - sizeof *self->layer_of);
  return self;
}

static MwGraph *
lay_out_level (const MwLevel *level, MwMover mover, GCancellable *cancellable)
{
  MwGraph *self = lay_out (level->walls, cancellable);
  g_autoptr (MwGrid) special = NULL;

  self->level = level;
  self->mover = mover;
  if (mover == MW_PLAYER && mw_level_is_plain (level))
    return self;

  special = mw_level_list_special_cells (level);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (special, &cell);)
    if (mw_level_can_stand (level, mover, cell))
      self->nodes[mw_graph_get_node (self, cell)] = MW_NODE_SPECIAL;
  return self;
}

MwGraph *
mw_graph_new (const MwLevel *level, GCancellable *cancellable)
{
  return lay_out_level (level, MW_PLAYER, cancellable);
}

MwGraph *
mw_graph_new_flat (const MwLevel *level, MwMover mover, MwKeys keys, GCancellable *cancellable)
{
  MwGraph *self = lay_out_level (level, mover, cancellable);

  self->is_flat = TRUE;
  self->keys_of[0] = keys;
  return self;
}

MwGraph *
mw_graph_new_for_walls (const MwGrid *walls)
{
  return lay_out (walls, NULL);
}

void
mw_graph_free (MwGraph *self)
{
  g_free (self->nodes);
  g_free (self);
}

static int
find_node (const MwGraph *self, MwPlace place)
{
  int layer = self->is_flat ? 0 : self->layer_of[place.keys];

  return layer >= 0 && mw_cell_is_set (place.cell)
             ? layer * self->layer_size + mw_graph_get_node (self, place.cell)
             : MW_BLOCKED;
}

static void
add_layer (MwGraph *self, MwKeys keys)
{
  int layer = self->size / self->layer_size;
  guint8 *nodes;

  if ((gint64) (layer + 1) * self->rows * self->cols > MW_MAX_STATES)
    return;

  nodes = self->nodes = g_realloc (self->nodes, self->size + self->layer_size);
  for (int node = 0, first = self->size, count = self->layer_size; node < count; node++)
    nodes[first + node] = nodes[node] & MW_NODE_GROUND;
  self->size += self->layer_size;
  self->layer_of[keys] = (gint16) layer;
  self->keys_of[layer] = keys;
}

int
mw_graph_ensure_node (MwGraph *self, MwPlace place)
{
  if (!self->is_flat && self->layer_of[place.keys] < 0)
    add_layer (self, place.keys);
  return find_node (self, place);
}

/* Its cell is MW_NO_CELL if the step cannot be taken. */
static MwPlace
follow_rule (const MwGraph *self, int node, MwDirection direction)
{
  MwPlace place = mw_graph_get_place (self, node);

  if (!mw_level_step (self->level, self->mover, place.keys, place.cell, direction, &place.cell))
    return (MwPlace){ MW_NO_CELL };
  place.keys |= mw_level_get_opener (self->level, place.cell);
  return place;
}

int
mw_graph_step_by_rule (const MwGraph *self, int node, MwDirection direction)
{
  return find_node (self, follow_rule (self, node, direction));
}

int
mw_graph_explore_by_rule (MwGraph *self, int node, MwDirection direction)
{
  return mw_graph_ensure_node (self, follow_rule (self, node, direction));
}

static int
list_special_steps_in (const MwGraph *self, int node, int from[MW_MAX_STEPS_IN])
{
  MwPlace place = mw_graph_get_place (self, node);
  MwKeys key = self->is_flat ? 0 : mw_level_get_opener (self->level, place.cell);
  int count = 0;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell before = mw_level_step_back (self->level, place.cell, direction);

    for (int lacks_key = 0; lacks_key <= (key != 0); lacks_key++) {
      from[count] =
          find_node (self, (MwPlace){ before, lacks_key ? place.keys & ~key : place.keys });
      count += !mw_graph_is_wall (self, from[count]) &&
               mw_graph_step (self, from[count], direction) == node;
    }
  }
  return count;
}

int
mw_graph_list_steps_in (const MwGraph *self, int node, int from[MW_MAX_STEPS_IN])
{
  int count = 0;

  if (mw_graph_is_special (self, node))
    return list_special_steps_in (self, node, from);
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    from[count] = node + self->moves[direction];
    count += !mw_graph_is_wall (self, from[count]);
  }
  return count;
}

gboolean
mw_graph_follow_mark (const MwGraph *self, MwPlace *place)
{
  guint8 mark = self->nodes[find_node (self, *place)];

  if ((mark & (MW_NODE_MARKED | MW_NODE_ORIGIN)) != MW_NODE_MARKED)
    return FALSE;

  if (mark & MW_NODE_TOOK_KEY)
    place->keys &= ~mw_level_get_opener (self->level, place->cell);
  place->onwards = mark / MW_NODE_DIRECTION;
  place->cell = mark & MW_NODE_SPECIAL
                    ? mw_level_step_back (self->level, place->cell, place->onwards)
                    : mw_cell_step (place->cell, mw_direction_opposite (place->onwards));
  return TRUE;
}

void
mw_graph_clear_marks (MwGraph *self)
{
  guint8 *nodes = self->nodes;

  for (int node = 0, size = self->size; node < size; node++)
    nodes[node] &= MW_NODE_GROUND;
}

guint8 *
mw_graph_unpack (const MwGraph *self, const MwGrid *grid)
{
  return unpack (self, grid, FALSE);
}

MwGrid *
mw_graph_pack (const MwGraph *self, const guint8 *bytes)
{
  MwGrid *grid = mw_grid_new (self->rows, self->cols);

  for (int row = 0; row < grid->rows; row++)
    mw_grid_pack_row (grid, row, bytes + mw_graph_get_node (self, MW_CELL (row, 0)), grid->cols,
                      TRUE);
  return grid;
}
