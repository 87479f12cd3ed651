#include "generate/alike/layout.h"

static inline void
count (MwLayout *self, int cell, int sign)
{
  const MwSite *site = &self->likeness->sites[cell];
  guint pattern = self->patterns[cell];
  const MwPatternInfo *info = &self->likeness->patterns[pattern];

  if (site->allowed == NULL)
    return;
  self->counts.classes[site->is_on_edge && !(pattern & MW_PATTERN_CENTRE)
                           ? (info->n_ways > 1 ? MW_EDGE_CLASS : MW_MOUTH_CLASS)
                           : info->class] += sign;
  self->counts.n_loops += sign * info->loops;
  self->counts.n_forbidden += sign * mw_layout_is_forbidden (self, cell);
}

/* Undoing has the old counts at hand, and so does without. */
static inline void
flip (MwLayout *self, int cell, gboolean is_counted)
{
  const MwSite *site = &self->likeness->sites[cell];
  int sign = mw_layout_is_solid (self, cell) ? 1 : -1;

  for (int place = 0; place <= MW_SHAPE_CENTRE; place++) {
    int other =
        cell - mw_shape_steps[place].row * self->likeness->stride - mw_shape_steps[place].col;

    if (is_counted)
      count (self, other, -1);
    self->patterns[other] ^= 1 << place;
    if (is_counted)
      count (self, other, 1);
  }
  self->counts.n_floor += sign;
  self->counts.n_dotted += sign * site->is_dotted;
  self->counts.n_changed += (self->patterns[cell] ^ site->own_pattern) & MW_PATTERN_CENTRE ? 1 : -1;
}

MwLayout
mw_layout_new (const MwLikeness *likeness, const MwLevel *level)
{
  MwLayout self = { likeness, g_new (guint16, likeness->size), .queue = g_new (int, likeness->size),
                    .visits = g_new0 (int, likeness->size) };

  for (int cell = 0; cell < likeness->size; cell++) {
    self.patterns[cell] = likeness->sites[cell].own_pattern;
    count (&self, cell, 1);
    self.counts.n_floor += !mw_layout_is_solid (&self, cell);
    self.counts.n_dotted += !mw_layout_is_solid (&self, cell) && likeness->sites[cell].is_dotted;
  }
  for (guint i = 0; i < likeness->free_cells->len; i++) {
    int cell = g_array_index (likeness->free_cells, int, i);

    if (mw_grid_get (level->walls, mw_likeness_get_cell (likeness, cell)) !=
        mw_layout_is_solid (&self, cell))
      flip (&self, cell, TRUE);
  }
  return self;
}

void
mw_layout_clear (MwLayout *self)
{
  g_free (self->patterns);
  g_free (self->queue);
  g_free (self->visits);
}

void
mw_layout_store (const MwLayout *self, MwLevel *level)
{
  const MwLikeness *likeness = self->likeness;

  for (guint i = 0; i < likeness->free_cells->len; i++) {
    int index = g_array_index (likeness->free_cells, int, i);
    MwCell cell = mw_likeness_get_cell (likeness, index);
    gboolean is_solid = mw_layout_is_solid (self, index);

    if (is_solid != mw_grid_get (level->walls, cell)) {
      mw_grid_set (level->walls, cell, is_solid);
      mw_grid_set (level->treats, cell, !is_solid && likeness->sites[index].is_dotted);
    }
  }
}

int
mw_layout_count_ways (const MwLayout *self, int cell)
{
  const MwSite *site = &self->likeness->sites[cell];
  int n_ways = 0;

  if (!site->is_on_edge)
    return self->likeness->patterns[self->patterns[cell]].n_ways;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    n_ways += !mw_layout_is_solid (self, site->next[direction]);
  return n_ways;
}

void
mw_layout_begin_change (MwLayout *self)
{
  self->n_changed = 0;
  self->counts_before = self->counts;
}

void
mw_layout_set (MwLayout *self, int cell, gboolean is_solid)
{
  const MwSite *site = &self->likeness->sites[cell];

  for (int i = 0; i < site->n_images; i++) {
    if (mw_layout_is_solid (self, site->images[i]) == is_solid)
      continue;
    g_assert (self->n_changed < MW_LARGEST_CHANGE);
    self->changed[self->n_changed++] = site->images[i];
    flip (self, site->images[i], TRUE);
  }
}

void
mw_layout_undo_change (MwLayout *self)
{
  while (self->n_changed > 0)
    flip (self, self->changed[--self->n_changed], FALSE);
  self->counts = self->counts_before;
}

static inline gboolean
is_floor (const MwLayout *self, int cell)
{
  return !mw_layout_is_solid (self, cell);
}

static inline gboolean
is_corridor (const MwLayout *self, int cell)
{
  return is_floor (self, cell) && mw_layout_count_ways (self, cell) <= 2;
}

static inline gboolean
is_free_wall (const MwLayout *self, int cell)
{
  return mw_layout_is_solid (self, cell) && self->likeness->sites[cell].is_free;
}

static inline int
flood (MwLayout *self, const int *seeds, int n_seeds, gboolean (*belongs) (const MwLayout *, int),
       int limit)
{
  int n_found = 0;

  self->visit++;
  for (int i = 0; i < n_seeds; i++) {
    if (!belongs (self, seeds[i]))
      continue;
    self->visits[seeds[i]] = self->visit;
    self->queue[n_found++] = seeds[i];
  }
  for (int i = 0; i < n_found && n_found <= limit; i++) {
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = self->likeness->sites[self->queue[i]].next[direction];

      if (!belongs (self, next) || self->visits[next] == self->visit)
        continue;
      self->visits[next] = self->visit;
      self->queue[n_found++] = next;
    }
  }
  return MIN (n_found, limit + 1);
}

int
mw_layout_list (MwLayout *self, int cell, gboolean (*belongs) (const MwLayout *, int), int limit)
{
  return flood (self, &cell, 1, belongs, limit);
}

int
mw_layout_list_corridor (MwLayout *self, int cell, int limit)
{
  return flood (self, &cell, 1, is_corridor, limit);
}

int
mw_layout_list_piece (MwLayout *self, int cell, int limit)
{
  return flood (self, &cell, 1, is_free_wall, limit);
}

int
mw_layout_list_island (MwLayout *self, int cell, int limit)
{
  return flood (self, &cell, 1, mw_layout_is_solid, limit);
}

gboolean
mw_layout_is_connected (MwLayout *self)
{
  const GArray *roots = self->likeness->roots;

  return flood (self, (void *) roots->data, (int) roots->len, is_floor, self->likeness->size) ==
         self->counts.n_floor;
}
