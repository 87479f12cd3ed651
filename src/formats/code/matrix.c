#include "formats/code/matrix.h"

static void
append_rows (GString *out, const MwLevel *level, MwWallAs wall_as, const char *brackets)
{
  const char *words[] = { mw_wall_as_names[wall_as ^ 1], mw_wall_as_names[wall_as] };

  g_string_append_printf (out, "%c\n", brackets[0]);
  for (int row = 0; row < level->rows; row++) {
    g_string_append_printf (out, "  %c", brackets[0]);
    for (int col = 0; col < level->cols; col++) {
      g_string_append (out, col > 0 ? ", " : "");
      g_string_append (out, words[mw_grid_get (level->walls, MW_CELL (row, col))]);
    }
    g_string_append_printf (out, "%c%s\n", brackets[1], row + 1 < level->rows ? "," : "");
  }
  g_string_append_c (out, brackets[1]);
}

/* From the file's name, so that several levels can be included side by side. */
static char *
make_identifier (const char *path)
{
  g_autofree char *stem = g_path_get_basename (path != NULL ? path : "-");

  stem[strcspn (stem, ".")] = '\0';
  g_strcanon (stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  if (stem[strspn (stem, "_")] == '\0')
    return g_strdup ("level");
  return g_strconcat (g_ascii_isalpha (stem[0]) ? "" : "level_", stem, NULL);
}

static void
append_c_string (GString *out, const char *text)
{
  g_autofree char *escaped = g_strescape (text, NULL);

  g_string_append_c (out, '"');
  /* Two question marks could begin a trigraph. */
  for (const char *c = escaped; *c != '\0'; c++)
    g_string_append_c (g_string_append (out, *c == '?' ? "\\" : ""), *c);
  g_string_append_c (out, '"');
}

static void
append_marker (GString *out, const char *prefix, const char *name, MwCell cell)
{
  if (mw_cell_is_set (cell))
    g_string_append_printf (out, "#define %s_%s_ROW %d\n#define %s_%s_COL %d\n", prefix, name,
                            cell.row, prefix, name, cell.col);
}

static gboolean
is_row (MwSpan line)
{
  line.length -= line.length > 0 && line.text[line.length - 1] == ',';
  return line.length > 4 &&
         (mw_span_has_prefix (line, "  [") || mw_span_has_prefix (line, "  {")) &&
         mw_span_is_list_of ((MwSpan){ line.text + 3, line.length - 4, 0 }, mw_wall_as_names, ", ");
}

/* Whether the lines that are not rows, taken together, match @frame. */
static gboolean
has_rows_in_frame (GBytes *data, const char *frame)
{
  g_autoptr (GString) rest = g_string_new (NULL);
  MwLines lines = mw_lines_of (data);
  MwSpan line;

  while (mw_lines_next (&lines, &line))
    if (!is_row (line))
      g_string_append_c (g_string_append_len (rest, line.text, line.length), '\n');
  return strlen (rest->str) == rest->len &&
         g_regex_match_simple (frame, rest->str, G_REGEX_RAW | G_REGEX_ANCHORED, 0);
}

GBytes *
mw_matrix_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  GString *out = g_string_new (NULL);

  append_rows (out, level, writing->wall_as, "[]");
  return g_string_free_to_bytes (g_string_append_c (out, '\n'));
}

GBytes *
mw_header_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  g_autofree char *identifier = make_identifier (writing->path);
  g_autofree char *upper = g_ascii_strup (identifier, -1);
  gboolean is_boolean = writing->wall_as <= MW_WALL_AS_FALSE;
  GString *out = g_string_new (NULL);

  g_string_append_printf (
      out, "/* Written by Mazewright. A wall is %s. */\n#ifndef %s_MAZE_H\n#define %s_MAZE_H\n\n%s",
      mw_wall_as_names[writing->wall_as], upper, upper,
      is_boolean ? "#include <stdbool.h>\n\n" : "");
  if (mw_level_get_key (level, "name") != NULL) {
    g_string_append_printf (out, "#define %s_NAME ", upper);
    append_c_string (out, mw_level_get_key (level, "name"));
    g_string_append_c (out, '\n');
  }
  g_string_append_printf (out, "#define %s_ROWS %d\n#define %s_COLS %d\n", upper, level->rows,
                          upper, level->cols);
  append_marker (out, upper, "START", level->details.start);
  append_marker (out, upper, "END", level->details.end);
  g_string_append_printf (out, "\nstatic const %s %s_cells[%s_ROWS][%s_COLS] = ",
                          is_boolean ? "bool" : "unsigned char", identifier, upper, upper);
  append_rows (out, level, writing->wall_as, "{}");
  return g_string_free_to_bytes (g_string_append (out, ";\n\n#endif\n"));
}

gboolean
mw_matrix_is_as_written (GBytes *data)
{
  return has_rows_in_frame (data, "\\[\n]\n$");
}

gboolean
mw_header_is_as_written (GBytes *data)
{
  return has_rows_in_frame (
      data, "/\\* Written by Mazewright\\. A wall is \\w+\\. \\*/\n"
            "#ifndef (\\w+)_MAZE_H\n#define \\1_MAZE_H\n\n(#include <stdbool\\.h>\n\n)?"
            "(#define \\1_NAME \".*\"\n)?"
            "(#define \\1_(ROWS|COLS|(START|END)_(ROW|COL)) \\d+\n)+\n"
            "static const .* = {\n};\n\n#endif\n$");
}
