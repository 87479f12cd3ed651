/* Costs are whole numbers, so that a seed gives the same level on every machine. */
#include "generate/alike/layout.h"
#include "generate/reshaping.h"

/* One class whose count is off by about its square root costs this much. */
#define UNIT 256
#define HOTTEST (4 * UNIT)
#define COLDEST (UNIT / 4)
#define TRIES_PER_CELL 24
/* A larger level gets fewer for each cell, since each costs more. */
#define MOST_TRIES 30000
/* On a small board nearly every change is refused. */
#define FEWEST_TRIES 3000
/* The tries that may follow, to reach an exact number of treats. */
#define OVERTIME 4
/* Two unrelated boards differ in about this share of the cells that may change. */
#define ALL_NEW_PERCENT 33
/* Of the walls, where those are few. One that moves changes two cells. */
#define MOVED_PERCENT 150
#define MUTATION_TRIES 400
#define MUTATION_SLACK (2 * UNIT)

typedef struct {
  /* A variant should differ in so many cells, and may in no more than @most. */
  int fewest;
  int most;
} Novelty;

static int
count_missing_treats (const MwLayout *self)
{
  const MwLikeness *likeness = self->likeness;

  return likeness->n_treats >= 0 && mw_profile_is_dotted (&likeness->profile) &&
                 !likeness->has_dotted_line
             ? ABS (likeness->n_treats - self->counts.n_dotted)
             : 0;
}

static gint64
square (gint64 number)
{
  return number * number;
}

static gint64
measure_cost (const MwLayout *self, Novelty novelty, int treat_weight)
{
  const MwLikeness *likeness = self->likeness;
  const MwCounts *wanted = &likeness->wanted;
  gint64 cost =
      8 * UNIT * square (self->counts.n_loops - wanted->n_loops) / (ABS (wanted->n_loops) + 1) +
      (gint64) UNIT / 4 * MAX (novelty.fewest - self->counts.n_changed, 0) +
      (gint64) treat_weight * count_missing_treats (self);

  for (int class = 0; class < MW_N_PATTERN_CLASSES; class ++)
    cost += UNIT * square (self->counts.classes[class] - wanted->classes[class]) *
                likeness->weights[class] >>
            16;
  return cost;
}

static gboolean
leaves_splinter (MwLayout *self, int dug)
{
  int smallest = self->likeness->smallest_island;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS && smallest > 2; direction++) {
    int next = self->likeness->sites[dug].next[direction];

    if (mw_layout_is_solid (self, next) && self->likeness->sites[next].is_free &&
        mw_layout_list_island (self, next, smallest) < smallest)
      return TRUE;
  }
  return FALSE;
}

/* Patterns see no further than their own cells, so the rest is checked here. */
static gboolean
keeps_proportions (MwLayout *self)
{
  const MwLikeness *likeness = self->likeness;
  gboolean has_filled = FALSE;
  int piece_visit = -1;

  for (int i = 0; i < self->n_changed; i++) {
    int cell = self->changed[i];

    if (!mw_layout_is_solid (self, cell) && leaves_splinter (self, cell))
      return FALSE;
    if (!mw_layout_is_solid (self, cell))
      continue;
    has_filled = TRUE;
    if (likeness->largest_piece > 0 && self->visits[cell] != piece_visit) {
      if (mw_layout_list_piece (self, cell, likeness->largest_piece) > likeness->largest_piece)
        return FALSE;
      piece_visit = self->visit;
    }
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      if (mw_layout_list_corridor (self, likeness->sites[cell].next[direction],
                                   likeness->longest_corridor) > likeness->longest_corridor)
        return FALSE;
  }
  return !has_filled || mw_layout_is_connected (self);
}

static gboolean
has_changed (const MwLayout *self)
{
  return memcmp (&self->counts, &self->counts_before, sizeof self->counts) != 0;
}

/* Keeps a random change if the @cost stays within the @limit, and then sets it. */
static gboolean
try_change (MwLayout *self, Novelty novelty, int treat_weight, gint64 limit, gint64 *cost,
            MwRandom *random)
{
  gboolean has_change = mw_layout_change (self, random);

  if (has_change && self->likeness->is_cramped)
    mw_layout_mend (self, random);
  if (has_change && self->counts.n_forbidden <= self->counts_before.n_forbidden &&
      self->counts.n_changed <= novelty.most && has_changed (self)) {
    gint64 new_cost = measure_cost (self, novelty, treat_weight);

    if (new_cost <= limit && keeps_proportions (self)) {
      *cost = new_cost;
      return TRUE;
    }
  }
  if (self->n_changed > 0)
    mw_layout_undo_change (self);
  return FALSE;
}

/* Each further @temperature is half as likely. */
static gint64
pick_allowance (int temperature, MwRandom *random)
{
  guint64 bits = mw_random_next (random);

  return (gint64) temperature * __builtin_clzll (bits | 1) +
         (gint64) (bits & 0xff) * temperature / 0x100;
}

static void
anneal (MwLayout *self, Novelty novelty, MwRandom *random)
{
  const MwLikeness *likeness = self->likeness;
  int n_images = likeness->profile.symmetry == MW_ASYMMETRIC  ? 1
                 : likeness->profile.symmetry == MW_BOTH_WAYS ? 4
                                                              : 2;
  int n_tries =
      CLAMP (TRIES_PER_CELL * (int) likeness->free_cells->len / n_images, FEWEST_TRIES, MOST_TRIES);
  gint64 cost = measure_cost (self, novelty, UNIT / 16);

  /* A change with its images moves the counts, and so the cost, that much further. */
  for (int left = n_tries; left > 0; left--)
    try_change (self, novelty, UNIT / 16,
                cost +
                    pick_allowance (n_images * (COLDEST + (int) ((HOTTEST - COLDEST) *
                                                                 square (left) / square (n_tries))),
                                    random),
                &cost, random);
  cost = measure_cost (self, novelty, UNIT);
  for (int left = OVERTIME * n_tries; left > 0 && count_missing_treats (self) > 0; left--)
    try_change (self, novelty, UNIT, cost + pick_allowance (n_images * UNIT, random), &cost,
                random);
}

static int
count_new_cells (const MwLikeness *self, int similarity)
{
  return MIN ((int) self->free_cells->len * ALL_NEW_PERCENT, self->n_free_walls * MOVED_PERCENT) *
         (100 - similarity) / 10000;
}

int
mw_likeness_get_spacing (const MwLikeness *self, int similarity)
{
  return count_new_cells (self, similarity) / 3;
}

MwLevel *
mw_likeness_draw (const MwLikeness *self, int similarity, MwRandom *random)
{
  MwLevel *level = mw_level_copy (self->example);
  g_auto (MwLayout) layout = mw_layout_new (self, level);
  int n_new = count_new_cells (self, similarity);

  if (similarity < 100 && self->free_cells->len > 0)
    anneal (&layout, (Novelty){ n_new, similarity > 0 ? MAX (n_new, 8) : G_MAXINT }, random);
  mw_layout_store (&layout, level);
  if (!mw_profile_is_dotted (&self->profile) && similarity == 0)
    mw_reshape_count_treats (level, 0, FALSE, random);
  mw_layout_place_treats (&layout, level, random);
  if (layout.counts.n_changed == 0)
    mw_likeness_mutate (self, level, random);
  return level;
}

gboolean
mw_likeness_mutate (const MwLikeness *self, MwLevel *level, MwRandom *random)
{
  g_auto (MwLayout) layout = mw_layout_new (self, level);
  Novelty any = { 0, G_MAXINT };
  /* Beyond any slack, so that an exact number of treats stays so. */
  int treat_weight = 1000 * UNIT;
  gint64 cost = measure_cost (&layout, any, treat_weight);

  for (int i = 0; i < MUTATION_TRIES && self->free_cells->len > 0; i++) {
    if (try_change (&layout, any, treat_weight, cost + MUTATION_SLACK * square (1 + i / 48), &cost,
                    random)) {
      mw_layout_store (&layout, level);
      mw_layout_place_treats (&layout, level, random);
      return TRUE;
    }
  }
  return FALSE;
}
