#include "formats/grid/filling.h"
#include "formats/stated-fixtures.h"

static MwCell
find_after (const MwSheet *sheet, MwCell cell, MwKind kind)
{
  for (; cell.row < (int) sheet->rows->len; cell = MW_CELL (cell.row + 1, -1))
    while (++cell.col < sheet->cols)
      if (sheet->symbols[mw_sheet_get (sheet, cell)].meaning.kind == kind)
        return cell;
  return MW_NO_CELL;
}

static void
place_marker (MwReading *reading, const MwSheet *sheet, MwKind kind)
{
  MwCell first = MW_CELL (G_MAXINT, 0);
  int count = 0;

  for (const MwSymbol *symbol = sheet->symbols; symbol < sheet->symbols + sheet->n_symbols;
       symbol++) {
    if (symbol->count == 0 || symbol->meaning.kind != kind)
      continue;
    count += symbol->count;
    first = mw_cell_compare (symbol->first, first) < 0 ? symbol->first : first;
  }
  mw_reading_place_marker (reading, kind, first,
                           count > 1 ? find_after (sheet, first, kind) : MW_NO_CELL, count);
}

static void
add_pins_and_gates (MwLevel *level, const MwSheet *sheet, GArray *named)
{
  g_autoptr (GArray) gates = mw_fixtures_list (NULL);

  for (int row = 0; row < level->rows; row++) {
    for (int col = 0; col < level->cols; col++) {
      const MwMeaning *meaning = &sheet->symbols[mw_sheet_get (sheet, MW_CELL (row, col))].meaning;

      if (meaning->pin != NULL)
        mw_pins_add (level->details.pins, MW_CELL (row, col), meaning->pin);
      if (meaning->fixture != NULL)
        g_array_append_vals (named, &(MwNamedCell){ MW_CELL (row, col), *meaning }, 1);
      if (meaning->is_gate)
        mw_fixture_list_add (gates, (MwFixture){ MW_CELL (row, col), MW_GATE });
    }
  }
  mw_level_set_fixtures (level, gates);
}

gboolean
mw_sheet_fill_level (const MwSheet *sheet, MwReading *reading, GError **error)
{
  MwLevel *level = reading->level = mw_level_new ((int) sheet->rows->len, sheet->cols);
  g_autofree guint8 *kinds = g_malloc (level->cols);
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (MwNamedCell));
  guint8 kind_of[MW_MAX_SYMBOLS];
  gboolean has_more = FALSE;

  for (int i = 0; i < MW_MAX_SYMBOLS; i++) {
    kind_of[i] = sheet->symbols[i].meaning.kind;
    has_more |= sheet->symbols[i].meaning.pin != NULL || sheet->symbols[i].meaning.is_gate ||
                sheet->symbols[i].meaning.fixture != NULL;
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
  }
  if (has_more)
    add_pins_and_gates (level, sheet, named);
  place_marker (reading, sheet, MW_START);
  place_marker (reading, sheet, MW_END);
  return mw_reading_place_named_fixtures (reading, named, error);
}
