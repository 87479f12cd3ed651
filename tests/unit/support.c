#include "support.h"

#include "generate/generator.h"

MwLevel *
level_from_rows (const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  MwLevel *level = mw_level_new ((int) g_strv_length (lines), (int) strlen (lines[0]));
  const char *symbols = ".#SE*";

  for (int row = 0; row < level->rows; row++)
    for (int col = 0; col < level->cols; col++)
      mw_level_set (level, MW_CELL (row, col), strchr (symbols, lines[row][col]) - symbols);
  return level;
}

char *
level_to_rows (const MwLevel *level)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < level->rows; row++) {
    g_string_append (text, row > 0 ? "/" : "");
    for (int col = 0; col < level->cols; col++)
      g_string_append_c (text, ".#SE*"[mw_level_get (level, MW_CELL (row, col))]);
  }
  return g_string_free (text, FALSE);
}

GBytes *
level_to_bytes (const MwLevel *level, const char *format)
{
  MwWriting writing = { .format = mw_format_named (format), .path = "-" };
  g_autoptr (GError) error = NULL;
  GBytes *bytes = writing.format->write (level, &writing, &error);

  g_assert_no_error (error);
  return bytes;
}

MwReading *
reading_of (const char *name, const char *text)
{
  MwReading *reading = mw_reading_new (name);

  reading->source.data = g_bytes_new (text, strlen (text));
  return reading;
}

MwCell
random_cell (const MwLevel *level, MwRandom *random)
{
  int row = mw_random_below (random, level->rows);

  return MW_CELL (row, mw_random_below (random, level->cols));
}

MwLevel *
random_level (int rows, int cols, int wall_percent, MwRandom *random)
{
  MwLevel *level = mw_level_new (rows, cols);

  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      mw_grid_set (level->walls, MW_CELL (row, col), mw_random_below (random, 100) < wall_percent);
  mw_level_set (level, random_cell (level, random), MW_END);
  mw_level_set (level, random_cell (level, random), MW_START);
  return level;
}

int *
naive_distances (const MwLevel *level, MwCell from)
{
  static const MwCell offsets[] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
  gsize n_cells = (gsize) level->rows * level->cols;
  int *distances = memset (g_new (int, n_cells), -1, sizeof (int) * n_cells);
  g_autofree MwCell *queue = g_new (MwCell, n_cells);
  int length = 0;

  if (mw_level_is_walkable (level, from)) {
    distances[from.row * level->cols + from.col] = 0;
    queue[length++] = from;
  }
  for (int i = 0; i < length; i++) {
    for (int j = 0; j < 4; j++) {
      MwCell next = MW_CELL (queue[i].row + offsets[j].row, queue[i].col + offsets[j].col);

      if (mw_level_is_walkable (level, next) && distances[next.row * level->cols + next.col] < 0) {
        distances[next.row * level->cols + next.col] =
            distances[queue[i].row * level->cols + queue[i].col] + 1;
        queue[length++] = next;
      }
    }
  }
  return distances;
}

int
naive_steps (const MwLevel *level, MwCell from, MwCell to)
{
  g_autofree int *distances = naive_distances (level, from);

  return mw_level_contains (level, to) ? distances[to.row * level->cols + to.col] : -1;
}

void
assert_verdict_is_right (const MwLevel *level, MwVerdict verdict)
{
  g_autofree int *distances = naive_distances (level, level->details.start);
  MwCell end = level->details.end;
  int treats = 0;
  int reachable = 0;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->treats, &cell); treats++)
    reachable += distances[cell.row * level->cols + cell.col] >= 0;
  g_assert_cmpint (verdict.end_reachable, ==,
                   mw_cell_is_set (end) && distances[end.row * level->cols + end.col] >= 0);
  g_assert_cmpint (verdict.treats, ==, treats);
  g_assert_cmpint (verdict.treats_reachable, ==, reachable);
}

void
count_cb (int *count)
{
  (*count)++;
}

MwLevel *
arcade_board (int rows, int cols, guint64 seed)
{
  return mw_generator_run (mw_generator_named ("arcade"), rows, cols, FALSE, seed);
}
