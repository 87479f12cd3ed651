#include "formats/grid/sheet-guesses.h"

#include <glib/gi18n.h>

#include "formats/grid/naming.h"
#include "formats/guesses.h"

/* @is_wanted has a flag for each symbol. */
static MwGrid *
find_cells (const MwSheet *sheet, const gboolean *is_wanted, int *first_line)
{
  MwGrid *cells = mw_grid_new ((int) sheet->rows->len, sheet->cols);

  for (int row = (int) sheet->rows->len - 1; row >= 0; row--) {
    for (int col = 0; col < mw_sheet_row (sheet, row)->length; col++) {
      if (!is_wanted[mw_sheet_row (sheet, row)->cells[col]])
        continue;
      mw_grid_set (cells, MW_CELL (row, col), TRUE);
      *first_line = mw_sheet_row (sheet, row)->line;
    }
  }
  return cells;
}

static void
add_unnamed (const MwSheet *sheet, MwReading *reading)
{
  g_autofree char *cause = mw_naming_describe_guess (reading);
  g_autoptr (MwGrid) cells = NULL;
  gboolean is_unnamed[MW_MAX_SYMBOLS];
  int line = 0;

  if (cause == NULL)
    return;
  for (int i = 0; i < MW_MAX_SYMBOLS; i++)
    is_unnamed[i] = sheet->symbols[i].is_unexplained;
  cells = find_cells (sheet, is_unnamed, &line);
  mw_reading_add_guess (reading, cells, line, cause);
}

/* Whether open ground has a symbol that can be seen, so that a blank is not how it is written. */
static gboolean
shows_floor (const MwSheet *sheet)
{
  for (int i = MW_BLANK + 1; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > 0 && !sheet->symbols[i].is_built_in &&
        (sheet->symbols[i].meaning.kind == MW_FLOOR ||
         (sheet->symbols[i].meaning.kind == MW_TREAT &&
          g_str_equal (sheet->symbols[i].text, "."))) &&
        sheet->symbols[i].meaning.pin == NULL && sheet->symbols[i].meaning.fixture == NULL &&
        !sheet->symbols[i].is_unexplained)
      return TRUE;
  return FALSE;
}

static void
add_padding (const MwSheet *sheet, MwReading *reading)
{
  g_autoptr (MwGrid) cells = NULL;
  int line = 0;

  for (int row = (int) sheet->rows->len - 1; row >= 0; row--) {
    const MwSheetRow *own = mw_sheet_row (sheet, row);

    if (own->length == sheet->cols)
      continue;
    cells = cells != NULL ? cells : mw_grid_new ((int) sheet->rows->len, sheet->cols);
    mw_grid_fill (cells, (MwRect){ row, own->length, 1, sheet->cols - own->length }, TRUE);
    line = own->line;
  }
  if (cells != NULL)
    mw_reading_add_guess (reading, cells, line, _ ("a row is shorter than the others"));
}

static void
add_empty_cells (const MwSheet *sheet, MwReading *reading)
{
  int line = 0;
  g_autoptr (MwGrid) cells =
      find_cells (sheet, (gboolean[MW_MAX_SYMBOLS]){ [MW_BLANK] = TRUE }, &line);

  mw_reading_add_guess (reading, cells, line, _ ("a cell is empty"));
}

void
mw_sheet_add_guesses (const MwSheet *sheet, MwReading *reading)
{
  gboolean has_blanks = sheet->symbols[MW_BLANK].count > 0;

  add_unnamed (sheet, reading);
  if (mw_legend_find (reading->settings.legend, "", NULL))
    return;
  if (has_blanks && !sheet->has_spaces && shows_floor (sheet))
    add_empty_cells (sheet, reading);
  if (!has_blanks && shows_floor (sheet))
    add_padding (sheet, reading);
}
