#include "formats/patch/patch.h"

#include <glib/gi18n.h>

#include "core/file-writing.h"
#include "core/files.h"
#include "formats/guard.h"
#include "formats/patch/inventory.h"
#include "formats/patch/splices.h"
#include "formats/reader.h"
#include "formats/text/decoding.h"
#include "formats/text/pasting.h"

/* Takes the splices back through the decoding, so that all else keeps its bytes. */
static GBytes *
encode (const MwSource *source, GArray *splices, GError **error)
{
  MwEncoding encoding;
  g_autoptr (GBytes) exact = mw_text_decode_exactly (source->data, &encoding);
  const char *from = g_bytes_get_data (source->text, NULL);
  const char *to = mw_text_find_pasted_start (exact, source->text);
  g_autoptr (GString) text = NULL;
  g_autofree char *converted = NULL;
  gsize length;

  mw_splices_sort (splices);
  for (guint i = 0; i < splices->len; i++) {
    MwSpan *old = &g_array_index (splices, MwSplice, i).old;
    const char *ends[] = { old->text, mw_span_end (*old) };

    for (int end = 0; end < 2; ends[end++] = to)
      while (from < ends[end])
        to = mw_text_follow_pasted (to, *from++);
    *old = mw_span_between (ends[0], ends[1]);
  }
  text = mw_splices_apply (splices, mw_span_of (exact));
  if (encoding.name != NULL) {
    converted =
        g_convert (text->str, (gssize) text->len, encoding.name, "UTF-8", NULL, &length, error);
    if (converted == NULL)
      return NULL;
    g_string_append_len (g_string_truncate (text, 0), converted, (gssize) length);
  }
  g_string_prepend_len (text, g_bytes_get_data (source->data, NULL), (gssize) encoding.mark_length);
  return g_string_free_to_bytes (g_steal_pointer (&text));
}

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
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("the file would be read back with something else at %d,%d; a legend may settle "
                    "what its values mean"),
                 cell.row, cell.col);
  return FALSE;
}

static gboolean
verify (const MwPatch *self, GError **error)
{
  g_autoptr (MwReading) again =
      mw_reading_new_with_options (self->model->source.path, &self->model->options);
  g_autoptr (MwGrid) differences = NULL;
  MwCell cell = MW_NO_CELL;

  again->options.keeps_sheet = FALSE;
  again->source.data = g_bytes_ref (self->data);
  if (!mw_reading_run (again, error)) {
    g_prefix_error_literal (error, _ ("the file could not be read back: "));
    return FALSE;
  }
  differences = mw_inventory_find_changes (again->level, self->level);
  if (mw_grid_next (differences, &cell))
    return explain_difference (again, self->level, cell, error);
  if (again->levels->len != self->model->levels->len)
    return mw_reading_fail (again, 0, error,
                            _ ("the file would be read back as another number of levels"));
  return wraps_alike (again, self->level) ||
         mw_reading_fail (again, 0, error,
                          _ ("the file cannot say that the level wraps as it does; “wrap” in "
                             "mazewright.ini or --wrap says it for the game"));
}

static gboolean
try_patching (MwPatch *self, gboolean states_markers, GError **error)
{
  const MwFormat *format = self->model->format;

  self->states_markers = states_markers;
  g_array_set_size (self->splices, 0);
  g_ptr_array_set_size (self->notes, 0);
  g_clear_pointer (&self->data, g_bytes_unref);
  mw_grid_fill (self->guessed, mw_grid_bounds (self->guessed), FALSE);
  if (format->patch == NULL) {
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("a file of this kind (%s) cannot be written into"), _ (format->title));
    return FALSE;
  }
  if (format->patch (self, error))
    self->data = encode (&self->model->source, self->splices, error);
  return self->data != NULL && verify (self, error);
}

/* A file that holds nothing but what Mazewright wrote loses nothing by being written anew. */
static gboolean
try_rewriting (MwPatch *self)
{
  const MwReading *model = self->model;
  MwWriting writing = { model->format, model->source.path,
                        .cell_size = MIN (model->tile_size, MW_LARGEST_CELL_SIZE) };

  if (model->format != mw_format_native () && !mw_guard_is_export (model))
    return FALSE;
  g_ptr_array_set_size (self->notes, 0);
  g_clear_pointer (&self->data, g_bytes_unref);
  self->data = model->format->write (self->level, &writing, NULL);
  return self->data != NULL && verify (self, NULL);
}

static void
note_what_stays_out (MwPatch *self)
{
  const MwLevel *before = self->model->level;
  const GPtrArray *keys = self->level->details.keys;
  g_autoptr (GString) list =
      g_string_new (mw_grid_next (self->level->locks, &MW_NO_CELL) ? _ ("locks") : "");
  int n_guessed = mw_grid_count (self->guessed);
  MwCell first = MW_NO_CELL;

  for (guint i = 0; i < keys->len; i += 2)
    if (g_strcmp0 (keys->pdata[i + 1], mw_level_get_key (before, keys->pdata[i])) != 0 &&
        !g_strv_contains ((const char *[]){ "generator", "seed", "symmetry", NULL },
                          keys->pdata[i]))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", (char *) keys->pdata[i]);
  if (mw_grid_next (self->guessed, &first))
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (
            ngettext ("the art of %d cell is a guess, since the file has no such shape: %d,%d",
                      "the art of %d cells is a guess, since the file has no such shapes; the "
                      "first is %d,%d",
                      n_guessed),
            n_guessed, first.row, first.col));
  if (list->len > 0)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (_ ("not written, since only a .maze file keeps it: %s"), list->str));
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
  g_clear_pointer (&level->options.level_name, g_free);
  mw_reading_free (*reading);
  *reading = level;
  return mw_reading_run (level, error);
}

MwPatch *
mw_patch_new (const MwReading *model, const MwLevel *level, GError **error)
{
  g_autoptr (MwPatch) self =
      g_memdup2 (&(MwPatch){ model, level, mw_splices_new (),
                             .changed = mw_grid_new (level->rows, level->cols),
                             .guessed = mw_grid_new (level->rows, level->cols),
                             .notes = g_ptr_array_new_with_free_func (g_free) },
                 sizeof *self);
  g_autoptr (MwGrid) changes = mw_inventory_find_changes (model->level, level);
  g_autoptr (GError) failure = NULL;

  mw_grid_paste (self->changed, changes, MW_CELL (0, 0));
  if (!mw_grid_next (changes, &MW_NO_CELL) && wraps_alike (model, level) &&
      model->format != mw_format_native ())
    self->data = g_bytes_ref (model->source.data);
  /* Markers that were only implied, as by gaps in the border, stay so if they can. */
  else if (!try_patching (self, FALSE, NULL) && !try_patching (self, TRUE, &failure) &&
           !try_rewriting (self)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  if (model->format != mw_format_native ())
    note_what_stays_out (self);
  return g_steal_pointer (&self);
}

void
mw_patch_free (MwPatch *self)
{
  g_array_unref (self->splices);
  mw_grid_free (self->changed);
  mw_grid_free (self->guessed);
  g_ptr_array_unref (self->notes);
  g_clear_pointer (&self->data, g_bytes_unref);
  g_free (self);
}

gboolean
mw_patch_store (const MwPatch *self, GError **error)
{
  const MwSource *source = &self->model->source;
  g_autofree char *stamp = mw_file_dup_stamp (source->path);

  if (g_str_equal (source->path, "-") || g_strcmp0 (stamp, source->stamp) == 0)
    return (!g_str_equal (source->path, "-") && g_bytes_equal (self->data, source->data)) ||
           mw_file_write (source->path, self->data, error);
  g_set_error_literal (error, MW_ERROR, MW_ERROR_CONFLICT,
                       _ ("another program has just changed the file"));
  return FALSE;
}
