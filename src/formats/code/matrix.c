#include "formats/code/matrix.h"

void
mw_matrix_append_rows (GString *out, const MwLevel *level, MwWallAs wall_as, const char *brackets)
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

static gboolean
is_row (MwSpan line)
{
  line.length -= line.length > 0 && line.text[line.length - 1] == ',';
  return line.length > 4 &&
         (mw_span_has_prefix (line, "  [") || mw_span_has_prefix (line, "  {")) &&
         mw_span_is_list_of ((MwSpan){ line.text + 3, line.length - 4, 0 }, mw_wall_as_names, ", ");
}

gboolean
mw_matrix_has_rows_in_frame (GBytes *data, const char *frame, gboolean (*is_item) (MwSpan line))
{
  g_autoptr (GString) rest = g_string_new (NULL);
  MwLines lines = mw_lines_of (data);
  MwSpan line;

  while (mw_lines_next (&lines, &line))
    if (!is_row (line) && (is_item == NULL || !is_item (line)))
      g_string_append_c (g_string_append_len (rest, line.text, line.length), '\n');
  return strlen (rest->str) == rest->len &&
         g_regex_match_simple (frame, rest->str, G_REGEX_RAW | G_REGEX_ANCHORED, 0);
}

GBytes *
mw_matrix_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  GString *out = g_string_new (NULL);

  mw_matrix_append_rows (out, level, writing->wall_as, "[]");
  return g_string_free_to_bytes (g_string_append_c (out, '\n'));
}

gboolean
mw_matrix_is_as_written (GBytes *data)
{
  return mw_matrix_has_rows_in_frame (data, "\\[\n]\n$", NULL);
}
