#include "formats/reading.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/format.h"
#include "formats/grid/gaps.h"

static void
symbol_clear (gpointer symbol)
{
  g_free (((MwSymbol *) symbol)->text);
}

static gboolean
override_marker (MwReading *self, MwCell cell, MwCell *marker, GError **error)
{
  if (!mw_cell_is_set (cell))
    return TRUE;
  if (!mw_level_contains (self->level, cell))
    return mw_reading_fail (
        self, 0, error, _ ("%d,%d is outside the grid, whose last row is %d and last column %d"),
        cell.row, cell.col, self->level->rows - 1, self->level->cols - 1);
  *marker = cell;
  return TRUE;
}

static gboolean
choose_format (MwReading *self, GError **error)
{
  const char *encoding;

  self->text = mw_text_decode (self->data, &encoding);
  if (self->text != NULL && g_bytes_get_size (self->text) == 0)
    return mw_reading_fail (self, 0, error, _ ("the file is empty"));
  self->format = mw_format_recognise (self);
  if (self->format == NULL)
    return mw_reading_fail (self, 0, error,
                            _ ("this is a binary file, and not a level in any known format"));
  if (self->text != NULL && encoding != NULL)
    mw_reading_note (self, _ ("the text is not UTF-8, and was read as %s"), encoding);
  return TRUE;
}

MwReading *
mw_reading_new (const char *path)
{
  MwReading *self = g_new0 (MwReading, 1);

  self->path = g_strdup (path);
  self->start = self->end = self->stated_start = self->stated_end = MW_NO_CELL;
  self->meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->layers = g_ptr_array_new_with_free_func (g_free);
  self->levels = g_ptr_array_new_with_free_func (g_free);
  self->legend = g_array_new (FALSE, FALSE, sizeof (MwSymbol));
  g_array_set_clear_func (self->legend, symbol_clear);
  return self;
}

MwReading *
mw_reading_new_like (const MwReading *other)
{
  MwReading *self = mw_reading_new (other->path);
  GHashTableIter iter;
  gpointer text;
  gpointer kind;

  self->data = other->data != NULL ? g_bytes_ref (other->data) : NULL;
  self->wall_values = g_strdupv (other->wall_values);
  self->start = other->start;
  self->end = other->end;
  self->layer = g_strdup (other->layer);
  self->level_name = g_strdup (other->level_name);
  self->may_ask = other->may_ask;
  self->project = other->project != NULL ? json_node_ref (other->project) : NULL;
  self->is_fragment = other->is_fragment;
  self->stamp = g_strdup (other->stamp);
  for (g_hash_table_iter_init (&iter, other->meanings);
       g_hash_table_iter_next (&iter, &text, &kind);)
    g_hash_table_insert (self->meanings, g_strdup (text), kind);
  return self;
}

void
mw_reading_free (MwReading *self)
{
  g_free (self->path);
  g_clear_pointer (&self->data, g_bytes_unref);
  g_strfreev (self->wall_values);
  g_free (self->layer);
  g_free (self->level_name);
  g_hash_table_unref (self->meanings);
  g_clear_pointer (&self->level, mw_level_free);
  g_ptr_array_unref (self->notes);
  g_free (self->question);
  g_clear_pointer (&self->project, json_node_unref);
  g_free (self->stamp);
  g_array_unref (self->legend);
  g_ptr_array_unref (self->layers);
  g_ptr_array_unref (self->levels);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_free (self);
}

gboolean
mw_reading_run (MwReading *self, GError **error)
{
  if (self->data == NULL) {
    g_free (self->stamp);
    g_clear_pointer (&self->project, json_node_unref);
    self->stamp = mw_file_dup_stamp (self->path);
    self->data = mw_file_read (self->path, self->progress, error);
  }
  if (self->data == NULL || !choose_format (self, error) || !self->format->read (self, error))
    return FALSE;
  if (self->format != mw_format_native () && !self->is_fragment &&
      !(mw_cell_is_set (self->start) && mw_cell_is_set (self->end)) &&
      mw_gaps_become_markers (self->level))
    mw_reading_note (self, _ ("the two gaps in the border were taken as start and end"));
  return override_marker (self, self->start, &self->level->details.start, error) &&
         override_marker (self, self->end, &self->level->details.end, error);
}

char *
mw_reading_describe_error (const MwReading *self, const char *file_name, const GError *error)
{
  if (self->error_line > 0)
    return g_strdup_printf ("%s:%d: %s", file_name, self->error_line, error->message);
  return g_strdup_printf ("%s: %s", file_name, error->message);
}

void
mw_reading_note (MwReading *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

gboolean
mw_reading_fail (MwReading *self, int line, GError **error, const char *format, ...)
{
  va_list arguments;

  self->error_line = line;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MW_ERROR, MW_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
mw_reading_ask (MwReading *self, int line, const char *cause, const char *remedy, GError **error)
{
  if (self->may_ask) {
    if (self->question == NULL)
      self->question = g_strdup (cause);
    return TRUE;
  }
  self->error_line = line;
  g_set_error (error, MW_ERROR, MW_ERROR_AMBIGUOUS, "%s; %s", cause, remedy);
  return FALSE;
}

gboolean
mw_reading_check_size (MwReading *self, int line, gint64 rows, gint64 cols, GError **error)
{
  if (rows < 1 || cols < 1)
    return mw_reading_fail (self, line, error, _ ("there is no grid of cells in the file"));
  if (rows <= MW_MAX_SIDE && cols <= MW_MAX_SIDE)
    return TRUE;
  self->error_line = line;
  g_set_error (error, MW_ERROR, MW_ERROR_TOO_LARGE,
               rows > MW_MAX_SIDE ? _ ("the level has more rows than the limit of %d")
                                  : _ ("the level has more columns than the limit of %d"),
               MW_MAX_SIDE);
  return FALSE;
}

gboolean
mw_reading_report_row (MwReading *self, int row, int rows, GError **error)
{
  return row % MW_BLOCK != 0 || mw_progress_report (self->progress, 0.5 + 0.5 * row / rows, error);
}

gboolean
mw_reading_has_extension (const MwReading *self, const char *extension)
{
  const char *dot = self->path != NULL ? strrchr (self->path, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

void
mw_reading_place_marker (MwReading *self, MwKind kind, MwCell first, int count)
{
  if (count > 0)
    mw_level_set (self->level, first, kind);
  if (count > 1)
    mw_reading_note (self,
                     kind == MW_START ? _ ("there are %d starts; the first, at %d,%d, counts")
                                      : _ ("there are %d ends; the first, at %d,%d, counts"),
                     count, first.row, first.col);
}

char *
mw_reading_list_names (const GPtrArray *names)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (names->len, 20); i++)
    g_string_append_printf (list, "%s“%s”", i > 0 ? ", " : "", (char *) names->pdata[i]);
  if (names->len > 20)
    g_string_append (list, "…");
  return g_string_free (list, FALSE);
}

gboolean
mw_reading_find_layer (MwReading *self, GError **error)
{
  g_autofree char *names = mw_reading_list_names (self->layers);

  if (g_ptr_array_find_with_equal_func (self->layers, self->layer, g_str_equal,
                                        &self->chosen_layer))
    return TRUE;
  for (self->chosen_layer = 0; self->chosen_layer < self->layers->len; self->chosen_layer++)
    if (g_ascii_strcasecmp (self->layers->pdata[self->chosen_layer], self->layer) == 0)
      return TRUE;
  return mw_reading_fail (self, 0, error, _ ("there is no layer “%s”, only %s"), self->layer,
                          names);
}

char *
mw_reading_describe_notes (const MwReading *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->notes->len; i++) {
    g_autofree char *sentence = mw_text_to_sentence (self->notes->pdata[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", sentence);
  }
  return g_string_free (text, FALSE);
}
