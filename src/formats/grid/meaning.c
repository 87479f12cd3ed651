#include "formats/grid/meaning.h"

#include <glib/gi18n.h>

#include "formats/grid/dialects.h"
#include "formats/grid/filling.h"
#include "formats/grid/naming.h"
#include "formats/grid/sheet-guesses.h"
#include "formats/rooms/rooms.h"
#include "formats/rooms/side-bits.h"
#include "formats/text/quoting.h"

static gboolean
is_unsettled (const MwSymbol *symbol)
{
  return symbol != NULL && symbol->count > 0 && !symbol->has_meaning;
}

static void
settle (MwSymbol *symbol, MwKind kind)
{
  if (symbol == NULL || !is_unsettled (symbol))
    return;
  symbol->has_meaning = TRUE;
  symbol->meaning = (MwMeaning){ kind };
}

static int
count_kind (const MwSheet *sheet, MwKind kind)
{
  int count = 0;

  for (int i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].has_meaning && sheet->symbols[i].meaning.kind == kind)
      count += sheet->symbols[i].count;
  return count;
}

static void
settle_characters (MwSheet *sheet)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    const char *text = sheet->symbols[i].text;
    MwKind kind = MW_FLOOR;

    if (i == MW_BLANK ||
        (g_utf8_strlen (text, -1) == 1 && mw_meaning_of_character (g_utf8_get_char (text), &kind)))
      settle (&sheet->symbols[i], kind);
  }
}

static void
settle_codes (MwSheet *sheet)
{
  MwSymbol *two = mw_sheet_find (sheet, "2");
  MwSymbol *three = mw_sheet_find (sheet, "3");

  if (two != NULL && two->count == 1)
    settle (two, MW_START);
  if (three != NULL && three->count == 1)
    settle (three, MW_END);
}

static void
apply_naming (const MwNaming *naming, MwSheet *sheet)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    MwSymbol *symbol = &sheet->symbols[i];
    gboolean is_wall = symbol->meaning.kind == MW_WALL;
    gboolean stays =
        symbol->has_meaning &&
        (symbol->is_built_in ||
         (naming->is_walls_only ? !is_wall : sheet->knows_walls && !naming->names_walls));

    if (!mw_legend_find (naming->legend, symbol->text, &symbol->meaning) && !stays) {
      symbol->is_unexplained =
          i != MW_BLANK && !(naming->is_walls_only && symbol->has_meaning && !sheet->knows_walls);
      symbol->meaning = (MwMeaning){ MW_FLOOR };
    }
    symbol->has_meaning = TRUE;
  }
}

/* One E is the end, whatever G and T stand for; and so is one S the start. */
static void
prefer_usual_marker (MwReading *reading, MwSheet *sheet, MwKind kind, const char *usual)
{
  MwSymbol *marker = mw_sheet_find (sheet, usual);

  for (int i = 0;
       marker != NULL && marker->count == 1 && marker->meaning.kind == kind && i < sheet->n_symbols;
       i++) {
    MwSymbol *other = &sheet->symbols[i];

    if (other->count == 0 || other->meaning.kind != kind ||
        g_ascii_strcasecmp (other->text, usual) == 0)
      continue;
    other->meaning.kind = MW_FLOOR;
    mw_reading_note (reading,
                     kind == MW_START ? _ ("“%s” was read as floor, since “%s” is the start")
                                      : _ ("“%s” was read as floor, since “%s” is the end"),
                     other->text, marker->text);
  }
}

static void
guess (MwReading *reading, MwSheet *sheet)
{
  if (!sheet->knows_walls)
    mw_dialect_apply (reading, sheet);
  settle_characters (sheet);
  settle_codes (sheet);
  prefer_usual_marker (reading, sheet, MW_START, "S");
  prefer_usual_marker (reading, sheet, MW_END, "E");
}

static gboolean
is_guessed_wall (const MwSymbol *symbol)
{
  return symbol->meaning.kind == MW_WALL && !symbol->is_built_in;
}

static int
digit_at (const MwSheet *sheet, MwCell cell)
{
  const char *text = sheet->symbols[mw_sheet_get (sheet, cell)].text;

  return g_str_equal (text, "0") || g_str_equal (text, "1") ? text[0] - '0' : -1;
}

/* Each piece of evidence gives the digit that is wall, or -1. */
static int
wall_by_markers (const MwReading *reading, const MwSheet *sheet)
{
  int under_start =
      digit_at (sheet, mw_cell_is_set (reading->settings.start) ? reading->settings.start
                                                                : sheet->stated_start);
  int under_end = digit_at (sheet, mw_cell_is_set (reading->settings.end) ? reading->settings.end
                                                                          : sheet->stated_end);

  return under_start >= 0 && under_start == under_end ? !under_start : -1;
}

static int
wall_by_border (const MwSheet *sheet)
{
  MwRect bounds = mw_sheet_bounds (sheet);
  int counts[3] = { 0 };

  for (int row = 0; row < bounds.rows; row++)
    for (int col = 0; col < bounds.cols;
         col += row == 0 || row == bounds.rows - 1 ? 1 : MAX (bounds.cols - 1, 1))
      counts[digit_at (sheet, MW_CELL (row, col)) + 1]++;
  for (int digit = 0; digit < 2; digit++)
    if (counts[digit + 1] * 10 >= (counts[0] + counts[1] + counts[2]) * 9)
      return digit;
  return -1;
}

static gboolean
settle_binary (MwReading *reading, MwSheet *sheet, GError **error)
{
  MwSymbol *digits[2] = { mw_sheet_find (sheet, "0"), mw_sheet_find (sheet, "1") };
  int by_markers = wall_by_markers (reading, sheet);
  int by_border = wall_by_border (sheet);
  int wall = by_markers >= 0 ? by_markers : by_border;

  if (!is_unsettled (digits[0]) && !is_unsettled (digits[1]))
    return TRUE;
  reading->is_binary = TRUE;
  reading->has_evidence = TRUE;
  if (digits[1] == NULL && count_kind (sheet, MW_WALL) > 0) {
    wall = 1;
    mw_reading_note (reading,
                     _ ("0 was read as floor, since the walls have a symbol of their own"));
  } else if (wall < 0 || (by_border >= 0 && by_border != wall)) {
    const char *cause = wall < 0 ? _ ("nothing shows whether 0 or 1 is a wall")
                                 : _ ("the start and end lie on the value that fills the border, "
                                      "so either 0 or 1 could be a wall");

    reading->has_evidence = FALSE;
    wall = 1;
    if (!mw_reading_ask (reading, 0, cause, _ ("say which with --wall 0 or --wall 1"), error))
      return FALSE;
  } else if (by_markers >= 0) {
    mw_reading_note (reading, _ ("%d was read as wall, since the start and end lie on %d"), wall,
                     !wall);
  } else {
    mw_reading_note (reading, _ ("%d was read as wall, since it fills the border"), wall);
  }
  settle (digits[wall], MW_WALL);
  settle (digits[!wall], MW_FLOOR);
  return TRUE;
}

static gboolean
check_all_known (MwReading *reading, MwSheet *sheet, GError **error)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    MwSymbol *symbol = &sheet->symbols[i];
    g_autofree char *quoted = NULL;
    g_autofree char *cause = NULL;

    if (!is_unsettled (symbol) || digit_at (sheet, symbol->first) >= 0)
      continue;
    quoted = mw_text_quote (symbol->text);
    cause = g_strdup_printf (_ ("unknown symbol %s at row %d, column %d"), quoted,
                             symbol->first.row, symbol->first.col);
    if (!mw_reading_ask (
            reading, symbol->line, cause,
            _ ("say what the values mean with --legend, or name just the walls with --wall"),
            error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_shape (MwReading *reading, const MwSheet *sheet, GError **error)
{
  int usual = 0;
  int votes = 0;

  /* The odd row out is the one that differs from the majority, even if it comes first. */
  for (int i = 0; i < (int) sheet->rows->len; i++) {
    if (votes == 0)
      usual = mw_sheet_row (sheet, i)->length;
    votes += mw_sheet_row (sheet, i)->length == usual ? 1 : -1;
  }
  for (int i = 0; i < (int) sheet->rows->len; i++) {
    const MwSheetRow *row = mw_sheet_row (sheet, i);

    if (sheet->may_be_ragged && row->length < sheet->cols) {
      mw_reading_note (reading, _ ("short rows, the first on line %d, were padded with floor"),
                       row->line);
      break;
    }
    if (!sheet->may_be_ragged && row->length != usual)
      return mw_reading_fail (
          reading, row->line, error,
          _ ("row %d (line %d) has a length of %d, but the other rows have %d cells"), i, row->line,
          row->length, usual);
  }
  return TRUE;
}

gboolean
mw_meaning_of_character (gunichar character, MwKind *kind)
{
  static const char *const characters[MW_N_KINDS] = {
    [MW_FLOOR] = " .-O", [MW_WALL] = "#X%@█", [MW_START] = "SAP",
    [MW_END] = "EBGFT",  [MW_TREAT] = "*",
  };

  for (*kind = 0; *kind < MW_N_KINDS; (*kind)++)
    if (g_utf8_strchr (characters[*kind], -1,
                       character < 128 ? (gunichar) g_ascii_toupper ((char) character)
                                       : character) != NULL)
      return TRUE;
  return FALSE;
}

static void
keep_symbols (MwReading *reading, const MwSheet *sheet)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    MwSymbol symbol = sheet->symbols[i];

    if (symbol.count == 0)
      continue;
    symbol.text = g_strdup (symbol.text);
    g_array_append_val (reading->symbols, symbol);
  }
}

static gboolean
give_meanings (MwReading *reading, MwSheet *sheet, GError **error)
{
  g_auto (MwNaming) naming =
      mw_naming_begin (reading, sheet->symbols, sheet->n_symbols, sheet->tokens);
  g_autofree char *walls = NULL;

  mw_dialect_check_rows (sheet);
  if (naming.legend == NULL || naming.is_walls_only)
    guess (reading, sheet);
  if (naming.legend != NULL)
    apply_naming (&naming, sheet);
  if (!check_all_known (reading, sheet, error) || !check_shape (reading, sheet, error) ||
      !settle_binary (reading, sheet, error))
    return FALSE;
  keep_symbols (reading, sheet);
  if (naming.legend == NULL && !sheet->knows_walls &&
      mw_symbols_list (reading->symbols, is_guessed_wall, &walls) > 1)
    mw_reading_note (reading, _ ("%s were all read as walls; --legend can say otherwise"), walls);
  return mw_naming_finish (&naming, reading, count_kind (sheet, MW_WALL) > 0, error);
}

/* As in a list of GUIDs, whose dashes line up. No legend could make a level of those. */
static gboolean
is_list_of_ids (const MwSheet *sheet)
{
  static const char shape[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

  for (int i = 0; i < (int) sheet->rows->len * sheet->cols; i++) {
    const char *text =
        sheet->cols == (int) strlen (shape)
            ? sheet->symbols[mw_sheet_get (sheet, MW_CELL (i / sheet->cols, i % sheet->cols))].text
            : "";

    if (*text == '\0' || (shape[i % sheet->cols] == '-' ? *text != '-' : !g_ascii_isxdigit (*text)))
      return FALSE;
  }
  return TRUE;
}

gboolean
mw_meaning_build_level (MwReading *reading, MwSheet *sheet, GError **error)
{
  int rows = (int) sheet->rows->len;

  if (!mw_reading_check_size (reading, rows > 0 ? mw_sheet_row (sheet, rows - 1)->line : 0, rows,
                              sheet->too_large ? G_MAXINT : sheet->cols, error))
    return FALSE;
  if (sheet->line_of_excess_symbol != 0)
    return mw_reading_fail (reading, sheet->line_of_excess_symbol, error,
                            _ ("more than %d different values, so this is not a maze"),
                            MW_MAX_SYMBOLS - 1);
  if (is_list_of_ids (sheet))
    return mw_reading_fail (reading, mw_sheet_row (sheet, 0)->line, error,
                            _ ("this is a list of GUIDs, and not a level"));
  mw_sheet_take_census (sheet);
  if (!sheet->knows_walls)
    mw_sides_complete (reading, sheet);
  if (mw_sides_are_set (&reading->settings.sides) && !sheet->knows_walls) {
    sheet->may_be_ragged = FALSE;
    return check_shape (reading, sheet, error) &&
           mw_rooms_read_sheet (reading, sheet, &reading->settings.sides, error);
  }
  if (!give_meanings (reading, sheet, error) || !mw_sheet_fill_level (sheet, reading, error))
    return FALSE;
  mw_sheet_add_guesses (sheet, reading);
  return TRUE;
}

MwSheet *
mw_meaning_new_sheet (const MwReading *reading)
{
  MwSheet *sheet = mw_sheet_new ();

  if (reading->options.keeps_sheet)
    mw_sheet_track_origins (sheet, reading->source.text);
  return sheet;
}

gboolean
mw_meaning_take_sheet (MwReading *reading, MwSheet *sheet, GError **error)
{
  gboolean is_built = mw_meaning_build_level (reading, sheet, error);

  if (reading->options.keeps_sheet)
    reading->sheet = sheet;
  else
    mw_sheet_free (sheet);
  return is_built;
}
