#include "formats/grid/meaning.h"

#include <glib/gi18n.h>

#include "formats/grid/dialects.h"
#include "formats/text/quoting.h"

static gboolean
is_unsettled (const MwSymbol *symbol)
{
  return symbol != NULL && symbol->count > 0 && !symbol->has_meaning;
}

static void
settle (MwSymbol *symbol, MwKind kind)
{
  if (!is_unsettled (symbol))
    return;
  symbol->has_meaning = TRUE;
  symbol->kind = kind;
}

static int
count_kind (const MwSheet *sheet, MwKind kind)
{
  int count = 0;

  for (int i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].has_meaning && sheet->symbols[i].kind == kind)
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

static gboolean
is_named_as_wall (const MwReading *reading, const MwSymbol *symbol)
{
  for (char **value = reading->options.wall_values; *value != NULL; value++) {
    g_autofree char *text = mw_symbol_spell ((MwSpan){ *value, (int) strlen (*value), 0 });

    if (g_ascii_strcasecmp (text, symbol->text) == 0)
      return TRUE;
  }
  return FALSE;
}

static void
apply_wall_option (MwReading *reading, MwSheet *sheet)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    MwSymbol *symbol = &sheet->symbols[i];

    if (is_named_as_wall (reading, symbol)) {
      symbol->kind = MW_WALL;
      symbol->pin = NULL;
    } else if (!symbol->has_meaning || symbol->kind == MW_WALL) {
      symbol->kind = MW_FLOOR;
    }
    symbol->has_meaning = TRUE;
  }
  if (count_kind (sheet, MW_WALL) == 0)
    mw_reading_note (reading, _ ("no cell holds a value given with --wall, so there are no walls"));
}

static void
apply_choices (const MwReading *reading, MwSheet *sheet)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    gpointer kind;

    if (g_hash_table_lookup_extended (reading->options.meanings, sheet->symbols[i].text, NULL,
                                      &kind)) {
      sheet->symbols[i].has_meaning = TRUE;
      sheet->symbols[i].kind = GPOINTER_TO_INT (kind);
    }
  }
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
      digit_at (sheet, mw_cell_is_set (reading->options.start) ? reading->options.start
                                                               : sheet->stated_start);
  int under_end = digit_at (sheet, mw_cell_is_set (reading->options.end) ? reading->options.end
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
    if (!mw_reading_ask (reading, symbol->line, cause,
                         _ ("name the walls with --wall to read other symbols as floor"), error))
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

static void
place_marker (MwReading *reading, const MwSheet *sheet, MwKind kind)
{
  MwCell first = MW_CELL (G_MAXINT, 0);

  for (int i = 0; i < sheet->n_symbols; i++) {
    const MwSymbol *symbol = &sheet->symbols[i];

    if (symbol->count > 0 && symbol->kind == kind &&
        (symbol->first.row < first.row ||
         (symbol->first.row == first.row && symbol->first.col < first.col)))
      first = symbol->first;
  }
  mw_reading_place_marker (reading, kind, first, count_kind (sheet, kind));
}

static gboolean
fill_level (MwReading *reading, const MwSheet *sheet, GError **error)
{
  MwLevel *level = reading->level = mw_level_new ((int) sheet->rows->len, sheet->cols);
  g_autofree guint8 *kinds = g_malloc (level->cols);
  guint8 kind_of[MW_MAX_SYMBOLS];
  gboolean has_pins = FALSE;

  for (int i = 0; i < MW_MAX_SYMBOLS; i++) {
    kind_of[i] = sheet->symbols[i].kind;
    has_pins |= sheet->symbols[i].pin != NULL;
  }
  for (int i = 0; i < level->rows; i++) {
    const guint8 *cells = mw_sheet_row (sheet, i)->cells;
    int length = mw_sheet_row (sheet, i)->length;

    if (!mw_reading_report_row (reading, i, level->rows, error))
      return FALSE;
    for (int col = 0; col < length; col++)
      kinds[col] = kind_of[cells[col]];
    memset (kinds + length, kind_of[MW_BLANK], level->cols - length);
    mw_grid_pack_row (level->walls, i, kinds, level->cols, MW_WALL);
    mw_grid_pack_row (level->treats, i, kinds, level->cols, MW_TREAT);
    for (int col = 0; has_pins && col < length; col++)
      if (sheet->symbols[cells[col]].pin != NULL)
        mw_pins_add (level->details.pins, MW_CELL (i, col), sheet->symbols[cells[col]].pin);
  }
  place_marker (reading, sheet, MW_START);
  place_marker (reading, sheet, MW_END);
  return TRUE;
}

static void
keep_legend (MwReading *reading, const MwSheet *sheet)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    MwSymbol symbol = sheet->symbols[i];

    if (symbol.count == 0)
      continue;
    symbol.text = g_strdup (symbol.text);
    g_array_append_val (reading->legend, symbol);
  }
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
  mw_sheet_take_census (sheet);
  mw_dialect_apply (reading, sheet);
  settle_characters (sheet);
  settle_codes (sheet);
  if (reading->options.wall_values != NULL)
    apply_wall_option (reading, sheet);
  apply_choices (reading, sheet);
  if (!check_all_known (reading, sheet, error) || !check_shape (reading, sheet, error) ||
      !settle_binary (reading, sheet, error))
    return FALSE;
  keep_legend (reading, sheet);
  return fill_level (reading, sheet, error);
}
