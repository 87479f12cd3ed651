#include "formats/grid/dialects.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"

/* A dialect is a legend that fills in what the format has left open. @lists has a meaning and its
 * values in turn, and ends with NULL. */
static void
apply (MwSheet *sheet, const char *const *lists)
{
  g_autoptr (MwLegend) legend = mw_legend_new ();

  for (; *lists != NULL; lists += 2)
    mw_legend_add_list (legend, lists[0], lists[1], NULL);
  for (MwSymbol *symbol = sheet->symbols; symbol < sheet->symbols + sheet->n_symbols; symbol++)
    symbol->has_meaning =
        symbol->has_meaning || mw_legend_find (legend, symbol->text, &symbol->meaning);
  g_clear_pointer (&sheet->dialect, mw_legend_unref);
  sheet->dialect = g_steal_pointer (&legend);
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

  apply (sheet, (const char *[]){ "wall", "true", "floor", "false", NULL });
  /* T and F also mean the end, but a grid that is mostly made of them is not all ends. */
  if (letters == bounds.rows * bounds.cols ||
      (letters > 2 && 2 * letters > bounds.rows * bounds.cols)) {
    apply (sheet, (const char *[]){ "wall", "t,T", "floor", "f,F", NULL });
    sheet->may_be_ragged = FALSE;
    if (letters < bounds.rows * bounds.cols)
      mw_reading_note (reading, _ ("t and f were read as true (wall) and false (floor)"));
  }
}

static gboolean
is_board (const MwSheet *sheet)
{
  return count_of (sheet, "P") > 0 && count_of (sheet, ".") > 0 && count_of (sheet, "SsEe") == 0 &&
         (sheet->symbols[MW_BLANK].count + count_of (sheet, "-oO") > 0 ||
          count_of (sheet, "G") > 1);
}

void
mw_dialect_check_rows (MwSheet *sheet)
{
  if (count_of (sheet, "01") > 0 && sheet->symbols[MW_BLANK].count == 0 &&
      !has_wall_character (sheet))
    sheet->may_be_ragged = FALSE;
}

void
mw_dialect_apply (MwReading *reading, MwSheet *sheet)
{
  gboolean has_player = count_of (sheet, "Pp") > 0;

  apply_booleans (reading, sheet);
  if (count_of (sheet, "%") > 0 &&
      (has_player || mw_source_has_extension (&reading->source, "lay"))) {
    apply (sheet,
           (const char *[]){ "treat", ".", "pin:capsule", "o,O", "ghost", "G,g,0..9", NULL });
    if (!mw_source_has_extension (&reading->source, "lay"))
      mw_reading_note (reading, _ ("read as a Berkeley Pac-Man layout, in which “.” is a treat"));
  } else if (is_board (sheet)) {
    apply (sheet, (const char *[]){ "treat", ".", "pellet", "o", "ghost", "G", NULL });
    mw_reading_note (
        reading,
        _ ("read as a Pac-Man board, in which “.” is a treat, “o” a pellet and “G” a ghost"));
  } else if (count_of (sheet, "1") > 0 &&
             (has_player || mw_source_has_extension (&reading->source, "ber"))) {
    apply (sheet, (const char *[]){ "wall", "1", "treat", "C,c", "floor",
                                    "0,A,a,B,b,F,f,G,g,S,s,T,t", NULL });
    if (!mw_source_has_extension (&reading->source, "ber"))
      mw_reading_note (reading, _ ("read as a so_long map, in which 1 is a wall and C a treat"));
    if (count_of (sheet, "AaBbFfGgSsTt") > 0)
      mw_reading_note (reading, _ ("letters other than P, E and C were read as floor"));
  }
}
