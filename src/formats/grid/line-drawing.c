#include "formats/grid/line-drawing.h"

#include <glib/gi18n.h>

#define SAMPLED_LINES 16
#define WIDEST_ROOM 16

enum {
  LEFT = 1 << MW_LEFT,
  RIGHT = 1 << MW_RIGHT,
  UP = 1 << MW_UP,
  DOWN = 1 << MW_DOWN,
  POST = 1 << MW_N_DIRECTIONS
};

/* Where the posts stand: at `first`, and every `pitch` characters or lines after it. */
typedef struct {
  int first;
  int last;
  int pitch;
} Lattice;

/* The ways in which a character's lines leave it. */
static int
arms_of (gunichar c)
{
  static const struct {
    const char *characters;
    int arms;
  } kinds[] = {
    { "─━═╌┄", LEFT | RIGHT },
    { "│┃║╎┆", UP | DOWN },
    { "┌┏╔╭╒╓", POST | RIGHT | DOWN },
    { "┐┓╗╮╕╖", POST | LEFT | DOWN },
    { "└┗╚╰╘╙", POST | RIGHT | UP },
    { "┘┛╝╯╛╜", POST | LEFT | UP },
    { "├┣╠╞╟┠┝", POST | UP | DOWN | RIGHT },
    { "┤┫╣╡╢┨┥", POST | UP | DOWN | LEFT },
    { "┬┳╦╤╥┯┰", POST | LEFT | RIGHT | DOWN },
    { "┴┻╩╧╨┷┸", POST | LEFT | RIGHT | UP },
    { "┼╋╬╪╫┿╂", POST | LEFT | RIGHT | UP | DOWN },
    { "╴╸", POST | LEFT },
    { "╶╺", POST | RIGHT },
    { "╵╹", POST | UP },
    { "╷╻", POST | DOWN },
    { "·•", POST },
  };

  if (c < 128)
    return c == '-' || c == '=' ? LEFT | RIGHT : c == '|' ? UP | DOWN : c == '+' ? POST : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_utf8_strchr (kinds[i].characters, -1, c) != NULL)
      return kinds[i].arms;
  return 0;
}

static void
note_position (Lattice *lattice, int position)
{
  int other = lattice->last < 0 ? 0 : ABS (position - lattice->first);

  lattice->first = lattice->last < 0 ? position : MIN (lattice->first, position);
  lattice->last = MAX (lattice->last, position);
  while (other != 0) {
    int rest = lattice->pitch % other;

    lattice->pitch = other;
    other = rest;
  }
}

/* Whether a line begins with the "o" that the top line has for a post. */
static gboolean
has_post_below (MwSpan top, MwSpan line)
{
  int x = (int) (mw_span_trim (top).text - top.text);

  return x < MIN (top.length, line.length) && strchr ("oO.", top.text[x]) != NULL &&
         line.text[x] == top.text[x];
}

/* Start for an arrow that points in through the border, end for one that points out, else floor. */
static MwKind
read_arrow (gunichar c, MwRect bounds, MwCell cell)
{
  static const char *const arrows[MW_N_DIRECTIONS] = { "<←⇐⇦⬅◀◄", ">→⇒⇨➡▶►", "^↑⇑⇧⬆▲", "vV↓⇓⇩⬇▼" };

  for (MwDirection way = 0; way < MW_N_DIRECTIONS; way++) {
    if (g_utf8_strchr (arrows[way], -1, c) == NULL)
      continue;
    if (!mw_rect_contains (bounds, mw_cell_step (cell, way)))
      return MW_END;
    if (!mw_rect_contains (bounds, mw_cell_step (cell, mw_direction_opposite (way))))
      return MW_START;
  }
  return MW_FLOOR;
}

/* "o" and "." are posts only where a wall runs into them, or down the left edge. */
static void
find_lattices (const GArray *lines, Lattice *down, Lattice *across)
{
  *down = *across = (Lattice){ 0, -1, 0 };
  for (int y = 0; y < (int) lines->len; y++) {
    MwSpan line = g_array_index (lines, MwSpan, y);
    gunichar before = 0;
    int x = 0;

    if (y > 0 && has_post_below (g_array_index (lines, MwSpan, 0), line))
      note_position (down, y);
    for (const char *at = line.text; at < line.text + line.length;
         at = g_utf8_next_char (at), x++) {
      gunichar c = g_utf8_get_char (at);
      int arms = arms_of (c);

      if ((arms & (POST | UP | DOWN)) || (before == '-' && (c == 'o' || c == 'O' || c == '.')))
        note_position (across, x);
      if (c == '-' && (before == 'o' || before == 'O' || before == '.'))
        note_position (across, x - 1);
      if (arms & (POST | LEFT | RIGHT))
        note_position (down, y);
      before = c;
    }
  }
}

static int
cell_index (const Lattice *lattice, int position)
{
  position -= lattice->first;
  return position / lattice->pitch * 2 + (position % lattice->pitch != 0);
}

/* Draws one line of text into its row of cells, and with its arms into the rows beside that. */
static void
draw_line (MwSheet *sheet, MwSpan line, int row, const Lattice *across, gboolean touches_rows,
           guint8 wall)
{
  guint8 *cells = mw_sheet_row (sheet, row)->cells;
  int x = 0;

  mw_sheet_row (sheet, row)->line = line.line;

  for (const char *at = line.text; at < line.text + line.length; at = g_utf8_next_char (at), x++) {
    int arms = arms_of (g_utf8_get_char (at));
    /* A marker may stand just outside its gap. */
    int col = cell_index (across, CLAMP (x, across->first, across->last));
    gboolean is_post = row % 2 == 0 && col % 2 == 0;
    MwKind arrow =
        arms == 0 && *at != ' '
            ? read_arrow (g_utf8_get_char (at), mw_sheet_bounds (sheet), MW_CELL (row, col))
            : MW_FLOOR;

    if (arms != 0 || (is_post && strchr ("oO.", *at) != NULL))
      cells[col] = wall;
    else if (arrow != MW_FLOOR && cells[col] != wall)
      cells[col] =
          mw_sheet_build_in (sheet, arrow == MW_START ? _ ("way in") : _ ("way out"), arrow);
    else if (*at != ' ' && (cells[col] == MW_BLANK || (cells[col] != wall && *at != '.')))
      cells[col] = mw_sheet_intern (sheet, (MwSpan){ at, g_utf8_skip[(guchar) *at], line.line });
    for (MwDirection side = 0; is_post && side < MW_N_DIRECTIONS; side++) {
      MwCell next = mw_cell_step (MW_CELL (row, col), side);

      /* Where posts touch, no character stands between them to show a wall. */
      if ((arms & 1 << side) && (side < MW_UP ? across->pitch == 1 : touches_rows) &&
          mw_rect_contains (mw_sheet_bounds (sheet), next))
        mw_sheet_row (sheet, next.row)->cells[next.col] = wall;
    }
  }
}

gboolean
mw_line_drawing_is_ruled_out (const MwReadOptions *options)
{
  g_auto (GStrv) lines = options->legend != NULL ? mw_legend_to_lines (options->legend) : NULL;
  char **const lists[] = { options->wall_values, lines };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    for (char **list = lists[i]; list != NULL && *list != NULL; list++) {
      g_auto (GStrv) values =
          g_strsplit (lists[i] == lines ? strchr (*list, '=') + 1 : *list, ",", -1);

      for (char **value = values; *value != NULL; value++)
        if (**value == '_' || (!g_ascii_isdigit ((*value)[**value != '\0']) &&
                               arms_of (g_utf8_get_char_validated (*value, -1) & 0xffff) != 0))
          return TRUE;
    }
  }
  return FALSE;
}

gboolean
mw_line_drawing_detect (const GArray *lines)
{
  int all_arms = 0;

  for (guint i = 0; i < MIN (lines->len, SAMPLED_LINES); i++) {
    MwSpan line = g_array_index (lines, MwSpan, i);

    for (const char *at = line.text; at < line.text + MIN (line.length, 2000);
         at = g_utf8_next_char (at)) {
      if (strchr ("#%@,;", *at) != NULL)
        return FALSE;
      all_arms |= arms_of (g_utf8_get_char (at));
    }
  }
  return (all_arms & (LEFT | RIGHT)) && (all_arms & (UP | DOWN));
}

gboolean
mw_line_drawing_split (MwReading *reading, const GArray *lines, MwSheet *sheet, GError **error)
{
  guint8 wall = mw_sheet_build_in (sheet, "+", MW_WALL);
  Lattice down;
  Lattice across;

  find_lattices (lines, &down, &across);
  /* ASCII posts cannot touch, so a pitch of one means that a line is out of place. */
  if (down.pitch == 0 || across.pitch == 0 || down.pitch > WIDEST_ROOM ||
      (MIN (down.pitch, across.pitch) == 1 &&
       (guchar) mw_span_trim (g_array_index (lines, MwSpan, down.first)).text[0] < 128))
    return mw_reading_fail (reading, 0, error,
                            _ ("the posts of this line drawing are not evenly spaced; if each "
                               "character is a cell, name the walls with --legend"));
  if (!mw_reading_check_size (reading, 0, cell_index (&down, down.last) + 1,
                              cell_index (&across, across.last) + 1, error))
    return FALSE;
  mw_sheet_add_blank_rows (sheet, cell_index (&down, down.last) + 1,
                           cell_index (&across, across.last) + 1);
  for (int y = 0; y < (int) lines->len; y++)
    draw_line (sheet, mw_span_trim_end (g_array_index (lines, MwSpan, y)),
               cell_index (&down, CLAMP (y, down.first, down.last)), &across, down.pitch == 1,
               wall);
  return TRUE;
}
