#include "formats/maze.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/grid/rows.h"
#include "formats/maze-lines.h"
#include "formats/text/pair.h"
#include "formats/text/quoting.h"

#define MAGIC "mazewright"
#define BOM "\xef\xbb\xbf"
#define LOCKS "[locks]"

typedef struct {
  MwReading *reading;
  MwLines lines;
  guint64 version;
  int rows;
  int cols;
  /* Name, GString, name, GString… */
  GPtrArray *names;
  GPtrArray *values;
  GArray *pins;
  MwStatedFixtures *stated;
  /* The first two of each kind. */
  MwCell markers[MW_N_KINDS][2];
  int counts[MW_N_KINDS];
} Parser;

static void
string_free (gpointer string)
{
  g_string_free (string, TRUE);
}

static gboolean
next_filled_line (MwLines *lines, MwSpan *line)
{
  while (mw_lines_next (lines, line))
    if (!mw_span_is_blank (*line))
      return TRUE;
  return FALSE;
}

static gboolean
parse_version (MwSpan line, guint64 *version)
{
  g_autofree char *number = NULL;

  if (!mw_span_has_prefix (line, MAGIC " ") || line.length > 100)
    return FALSE;
  number = mw_span_dup (mw_span_trim (mw_span_skip (line, strlen (MAGIC))));
  return g_ascii_string_to_unsigned (number, 10, 0, G_MAXINT, version, NULL);
}

static gboolean
read_version (Parser *self, GError **error)
{
  MwSpan line = { "", 0, 1 };

  if (!next_filled_line (&self->lines, &line) || !parse_version (line, &self->version) ||
      self->version == 0)
    return mw_reading_fail (self->reading, line.line, error, _ ("the first line should be “%s”"),
                            MAGIC " 1");
  return mw_reading_check_version (self->reading, line.line, (double) self->version, error);
}

static gboolean
read_pin (Parser *self, const char *value, int line, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (value, " ", 2);
  MwCell cell;

  if (g_strv_length (parts) != 2 || !mw_text_parse_pair (parts[0], ",", &cell.row, &cell.col))
    return mw_reading_fail (self->reading, line, error,
                            _ ("a pin should read “pin: ROW,COL NAME”"));
  mw_pins_add (self->pins, cell, parts[1]);
  return TRUE;
}

static gboolean
read_key (Parser *self, MwSpan line, GError **error)
{
  g_autofree char *value = NULL;
  g_autofree char *name = mw_maze_split_property (line, &value);
  guint index;

  if (g_str_equal (name, "pin"))
    return read_pin (self, g_strchug (value), line.line, error);
  if (self->version >= MW_FIXTURES_VERSION && mw_maze_lines_have (name))
    return mw_maze_lines_read (self->stated, line.line, name, g_strchug (value), error);
  if (g_ascii_strcasecmp (name, "size") == 0) {
    if (self->rows != 0 || !mw_text_parse_pair (value, "xX×", &self->rows, &self->cols))
      return mw_reading_fail (self->reading, line.line, error,
                              _ ("the size should be given once, as in “size: 21x31”"));
    return mw_reading_check_size (self->reading, line.line, self->rows, self->cols, error);
  }
  /* A property that is repeated has a value of several lines. */
  if (g_ptr_array_find_with_equal_func (self->names, name, g_str_equal, &index)) {
    g_string_append_printf (self->values->pdata[index], "\n%s", value);
  } else if (self->names->len < MW_MAX_KEYS) {
    g_ptr_array_add (self->names, g_steal_pointer (&name));
    g_ptr_array_add (self->values, g_string_new (value));
  } else {
    return mw_reading_fail (self->reading, line.line, error,
                            _ ("there are more keys than the limit of %d"), MW_MAX_KEYS);
  }
  return TRUE;
}

/* Leaves the lines before the first row. No row holds a colon, so the blank line is optional. */
static gboolean
read_keys (Parser *self, GError **error)
{
  MwLines ahead = self->lines;
  MwSpan line;

  while (next_filled_line (&ahead, &line) && memchr (line.text, ':', line.length) != NULL &&
         strchr ("#.*", line.text[0]) == NULL) {
    if (!read_key (self, line, error))
      return FALSE;
    self->lines = ahead;
  }
  return self->rows != 0 ||
         mw_reading_fail (self->reading, ahead.line, error,
                          _ ("a line such as “size: 21x31” should come before the rows"));
}

/* Accounts for the cells that are not wall, floor or treat. */
static gboolean
read_markers (Parser *self, MwSpan line, int row, GError **error)
{
  for (int col = 0; col < line.length; col++) {
    char symbol = line.text[col];
    MwKind kind = symbol == 'S' ? MW_START : MW_END;

    if (symbol == 'S' || symbol == 'E') {
      if (self->counts[kind] < 2)
        self->markers[kind][self->counts[kind]] = MW_CELL (row, col);
      self->counts[kind]++;
    } else if (symbol != '#' && symbol != '.' && symbol != '*') {
      g_autofree char *text = g_strndup (line.text + col, g_utf8_skip[(guchar) symbol]);
      g_autofree char *quoted = mw_text_quote (text);

      return mw_reading_fail (
          self->reading, line.line, error,
          _ ("unknown symbol %s at row %d, column %d; a row holds only # . S E and *"), quoted, row,
          col);
    }
  }
  return TRUE;
}

/* Without a branch, so that compilers turn it into vector code. */
static gboolean
has_only_ground (MwSpan line)
{
  guint8 is_ground = TRUE;

  for (int col = 0; col < line.length; col++)
    is_ground &= (line.text[col] == '#') | (line.text[col] == '.') | (line.text[col] == '*');
  return is_ground;
}

static gboolean
read_row (Parser *self, MwSpan line, int row, GError **error)
{
  MwLevel *level = self->reading->level;
  const guint8 *cells = (const guint8 *) line.text;

  if (line.length != self->cols)
    return read_markers (self, line, row, error) &&
           mw_reading_fail (self->reading, line.line, error,
                            _ ("row %d has a length of %d, but the size gives a width of %d"), row,
                            line.length, self->cols);
  if (mw_grid_pack_row_of_two (level->walls, row, cells, '#', '.'))
    return TRUE;
  mw_grid_pack_row (level->treats, row, cells, self->cols, '*');
  return has_only_ground (line) || read_markers (self, line, row, error);
}

static gboolean
read_rows (Parser *self, GError **error)
{
  MwSpan line;

  for (int row = 0; row < self->rows; row++) {
    if (!next_filled_line (&self->lines, &line))
      return mw_reading_fail (self->reading, self->lines.line, error,
                              _ ("the file ends after %d of its %d rows"), row, self->rows);
    if (!read_row (self, mw_span_trim_end (line), row, error) ||
        !mw_reading_report_row (self->reading, row, self->rows, error))
      return FALSE;
  }
  for (MwKind kind = MW_START; kind <= MW_END; kind++)
    mw_reading_place_marker (self->reading, kind, self->markers[kind][0], self->markers[kind][1],
                             self->counts[kind]);
  return TRUE;
}

static gboolean
read_locks (Parser *self, GError **error)
{
  MwSpan line;

  for (int row = 0; row < self->rows; row++) {
    gboolean has_line = mw_lines_next (&self->lines, &line) &&
                        (line = mw_span_trim_end (line)).length == self->cols;

    if (!has_line || !mw_grid_pack_row_of_two (self->reading->level->locks, row,
                                               (const guint8 *) line.text, 'x', '.'))
      return mw_reading_fail (
          self->reading, self->lines.line, error,
          _ ("%s should be followed by a row of x and . for each row of the level"), LOCKS);
  }
  return TRUE;
}

static gboolean
read_sections (Parser *self, GError **error)
{
  int last_row = self->lines.line;
  GString *sections;
  MwSpan line;

  if (!next_filled_line (&self->lines, &line))
    return TRUE;
  if (line.line == last_row + 1)
    return mw_reading_fail (self->reading, line.line, error,
                            _ ("there are more rows than the %d that the size gives"), self->rows);
  if (mw_span_trim_end (line).length == strlen (LOCKS) && mw_span_has_prefix (line, LOCKS)) {
    if (!read_locks (self, error))
      return FALSE;
    if (!next_filled_line (&self->lines, &line))
      return TRUE;
  }
  sections = g_string_new (NULL);
  do {
    g_string_append_len (sections, line.text, mw_span_trim_end (line).length);
    g_string_append_c (sections, '\n');
  } while (mw_lines_next (&self->lines, &line));
  self->reading->level->details.sections = g_string_free_to_bytes (sections);
  return TRUE;
}

static gboolean
keep_keys (Parser *self, GError **error)
{
  MwLevel *level = self->reading->level;

  for (guint i = 0; i < self->names->len; i++)
    mw_level_set_property (level, self->names->pdata[i], ((GString *) self->values->pdata[i])->str);
  for (guint i = 0; i < self->pins->len; i++) {
    MwCell cell = g_array_index (self->pins, MwPin, i).cell;

    if (!mw_level_contains (level, cell))
      return mw_reading_fail (self->reading, 0, error, _ ("the pin at %d,%d is outside the grid"),
                              cell.row, cell.col);
  }
  mw_level_take_pins (level, g_array_ref (self->pins));
  return TRUE;
}

char *
mw_maze_split_property (MwSpan line, char **value)
{
  MwSpan name = mw_span_between (line.text, memchr (line.text, ':', line.length));
  MwSpan rest = mw_span_skip (line, name.length + 1);

  *value = mw_span_dup (mw_span_trim_end (mw_span_skip (rest, mw_span_has_prefix (rest, " "))));
  return mw_span_dup (mw_span_trim (name));
}

void
mw_maze_append_property (GString *out, const char *name, const char *value, const char *newline)
{
  g_auto (GStrv) lines = g_strsplit_set (*value != '\0' ? value : " ", "\r\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_string_append_printf (out, "%s:%s%s%s", name, *g_strchomp (*line) != '\0' ? " " : "", *line,
                            newline);
}

static void
append_header (GString *out, const MwLevel *level, const char *newline)
{
  const GPtrArray *keys = level->details.properties;
  const char *name = mw_level_get_property (level, "name");
  gboolean is_second = mw_level_has_fixtures_or_wraps (level);

  g_string_append_printf (out, "%s %d%s", MAGIC, is_second ? MW_FIXTURES_VERSION : 1, newline);
  if (name != NULL)
    mw_maze_append_property (out, "name", name, newline);
  g_string_append_printf (out, "size: %dx%d%s", level->rows, level->cols, newline);
  for (guint i = 0; i < keys->len; i += 2) {
    /* A property that meant nothing in format 1 must not gain a meaning. */
    g_autofree char *key = g_strconcat (
        is_second && mw_maze_lines_have (keys->pdata[i]) ? "old-" : "", keys->pdata[i], NULL);

    if (!g_str_equal (key, "name"))
      mw_maze_append_property (out, key, keys->pdata[i + 1], newline);
  }
  mw_maze_lines_append (out, level, newline);
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    g_string_append_printf (out, "pin: %d,%d %s%s", pin->cell.row, pin->cell.col, pin->name,
                            newline);
  }
  g_string_append (out, newline);
}

static void
append_locks (GString *out, const MwLevel *level, const char *newline)
{
  g_string_append_printf (out, "%s%s%s", newline, LOCKS, newline);
  for (int row = 0; row < level->rows; row++) {
    for (int col = 0; col < level->cols; col++)
      g_string_append_c (out, mw_grid_get (level->locks, MW_CELL (row, col)) ? 'x' : '.');
    g_string_append (out, newline);
  }
}

/* Whether writing the level would give the file's own bytes, judged without writing the rows. */
static gboolean
is_spelled_as_written (const Parser *self)
{
  const MwLevel *level = self->reading->level;
  g_autoptr (GString) header = g_string_new (NULL);
  gsize size;
  const char *data = g_bytes_get_data (self->reading->source.data, &size);

  append_header (header, level, "\n");
  return size == header->len + (gsize) level->rows * (level->cols + 1) &&
         memcmp (data, header->str, header->len) == 0 && data[size - 1] == '\n' &&
         self->counts[MW_START] <= 1 && self->counts[MW_END] <= 1;
}

static void
convert_like (MwLevel *level, const char *path,
              char *(*convert) (const char *path, const char *value))
{
  const char *value = mw_level_get_property (level, MW_LIKE_KEY);
  g_autofree char *converted = value != NULL && path != NULL ? convert (path, value) : NULL;

  if (converted != NULL)
    mw_level_set_property (level, MW_LIKE_KEY, converted);
}

static gboolean
is_unchanged (const MwLevel *level, const char *path)
{
  g_autoptr (MwReading) original = mw_reading_new (path);

  original->source.data = g_bytes_ref (level->details.original_text);
  return mw_source_load (&original->source, NULL, NULL) && mw_maze_read (original, NULL) &&
         mw_level_equal (original->level, level);
}

gboolean
mw_maze_recognise (const MwReading *reading)
{
  MwLines lines;
  MwSpan line;
  guint64 version;

  if (reading->source.text == NULL)
    return FALSE;
  lines = mw_lines_of (reading->source.text);
  if (!next_filled_line (&lines, &line))
    return FALSE;
  /* A damaged first line must not pass for a title, which would lose the properties and the size
   * check.
   */
  return parse_version (line, &version) ||
         (mw_source_has_extension (&reading->source, "maze") &&
          g_strstr_len (line.text, MIN (lines.end - line.text, 200), "size:") != NULL) ||
         (mw_source_has_extension (&reading->source, "maze") && mw_span_has_prefix (line, MAGIC));
}

gboolean
mw_maze_read (MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (string_free);
  g_autoptr (GArray) pins = mw_pins_new ();
  g_autoptr (MwStatedFixtures) stated = mw_stated_fixtures_new (reading);
  Parser parser = { .reading = reading,
                    .lines = mw_lines_of (reading->source.text),
                    .names = names,
                    .values = values,
                    .pins = pins,
                    .stated = stated };

  if (!read_version (&parser, error) || !read_keys (&parser, error))
    return FALSE;
  reading->level = mw_level_new (parser.rows, parser.cols);
  if (!read_rows (&parser, error) || !read_sections (&parser, error) ||
      !keep_keys (&parser, error) || !mw_stated_fixtures_place (stated, error))
    return FALSE;
  convert_like (reading->level, reading->source.path, mw_file_locate_reference);
  if (!is_spelled_as_written (&parser))
    reading->level->details.original_text = g_bytes_ref (reading->source.data);
  if (reading->options.wall_values != NULL &&
      !g_strv_contains ((const char *const *) reading->options.wall_values, "#"))
    mw_reading_note (reading,
                     _ ("--wall does not apply to a .maze file, whose walls are always #"));
  return TRUE;
}

GBytes *
mw_maze_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  const char *newline = "\n";
  MwLines sections =
      level->details.sections != NULL ? mw_lines_of (level->details.sections) : (MwLines){ 0 };
  const char *path = writing != NULL ? writing->path : NULL;
  g_autoptr (MwLevel) placed = mw_level_copy (level);
  GString *out;
  MwSpan line;

  if (level->details.original_text != NULL && is_unchanged (level, path))
    return g_bytes_ref (level->details.original_text);
  convert_like (placed, path, mw_file_make_reference);
  out = g_string_sized_new ((gsize) level->rows * (level->cols + 2) + 4096);
  /* An edited file keeps its BOM and line endings, so that a diff shows only the edit. */
  if (level->details.original_text != NULL) {
    gsize size;
    const char *original = g_bytes_get_data (level->details.original_text, &size);

    if (memcmp (original, BOM, strlen (BOM)) == 0)
      g_string_append (out, BOM);
    if (g_strstr_len (original, (gssize) MIN (size, 100), "\r\n") != NULL)
      newline = "\r\n";
  }
  append_header (out, placed, newline);
  for (int row = 0; row < level->rows; row++) {
    mw_plain_append_row (out, level, row);
    g_string_append (out, newline);
  }
  if (mw_grid_next (level->locks, &MW_NO_CELL))
    append_locks (out, level, newline);
  if (level->details.sections != NULL)
    g_string_append (out, newline);
  while (mw_lines_next (&sections, &line))
    g_string_append_printf (out, "%.*s%s", line.length, line.text, newline);
  return g_string_free_to_bytes (out);
}
