#include "formats/text/conflicts.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/text/lines.h"

#define MARKER_LENGTH 7

/* The first line that is such a marker, or 0. A row of arrows is none, since it has no label. */
static int
find_marker (GBytes *text, const char *marker, gboolean needs_label)
{
  MwLines lines = mw_lines_of (text);
  MwSpan line;

  if (lines.next == NULL || memchr (lines.next, marker[0], lines.end - lines.next) == NULL)
    return 0;
  while (mw_lines_next (&lines, &line)) {
    MwSpan label = mw_span_trim_end (mw_span_skip (line, MARKER_LENGTH));

    if (mw_span_has_prefix (line, marker) &&
        (label.length == 0
             ? !needs_label
             : label.length > 2 && label.text[0] == ' ' && strchr ("<> #", label.text[1]) == NULL))
      return line.line;
  }
  return 0;
}

gboolean
mw_text_check_conflicts (GBytes *text, int *line, GError **error)
{
  int opening = find_marker (text, "<<<<<<<", FALSE);

  *line = opening > 0 && (find_marker (text, "<<<<<<<", TRUE) > 0 ||
                          find_marker (text, "=======", FALSE) > opening)
              ? opening
              : find_marker (text, ">>>>>>>", TRUE);
  if (*line > 0)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_CONFLICT,
                         _ ("the file has an unresolved merge conflict"));
  return *line == 0;
}
