#include "solve/judging/regions.h"

#include "core/disjoint-sets.h"
#include "core/movement.h"

typedef struct {
  MwRegions *self;
  /* For each of the summary's regions: those that tunnels join it to, their treats, and their node
   * plus one. */
  int *sets;
  int *treats;
  int *nodes;
} Builder;

static void
join_tunnels (const MwSummary *root, int *sets)
{
  for (MwDirection side = MW_LEFT; side < MW_N_DIRECTIONS; side += 2) {
    const guint16 *near = mw_summary_get_side (root, side);
    const guint16 *far = mw_summary_get_side (root, mw_direction_opposite (side));

    for (int i = 0; i < root->side_lengths[side]; i++)
      if (near[i] != 0 && far[i] != 0)
        mw_sets_join (sets, near[i], far[i]);
  }
}

static int
add_node (MwRegions *self, MwRegionNode node)
{
  self->nodes[self->n_nodes] = node;
  return self->n_nodes++;
}

static int
node_of_region (Builder *builder, int region, MwCell cell)
{
  int set = mw_sets_find (builder->sets, region);

  if (region != 0 && builder->nodes[set] == 0)
    builder->nodes[set] =
        1 + add_node (builder->self, (MwRegionNode){ cell, builder->treats[set] });
  return builder->nodes[set] - 1;
}

int
mw_regions_find_port (const MwRegions *self, MwCell cell)
{
  int port = mw_cell_is_set (cell) ? mw_ports_find (self->ports, cell) : -1;

  return port >= 0 ? self->node_of_port[port] : MW_NO_NODE;
}

/* For two cells side by side, of which neither is a wall. */
static void
add_edge (const Builder *builder, int from, MwCell cell, MwDirection direction, int beside)
{
  MwRegions *self = builder->self;
  const MwFixture *entered = self->nodes[beside].fixture;
  MwEdge edge = { from, beside };
  MwCell to;

  if (!mw_level_step (self->level, MW_PLAYER, MW_ALL_KEYS, cell, direction, &to))
    edge.against =
        mw_fixture_takes (entered, MW_TAKES_DIRECTION) ? entered : self->nodes[from].fixture;
  else if (entered != NULL && !mw_cell_equal (to, entered->cell))
    edge.to = mw_regions_find_port (builder->self, to);
  g_array_append_val (self->edges, edge);
}

/* Groups the edges by the node that they leave. */
static void
index_edges (MwRegions *self)
{
  g_autoptr (GArray) unsorted = self->edges;

  self->edges = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (MwEdge)), unsorted->len);
  for (guint i = 0; i < unsorted->len; i++)
    self->nodes[g_array_index (unsorted, MwEdge, i).from].first_edge++;
  for (int node = 0; node < self->n_nodes; node++)
    self->nodes[node + 1].first_edge += self->nodes[node].first_edge;
  for (guint i = 0; i < unsorted->len; i++) {
    MwEdge edge = g_array_index (unsorted, MwEdge, i);

    g_array_index (self->edges, MwEdge, --self->nodes[edge.from].first_edge) = edge;
  }
}

static void
add_edges (const Builder *builder)
{
  MwRegions *self = builder->self;

  for (int node = 0; node < self->n_nodes; node++) {
    for (MwDirection direction = 0;
         self->nodes[node].fixture != NULL && direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = mw_level_get_neighbour (self->level, self->nodes[node].cell, direction);
      int beside = mw_regions_find_port (builder->self, next);

      if (beside == MW_NO_NODE)
        continue;
      add_edge (builder, node, self->nodes[node].cell, direction, beside);
      if (self->nodes[beside].fixture == NULL)
        add_edge (builder, beside, next, mw_direction_opposite (direction), node);
    }
  }
  index_edges (self);
}

MwRegions *
mw_regions_new (const MwLevel *level, const MwSummary *root, GArray *ports)
{
  MwRegions *self = g_new0 (MwRegions, 1);
  g_autofree int *sets = mw_sets_new (root->n_regions + 1);
  g_autofree int *treats = g_new0 (int, root->n_regions + 1);
  g_autofree int *nodes = g_new0 (int, root->n_regions + 1);
  Builder builder = { self, sets, treats, nodes };

  self->level = mw_level_copy (level);
  self->ports = g_array_ref (ports);
  self->node_of_port = g_new0 (int, ports->len + 1);
  self->nodes = g_new0 (MwRegionNode, ports->len + 3);
  self->edges = g_array_new (FALSE, FALSE, sizeof (MwEdge));
  self->all_treats = root->all_treats;
  join_tunnels (root, sets);
  for (int region = 1; root->all_treats > 0 && region <= root->n_regions; region++)
    treats[mw_sets_find (sets, region)] += root->treats[region];
  self->start = node_of_region (&builder, root->start, level->details.start);
  self->end = node_of_region (&builder, root->end, level->details.end);
  for (guint i = 0; i < ports->len; i++) {
    const MwPort *port = &g_array_index (ports, MwPort, i);

    self->node_of_port[i] =
        port->fixture < 0
            ? node_of_region (&builder, mw_summary_get_ports (root)[i], port->cell)
            : add_node (self, (MwRegionNode){ port->cell, mw_grid_get (level->treats, port->cell),
                                              &level->details.fixtures->items[port->fixture] });
  }
  add_edges (&builder);
  return self;
}

void
mw_regions_free (MwRegions *self)
{
  mw_level_free (self->level);
  g_free (self->nodes);
  g_free (self->node_of_port);
  g_array_unref (self->ports);
  g_array_unref (self->edges);
  g_free (self);
}

int *
mw_regions_label (const MwRegions *self)
{
  const MwLevel *level = self->level;
  gsize size = sizeof (int) * level->rows * level->cols;
  int *labels = memset (g_malloc (size), MW_NO_NODE, size);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (int node = 0; node < self->n_nodes; node++) {
    labels[self->nodes[node].cell.row * level->cols + self->nodes[node].cell.col] = node;
    if (self->nodes[node].fixture == NULL)
      g_array_append_val (pending, self->nodes[node].cell);
  }
  while (pending->len > 0) {
    MwCell cell = g_array_index (pending, MwCell, pending->len - 1);

    g_array_set_size (pending, pending->len - 1);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = mw_level_get_neighbour (level, cell, direction);

      if (mw_level_is_walkable (level, next) &&
          labels[next.row * level->cols + next.col] == MW_NO_NODE) {
        labels[next.row * level->cols + next.col] = labels[cell.row * level->cols + cell.col];
        g_array_append_val (pending, next);
      }
    }
  }
  return labels;
}
