#include "formats/reader.h"

#include <glib/gi18n.h>

#include "formats/companions.h"
#include "formats/format.h"
#include "formats/ghost-homes.h"
#include "formats/grid/gaps.h"
#include "formats/guesses.h"
#include "formats/maze.h"
#include "formats/project/sidecar.h"
#include "formats/text/conflicts.h"

gboolean
mw_reading_load_project (MwReading *self, GError **error)
{
  gboolean is_governed = self->project == NULL && !self->options.ignores_project &&
                         self->source.path != NULL && !g_str_equal (self->source.path, "-");
  g_autofree char *folder = is_governed ? g_path_get_dirname (self->source.path) : NULL;
  g_autofree char *path = is_governed ? mw_project_locate (folder) : NULL;

  mw_read_options_assign (&self->settings, &self->options);
  if (path != NULL)
    self->project = mw_project_load (path, &self->error_line, error);
  if (self->project != NULL)
    mw_read_options_fill_in (&self->settings, &self->project->options);
  self->is_project_at_fault = path != NULL && self->project == NULL;
  return !self->is_project_at_fault;
}

static gboolean
choose_format (MwReading *self, GError **error)
{
  const MwSource *source = &self->source;

  if (source->text != NULL && g_bytes_get_size (source->text) == 0)
    return mw_reading_fail (self, 0, error, _ ("the file is empty"));
  if (source->contents == NULL && source->text != NULL && !mw_maze_recognise (self) &&
      !mw_text_check_conflicts (source->text, &self->error_line, error))
    return FALSE;
  self->format = source->contents != NULL ? source->contents->format : mw_format_recognise (self);
  if (self->format == NULL)
    return mw_reading_fail (self, 0, error,
                            _ ("this is a binary file, and not a level in any known format"));
  if (source->text != NULL && source->guessed_encoding != NULL)
    mw_reading_note (self, _ ("the text is not UTF-8, and was read as %s"),
                     source->guessed_encoding);
  return TRUE;
}

/* A .maze file that is just as it would be written has no room for a merge conflict, which spares a
 * large one the search. */
static gboolean
read_format (MwReading *self, GError **error)
{
  g_autoptr (GError) failure = NULL;
  gboolean is_read;
  int line;

  self->holds = self->format->holds;
  is_read = self->format->read (self, &failure);
  if (self->format == mw_format_native () &&
      (!is_read || self->level->details.original_text != NULL) &&
      !mw_text_check_conflicts (self->source.text, &line, error)) {
    self->error_line = line;
    return FALSE;
  }
  if (!is_read)
    g_propagate_error (error, g_steal_pointer (&failure));
  return is_read;
}

static gboolean
check_parts (MwReading *self, GError **error)
{
  const char *wanted = self->options.level_name;

  if (self->options.layer != NULL && self->layers->len == 0)
    return mw_reading_fail (self, 0, error, _ ("there is no layer “%s”; this file has no layers"),
                            self->options.layer);
  return wanted == NULL || self->source.contents != NULL || g_str_equal (wanted, "1") ||
         g_strcmp0 (wanted, mw_level_get_property (self->level, "name")) == 0 ||
         mw_reading_fail (self, 0, error, _ ("there is no level “%s”; this file has only one"),
                          wanted);
}

/* A project's markers are for the levels that have none. */
static gboolean
override_marker (MwReading *self, MwCell given, MwCell cell, MwCell *marker, GError **error)
{
  const MwFixture *fixture = mw_level_get_fixture (self->level, cell);

  if (!mw_cell_is_set (cell) || (!mw_cell_is_set (given) &&
                                 (mw_cell_is_set (*marker) || self->format == mw_format_native ())))
    return TRUE;
  if (!mw_level_contains (self->level, cell))
    return mw_reading_fail (
        self, 0, error, _ ("%d,%d is outside the grid, whose last row is %d and last column %d"),
        cell.row, cell.col, self->level->rows - 1, self->level->cols - 1);
  /* A wall gets the verdict that says so, but a level that is opened or saved must be whole. */
  if (!mw_level_is_walkable (self->level, cell) &&
      (!mw_cell_is_set (given) || self->options.may_ask))
    return mw_reading_fail (self, 0, error,
                            _ ("%d,%d is a wall, and cannot hold the start or the end"), cell.row,
                            cell.col);
  if (fixture != NULL && mw_fixture_get_ground (fixture) != MW_ON_WALL)
    return mw_reading_fail (self, 0, error,
                            _ ("%d,%d has a “%s”, and cannot hold the start or the end"), cell.row,
                            cell.col, mw_fixture_get_kind_name (fixture));
  /* A game that places its player in code often has a dot there. */
  if (self->settings.legend != NULL || mw_sides_are_set (&self->settings.sides) ||
      !mw_cell_is_set (given) || self->options.may_ask)
    mw_grid_set (self->level->treats, cell, FALSE);
  *marker = cell;
  return TRUE;
}

/* Bytes that did not come from the file have no stamp, and no sidecar. A model for patching stands
 * for the file alone. */
static gboolean
restore_sidecar (MwReading *self, GError **error)
{
  return self->format == mw_format_native () || self->source.stamp == NULL ||
         g_str_equal (self->source.path, "-") || self->options.keeps_sheet ||
         self->options.ignores_project || mw_sidecar_restore (self, error);
}

static void
apply_rules (MwReading *self)
{
  MwDetails *details = &self->level->details;

  if (self->options.has_wrap || (self->settings.has_wrap && details->wrap == MW_WRAP_NONE))
    details->wrap = self->settings.wrap;
  mw_project_set_rules (self->project, self->level, TRUE);
}

static gboolean
may_guess_markers (const MwReading *self)
{
  return self->format != mw_format_native () && !self->options.is_fragment &&
         !self->has_only_stated_markers && self->level->details.wrap == MW_WRAP_NONE &&
         !(mw_cell_is_set (self->settings.start) && mw_cell_is_set (self->settings.end)) &&
         mw_cell_equal (self->settings.start, self->options.start);
}

/* Guesses are weighed here, since other walls can mean other gaps. A model for patching and pasted
 * cells are no levels to be judged. */
static gboolean
place_markers (MwReading *self, GError **error)
{
  MwDetails *details = &self->level->details;
  g_autoptr (MwLevel) unmarked = self->guesses != NULL ? mw_level_copy (self->level) : NULL;
  gboolean may_use_gaps = may_guess_markers (self);
  gboolean has_used_gaps = may_use_gaps && mw_gaps_become_markers (self->level);

  if (has_used_gaps)
    mw_reading_note (self, _ ("the two gaps in the border were taken as start and end"));
  if (!override_marker (self, self->options.start, self->settings.start, &details->start, error) ||
      !override_marker (self, self->options.end, self->settings.end, &details->end, error))
    return FALSE;
  return self->accepts_guesses || self->options.keeps_sheet || self->options.is_fragment ||
         ((!has_used_gaps || mw_guesses_check_gaps (self, error)) &&
          mw_guesses_weigh (self, unmarked, may_use_gaps, error));
}

gboolean
mw_reading_run (MwReading *self, GError **error)
{
  if (!mw_source_load (&self->source, self->progress, error) ||
      !mw_reading_load_project (self, error) || !choose_format (self, error) ||
      !read_format (self, error) || !check_parts (self, error) ||
      !mw_companions_read (self, error) || !restore_sidecar (self, error))
    return FALSE;
  apply_rules (self);
  mw_guesses_apply_option (self);
  return place_markers (self, error) &&
         (self->options.keeps_sheet || self->is_read_back || mw_ghost_homes_place (self, error));
}
