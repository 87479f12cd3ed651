#include "formats/patch/patch.h"

#include <glib/gi18n.h>

#include "formats/ghost-homes.h"
#include "formats/grid/gaps.h"
#include "formats/guard.h"
#include "formats/patch/completing.h"
#include "formats/reader.h"
#include "solve/layout/terrain.h"
#include "solve/search/reach.h"

#define LISTED_LOSSES 5

/* An option or a project that says how the game wraps has the last word. */
static gboolean
wraps_alike (const MwReading *reading, const MwLevel *level)
{
  return reading->level->details.wrap == level->details.wrap ||
         (reading->settings.has_wrap && level->details.wrap == MW_WRAP_NONE);
}

static gboolean
explain_difference (const MwReading *again, const MwLevel *level, MwCell cell, GError **error)
{
  gboolean is_start = mw_cell_is_set (again->settings.start) &&
                      !mw_cell_equal (again->level->details.start, level->details.start);
  gboolean is_end = mw_cell_is_set (again->settings.end) &&
                    !mw_cell_equal (again->level->details.end, level->details.end);

  if (again->level->rows != level->rows || again->level->cols != level->cols)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("the file would be read back as %dx%d, not %dx%d"), again->level->rows,
                 again->level->cols, level->rows, level->cols);
  else if (is_start || is_end)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID,
                         _ ("the start or end has moved, but it is given by the way the file is "
                            "read, and not by the file"));
  else
    mw_fail (error, MW_ERROR_INVALID,
             _ ("the file would be read back with something else at %d,%d; a legend may settle "
                "what its values mean"),
             cell.row, cell.col);
  return FALSE;
}

static gboolean
verify (const MwPatch *self, const MwSource *result, GError **error)
{
  g_autoptr (MwReading) again = mw_reading_new_like (self->model);
  g_autoptr (MwGrid) differences = NULL;
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  MwCell cell = MW_NO_CELL;

  for (guint i = 1; i < self->files->len; i++)
    g_ptr_array_add (others, &((MwFileEdit *) self->files->pdata[i])->result);
  again->patched_files = others;
  again->accepts_guesses = again->is_read_back = TRUE;
  again->options.keeps_sheet = self->check != NULL;
  mw_source_clear (&again->source);
  mw_source_copy (&again->source, result);
  if (!mw_reading_run (again, error)) {
    g_prefix_error_literal (error, _ ("the file could not be read back: "));
    return FALSE;
  }
  differences = mw_patch_find_misread_cells (again->level, self->level);
  if (mw_grid_next (differences, &cell))
    return explain_difference (again, self->level, cell, error);
  if (again->levels->len != self->model->levels->len)
    return mw_reading_fail (again, 0, error,
                            _ ("the file would be read back as another number of levels"));
  if (!wraps_alike (again, self->level))
    return mw_reading_fail (again, 0, error,
                            _ ("the file cannot say that the level wraps as it does; “wrap” in "
                               "mazewright.ini or --wrap says it for the game"));
  return self->check == NULL || self->check (self, again, error);
}

static MwFileEdit *
get_file (const MwPatch *self, guint index)
{
  return self->files->pdata[index];
}

static void
start_afresh (MwPatch *self)
{
  g_ptr_array_set_size (self->notes, 0);
  g_ptr_array_set_size (self->losses, 0);
  g_ptr_array_set_size (self->files, 0);
  g_clear_pointer (&self->plan, mw_plan_free);
  mw_grid_fill (self->guessed, mw_grid_bounds (self->guessed), FALSE);
  self->check = NULL;
  self->edit = mw_patch_add_file (self, &self->model->source, self->model->root);
}

static gboolean
try_patching (MwPatch *self, gboolean states_markers, GError **error)
{
  const MwFormat *format = self->model->format;

  start_afresh (self);
  self->states_markers = states_markers;
  if (format->patch == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("a file of this kind (%s) cannot be written into"),
                    _ (format->title));
  if (!format->patch (self, error))
    return FALSE;
  for (guint i = 0; i < self->files->len; i++)
    if (!mw_file_edit_finish (get_file (self, i), error))
      return FALSE;
  return verify (self, &get_file (self, 0)->result, error);
}

/* A file that holds nothing but what Mazewright wrote loses nothing by being written anew. */
static gboolean
try_rewriting (MwPatch *self)
{
  const MwReading *model = self->model;
  MwWriting writing = { model->format, model->source.path,
                        .cell_size = MIN (model->tile_size, MW_LARGEST_CELL_SIZE),
                        .project = mw_project_get_game (model->project), .is_edited = TRUE };
  MwSource *result;

  if (model->has_companion || (model->format != mw_format_native () && !mw_guard_is_export (model)))
    return FALSE;
  start_afresh (self);
  result = &get_file (self, 0)->result;
  result->path = g_strdup (model->source.path);
  result->data = model->format->write (self->level, &writing, NULL);
  return result->data != NULL && verify (self, result, NULL);
}

static MwGrid *
find_changes (const MwLevel *old, const MwLevel *level, const MwLevel *ancestor)
{
  g_autoptr (MwPlan) plan = mw_plan_new (old, level, MW_CELL (0, 0), ancestor);
  MwGrid *changed = mw_grid_copy (plan->changed);

  if (mw_plan_is_resized (plan))
    mw_grid_fill (changed, mw_grid_bounds (changed), TRUE);
  return changed;
}

static void
note_guesses (MwPatch *self)
{
  int count = mw_grid_count (self->guessed);
  MwCell first = MW_NO_CELL;

  if (mw_grid_next (self->guessed, &first))
    mw_patch_note (
        self,
        ngettext ("the art of %d cell is a guess, since the file has no such shape: %d,%d",
                  "the art of %d cells is a guess, since the file has no such shapes; the "
                  "first is %d,%d",
                  count),
        count, first.row, first.col);
}

MwGrid *
mw_patch_find_misread_cells (const MwLevel *read, const MwLevel *written)
{
  g_autoptr (MwGrid) differences = mw_inventory_find_changes (read, written);
  g_autoptr (MwLevel) with_gaps = mw_level_copy (written);
  g_autofree MwTerrain *terrain = NULL;
  g_autoptr (MwGrid) idle = NULL;

  if (mw_grid_next (differences, &MW_NO_CELL) && mw_gaps_become_markers (with_gaps)) {
    mw_grid_free (differences);
    differences = mw_inventory_find_changes (read, with_gaps);
  }
  if (mw_grid_next (differences, &MW_NO_CELL)) {
    terrain = mw_terrain_of (written, NULL, MW_CELL (0, 0));
    idle = mw_reach_list_idle_treats (read);
  }
  for (MwCell cell = MW_NO_CELL; mw_grid_next (differences, &cell);)
    if (mw_grid_get (written->walls, cell) &&
        (mw_level_is_buried (written, cell) ||
         mw_terrain_get_shape (terrain, cell) == MW_SHAPE_BURIED) &&
        mw_level_contains (read, cell) &&
        (mw_level_get (read, cell) == MW_FLOOR || mw_grid_get (idle, cell)) &&
        mw_level_get_fixture (written, cell) == NULL && mw_level_get_pin (read, cell) == NULL &&
        mw_level_get_pin (written, cell) == NULL)
      mw_grid_set (differences, cell, FALSE);
  return g_steal_pointer (&differences);
}

gboolean
mw_patch_read_model (MwReading **reading, GError **error)
{
  MwReading *level;

  (*reading)->options.keeps_sheet = TRUE;
  if (!mw_reading_run (*reading, error))
    return FALSE;
  if ((*reading)->level_path == NULL)
    return TRUE;
  level = mw_reading_new_with_options ((*reading)->level_path, &(*reading)->options);
  level->container_level = g_steal_pointer (&level->options.level_name);
  level->container_path = g_canonicalize_filename ((*reading)->source.path, NULL);
  mw_reading_free (*reading);
  *reading = level;
  return mw_reading_run (level, error);
}

/* Takes both levels. */
static MwPatch *
make_patch (const MwReading *model, MwLevel *level, MwLevel *ancestor, GError **error)
{
  g_autoptr (MwPatch) self = g_memdup2 (
      &(MwPatch){ model, level, find_changes (model->level, level, ancestor),
                  mw_grid_new (level->rows, level->cols), g_ptr_array_new_with_free_func (g_free),
                  g_ptr_array_new_with_free_func (g_free), .ancestor = ancestor,
                  .files = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_file_edit_free) },
      sizeof *self);
  g_autoptr (GError) failure = NULL;
  /* Then the file need not state it, and it is not to blame for a refusal. */
  gboolean is_start_given = mw_cell_is_set (model->settings.start) &&
                            mw_cell_equal (model->settings.start, level->details.start);

  if (!mw_grid_next (self->changed, &MW_NO_CELL) && wraps_alike (model, level) &&
      model->format != mw_format_native ()) {
    start_afresh (self);
    mw_source_copy (&get_file (self, 0)->result, &model->source);
    /* Markers that were only implied, as by gaps in the border, stay so if they can. */
  } else if (!try_patching (self, FALSE, is_start_given ? &failure : NULL) &&
             !try_patching (self, TRUE, is_start_given ? NULL : &failure) &&
             !try_rewriting (self)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  self->data = get_file (self, 0)->result.data;
  note_guesses (self);
  return g_steal_pointer (&self);
}

MwPatch *
mw_patch_new (const MwReading *model, const MwLevel *level, const MwLevel *ancestor, GError **error)
{
  MwLevel *in_file = mw_ghost_homes_remove (model, level, error);

  if (in_file == NULL)
    return NULL;
  mw_level_complete_idle_treats (in_file, model);
  return make_patch (model, in_file,
                     ancestor != NULL ? mw_ghost_homes_remove (model, ancestor, NULL) : NULL,
                     error);
}

void
mw_patch_free (MwPatch *self)
{
  mw_level_free (self->level);
  g_clear_pointer (&self->ancestor, mw_level_free);
  mw_grid_free (self->changed);
  mw_grid_free (self->guessed);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->losses);
  g_ptr_array_unref (self->files);
  g_clear_pointer (&self->plan, mw_plan_free);
  g_free (self);
}

gboolean
mw_patch_keeps_all_bytes (const MwPatch *self)
{
  for (guint i = 0; i < self->files->len; i++)
    if (!g_bytes_equal (get_file (self, i)->result.data, get_file (self, i)->source.data))
      return FALSE;
  return TRUE;
}

gboolean
mw_patch_check_losses (const MwPatch *self, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->losses->len, LISTED_LOSSES + 1); i++)
    g_string_append_printf (list, "%s%s", i > 0 ? "; " : "",
                            i < LISTED_LOSSES ? (char *) self->losses->pdata[i] : "…");
  if (list->len > 0)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_WOULD_DESTROY, list->str);
  return list->len == 0;
}

gboolean
mw_patch_check_in_place (const MwPatch *self, GError **error)
{
  return !self->model->format->patches_only_copies || mw_patch_keeps_all_bytes (self) ||
         mw_fail (error, MW_ERROR_INVALID,
                  _ ("only copies of a Unity scene are written, since Unity has not opened any; "
                     "use apply -o, export or Export All"));
}

void
mw_patch_add_to_batch (const MwPatch *self, MwFileBatch *batch)
{
  for (guint i = 0; i < self->files->len; i++) {
    const MwFileEdit *file = get_file (self, i);

    if (g_str_equal (file->source.path, "-") ||
        !g_bytes_equal (file->result.data, file->source.data))
      mw_file_batch_add (batch, file->source.path, file->result.data, file->source.stamp);
  }
}

void
mw_patch_note_unwritten (MwPatch *self, gboolean is_copy)
{
  const MwLevel *before = self->model->level;
  const GPtrArray *keys = self->level->details.properties;
  g_autoptr (GString) list =
      g_string_new (mw_grid_next (self->level->locks, &MW_NO_CELL) ? _ ("locks") : "");

  for (guint i = 0; i < keys->len; i += 2)
    if (g_strcmp0 (keys->pdata[i + 1], mw_level_get_property (before, keys->pdata[i])) != 0 &&
        !mw_property_goes_with_cells (keys->pdata[i]) &&
        !(is_copy && self->model->format->state_game != NULL &&
          g_str_equal (keys->pdata[i], MW_GAME_OPTIONS_KEY))) {
      g_autofree char *word = mw_property_describe (keys->pdata[i]);

      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", word);
    }
  if (list->len > 0 && self->model->format != mw_format_native ())
    mw_patch_note (self, _ ("not written, since only a .maze file keeps it: %s"), list->str);
}
