#include "solve/rule-search.h"

/* What is known of a cell with one set of keys. A marked one holds PUSHED plus the direction of the
 * step onto it. */
enum {
  UNMARKED,
  WALL,
  ORIGIN,
  PUSHED,
  STATE_BITS = 0x0f,
  /* Steps from here need the whole rule. */
  SPECIAL = 0x10,
  TOOK_KEY = 0x20,
};

typedef struct {
  gint16 row;
  gint16 col;
  MwKeys keys;
} State;

struct MwRuleSearch {
  const MwLevel *level;
  MwAlgorithm algorithm;
  GCancellable *cancellable;
  const MwGrid *avoided;
  MwGrid *special;

  /* By set of keys, made when first needed, each with a border of walls. */
  guint8 *layers[MW_N_KEY_SETS];
  int n_layers;
  gssize stride;

  /* Every marked state in order. For BFS, those from `head` on are the queue. */
  GArray *pushed;
  guint head;
  guint first_new;
  GArray *stack;
  guint next_distance;
  int distance;
};

static guint8 *
mark_of (const MwRuleSearch *self, MwCell cell, MwKeys keys)
{
  return self->layers[keys] + (cell.row + 1) * self->stride + cell.col + 1;
}

static gboolean
ensure_layer (MwRuleSearch *self, MwKeys keys)
{
  const MwLevel *level = self->level;
  gsize size = self->stride * (level->rows + 2);

  if (self->layers[keys] != NULL)
    return TRUE;
  if ((gint64) (self->n_layers + 1) * level->rows * level->cols > MW_MAX_STATES)
    return FALSE;
  self->n_layers++;
  self->layers[keys] = memset (g_malloc (size), WALL, size);
  for (int row = 0; row < level->rows; row++)
    mw_grid_unpack_row (level->walls, row, 0, level->cols, mark_of (self, MW_CELL (row, 0), keys));
  for (MwCell cell = MW_NO_CELL; mw_grid_next (self->special, &cell);)
    *mark_of (self, cell, keys) |= SPECIAL;
  return TRUE;
}

static inline void
push (MwRuleSearch *self, MwCell cell, MwKeys keys, guint8 how)
{
  guint8 *mark = mark_of (self, cell, keys);
  State state = { (gint16) cell.row, (gint16) cell.col, keys };

  if ((*mark & STATE_BITS) != UNMARKED ||
      (how != ORIGIN && self->avoided != NULL && mw_grid_get (self->avoided, cell)))
    return;
  *mark |= how;
  g_array_append_val (self->pushed, state);
  if (self->algorithm == MW_DFS)
    g_array_append_val (self->stack, state);
}

static void
push_by_rule (MwRuleSearch *self, MwPlace from, MwDirection direction)
{
  MwCell to;
  MwKeys keys;

  if (!mw_level_step (self->level, MW_PLAYER, from.keys, from.cell, direction, &to))
    return;
  keys = from.keys | mw_level_get_opener (self->level, to);
  if (ensure_layer (self, keys))
    push (self, to, keys, (PUSHED + direction) | (keys != from.keys ? TOOK_KEY : 0));
}

MwRuleSearch *
mw_rule_search_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable)
{
  MwRuleSearch *self = g_new0 (MwRuleSearch, 1);

  self->level = level;
  self->algorithm = algorithm;
  self->cancellable = cancellable;
  self->special = mw_level_list_special_cells (level);
  self->stride = level->cols + 2;
  self->pushed = g_array_new (FALSE, FALSE, sizeof (State));
  self->stack = g_array_new (FALSE, FALSE, sizeof (State));
  return self;
}

void
mw_rule_search_free (MwRuleSearch *self)
{
  for (int keys = 0; keys < MW_N_KEY_SETS; keys++)
    g_free (self->layers[keys]);
  mw_grid_free (self->special);
  g_array_unref (self->pushed);
  g_array_unref (self->stack);
  g_free (self);
}

void
mw_rule_search_begin (MwRuleSearch *self, MwPlace from, const MwGrid *avoided)
{
  for (guint i = 0; i < self->pushed->len; i++) {
    State state = g_array_index (self->pushed, State, i);

    *mark_of (self, MW_CELL (state.row, state.col), state.keys) &= SPECIAL;
  }
  g_array_set_size (self->pushed, 0);
  g_array_set_size (self->stack, 0);
  self->head = self->next_distance = 0;
  self->distance = -1;
  self->avoided = avoided;
  if (mw_level_contains (self->level, from.cell) && ensure_layer (self, from.keys))
    push (self, from.cell, from.keys, ORIGIN);
}

gboolean
mw_rule_search_visit (MwRuleSearch *self, MwPlace *visited)
{
  gboolean is_special;
  State state;

  if (self->head == self->pushed->len ||
      (self->head % 16384 == 16383 && g_cancellable_is_cancelled (self->cancellable)))
    return FALSE;
  if (self->head == self->next_distance) {
    self->next_distance = self->pushed->len;
    self->distance++;
  }
  if (self->algorithm == MW_BFS) {
    state = g_array_index (self->pushed, State, self->head);
  } else {
    state = g_array_index (self->stack, State, self->stack->len - 1);
    g_array_set_size (self->stack, self->stack->len - 1);
  }
  self->head++;
  self->first_new = self->pushed->len;
  *visited = (MwPlace){ MW_CELL (state.row, state.col), state.keys };
  is_special = *mark_of (self, visited->cell, state.keys) & SPECIAL;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    if (is_special)
      push_by_rule (self, *visited, direction);
    else
      push (self, mw_cell_step (visited->cell, direction), state.keys, PUSHED + direction);
  }
  return TRUE;
}

int
mw_rule_search_get_distance (const MwRuleSearch *self)
{
  return self->distance;
}

int
mw_rule_search_get_pushed (const MwRuleSearch *self, MwCell cells[MW_N_DIRECTIONS])
{
  int count = 0;

  for (guint i = self->first_new; i < self->pushed->len; i++)
    cells[count++] = MW_CELL (g_array_index (self->pushed, State, i).row,
                              g_array_index (self->pushed, State, i).col);
  return count;
}

gboolean
mw_rule_search_step_back (const MwRuleSearch *self, MwPlace *place)
{
  guint8 mark = *mark_of (self, place->cell, place->keys);

  if ((mark & STATE_BITS) < PUSHED)
    return FALSE;
  if (mark & TOOK_KEY)
    place->keys &= ~mw_level_get_opener (self->level, place->cell);
  place->onwards = (mark & STATE_BITS) - PUSHED;
  place->cell = mw_level_step_back (self->level, place->cell, place->onwards);
  return TRUE;
}

void
mw_rule_search_extend_walk (const MwRuleSearch *self, MwPlace to, GArray *walk)
{
  guint length = MAX (walk->len, 1);

  for (MwPlace place = to; mw_rule_search_step_back (self, &place);)
    length++;
  g_array_set_size (walk, length);
  do
    g_array_index (walk, MwPlace, --length) = to;
  while (mw_rule_search_step_back (self, &to));
}
