#include "solve/judging/summary.h"

#include "core/grid-private.h"

/* Union-find over pieces: runs of floor in a block, or the regions of quarters. Piece 0 is wall. */
typedef struct {
  int parent;
  int treats;
  int region;
} Piece;

/* A summary in the making, whose sides and markers still name pieces. */
typedef struct {
  Piece *pieces;
  int n_pieces;
  int *sides;
  int *ports;
  MwSummary head;
} Builder;

typedef struct {
  guint64 run_starts[MW_BLOCK];
  guint64 floor[MW_BLOCK];
  int first_piece[MW_BLOCK];
} Runs;

static inline int
find (Piece *pieces, int piece)
{
  while (pieces[piece].parent != piece)
    piece = pieces[piece].parent = pieces[pieces[piece].parent].parent;
  return piece;
}

static inline void
join (Piece *pieces, int a, int b)
{
  a = find (pieces, a);
  b = find (pieces, b);
  pieces[MAX (a, b)].parent = MIN (a, b);
}

static int
count_side_cells (const MwSummary *self, MwDirection before)
{
  int count = 0;

  for (MwDirection side = 0; side < before; side++)
    count += self->side_lengths[side];
  return count;
}

const int *
mw_summary_get_ports (const MwSummary *self)
{
  return self->treats + self->n_regions + 1;
}

const guint16 *
mw_summary_get_side (const MwSummary *self, MwDirection side)
{
  return (const guint16 *) (mw_summary_get_ports (self) + self->n_ports) +
         count_side_cells (self, side);
}

static inline int
number_region (Builder *builder, int piece)
{
  Piece *root = &builder->pieces[builder->pieces[piece].parent];

  if (root->region == 0 && piece != 0)
    root->region = ++builder->head.n_regions;
  return root->region;
}

static MwSummary *
finish (Builder *builder)
{
  int n_cells = count_side_cells (&builder->head, MW_N_DIRECTIONS);
  Piece *pieces = builder->pieces;
  MwSummary *self;
  guint16 *sides;

  /* Parents come before their children, so one pass points every piece at its root. */
  for (int i = 1; i < builder->n_pieces; i++)
    pieces[i].parent = pieces[pieces[i].parent].parent;
  /* The sides come first. At most every second cell of them starts a region, which fits 16 bits. */
  for (int i = 0; i < n_cells; i++)
    builder->sides[i] = number_region (builder, builder->sides[i]);
  for (int i = 0; i < builder->head.n_ports; i++)
    builder->ports[i] = number_region (builder, builder->ports[i]);
  builder->head.start = number_region (builder, builder->head.start);
  builder->head.end = number_region (builder, builder->head.end);
  builder->head.size = sizeof (MwSummary) +
                       sizeof (int) * (builder->head.n_regions + 1 + builder->head.n_ports) +
                       sizeof (guint16) * n_cells;

  self = g_malloc0 (builder->head.size);
  *self = builder->head;
  for (int i = 1; self->all_treats > 0 && i < builder->n_pieces; i++)
    self->treats[pieces[pieces[i].parent].region] += pieces[i].treats;
  self->treats[0] = 0;
  for (int i = 0; i < self->n_ports; i++)
    self->treats[self->n_regions + 1 + i] = builder->ports[i];
  sides = (guint16 *) mw_summary_get_side (self, 0);
  for (int i = 0; i < n_cells; i++)
    sides[i] = builder->sides[i];
  return self;
}

static inline int
piece_at (const Runs *runs, int row, int col)
{
  if (!(runs->floor[row] >> col & 1))
    return 0;
  return runs->first_piece[row] + mw_bits_count (runs->run_starts[row] << (63 - col)) - 1;
}

static int
piece_of_marker (const Runs *runs, MwRect block, MwCell cell)
{
  return mw_rect_contains (block, cell)
             ? piece_at (runs, cell.row - block.row, cell.col - block.col)
             : 0;
}

static void
add_row (Builder *builder, Runs *runs, int row, guint64 floor, guint64 treats)
{
  guint64 touching = row > 0 ? floor & runs->floor[row - 1] : 0;

  runs->floor[row] = floor;
  runs->run_starts[row] = floor & ~(floor << 1);
  runs->first_piece[row] = builder->n_pieces;
  for (int i = mw_bits_count (runs->run_starts[row]); i > 0; i--, builder->n_pieces++)
    builder->pieces[builder->n_pieces] = (Piece){ .parent = builder->n_pieces };
  for (touching &= ~(touching << 1); touching != 0; touching &= touching - 1) {
    int col = __builtin_ctzll (touching);

    join (builder->pieces, piece_at (runs, row - 1, col), piece_at (runs, row, col));
  }
  for (; treats != 0; treats &= treats - 1) {
    builder->pieces[piece_at (runs, row, __builtin_ctzll (treats))].treats++;
    builder->head.all_treats++;
  }
}

MwSummary *
mw_summary_new_for_block (const MwLevel *level, const GArray *ports, int block_row, int block_col)
{
  MwRect block =
      mw_rect_intersect ((MwRect){ block_row * MW_BLOCK, block_col * MW_BLOCK, MW_BLOCK, MW_BLOCK },
                         mw_level_bounds (level));
  Piece pieces[MW_BLOCK * MW_BLOCK / 2 + 1];
  int sides[MW_N_DIRECTIONS * MW_BLOCK];
  const MwPort *port;
  int n_ports = mw_ports_in_block (ports, block_row, block_col, &port);
  g_autofree int *port_pieces = g_new (int, n_ports);
  Builder builder = { pieces, 1, sides, port_pieces, { .n_ports = n_ports } };
  guint64 taken[MW_BLOCK] = { 0 };
  MwWrap wrap = level->details.wrap;
  int *lengths = builder.head.side_lengths;
  int *cell = sides;
  Runs runs = { 0 };

  pieces[0] = (Piece){ 0 };
  for (int i = 0; i < n_ports; i++)
    taken[port[i].cell.row % MW_BLOCK] |= (guint64) (port[i].fixture >= 0)
                                          << port[i].cell.col % MW_BLOCK;
  for (int row = 0; row < block.rows; row++)
    add_row (&builder, &runs, row,
             mw_grid_clear_bits (level->walls, block.row + row, block_col) & ~taken[row],
             mw_grid_words (level->treats, block.row + row)[block_col]);
  lengths[MW_LEFT] = block.col > 0 || (wrap & MW_WRAP_LEFT_RIGHT) ? block.rows : 0;
  lengths[MW_RIGHT] =
      block.col + block.cols < level->cols || (wrap & MW_WRAP_LEFT_RIGHT) ? block.rows : 0;
  lengths[MW_UP] = block.row > 0 || (wrap & MW_WRAP_TOP_BOTTOM) ? block.cols : 0;
  lengths[MW_DOWN] =
      block.row + block.rows < level->rows || (wrap & MW_WRAP_TOP_BOTTOM) ? block.cols : 0;
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    int edge =
        side == MW_LEFT || side == MW_UP ? 0 : (side == MW_RIGHT ? block.cols : block.rows) - 1;

    for (int i = 0; i < lengths[side]; i++)
      *cell++ = side < MW_UP ? piece_at (&runs, i, edge) : piece_at (&runs, edge, i);
  }
  for (int i = 0; i < n_ports; i++)
    port_pieces[i] = piece_of_marker (&runs, block, port[i].cell);
  builder.head.start = piece_of_marker (&runs, block, level->details.start);
  builder.head.end = piece_of_marker (&runs, block, level->details.end);
  return finish (&builder);
}

static void
stitch (Builder *builder, const MwSummary *const *quarters, const int *offsets, int first,
        int second)
{
  gboolean beside = second == first + 1;
  const guint16 *ours;
  const guint16 *theirs;

  if (quarters[first] == NULL || quarters[second] == NULL)
    return;
  ours = mw_summary_get_side (quarters[first], beside ? MW_RIGHT : MW_DOWN);
  theirs = mw_summary_get_side (quarters[second], beside ? MW_LEFT : MW_UP);
  for (int i = 0; i < quarters[second]->side_lengths[beside ? MW_LEFT : MW_UP]; i++)
    if (ours[i] != 0 && theirs[i] != 0)
      join (builder->pieces, offsets[first] + ours[i], offsets[second] + theirs[i]);
}

static void
add_quarter (Builder *builder, const MwSummary *quarter, int offset)
{
  for (int region = 1; region <= quarter->n_regions; region++)
    builder->pieces[offset + region] = (Piece){ offset + region, quarter->treats[region], 0 };
  if (quarter->start != 0)
    builder->head.start = offset + quarter->start;
  if (quarter->end != 0)
    builder->head.end = offset + quarter->end;
  builder->head.all_treats += quarter->all_treats;
  for (int i = 0; i < quarter->n_ports; i++) {
    int region = mw_summary_get_ports (quarter)[i];

    builder->ports[builder->head.n_ports++] = region != 0 ? offset + region : 0;
  }
}

MwSummary *
mw_summary_new_merged (const MwSummary *const quarters[4])
{
  static const int along[MW_N_DIRECTIONS][2] = { { 0, 2 }, { 1, 3 }, { 0, 1 }, { 2, 3 } };
  g_autofree int *sides = NULL;
  g_autofree int *ports = NULL;
  g_autofree Piece *pieces = NULL;
  Builder builder = { .n_pieces = 1 };
  int offsets[4];
  int n_cells = 1;
  int n_ports = 0;

  for (int i = 0; i < 4; i++) {
    offsets[i] = builder.n_pieces - 1;
    builder.n_pieces += quarters[i] != NULL ? quarters[i]->n_regions : 0;
    n_ports += quarters[i] != NULL ? quarters[i]->n_ports : 0;
    n_cells += quarters[i] != NULL ? count_side_cells (quarters[i], MW_N_DIRECTIONS) : 0;
  }
  builder.pieces = pieces = g_new0 (Piece, builder.n_pieces);
  builder.sides = sides = g_new (int, n_cells);
  builder.ports = ports = g_new (int, n_ports);
  for (int i = 0; i < 4; i++)
    if (quarters[i] != NULL)
      add_quarter (&builder, quarters[i], offsets[i]);
  stitch (&builder, quarters, offsets, 0, 1);
  stitch (&builder, quarters, offsets, 2, 3);
  stitch (&builder, quarters, offsets, 0, 2);
  stitch (&builder, quarters, offsets, 1, 3);

  n_cells = 0;
  for (int i = 0; i < 2 * MW_N_DIRECTIONS; i++) {
    MwDirection side = i / 2;
    int index = along[side][i % 2];
    const guint16 *regions;
    int length;

    /* At the level's edge, the quarter before has the side. */
    if (quarters[index] == NULL && (side == MW_RIGHT || side == MW_DOWN))
      index -= side == MW_RIGHT ? 1 : 2;
    if (quarters[index] == NULL)
      continue;
    regions = mw_summary_get_side (quarters[index], side);
    length = quarters[index]->side_lengths[side];
    for (int j = 0; j < length; j++)
      sides[n_cells + j] = regions[j] != 0 ? offsets[index] + regions[j] : 0;
    n_cells += length;
    builder.head.side_lengths[side] += length;
  }
  return finish (&builder);
}

gboolean
mw_summary_equal (const MwSummary *self, const MwSummary *other)
{
  return self->size == other->size && memcmp (self, other, self->size) == 0;
}
