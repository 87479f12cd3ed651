#include "formats/grid/margins.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/grid/naming.h"
#include "formats/grid/number-lines.h"
#include "formats/grid/separated.h"
#include "formats/text/pair.h"
#include "formats/text/pasting.h"
#include "formats/text/quoting.h"

#define MAX_TITLE_LINES 32
#define MAX_TITLE_LENGTH 400
/* A grid whose rows are no longer than its size's digits could begin with those. */
#define SMALLEST_SIZED 5
#define PUNCTUATION " \t,;\""

typedef struct {
  /* Characters that the rows use, and those that they do not. */
  int familiar;
  int foreign;
  /* Letters that mean nothing in any grid. */
  int meaningless;
  int width;
  gboolean has_word;
} Impression;

/* Spreadsheets save a blank line as a row of empty cells. */
gboolean
mw_margins_is_empty (MwSpan line)
{
  for (int i = 0; i < line.length; i++)
    if (strchr (PUNCTUATION "\x1a", line.text[i]) == NULL)
      return mw_span_has_prefix (line, MW_FENCE);
  return TRUE;
}

static void
strip_empty (GArray *lines)
{
  guint leading = 0;

  while (lines->len > 0 && mw_margins_is_empty (mw_span_at (lines, lines->len - 1)))
    g_array_set_size (lines, lines->len - 1);
  while (leading < lines->len && mw_margins_is_empty (mw_span_at (lines, leading)))
    leading++;
  g_array_remove_range (lines, 0, leading);
}

static char *
dup_start (MwSpan line)
{
  return g_utf8_make_valid (line.text, MIN (line.length, MAX_TITLE_LENGTH));
}

static gboolean
has_booleans (const char *text)
{
  return g_regex_match_simple ("\\b(true|false)\\b.*\\b(true|false)\\b|^\\W*(true|false)\\W*$",
                               text, G_REGEX_CASELESS, 0);
}

static Impression
look_at (const char *text, const char *rows)
{
  Impression seen = { 0 };
  gunichar last_foreign = 0;
  int word_length = 0;
  int word_foreign = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at), seen.width++) {
    gunichar c = g_utf8_get_char (at);
    gboolean is_familiar = g_utf8_strchr (rows, -1, c) != NULL;
    MwKind kind;

    word_length = g_unichar_isalpha (c) ? word_length + 1 : 0;
    word_foreign = word_length > 0 ? word_foreign + (!is_familiar && c != last_foreign) : 0;
    last_foreign = word_length == 0 ? 0 : is_familiar ? last_foreign : c;
    seen.has_word |= word_length >= 3 && word_foreign >= 2;
    if (g_utf8_strchr (PUNCTUATION, -1, c) != NULL)
      continue;
    seen.familiar += is_familiar;
    seen.foreign += !is_familiar;
    seen.meaningless += !is_familiar && word_length > 0 && !mw_meaning_of_character (c, &kind);
  }
  return seen;
}

static gboolean
is_words (const GArray *lines, guint index, gboolean set_off)
{
  MwSpan sample = mw_span_at (lines, lines->len / 2 == index ? !index : lines->len / 2);
  g_autofree char *text = dup_start (mw_span_trim_end (mw_span_at (lines, index)));
  g_autofree char *middle = dup_start (mw_span_trim_end (sample));
  g_autofree char *far_end = dup_start (mw_span_at (lines, index == 0 ? lines->len - 1 : 0));
  g_autofree char *rows = g_strconcat (middle, far_end, NULL);
  Impression seen = look_at (text, has_booleans (rows) ? "" : rows);

  /* Shaped like the rows, it is a row, however many typos it has. */
  if (has_booleans (text) ||
      (!set_off && seen.width == g_utf8_strlen (middle, -1) &&
       (seen.meaningless == 0 || g_utf8_strchr (rows, -1, g_utf8_get_char (text)) != NULL)))
    return FALSE;
  if (set_off)
    return seen.meaningless > 0 ? seen.has_word || seen.foreign >= seen.familiar
                                : seen.has_word && seen.foreign > seen.familiar;
  return seen.has_word && seen.foreign > seen.familiar;
}

static gboolean
is_underline (MwSpan line)
{
  g_autofree char *text = dup_start (line);

  return g_regex_match_simple ("^(={3,}|~{3,})\\s*$", text, 0, 0);
}

static void
drop_words (MwReading *reading, GArray *lines, guint index)
{
  MwSpan line = mw_span_at (lines, index);
  g_autofree char *text = g_strstrip (g_strdelimit (dup_start (line), PUNCTUATION, ' '));
  g_autofree char *quoted = mw_text_quote (text);

  mw_reading_note (reading,
                   index == 0 ? _ ("line %d, %s, was taken for a title and left out")
                              : _ ("line %d, %s, was taken for a caption and left out"),
                   line.line, quoted);
  g_array_remove_index (lines, index);
  if (index == 0 && lines->len > 1 && is_underline (mw_span_at (lines, 0)))
    g_array_remove_index (lines, 0);
}

/* Of the grid below the first line: its height, or the length of its rows. */
static gboolean
is_side (const GArray *lines, guint64 number)
{
  MwSpan row = mw_span_trim_end (mw_span_at (lines, 1));

  return number == lines->len - 1 ||
         (lines->len > 3 && (number == (guint64) mw_separated_count_values (row) ||
                             number == (guint64) g_utf8_strlen (row.text, row.length)));
}

static gboolean
parse_size (const GArray *lines, MwStatedSize *size)
{
  g_autofree char *text =
      g_strstrip (g_strdelimit (dup_start (mw_span_at (lines, 0)), PUNCTUATION "|", ' '));
  g_autofree char *next =
      g_strstrip (g_strdelimit (dup_start (mw_span_at (lines, 1)), PUNCTUATION, ' '));
  MwStatedSize found = { .line = mw_span_at (lines, 0).line };
  guint64 side;
  int unused;

  if (mw_text_parse_pair (text, " xX×", &found.first, &found.second)) {
    /* Small numbers above more pairs are the first row of a matrix with two columns. */
    if (MIN (found.first, found.second) < 1 || MAX (found.first, found.second) < 2)
      return FALSE;
    if (MAX (found.first, found.second) <= 3 && mw_text_parse_pair (next, " ", &unused, &unused) &&
        found.first != (int) lines->len - 1)
      return FALSE;
    if (strspn (text, "01 ") == strlen (text) && strlen (text) == strlen (next) &&
        found.first != (int) lines->len - 1)
      return FALSE;
  } else if (g_ascii_string_to_unsigned (text, 10, 2, MW_MAX_SIDE, &side, NULL) &&
             is_side (lines, side) && strlen (text) != strlen (next)) {
    found.first = (int) side;
  } else {
    return FALSE;
  }
  *size = found;
  return TRUE;
}

static gboolean
is_pair_with_cross (MwSpan line)
{
  g_autofree char *text = dup_start (line);

  return g_regex_match_simple ("^\\s*\\d+[x×]\\d+\\s*$", text, 0, 0);
}

/* One line such as "7x10" is the grid's size. Several are a game's settings. */
static void
strip_pairs (MwReading *reading, GArray *lines)
{
  guint count = 0;

  while (count < MIN (lines->len, MAX_TITLE_LINES) &&
         is_pair_with_cross (mw_span_at (lines, count)))
    count++;
  for (guint i = 0; count > 1 && i < count && lines->len > count - i; i++)
    drop_words (reading, lines, 0);
}

/* The height and the width, in either order, on a line each. */
static gboolean
parse_size_in_two_lines (const GArray *lines, MwStatedSize *size)
{
  g_autofree char *first = g_strstrip (dup_start (mw_span_at (lines, 0)));
  g_autofree char *second = g_strstrip (dup_start (mw_span_at (lines, 1)));
  g_autofree char *both = g_strconcat (first, " ", second, NULL);
  MwStatedSize found = { .line = mw_span_at (lines, 0).line };

  if (lines->len < 2 + SMALLEST_SIZED || mw_span_at (lines, 2).length < SMALLEST_SIZED ||
      MAX (strlen (first), strlen (second)) >= SMALLEST_SIZED ||
      !mw_text_parse_pair (both, " ", &found.first, &found.second) ||
      (found.first != (int) lines->len - 2 && found.second != (int) lines->len - 2))
    return FALSE;
  *size = found;
  return TRUE;
}

void
mw_margins_note_set_aside (MwReading *reading, int n_lines, MwSpan first)
{
  g_autofree char *text = g_strstrip (mw_span_dup (first));
  g_autofree char *quoted = mw_text_quote (text);

  mw_reading_note (reading,
                   ngettext ("%d line around the grid was set aside: line %d, %s",
                             "%d lines around the grid were set aside, from line %d, %s", n_lines),
                   n_lines, first.line, quoted);
}

static void
strip_numbers (MwReading *reading, GArray *lines)
{
  g_autoptr (GArray) removed = mw_number_lines_remove (lines);

  if (removed->len > 0)
    mw_margins_note_set_aside (reading, (int) removed->len, mw_span_at (removed, 0));
}

MwStatedSize
mw_margins_strip (MwReading *reading, GArray *lines)
{
  MwStatedSize size = { 0 };

  strip_empty (lines);
  strip_pairs (reading, lines);
  for (int i = 0; i < MAX_TITLE_LINES && lines->len > 1; i++) {
    if (size.line == 0)
      strip_numbers (reading, lines);
    if (size.line == 0 && parse_size_in_two_lines (lines, &size))
      g_array_remove_range (lines, 0, 2);
    else if (size.line == 0 && parse_size (lines, &size))
      g_array_remove_index (lines, 0);
    else if (is_words (lines, 0, mw_margins_is_empty (mw_span_at (lines, 1))) &&
             !mw_naming_spells_row (reading->settings.legend, mw_span_at (lines, 0)))
      drop_words (reading, lines, 0);
    else if (lines->len > 2 && mw_margins_is_empty (mw_span_at (lines, lines->len - 2)) &&
             is_words (lines, lines->len - 1, TRUE))
      drop_words (reading, lines, lines->len - 1);
    else
      break;
    strip_empty (lines);
  }
  return size;
}

gboolean
mw_margins_check_size (MwReading *reading, MwStatedSize size, const MwSheet *sheet, GError **error)
{
  MwRect grid = mw_sheet_bounds (sheet);

  if (size.line == 0)
    return TRUE;
  if (size.second != 0 && !(size.first == grid.rows && size.second == grid.cols) &&
      !(size.first == grid.cols && size.second == grid.rows))
    return mw_reading_fail (reading, size.line, error,
                            _ ("this line gives the size %dx%d, but the grid below it is %dx%d"),
                            size.first, size.second, grid.rows, grid.cols);
  mw_reading_note (reading, _ ("line %d was taken for the size of the grid"), size.line);
  return TRUE;
}
