#include "solve/field.h"

MwField *
mw_field_new (const MwGrid *walls, GCancellable *cancellable)
{
  int stride = walls->cols + 2;
  int size = stride * (walls->rows + 2);
  MwField field = { stride,
                    size,
                    { -1, 1, -stride, stride },
                    memset (g_malloc (size), TRUE, size),
                    g_new (int, size),
                    0,
                    cancellable };

  for (int row = 0; row < walls->rows; row++)
    mw_grid_unpack_row (walls, row, 0, walls->cols,
                        field.walls + mw_field_index (&field, MW_CELL (row, 0)));
  return g_memdup2 (&field, sizeof field);
}

void
mw_field_free (MwField *self)
{
  g_free (self->walls);
  g_free (self->order);
  g_free (self);
}

int *
mw_field_measure (MwField *self, int from)
{
  int *distances = memset (g_new (int, self->size), MW_UNREACHED, sizeof (int) * self->size);
  int *order = self->order;
  int length = 0;

  distances[from] = 0;
  order[length++] = from;
  for (int i = 0;
       i < length && (i % 65536 != 65535 || !g_cancellable_is_cancelled (self->cancellable)); i++) {
    int cell = order[i];

#pragma GCC unroll 4
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = cell + self->moves[direction];

      if (!self->walls[next] && distances[next] == MW_UNREACHED) {
        distances[next] = distances[cell] + 1;
        order[length++] = next;
      }
    }
  }
  self->n_reached = length;
  return distances;
}

MwGrid *
mw_field_pack (const MwField *self, const guint8 *bytes, guint8 match)
{
  MwGrid *grid = mw_grid_new (self->size / self->stride - 2, self->stride - 2);

  for (int row = 0; row < grid->rows; row++)
    mw_grid_pack_row (grid, row, bytes + mw_field_index (self, MW_CELL (row, 0)), grid->cols,
                      match);
  return grid;
}
