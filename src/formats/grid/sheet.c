#include "formats/grid/sheet.h"

#include "formats/text/value.h"

#define MAX_TOKENS 4096

static void
row_clear (gpointer row)
{
  g_free (((MwSheetRow *) row)->cells);
  g_free (((MwSheetRow *) row)->origins);
}

static int
add_symbol (MwSheet *self, const char *text, int line)
{
  for (int i = 0; i < self->n_symbols; i++)
    if (g_str_equal (self->symbols[i].text, text))
      return i;
  if (self->n_symbols == MW_MAX_SYMBOLS) {
    if (self->line_of_excess_symbol == 0)
      self->line_of_excess_symbol = MAX (line, 1);
    return MW_BLANK;
  }
  self->symbols[self->n_symbols].text = g_strdup (text);
  return self->n_symbols++;
}

MwSheet *
mw_sheet_new (void)
{
  MwSheet *self = g_new0 (MwSheet, 1);

  self->stated_start = self->stated_end = MW_NO_CELL;
  self->rows = g_array_new (FALSE, FALSE, sizeof (MwSheetRow));
  g_array_set_clear_func (self->rows, row_clear);
  self->tokens = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  add_symbol (self, "", 0);
  return self;
}

void
mw_sheet_track_origins (MwSheet *self, GBytes *text)
{
  self->text = g_bytes_get_data (text, NULL);
  self->building_origins = g_array_new (FALSE, FALSE, sizeof (MwOrigin));
}

void
mw_sheet_free (MwSheet *self)
{
  for (int i = 0; i < self->n_symbols; i++)
    g_free (self->symbols[i].text);
  g_array_unref (self->rows);
  g_hash_table_unref (self->tokens);
  g_clear_pointer (&self->dialect, mw_legend_unref);
  g_clear_pointer (&self->lists, g_ptr_array_unref);
  g_clear_pointer (&self->building_origins, g_array_unref);
  g_free (self);
}

guint8
mw_sheet_intern (MwSheet *self, MwSpan token)
{
  char key[MW_LONGEST_VALUE + 1];
  g_autofree char *text = NULL;
  gboolean is_space = token.length == 1 && token.text[0] == ' ';
  gpointer known;
  int symbol;

  self->has_spaces |= is_space;
  if (token.length == 0 || is_space || self->line_of_excess_symbol != 0)
    return MW_BLANK;
  memcpy (key, token.text, MIN (token.length, MW_LONGEST_VALUE));
  key[MIN (token.length, MW_LONGEST_VALUE)] = '\0';
  if (g_hash_table_lookup_extended (self->tokens, key, NULL, &known))
    return GPOINTER_TO_INT (known);
  text = mw_value_normalise (token);
  symbol = add_symbol (self, text, token.line);
  if (g_hash_table_size (self->tokens) < MAX_TOKENS)
    g_hash_table_insert (self->tokens, g_strdup (key), GINT_TO_POINTER (symbol));
  if (token.length == 1 && (guchar) key[0] < 128)
    self->by_ascii[(guchar) key[0]] = symbol;
  return symbol;
}

guint8
mw_sheet_define (MwSheet *self, const char *text, MwKind kind)
{
  int symbol = add_symbol (self, text, 0);

  self->symbols[symbol].has_meaning = TRUE;
  self->symbols[symbol].meaning = (MwMeaning){ kind };
  return symbol;
}

guint8
mw_sheet_build_in (MwSheet *self, const char *text, MwKind kind)
{
  guint8 symbol = mw_sheet_define (self, text, kind);

  self->symbols[symbol].is_built_in = TRUE;
  return symbol;
}

void
mw_sheet_end_row (MwSheet *self, int line)
{
  /* One over the limit leaves room for a row of column numbers. */
  if (self->rows->len <= MW_MAX_SIDE) {
    MwSheetRow row = { memcpy (g_malloc (self->n_building + 1), self->building, self->n_building),
                       self->n_building, line };

    row.origins = self->text != NULL ? g_array_steal (self->building_origins, NULL) : NULL;
    g_array_append_val (self->rows, row);
    self->cols = MAX (self->cols, row.length);
  } else {
    self->too_large = TRUE;
  }
  self->n_building = 0;
}

void
mw_sheet_move_last_origin (MwSheet *self, MwSpan text)
{
  if (self->text != NULL)
    g_array_index (self->building_origins, MwOrigin, self->building_origins->len - 1) =
        (MwOrigin){ text.text - self->text, text.length };
}

void
mw_sheet_add_characters (MwSheet *self, MwSpan row, int step)
{
  for (int at = 0, wait = 0; at < row.length && !self->too_large; wait--) {
    int escape = self->has_escapes && row.text[at] == '\\' && at + 1 < row.length;
    int length =
        (guchar) row.text[at] < 128 ? 1 : MIN (g_utf8_skip[(guchar) row.text[at]], row.length - at);

    escape = escape && (guchar) row.text[at + 1] < 128;
    at += escape;
    if (wait == 0) {
      mw_sheet_add_text (self, (MwSpan){ row.text + at, length, row.line });
      wait = step;
      if (escape)
        mw_sheet_move_last_origin (self, (MwSpan){ row.text + at - 1, length + 1, 0 });
    }
    at += length;
  }
  self->width = 1;
  self->pitch = step;
  mw_sheet_end_row (self, row.line);
  if (self->text != NULL)
    mw_sheet_row (self, (int) self->rows->len - 1)->offset = row.text - self->text;
}

void
mw_sheet_fold (MwSheet *self, int cols)
{
  g_autofree MwSheetRow *run = g_array_steal (self->rows, NULL);

  for (int first = 0; first < run->length; first += cols) {
    MwSheetRow row = { g_memdup2 (run->cells + first, cols), cols, run->line };

    if (run->origins != NULL) {
      row.origins = g_memdup2 (run->origins + first, cols * sizeof (MwOrigin));
      row.offset = row.origins->offset;
    }
    g_array_append_val (self->rows, row);
  }
  row_clear (run);
  self->cols = cols;
  self->is_folded = TRUE;
}

void
mw_sheet_crop (MwSheet *self, MwRect rect)
{
  g_array_set_size (self->rows, rect.row + rect.rows);
  g_array_remove_range (self->rows, 0, rect.row);
  self->cols = rect.cols;
  for (int i = 0; i < rect.rows; i++) {
    MwSheetRow *row = mw_sheet_row (self, i);

    row->length = CLAMP (row->length - rect.col, 0, rect.cols);
    if (rect.col > 0 && row->length > 0)
      memmove (row->cells, row->cells + rect.col, row->length);
    if (rect.col > 0 && row->length > 0 && row->origins != NULL)
      memmove (row->origins, row->origins + rect.col, row->length * sizeof (MwOrigin));
  }
}

void
mw_sheet_take_census (MwSheet *self)
{
  for (int i = 0; i < self->n_symbols; i++)
    self->symbols[i].count = 0;
  for (int i = 0; i < (int) self->rows->len; i++) {
    const MwSheetRow *row = mw_sheet_row (self, i);

    for (int col = 0; col < row->length; col++) {
      MwSymbol *symbol = &self->symbols[row->cells[col]];

      if (symbol->count++ == 0) {
        symbol->first = MW_CELL (i, col);
        symbol->line = row->line;
      }
    }
  }
}

MwRect
mw_sheet_bounds (const MwSheet *self)
{
  return (MwRect){ 0, 0, (int) self->rows->len, self->cols };
}

guint8
mw_sheet_get (const MwSheet *self, MwCell cell)
{
  if (!mw_rect_contains (mw_sheet_bounds (self), cell) ||
      cell.col >= mw_sheet_row (self, cell.row)->length)
    return MW_BLANK;
  return mw_sheet_row (self, cell.row)->cells[cell.col];
}

MwSymbol *
mw_sheet_find (MwSheet *self, const char *text)
{
  for (int i = 0; i < self->n_symbols; i++)
    if (self->symbols[i].count > 0 && g_ascii_strcasecmp (self->symbols[i].text, text) == 0)
      return &self->symbols[i];
  return NULL;
}

void
mw_sheet_add_blank_rows (MwSheet *self, int rows, int cols)
{
  memset (self->building, MW_BLANK, cols);
  for (int row = 0; row < rows; row++) {
    self->n_building = cols;
    mw_sheet_end_row (self, 0);
  }
}
