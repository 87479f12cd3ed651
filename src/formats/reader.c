#include "formats/reader.h"

#include <glib/gi18n.h>

#include "formats/grid/gaps.h"

static gboolean
override_marker (MwReading *self, MwCell cell, MwCell *marker, GError **error)
{
  if (!mw_cell_is_set (cell))
    return TRUE;
  if (!mw_level_contains (self->level, cell))
    return mw_reading_fail (
        self, 0, error, _ ("%d,%d is outside the grid, whose last row is %d and last column %d"),
        cell.row, cell.col, self->level->rows - 1, self->level->cols - 1);
  if (mw_level_is_walkable (self->level, cell) && mw_level_get_fixture (self->level, cell) != NULL)
    return mw_reading_fail (
        self, 0, error, _ ("%d,%d has a “%s”, and cannot hold the start or the end"), cell.row,
        cell.col, mw_fixture_kind_names[mw_level_get_fixture (self->level, cell)->kind]);
  *marker = cell;
  return TRUE;
}

static gboolean
choose_format (MwReading *self, GError **error)
{
  const MwSource *source = &self->source;

  if (source->text != NULL && g_bytes_get_size (source->text) == 0)
    return mw_reading_fail (self, 0, error, _ ("the file is empty"));
  self->format = mw_format_recognise (self);
  if (self->format == NULL)
    return mw_reading_fail (self, 0, error,
                            _ ("this is a binary file, and not a level in any known format"));
  if (source->text != NULL && source->guessed_encoding != NULL)
    mw_reading_note (self, _ ("the text is not UTF-8, and was read as %s"),
                     source->guessed_encoding);
  return TRUE;
}

gboolean
mw_reading_run (MwReading *self, GError **error)
{
  const MwReadOptions *options = &self->options;

  if (!mw_source_load (&self->source, self->progress, error) || !choose_format (self, error) ||
      !self->format->read (self, error))
    return FALSE;
  if (options->has_wrap)
    self->level->details.wrap = options->wrap;
  if (self->format != mw_format_native () && !options->is_fragment &&
      !(mw_cell_is_set (options->start) && mw_cell_is_set (options->end)) &&
      mw_gaps_become_markers (self->level))
    mw_reading_note (self, _ ("the two gaps in the border were taken as start and end"));
  return override_marker (self, options->start, &self->level->details.start, error) &&
         override_marker (self, options->end, &self->level->details.end, error);
}
