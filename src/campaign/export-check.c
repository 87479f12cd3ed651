#include "campaign/export-check.h"

#include <glib/gi18n.h>

#include "formats/patch/completing.h"
#include "formats/reader.h"

/* A game places the markers that a bare matrix has no room for, and wraps where its project says
 * so. */
static MwLevel *
read_back (const MwReading *source, const MwFormat *format)
{
  const MwLevel *level = source->level;
  g_autoptr (MwReading) reading = mw_reading_new (NULL);
  MwWriting writing = { format };

  mw_read_options_set (
      &reading->options, "wrap",
      mw_wrap_names[source->settings.has_wrap ? level->details.wrap : MW_WRAP_NONE], NULL);
  reading->options.is_fragment = TRUE;
  reading->source.data = format->write (level, &writing, NULL);
  if (reading->source.data == NULL || !mw_reading_run (reading, NULL))
    return NULL;
  if (!(format->holds & MW_HOLDS_MARKERS)) {
    mw_grid_fill_mask (reading->level->treats, level->treats, TRUE);
    reading->level->details.start = level->details.start;
    reading->level->details.end = level->details.end;
  }
  return g_steal_pointer (&reading->level);
}

/* Pictures are for people, and the other formats hold all that bears on the verdict. */
static gboolean
may_play_differently (const MwLevel *level, const MwFormat *format)
{
  return !(format->holds & MW_HOLDS_FIXTURES) && !(format->takes & MW_TAKES_ROUTE) &&
         mw_level_has_fixtures_or_wraps (level);
}

static void
mark_fixtures (MwDiagnostic *diagnostic, const MwLevel *level, const MwLevel *exported)
{
  g_autoptr (MwGrid) own = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) kept = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) differing = NULL;

  mw_level_mark_fixtures (level, own, TRUE);
  mw_level_mark_fixtures (exported, kept, TRUE);
  mw_diagnostic_add_cells (diagnostic, differing = mw_grid_new_difference (own, kept));
}

/* A game whose files hold no ghosts has them all the same, so the bots' figure stands. */
static MwFigures
rate_export (const MwLevel *exported, const MwFigures *own, const MwLevelEntry *entry,
             GCancellable *cancellable)
{
  g_autoptr (MwLevel) rated = mw_level_copy (exported);
  MwFigures figures;

  if (own->rated_by == MW_RATED_BY_BOTS)
    mw_level_take_pins (rated, mw_pins_new ());
  figures = mw_figures_of (rated, &entry->check->game, cancellable);
  if (own->rated_by == MW_RATED_BY_BOTS && figures.status == MW_SOLVABLE) {
    figures.tenths = own->tenths;
    figures.rated_by = own->rated_by;
  }
  return figures;
}

MwFigures
mw_level_entry_check_export (MwLevelEntry *entry, const MwFormat *format, const MwReading *model,
                             MwRecord **record, GCancellable *cancellable)
{
  const MwLevel *level = entry->reading->level;
  g_autoptr (MwLevel) exported = model != NULL ? mw_level_complete (entry->reading, model)
                                 : may_play_differently (level, format)
                                     ? read_back (entry->reading, format)
                                     : NULL;
  MwFigures own = mw_figures_of (level, &entry->check->game, cancellable);
  MwFigures figures = exported != NULL && !mw_level_equal (exported, level)
                          ? rate_export (exported, &own, entry, cancellable)
                          : own;
  g_autofree char *reason = mw_verdict_dup_reason (&figures.verdict);

  if (own.status == MW_SOLVABLE && figures.status != MW_SOLVABLE)
    mark_fixtures (mw_diagnostics_add (entry->diagnostics, MW_DIAGNOSTIC_EXPORT_VERDICT,
                                       _ ("in the exported file, %s"), reason),
                   level, exported);
  else if (own.status == MW_SOLVABLE && figures.length != own.length)
    mark_fixtures (mw_diagnostics_add (entry->diagnostics, MW_DIAGNOSTIC_EXPORT_LENGTH,
                                       _ ("in the exported file, the length is %d and not %d"),
                                       figures.length, own.length),
                   level, exported);
  *record = mw_record_find (figures.length == own.length ? level : exported, &entry->check->game,
                            cancellable);
  return figures;
}
