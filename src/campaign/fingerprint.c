#include "campaign/fingerprint.h"

#include "formats/maze-lines.h"

char *
mw_level_dup_fingerprint (const MwLevel *level)
{
  const MwDetails *details = &level->details;
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean (*const tests[]) (const MwPin *pin) = { mw_pin_is_ghost, mw_pin_is_pellet };

  g_string_printf (text, "%dx%d %d,%d %d,%d\n", level->rows, level->cols, details->start.row,
                   details->start.col, details->end.row, details->end.col);
  mw_maze_lines_append (text, level, "\n");
  g_checksum_update (checksum, (const guchar *) text->str, (gssize) text->len);
  mw_grid_add_to_checksum (level->walls, checksum);
  mw_grid_add_to_checksum (level->treats, checksum);
  /* As grids, since files list pins in any order. */
  for (gsize test = 0; test < G_N_ELEMENTS (tests); test++) {
    g_autoptr (MwGrid) cells = NULL;

    for (guint i = 0; i < details->pins->len; i++) {
      if (!tests[test](&g_array_index (details->pins, MwPin, i)))
        continue;
      cells = cells != NULL ? cells : mw_grid_new (level->rows, level->cols);
      mw_grid_set (cells, g_array_index (details->pins, MwPin, i).cell, TRUE);
    }
    g_checksum_update (checksum, (const guchar *) "|", 1);
    if (cells != NULL)
      mw_grid_add_to_checksum (cells, checksum);
  }
  return g_strdup (g_checksum_get_string (checksum));
}
