#include "model/play/best-times.h"

#include "core/user-state.h"
#include "formats/maze-lines.h"
#include "solve/chase/chase.h"

static void
append_opponents (GString *text, const MwLevel *level, const MwGameOptions *options)
{
  MwGameOptions defaults = mw_game_options_of (NULL, NULL);

  /* Times were stored before there were the later options, so their defaults add nothing. */
  for (MwGameOption option = 0; option < MW_GAME_MEDALS; option++)
    if (option < MW_GAME_MISTAKES ||
        (option > MW_GAME_MISTAKES && mw_game_options_differ (options, &defaults, option)))
      g_string_append_printf (text, "%s=%d\n", mw_game_option_names[option],
                              (int) (options->values[option] * 1000));
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (mw_pin_is_ghost (pin) || mw_pin_is_pellet (pin))
      g_string_append_printf (text, "%d,%d,%d\n", pin->cell.row, pin->cell.col,
                              mw_pin_is_ghost (pin));
  }
}

static char *
fingerprint (const MwLevel *level, const MwGameOptions *options)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autofree guint8 *kinds = g_malloc (level->cols);
  g_autoptr (GString) rules = g_string_new (NULL);

  /* Nothing, for a level of the first format. */
  mw_maze_lines_append (rules, level, "\n");
  if (options != NULL)
    append_opponents (rules, level, options);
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
mw_best_times_record (const MwLevel *level, const MwGameOptions *options, gint64 milliseconds,
                      const GByteArray *keys)
{
  g_autofree char *group = fingerprint (level, options);
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, milliseconds);
  gint64 best = recall_time (group);
  g_autoptr (GBytes) pressed = keys != NULL ? g_bytes_new (keys->data, keys->len) : NULL;
  g_autofree char *moves = pressed != NULL ? mw_keys_to_text (pressed) : NULL;

  if (best >= 0 && milliseconds >= best)
    return best;
  mw_user_state_remember ("best-times", group, "milliseconds", text);
  if (moves != NULL)
    mw_user_state_remember ("best-times", group, "moves", moves);
  return best;
}

gint64
mw_best_times_get (const MwLevel *level, const MwGameOptions *options)
{
  g_autofree char *group = fingerprint (level, options);

  return recall_time (group);
}

GBytes *
mw_best_times_dup_keys (const MwLevel *level, const MwGameOptions *options)
{
  g_autofree char *group = fingerprint (level, options);
  g_autofree char *moves = mw_user_state_recall ("best-times", group, "moves");

  return moves != NULL ? mw_keys_from_text (moves) : NULL;
}
