#include "formats/grid/plain.h"

#include <glib/gi18n.h>

#include "formats/grid/blocks.h"
#include "formats/grid/text-rows.h"
#include "formats/text/pasting.h"

#define MAX_LINES 2000000

static void
undo_double_spacing (MwReading *reading, GArray *lines)
{
  if (lines->len < 5 || lines->len % 2 == 0)
    return;
  for (guint i = 1; i < lines->len; i += 2)
    if (mw_span_at (lines, i).length > 0)
      return;
  for (guint i = 0; i < lines->len; i += 2)
    g_array_index (lines, MwSpan, i / 2) = mw_span_at (lines, i);
  g_array_set_size (lines, lines->len / 2 + 1);
  mw_reading_note (reading, _ ("the empty line after every row was left out"));
}

/* Rows copied out of source code: "#..#", */
static gboolean
unquote (MwSpan *line)
{
  MwSpan text = mw_span_trim (*line);

  while (text.length > 0 && strchr (",;+ ", text.text[text.length - 1]) != NULL)
    text.length--;
  if (text.length < 4 || strchr ("\"'", text.text[0]) == NULL ||
      memchr (text.text + 1, text.text[0], text.length - 1) != text.text + text.length - 1)
    return FALSE;
  *line = (MwSpan){ text.text + 1, text.length - 2, text.line };
  return TRUE;
}

static MwRowsOrigin
unquote_rows (GArray *lines)
{
  for (guint i = 0; i < lines->len; i++) {
    MwSpan trial = mw_span_at (lines, i);

    if (!unquote (&trial))
      return MW_ROWS_TYPED;
  }
  for (guint i = 0; i < lines->len; i++)
    unquote (&g_array_index (lines, MwSpan, i));
  return MW_ROWS_QUOTED;
}

gboolean
mw_plain_recognise (const MwReading *reading)
{
  return reading->source.text != NULL;
}

/* Chat programs let a Markdown fence close at the end of the last row. */
static MwSpan
trim_fence (MwSpan line, gboolean *is_fenced)
{
  MwSpan text = mw_span_trim_end (line);
  int length = text.length - (int) strlen (MW_FENCE);

  if (*is_fenced && length > 0 && mw_span_has_prefix (mw_span_skip (text, length), MW_FENCE) &&
      memchr (text.text, '`', length) == NULL) {
    line.length = length;
    *is_fenced = FALSE;
  } else if (mw_span_has_prefix (line, MW_FENCE) ||
             (length > 0 && mw_span_has_prefix (mw_span_skip (text, length - 1), " " MW_FENCE))) {
    *is_fenced = !*is_fenced;
  }
  return line;
}

static gboolean
find_levels (MwReading *reading, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  MwLines source = mw_lines_of (reading->source.text);
  MwBlocks *blocks;
  gboolean is_fenced = FALSE;
  MwSpan line;

  while (mw_lines_next (&source, &line)) {
    if (lines->len == MAX_LINES)
      return mw_reading_check_size (reading, line.line, MAX_LINES, 1, error);
    line = trim_fence (line, &is_fenced);
    g_array_append_val (lines, line);
  }
  blocks = mw_blocks_find (g_steal_pointer (&lines), reading->settings.legend);
  reading->source.contents =
      mw_contents_new (reading->format, blocks, (GDestroyNotify) mw_blocks_free);
  for (guint i = 0; i < blocks->blocks->len; i++) {
    g_autofree char *name = mw_blocks_dup_name (blocks, i);

    mw_contents_add_level (reading->source.contents, name);
  }
  return TRUE;
}

gboolean
mw_plain_read (MwReading *reading, GError **error)
{
  g_autoptr (GArray) lines = NULL;
  const MwBlocks *blocks;
  MwStatedSize size;

  if ((reading->source.contents == NULL && !find_levels (reading, error)) ||
      !mw_reading_choose_level (reading, error))
    return FALSE;
  blocks = reading->source.contents->data;
  if (blocks->interruption != 0)
    return mw_reading_fail (reading, blocks->interruption, error,
                            _ ("this line cuts a row off from the grid"));
  /* One title for each level is no guess. */
  if (blocks->n_set_aside > (blocks->blocks->len > 1 ? (int) blocks->blocks->len : 0))
    mw_margins_note_set_aside (reading, blocks->n_set_aside, blocks->set_aside);
  lines = mw_blocks_list_rows (blocks, reading->chosen_level);
  size = mw_margins_strip (reading, lines);
  undo_double_spacing (reading, lines);
  return mw_text_rows_read (reading, lines, unquote_rows (lines), size, error);
}
