#include "model/document/option-guess.h"

#include "formats/grid/naming.h"
#include "formats/reader.h"

/* Each try reads the file again while the first window waits, so large files get few. */
#define MOST_CELLS_TO_TRY (1 << 26)

typedef struct {
  const MwLevel *edited;
  /* The closest so far. It has been run, but may have failed. */
  MwReading *best;
  int distance;
  gint64 n_cells_tried;
} Guess;

static gboolean
try_reading (Guess *self, MwReading *reading)
{
  const MwLevel *edited = self->edited;

  if (self->n_cells_tried > MOST_CELLS_TO_TRY)
    return FALSE;
  self->n_cells_tried += (gint64) edited->rows * edited->cols;
  return mw_reading_run (reading, NULL) && reading->level->rows == edited->rows &&
         reading->level->cols == edited->cols;
}

/* Takes @reading. The earlier wins a tie. */
static void
consider (Guess *self, MwReading *reading)
{
  g_autoptr (MwGrid) differences =
      try_reading (self, reading)
          ? mw_grid_new_difference (reading->level->walls, self->edited->walls)
          : NULL;
  int distance = differences != NULL ? mw_grid_count (differences) : G_MAXINT;

  if (self->best != NULL && distance >= self->distance) {
    mw_reading_free (reading);
    return;
  }
  g_clear_pointer (&self->best, mw_reading_free);
  self->best = reading;
  self->distance = distance;
}

static void
consider_each (Guess *self, const char *option, GPtrArray *values)
{
  /* They belong to a reading that may be outdone. */
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (values);

  for (guint i = 0; kept->len > 1 && i < kept->len; i++) {
    MwReading *reading = mw_reading_new_like (self->best);

    mw_read_options_set (&reading->options, option, kept->pdata[i], NULL);
    consider (self, reading);
  }
}

/* What the edited level mostly has where the file has that value. Reading the value as the only
 * wall shows where that is. */
static MwKind
find_commonest_kind (Guess *self, const char *value)
{
  g_autoptr (MwReading) probe = mw_reading_new_like (self->best);
  int counts[MW_N_KINDS] = { 0 };
  MwKind commonest = MW_FLOOR;

  g_clear_pointer (&probe->options.legend, mw_legend_unref);
  probe->options.legend = mw_legend_new ();
  mw_legend_set (probe->options.legend, value, (MwMeaning){ MW_WALL });
  if (try_reading (self, probe))
    for (MwCell cell = MW_NO_CELL; mw_grid_next (probe->level->walls, &cell);)
      counts[mw_level_get (self->edited, cell)]++;
  for (MwKind kind = 0; kind < MW_N_KINDS; kind++)
    commonest = counts[kind] > counts[commonest] ? kind : commonest;
  return commonest;
}

static MwLegend *
guess_legend (Guess *self)
{
  MwLegend *legend = mw_naming_dup_legend (self->best);

  for (guint i = 0; i < self->best->symbols->len; i++) {
    const MwSymbol *symbol = &g_array_index (self->best->symbols, MwSymbol, i);
    gboolean is_ground = mw_meaning_equal (symbol->meaning, (MwMeaning){ MW_FLOOR }) ||
                         mw_meaning_equal (symbol->meaning, (MwMeaning){ MW_WALL });

    if (!symbol->is_built_in && (is_ground || !symbol->has_meaning))
      mw_legend_set (legend, symbol->text, (MwMeaning){ find_commonest_kind (self, symbol->text) });
  }
  return legend;
}

gboolean
mw_option_guess (MwReading *reading, const MwLevel *edited)
{
  Guess self = { edited };
  gboolean is_in_doubt;

  consider (&self, mw_reading_new_like (reading));
  consider_each (&self, "level", self.best->levels);
  consider_each (&self, "layer", self.best->layers);
  mw_read_options_assign (&reading->options, &self.best->options);
  if ((self.best->question != NULL && !self.best->rests_on_guess) || self.best->is_binary)
    reading->options.legend = guess_legend (&self);
  is_in_doubt = self.best->levels->len > 1 || reading->options.layer != NULL ||
                reading->options.legend != NULL || self.distance > edited->rows * edited->cols / 4;
  mw_reading_free (self.best);
  return is_in_doubt;
}
