#include "formats/grid/movingai.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"

#define MAX_HEADER_LINES 16

typedef struct {
  gint64 height;
  gint64 width;
} Header;

static gint64
number_after (MwSpan line, const char *key)
{
  g_autofree char *text = mw_span_dup (mw_span_skip (line, (int) strlen (key)));

  return g_ascii_strtoll (text, NULL, 10);
}

/* Leaves @lines at the first row. */
static gboolean
read_header (MwLines *lines, Header *header, MwReading *notes)
{
  MwSpan line;

  *header = (Header){ -1, -1 };
  while (lines->line < MAX_HEADER_LINES && mw_lines_next (lines, &line)) {
    line = mw_span_trim (line);
    if (mw_span_has_prefix (line, "height"))
      header->height = number_after (line, "height");
    else if (mw_span_has_prefix (line, "width"))
      header->width = number_after (line, "width");
    else if (line.length == 3 && mw_span_has_prefix (line, "map") && header->height >= 0 &&
             header->width >= 0)
      return TRUE;
    else if (notes != NULL && line.length > 0 && !mw_span_has_prefix (line, "type"))
      mw_reading_note (notes, _ ("line %d is not part of the header, and was left out"), line.line);
  }
  return FALSE;
}

gboolean
mw_movingai_recognise (const MwReading *reading)
{
  MwLines lines;
  Header header;

  if (reading->source.text == NULL)
    return FALSE;
  lines = mw_lines_of (reading->source.text);
  return read_header (&lines, &header, NULL);
}

gboolean
mw_movingai_read (MwReading *reading, GError **error)
{
  g_autoptr (MwSheet) sheet = mw_meaning_new_sheet (reading);
  MwLines lines = mw_lines_of (reading->source.text);
  Header header;
  MwSpan line;

  sheet->knows_walls = TRUE;
  read_header (&lines, &header, reading);
  if (!mw_reading_check_size (reading, lines.line, header.height, header.width, error))
    return FALSE;
  for (const char *symbol = ".GSgs@OTWotw"; *symbol != '\0'; symbol++)
    mw_sheet_define (sheet, (char[]){ *symbol, '\0' },
                     strchr (".GSgs", *symbol) != NULL ? MW_FLOOR : MW_WALL);
  while (mw_lines_next (&lines, &line)) {
    line = mw_span_trim (line);
    if (line.length == 0)
      continue;
    if (sheet->rows->len == header.height)
      return mw_reading_fail (reading, line.line, error,
                              _ ("there are more rows than the %d that the header gives"),
                              (int) header.height);
    if (line.length != header.width)
      return mw_reading_fail (reading, line.line, error,
                              _ ("row %d has a length of %d, but the header gives a width of %d"),
                              (int) sheet->rows->len, line.length, (int) header.width);
    if (!mw_progress_report (reading->progress, 0.5, error))
      return FALSE;
    mw_sheet_add_characters (sheet, line, 1);
  }
  if (sheet->rows->len < header.height)
    return mw_reading_fail (reading, lines.line, error, _ ("the file ends after %d of its %d rows"),
                            (int) sheet->rows->len, (int) header.height);
  return mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error);
}
