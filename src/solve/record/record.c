#include "solve/record/record.h"

#include <glib/gi18n.h>

#include "solve/rating/figures.h"
#include "solve/record/beam.h"
#include "solve/search/search.h"

/* A beam's width times the walk's length. On an arcade board, that is a width of about 400. */
#define GAME_TICKS 130000
#define NARROWEST 24
#define WIDEST 4000
/* A level on which nothing is found gets a beam that is so much wider, and a second guide one that
 * is so much narrower if the first has found a run. */
#define WIDENING 4

const char *const mw_medal_names[] = { N_ ("gold"), N_ ("silver"), N_ ("bronze") };

typedef struct {
  const MwGameOptions *options;
  GCancellable *cancellable;
  MwArena *arena;
  /* Par's walk, and the best run so far or NULL. */
  GByteArray *walk;
  gboolean is_walk_shortest;
  GByteArray *run;
} Hunt;

static void
hunt_clear (Hunt *self)
{
  g_clear_pointer (&self->arena, mw_arena_free);
  g_clear_pointer (&self->walk, g_byte_array_unref);
  g_clear_pointer (&self->run, g_byte_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hunt, hunt_clear)

static void
walk_to_end (Hunt *self, const MwLevel *level)
{
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, self->cancellable);
  g_autoptr (GArray) places = NULL;

  mw_search_begin (search, level->details.start);
  if (!mw_search_run_to (search, level->details.end))
    return;
  places = mw_search_extend_walk (search, NULL);
  self->is_walk_shortest = TRUE;
  for (guint i = 1; i < places->len; i++) {
    guint8 direction = 0;
    MwCell to;

    while (!mw_level_step (level, MW_PLAYER, MW_ALL_KEYS,
                           g_array_index (places, MwPlace, i - 1).cell, direction, &to) ||
           !mw_cell_equal (to, g_array_index (places, MwPlace, i).cell))
      direction++;
    g_byte_array_append (self->walk, &direction, 1);
  }
}

static gboolean
has_opponents (const MwLevel *level, const MwGameOptions *options)
{
  return mw_game_options_count_ghosts (options, mw_level_count_ghosts (level)) > 0;
}

static Hunt
begin_hunt (const MwLevel *level, const MwGameOptions *options, GCancellable *cancellable)
{
  Hunt self = { options, cancellable,
                level->rows * level->cols <= MW_RECORD_CELLS ? mw_arena_new (level) : NULL,
                g_byte_array_new () };
  g_autoptr (MwTour) tour =
      mw_grid_next (level->treats, &MW_NO_CELL) ? mw_tour_new (level, MW_PROOF, cancellable) : NULL;

  if (tour == NULL) {
    walk_to_end (&self, level);
  } else if (!g_cancellable_is_cancelled (cancellable)) {
    g_byte_array_append (self.walk, tour->moves, tour->length.steps);
    self.is_walk_shortest = tour->length.exact;
  }
  return self;
}

/* Takes the @keys, which may be NULL, as the best run if they win a fresh game without a death. */
static void
submit (Hunt *self, GByteArray *keys)
{
  g_autoptr (GByteArray) run = keys;
  g_autoptr (MwChase) chase = mw_chase_new (self->arena, self->options, MW_USUAL_SEED);

  for (guint i = 0; run != NULL && i < run->len && !chase->is_caught; i++)
    mw_chase_tick (chase, run->data[i]);
  if (chase->state != MW_CHASE_WON)
    return;
  g_clear_pointer (&self->run, g_byte_array_unref);
  self->run = g_byte_array_set_size (g_steal_pointer (&run), chase->ticks);
}

static gboolean
is_at_par (const Hunt *self)
{
  return self->run != NULL && self->run->len <= self->walk->len;
}

/* Frees the @guide. */
static void
follow_guide (Hunt *self, MwGuide *guide, int width)
{
  g_autoptr (MwChase) chase = mw_chase_new (self->arena, self->options, MW_USUAL_SEED);

  submit (self,
          mw_beam_search (chase, guide, width, self->run != NULL ? (int) self->run->len : G_MAXINT,
                          self->cancellable));
  guide->free (guide);
}

static void
search (Hunt *self, int width)
{
  const MwLevel *level = self->arena->level;

  if (is_at_par (self))
    return;
  if (self->arena->n_treats > 0 && !mw_level_has_floor_fixtures (level))
    follow_guide (self, mw_edge_guide_new (self->arena, self->walk), width);
  if (!is_at_par (self))
    follow_guide (self, mw_order_guide_new (self->arena, self->walk),
                  self->run != NULL ? MAX (width / WIDENING, NARROWEST) : width);
}

static void
find_best_run (Hunt *self)
{
  int width = CLAMP (GAME_TICKS / MAX ((int) self->walk->len, 1), NARROWEST, WIDEST);

  /* Options can put the end on the start. A level that is too large for an arena has no ghosts. */
  if (self->walk->len == 0 || self->arena == NULL) {
    self->run = g_byte_array_ref (self->walk);
    return;
  }
  submit (self, g_byte_array_append (g_byte_array_new (), self->walk->data, self->walk->len));
  search (self, width);
  if (self->run == NULL && width < WIDEST)
    search (self, MIN (WIDENING * width, WIDEST));
}

static void
set_run (MwRecord *self, const GByteArray *run)
{
  self->ticks = (int) run->len;
  self->keys = g_bytes_new (run->data, run->len);
  self->seconds = self->ticks / self->options.values[MW_GAME_SPEED];
  self->status = self->par.exact && self->ticks == self->par.steps ? MW_RECORD_PROVEN
                                                                   : MW_RECORD_FASTEST_FOUND;
  for (int medal = 0; medal < MW_N_MEDALS; medal++)
    self->medals[medal] = self->seconds * self->options.values[MW_GAME_MEDALS + medal] / 100;
}

MwRecord *
mw_record_find (const MwLevel *level, const MwGameOptions *options, GCancellable *cancellable)
{
  MwRecord *self = g_memdup2 (&(MwRecord){ MW_RECORD_NOT_SOUGHT, *options }, sizeof *self);
  g_auto (Hunt) hunt = { 0 };
  MwVerdict verdict;

  if (has_opponents (level, options) ? level->rows * level->cols > MW_RECORD_CELLS
                                     : mw_level_count_states (level) > MW_RATED_STATES)
    return self;
  verdict = mw_verdict_compute (level, NULL, cancellable);
  if (mw_verdict_get_status (&verdict) != MW_SOLVABLE)
    return self;
  hunt = begin_hunt (level, options, cancellable);
  self->par = (MwLength){ (int) hunt.walk->len, hunt.is_walk_shortest };
  self->status = MW_RECORD_NOT_FOUND;
  find_best_run (&hunt);
  if (hunt.run != NULL)
    set_run (self, hunt.run);
  return self;
}

void
mw_record_free (MwRecord *self)
{
  g_clear_pointer (&self->keys, g_bytes_unref);
  g_free (self);
}

const char *
mw_record_get_warning (void)
{
  return _ ("no way past the ghosts was found that costs no life");
}

int
mw_record_award_medal (const MwRecord *self, int ticks)
{
  int medal = 0;

  while (medal < MW_N_MEDALS &&
         100.0 * ticks > self->ticks * self->options.values[MW_GAME_MEDALS + medal])
    medal++;
  return medal;
}

double
mw_record_get_medal_share (const MwRecord *self, const MwPlaytest *test, int medal)
{
  int count = 0;

  for (guint i = 0; i < test->flawless_ticks->len; i++)
    count += mw_record_award_medal (self, g_array_index (test->flawless_ticks, int, i)) <= medal;
  return 100.0 * count / test->n_games;
}
