#include "solve/judging/ports.h"

#include "core/movement.h"

/* Interleaves the bits of the block's row and column. */
static guint32
number_block (MwCell cell)
{
  guint32 number = 0;

  for (int bit = 0, row = cell.row / MW_BLOCK, col = cell.col / MW_BLOCK; (row | col) >> bit != 0;
       bit++)
    number |= ((row >> bit & 1) << 1 | (col >> bit & 1)) << 2 * bit;
  return number;
}

static guint
seek (const GArray *ports, MwPort wanted)
{
  guint low = 0;

  for (guint high = ports->len; low < high;) {
    guint middle = low + (high - low) / 2;

    if (mw_port_compare (&g_array_index (ports, MwPort, middle), &wanted) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

GArray *
mw_ports_list (const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;
  GArray *ports = g_array_new (FALSE, FALSE, sizeof (MwPort));
  guint count = 0;

  for (int i = 0; i < fixtures->count; i++) {
    MwCell cell = fixtures->items[i].cell;

    if (mw_fixture_get_ground (&fixtures->items[i]) == MW_ON_WALL)
      continue;
    g_array_append_vals (ports, &(MwPort){ number_block (cell), cell, i }, 1);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = mw_level_get_neighbour (level, cell, direction);

      if (mw_cell_is_set (next) && mw_level_get_fixture (level, next) == NULL)
        g_array_append_vals (ports, &(MwPort){ number_block (next), next, -1 }, 1);
    }
  }
  g_array_sort (ports, (GCompareFunc) mw_port_compare);
  for (guint i = 0; i < ports->len; i++)
    if (count == 0 || mw_port_compare (&g_array_index (ports, MwPort, count - 1),
                                       &g_array_index (ports, MwPort, i)) != 0)
      g_array_index (ports, MwPort, count++) = g_array_index (ports, MwPort, i);
  return g_array_set_size (ports, count);
}

int
mw_port_compare (const MwPort *a, const MwPort *b)
{
  return a->block != b->block ? (a->block < b->block ? -1 : 1) : mw_cell_compare (a->cell, b->cell);
}

int
mw_ports_in_block (const GArray *ports, int block_row, int block_col, const MwPort **first)
{
  guint32 block = number_block (MW_CELL (block_row * MW_BLOCK, block_col * MW_BLOCK));
  guint begin = seek (ports, (MwPort){ block, MW_NO_CELL });

  *first = begin < ports->len ? &g_array_index (ports, MwPort, begin) : NULL;
  return (int) (seek (ports, (MwPort){ block + 1, MW_NO_CELL }) - begin);
}

int
mw_ports_find (const GArray *ports, MwCell cell)
{
  guint position = seek (ports, (MwPort){ number_block (cell), cell });

  return position < ports->len && mw_cell_equal (g_array_index (ports, MwPort, position).cell, cell)
             ? (int) position
             : -1;
}
