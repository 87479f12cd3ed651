#include "formats/grid/rows.h"

static gboolean
has_only_rows (GBytes *data, const char *separator)
{
  static const char *const symbols[] = { "#", ".", "*", "S", "E", NULL };
  MwLines lines = mw_lines_of (data);
  MwSpan line;

  while (mw_lines_next (&lines, &line))
    if (!mw_span_is_list_of (line, symbols, separator))
      return FALSE;
  return TRUE;
}

void
mw_plain_append_row (GString *out, const MwLevel *level, int row)
{
  static const char symbols[MW_N_KINDS] = {
    [MW_FLOOR] = '.', [MW_WALL] = '#', [MW_START] = 'S', [MW_END] = 'E', [MW_TREAT] = '*'
  };
  int cols = level->cols;
  guint8 *cells;

  g_string_set_size (out, out->len + cols);
  cells = (guint8 *) out->str + out->len - cols;
  mw_level_get_row (level, row, cells);
  for (int col = 0; col < cols; col++)
    cells[col] = symbols[cells[col]];
}

GBytes *
mw_plain_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  GString *out = g_string_sized_new ((gsize) level->rows * (level->cols + 1));

  for (int row = 0; row < level->rows; row++) {
    mw_plain_append_row (out, level, row);
    g_string_append_c (out, '\n');
  }
  return g_string_free_to_bytes (out);
}

GBytes *
mw_csv_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  GString *out = g_string_sized_new ((gsize) 2 * level->rows * level->cols);
  g_autoptr (GString) line = g_string_new (NULL);

  for (int row = 0; row < level->rows; row++) {
    mw_plain_append_row (g_string_truncate (line, 0), level, row);
    for (int col = 0; col < level->cols; col++) {
      g_string_append_c (out, line->str[col]);
      g_string_append_c (out, col + 1 < level->cols ? ',' : '\n');
    }
  }
  return g_string_free_to_bytes (out);
}

gboolean
mw_plain_is_as_written (GBytes *data)
{
  return has_only_rows (data, "");
}

gboolean
mw_csv_is_as_written (GBytes *data)
{
  return has_only_rows (data, ",");
}
