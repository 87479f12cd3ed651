#include "model/play/best-times.h"

#include "core/user-state.h"
#include "formats/maze-lines.h"

static char *
fingerprint (const MwLevel *level)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autofree guint8 *kinds = g_malloc (level->cols);
  g_autoptr (GString) rules = g_string_new (NULL);

  /* Nothing, for a level of the first format. */
  mw_maze_lines_append (rules, level, "\n");
  g_checksum_update (checksum, (const guchar *) rules->str, (gssize) rules->len);
  for (int row = 0; row < level->rows; row++) {
    mw_level_get_row (level, row, kinds);
    g_checksum_update (checksum, kinds, level->cols);
  }
  return g_strdup_printf ("%dx%d-%s", level->rows, level->cols, g_checksum_get_string (checksum));
}

static gint64
recall_time (const char *group)
{
  g_autofree char *text = mw_user_state_recall ("best-times", group, "milliseconds");
  gint64 best;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &best, NULL) ? best
                                                                                         : -1;
}

gint64
mw_best_times_record (const MwLevel *level, gint64 milliseconds)
{
  g_autofree char *group = fingerprint (level);
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, milliseconds);
  gint64 best = recall_time (group);

  if (best < 0 || milliseconds < best)
    mw_user_state_remember ("best-times", group, "milliseconds", text);
  return best;
}

gint64
mw_best_times_get (const MwLevel *level)
{
  g_autofree char *group = fingerprint (level);

  return recall_time (group);
}
