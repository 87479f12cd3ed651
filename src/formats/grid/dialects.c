#include "formats/grid/dialects.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"

static void
mean (MwSheet *sheet, const char *characters, MwKind kind, const char *pin)
{
  for (int i = 0; i < sheet->n_symbols; i++) {
    MwSymbol *symbol = &sheet->symbols[i];

    if (!symbol->has_meaning && strlen (symbol->text) == 1 &&
        strchr (characters, symbol->text[0]) != NULL) {
      symbol->has_meaning = TRUE;
      symbol->kind = kind;
      symbol->pin = pin;
    }
  }
}

static int
count_of (const MwSheet *sheet, const char *characters)
{
  int count = 0;

  for (int i = 0; i < sheet->n_symbols; i++)
    if (strlen (sheet->symbols[i].text) == 1 &&
        strchr (characters, sheet->symbols[i].text[0]) != NULL)
      count += sheet->symbols[i].count;
  return count;
}

static gboolean
has_wall_character (const MwSheet *sheet)
{
  for (int i = MW_BLANK + 1; i < sheet->n_symbols; i++) {
    MwKind kind;

    if (sheet->symbols[i].count > 0 &&
        mw_meaning_of_character (g_utf8_get_char (sheet->symbols[i].text), &kind) &&
        kind == MW_WALL)
      return TRUE;
  }
  return FALSE;
}

static void
apply_booleans (MwReading *reading, MwSheet *sheet)
{
  MwRect bounds = mw_sheet_bounds (sheet);
  int letters = count_of (sheet, "tfTF");

  mw_sheet_define (sheet, "true", MW_WALL);
  mw_sheet_define (sheet, "false", MW_FLOOR);
  /* T and F also mean the end, but a grid that is mostly made of them is not all ends. */
  if (letters == bounds.rows * bounds.cols ||
      (letters > 2 && 2 * letters > bounds.rows * bounds.cols)) {
    mean (sheet, "tT", MW_WALL, NULL);
    mean (sheet, "fF", MW_FLOOR, NULL);
    sheet->may_be_ragged = FALSE;
    if (letters < bounds.rows * bounds.cols)
      mw_reading_note (reading, _ ("t and f were read as true (wall) and false (floor)"));
  }
}

void
mw_dialect_apply (MwReading *reading, MwSheet *sheet)
{
  gboolean has_player = count_of (sheet, "Pp") > 0;

  /* In a matrix of numbers, a short row has lost a value and not just trailing spaces. */
  if (count_of (sheet, "01") > 0 && sheet->symbols[MW_BLANK].count == 0 &&
      !has_wall_character (sheet))
    sheet->may_be_ragged = FALSE;
  if (sheet->n_symbols < MW_MAX_SYMBOLS - 1)
    apply_booleans (reading, sheet);
  if (count_of (sheet, "%") > 0 &&
      (has_player || mw_source_has_extension (&reading->source, "lay"))) {
    mean (sheet, ".", MW_TREAT, NULL);
    mean (sheet, "oO", MW_FLOOR, "capsule");
    mean (sheet, "Gg0123456789", MW_FLOOR, "ghost");
    if (!mw_source_has_extension (&reading->source, "lay"))
      mw_reading_note (reading, _ ("read as a Berkeley Pac-Man layout, in which “.” is a treat"));
  } else if (count_of (sheet, "1") > 0 &&
             (has_player || mw_source_has_extension (&reading->source, "ber"))) {
    mean (sheet, "1", MW_WALL, NULL);
    mean (sheet, "0", MW_FLOOR, NULL);
    mean (sheet, "Cc", MW_TREAT, NULL);
    if (!mw_source_has_extension (&reading->source, "ber"))
      mw_reading_note (reading, _ ("read as a so_long map, in which 1 is a wall and C a treat"));
  }
}
