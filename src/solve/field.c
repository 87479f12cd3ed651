#include "solve/field.h"

MwField *
mw_field_new (const MwGrid *walls, GCancellable *cancellable)
{
  int stride = walls->cols + 2;
  int size = stride * (walls->rows + 2);
  MwField field = { .stride = stride,
                    .layer_size = size,
                    .size = size,
                    .moves = { -1, 1, -stride, stride },
                    .walls = memset (g_malloc (size), TRUE, size),
                    .order = g_new (int, size),
                    .cancellable = cancellable };

  for (int row = 0; row < walls->rows; row++)
    mw_grid_unpack_row (walls, row, 0, walls->cols,
                        field.walls + mw_field_index (&field, MW_CELL (row, 0)));
  return g_memdup2 (&field, sizeof field);
}

typedef struct {
  const MwField *field;
  const MwLevel *level;
  /* By set of keys, or -1. */
  int layer_of[MW_N_KEY_SETS];
} Linker;

static int
index_with (const Linker *self, MwCell cell, MwKeys keys)
{
  return self->layer_of[keys] < 0
             ? MW_BLOCKED
             : self->layer_of[keys] * self->field->layer_size + mw_field_index (self->field, cell);
}

static int
follow_rule (const Linker *self, MwCell from, MwKeys keys, MwDirection direction)
{
  MwCell to;

  return mw_level_is_walkable (self->level, from) &&
                 mw_level_step (self->level, MW_PLAYER, keys, from, direction, &to)
             ? index_with (self, to, keys | mw_level_get_opener (self->level, to))
             : MW_BLOCKED;
}

static MwLinks
link_cell (const Linker *self, MwCell cell, MwKeys keys)
{
  MwLinks links = { .n_ways = mw_level_count_ways (self->level, cell) };
  MwKeys held[] = { keys, keys & ~mw_level_get_opener (self->level, cell) };

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell before = mw_level_step_back (self->level, cell, direction);

    links.next[direction] = follow_rule (self, cell, keys, direction);
    for (int i = 0; i < 2; i++)
      if (follow_rule (self, before, held[i], direction) == index_with (self, cell, keys))
        links.before[2 * direction + i] = index_with (self, before, held[i]);
  }
  return links;
}

static void
add_layers (MwField *self, int n_layers)
{
  self->size = n_layers * self->layer_size;
  self->order = g_renew (int, self->order, self->size);
  self->walls = g_realloc (self->walls, self->size);
  for (int first = self->layer_size; first < self->size; first += self->layer_size)
    memcpy (self->walls + first, self->walls, self->layer_size);
}

MwField *
mw_field_new_for_level (const MwLevel *level, const MwVerdict *verdict, gboolean has_layers,
                        GCancellable *cancellable)
{
  MwField *self = mw_field_new (level->walls, cancellable);
  Linker linker = { self, level };
  MwKeys keys_of[MW_N_KEY_SETS] = { 0 };
  g_autoptr (MwGrid) special = NULL;
  int n_layers = 1;
  int n_links = 0;

  if (mw_level_is_plain (level))
    return self;
  for (int keys = 1; keys < MW_N_KEY_SETS; keys++) {
    gboolean can_be_held = (verdict->key_sets[keys / 64] >> keys % 64 & 1) != 0;

    if (has_layers)
      linker.layer_of[keys] = can_be_held ? n_layers++ : -1;
    if (can_be_held)
      keys_of[linker.layer_of[keys]] |= keys;
  }
  add_layers (self, n_layers);
  special = mw_level_list_special_cells (level);
  mw_grid_fill_mask (special, level->walls, FALSE);
  self->link_of = g_new0 (int, self->size);
  self->links = g_new (MwLinks, (gsize) mw_grid_count (special) * n_layers + 1);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (special, &cell);)
    for (int layer = 0; layer < n_layers; layer++) {
      self->link_of[index_with (&linker, cell, keys_of[layer])] = ++n_links;
      self->links[n_links] = link_cell (&linker, cell, keys_of[layer]);
    }
  return self;
}

void
mw_field_free (MwField *self)
{
  g_free (self->link_of);
  g_free (self->links);
  g_free (self->walls);
  g_free (self->order);
  g_free (self);
}

/* Whether @index was new, and so became the order's entry at @position. */
static inline gboolean
visit (const MwField *self, int *distances, int index, int distance, int position)
{
  if (self->walls[index] || distances[index] != MW_UNREACHED)
    return FALSE;
  distances[index] = distance;
  self->order[position] = index;
  return TRUE;
}

/* Searches outwards from the first @length of the order. */
static int *
spread (MwField *self, int length, gboolean is_backwards)
{
  /* A copy, which the compiler need not read again after each write. */
  const MwField field = *self;
  int *distances = memset (g_new (int, field.size), MW_UNREACHED, sizeof (int) * field.size);

  for (int i = 0; i < length; i++)
    distances[field.order[i]] = 0;
  for (int i = 0;
       i < length && (i % 65536 != 65535 || !g_cancellable_is_cancelled (field.cancellable)); i++) {
    int cell = field.order[i];
    int distance = distances[cell] + 1;
    const MwLinks *links = mw_field_get_links (&field, cell);

    if (links != NULL) {
      for (guint j = 0;
           j < (is_backwards ? G_N_ELEMENTS (links->before) : G_N_ELEMENTS (links->next)); j++)
        length += visit (&field, distances, is_backwards ? links->before[j] : links->next[j],
                         distance, length);
      continue;
    }
#pragma GCC unroll 4
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      length += visit (&field, distances, cell + field.moves[direction], distance, length);
  }
  self->n_reached = length;
  return distances;
}

int *
mw_field_measure (MwField *self, int from)
{
  self->order[0] = from;
  return spread (self, 1, FALSE);
}

int *
mw_field_measure_to (MwField *self, MwCell to)
{
  int length = 0;

  for (int index = mw_field_index (self, to); index < self->size; index += self->layer_size)
    self->order[length++] = index;
  return spread (self, length, TRUE);
}

int
mw_field_find_nearest (const MwField *self, const int *distances, MwCell cell)
{
  int nearest = MW_BLOCKED;

  for (int index = mw_field_index (self, cell); index < self->size; index += self->layer_size)
    if (distances[index] != MW_UNREACHED &&
        (nearest == MW_BLOCKED || distances[index] < distances[nearest]))
      nearest = index;
  return nearest;
}

int
mw_field_step_back (const MwField *self, const int *distances, int index)
{
  const MwLinks *links = mw_field_get_links (self, index);

  for (int i = 0;; i++) {
    int before = links != NULL ? links->before[i] : index + self->moves[i];

    if (distances[before] == distances[index] - 1)
      return before;
  }
}

MwGrid *
mw_field_pack (const MwField *self, const guint8 *bytes, guint8 match)
{
  MwGrid *grid = mw_grid_new (self->layer_size / self->stride - 2, self->stride - 2);

  for (int row = 0; row < grid->rows; row++)
    mw_grid_pack_row (grid, row, bytes + mw_field_index (self, MW_CELL (row, 0)), grid->cols,
                      match);
  return grid;
}
