#include "formats/reading.h"

#include <glib/gi18n.h>

#include "formats/text/conflicts.h"
#include "formats/text/quoting.h"

static void
symbol_clear (gpointer symbol)
{
  g_free (((MwSymbol *) symbol)->text);
  mw_tile_image_clear (&((MwSymbol *) symbol)->image);
}

MwReading *
mw_reading_new (const char *path)
{
  MwReading *self = g_new0 (MwReading, 1);

  self->source.path = g_strdup (path);
  self->options = self->settings = mw_read_options_default ();
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->warnings = mw_diagnostics_new ();
  self->layers = g_ptr_array_new_with_free_func (g_free);
  self->levels = g_ptr_array_new_with_free_func (g_free);
  self->overlays = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_reading_free);
  self->references = g_ptr_array_new_with_free_func (g_free);
  self->symbols = g_array_new (FALSE, FALSE, sizeof (MwSymbol));
  g_array_set_clear_func (self->symbols, symbol_clear);
  return self;
}

MwReading *
mw_reading_new_with_options (const char *path, const MwReadOptions *options)
{
  MwReading *self = mw_reading_new (path);

  mw_read_options_assign (&self->options, options);
  return self;
}

MwReading *
mw_reading_new_like (const MwReading *other)
{
  MwReading *self = mw_reading_new_with_options (NULL, &other->options);

  mw_source_copy (&self->source, &other->source);
  self->container_path = g_strdup (other->container_path);
  self->project = other->project != NULL ? mw_project_ref (other->project) : NULL;
  return self;
}

void
mw_reading_free (MwReading *self)
{
  if (self->map != NULL)
    self->free_map (self->map);
  g_free (self->container_path);
  g_free (self->container_level);
  g_free (self->level_path);
  g_free (self->companion_pattern);
  g_ptr_array_unref (self->references);
  mw_source_clear (&self->source);
  mw_read_options_clear (&self->options);
  mw_read_options_clear (&self->settings);
  g_clear_pointer (&self->project, mw_project_unref);
  g_clear_pointer (&self->sheet, mw_sheet_free);
  g_ptr_array_unref (self->overlays);
  g_clear_pointer (&self->level, mw_level_free);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->warnings);
  g_clear_pointer (&self->guesses, mw_grid_free);
  g_free (self->guess_cause);
  g_free (self->question);
  g_array_unref (self->symbols);
  g_ptr_array_unref (self->layers);
  g_ptr_array_unref (self->levels);
  g_free (self);
}

char *
mw_reading_describe_error (const MwReading *self, const char *file_name, const GError *error)
{
  if (self->error_line > 0 && !self->is_project_at_fault)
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

MwDiagnostic *
mw_reading_warn (MwReading *self, MwDiagnosticKind kind, const char *format, ...)
{
  va_list arguments;
  char *message;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (self->notes, message);
  return mw_diagnostics_add (self->warnings, kind, "%s", message);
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
  if (self->options.may_ask) {
    if (self->question == NULL)
      self->question = g_strdup (cause);
    return TRUE;
  }
  self->error_line = line;
  return mw_fail (error, MW_ERROR_AMBIGUOUS, "%s; %s", cause, remedy);
}

gboolean
mw_reading_check_size (MwReading *self, int line, gint64 rows, gint64 cols, GError **error)
{
  if (rows < 1 || cols < 1)
    return mw_reading_fail (self, line, error, _ ("there is no grid of cells in the file"));
  if (rows <= MW_MAX_SIDE && cols <= MW_MAX_SIDE)
    return TRUE;
  self->error_line = line;
  return mw_fail (error, MW_ERROR_TOO_LARGE,
                  rows > MW_MAX_SIDE ? _ ("the level has more rows than the limit of %d")
                                     : _ ("the level has more columns than the limit of %d"),
                  MW_MAX_SIDE);
}

gboolean
mw_reading_report_row (MwReading *self, int row, int rows, GError **error)
{
  return row % MW_BLOCK != 0 || mw_progress_report (self->progress, 0.5 + 0.5 * row / rows, error);
}

void
mw_reading_place_marker (MwReading *self, MwKind kind, MwCell first, MwCell second, int count)
{
  if (count > 0)
    mw_level_set (self->level, first, kind);
  /* Many games have several exits, but a player begins in one place. */
  if (count > 1 && kind == MW_END)
    mw_reading_note (self, _ ("there are %d ends; the first, at %d,%d, counts"), count, first.row,
                     first.col);
  if (count > 1 && kind == MW_START) {
    MwDiagnostic *warning = mw_reading_warn (self, MW_DIAGNOSTIC_SECOND_START,
                                             _ ("there are %d starts; the first, at %d,%d, counts"),
                                             count, first.row, first.col);

    mw_diagnostic_add_cell (warning, first);
    mw_diagnostic_add_cell (warning, second);
  }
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
mw_reading_choose_level (MwReading *self, GError **error)
{
  const MwContents *contents = self->source.contents;
  /* A project's choice is for those of its files that leave one. */
  const char *wanted =
      contents->names->len > 1 ? self->settings.level_name : self->options.level_name;
  int index = wanted != NULL ? mw_contents_find_level (contents, wanted) : 0;
  g_autofree char *names = mw_reading_list_names (contents->names);
  g_autofree char *cause = g_strdup_printf (_ ("the file has several levels: %s"), names);

  if (contents->names->len > 1) {
    g_ptr_array_unref (self->levels);
    self->levels = g_ptr_array_ref (contents->names);
  }
  self->chosen_level = index;
  if (index < 0)
    return mw_reading_fail (self, 0, error, _ ("no single level is called “%s”; there are %s"),
                            wanted, names);
  if (wanted != NULL || contents->names->len == 1)
    return TRUE;
  return mw_reading_ask (self, 0, cause, _ ("choose one with --level"), error);
}

gboolean
mw_reading_find_layer (MwReading *self, GError **error)
{
  g_autofree char *names = mw_reading_list_names (self->layers);

  if (g_ptr_array_find_with_equal_func (self->layers, self->settings.layer, g_str_equal,
                                        &self->chosen_layer))
    return TRUE;
  for (self->chosen_layer = 0; self->chosen_layer < self->layers->len; self->chosen_layer++)
    if (g_ascii_strcasecmp (self->layers->pdata[self->chosen_layer], self->settings.layer) == 0)
      return TRUE;
  return mw_reading_fail (self, 0, error, _ ("there is no layer “%s”, only %s"),
                          self->settings.layer, names);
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

gboolean
mw_reading_parse (MwReading *self, GError **error)
{
  self->root = mw_tree_get_root (self->source.tree, &self->error_line, error);
  return self->root != NULL;
}

const MwNode *
mw_reading_parse_neighbour (MwReading *self, const char *reference, MwSource *source,
                            GError **error)
{
  source->path = mw_source_locate_neighbour (&self->source, reference);
  return mw_reading_parse_source (self, source, NULL, error);
}

const MwNode *
mw_reading_parse_source (MwReading *self, MwSource *source, MwParseFunc parse, GError **error)
{
  const MwNode *root = NULL;
  int line = 0;
  source->must_be_regular = TRUE;
  /* A map must not be able to make its reader wait on a pipe or a device. */
  if (!g_file_test (source->path, G_FILE_TEST_IS_REGULAR)) {
    self->lacks_neighbour = TRUE;
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID, _ ("there is no such file"));
  } else if (!mw_source_load (source, NULL, error)) {
    return NULL;
  } else if (source->text == NULL) {
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID, _ ("it is not a text file"));
  } else if (mw_text_check_conflicts (source->text, &line, error)) {
    mw_tree_unref (source->tree);
    source->tree = mw_tree_new_with_parser (source->text, parse);
    root = mw_tree_get_root (source->tree, &line, error);
  }
  if (root == NULL && line > 0)
    g_prefix_error (error, _ ("line %d: "), line);
  return root;
}
