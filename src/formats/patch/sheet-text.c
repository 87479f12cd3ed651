#include "formats/patch/sheet-text.h"

static GArray *
get_splices (MwPatch *patch, const MwReading *model)
{
  return mw_tree_edit_open (patch->edit, model->grid);
}

/* A quoted value may have spaces around it, or be nothing else. */
static MwSpan
take_in_quotes (MwSpan value, MwSpan whole)
{
  const char *start = value.text;
  const char *end = mw_span_end (value);

  while (start > whole.text && start[-1] == ' ')
    start--;
  while (end < mw_span_end (whole) && *end == ' ')
    end++;
  return start > whole.text && end < mw_span_end (whole) && strchr ("\"'", *end) != NULL &&
                 start[-1] == *end
             ? mw_span_between (start - 1, end + 1)
             : value;
}

static const char *
find_row_start (const MwReading *model, int row)
{
  return model->sheet->width == 1
             ? mw_span_of (model->source.text).text + mw_sheet_row (model->sheet, row)->offset
             : mw_sheet_text_get (model, MW_CELL (row, 0)).text;
}

static const char *
find_row_end (const MwReading *model, int row)
{
  int length = mw_sheet_row (model->sheet, row)->length;

  return length > 0 ? mw_span_end (mw_sheet_text_get (model, MW_CELL (row, length - 1)))
                    : find_row_start (model, row);
}

/* What stands between a row and the next, less the floor that was not counted. */
static MwSpan
get_joint (const MwReading *model, int row)
{
  MwSpan joint = mw_span_between (find_row_end (model, row), find_row_start (model, row + 1));

  while (model->sheet->width > 0 && mw_span_has_prefix (joint, " "))
    joint = mw_span_skip (joint, 1);
  return joint;
}

/* How far behind the row's last symbol the cell in that column ends, in characters. */
static int
measure_overhang (const MwReading *model, MwCell cell)
{
  const MwSheet *sheet = model->sheet;
  int length = mw_sheet_row (sheet, cell.row)->length;
  MwSpan last =
      length > 0 ? mw_sheet_text_get (model, MW_CELL (cell.row, length - 1)) : (MwSpan){ 0 };

  if (length == 0)
    return cell.col * sheet->pitch + sheet->width;
  return (cell.col - length + 1) * sheet->pitch +
         (sheet->width == 2 ? 2 - (int) g_utf8_strlen (last.text, last.length) : 0);
}

/* A short row grows by blanks up to the cell. Spaces that stand behind its last symbol are such
 * cells already, and are written over. */
static void
extend_row (MwPatch *patch, const MwReading *model, MwCell cell, const char *token, MwCell last)
{
  const char *end = find_row_end (model, cell.row);
  gboolean has_grown =
      last.row == cell.row && last.col >= mw_sheet_row (model->sheet, cell.row)->length;
  int from = has_grown ? measure_overhang (model, last) : 0;
  int to = measure_overhang (model, cell);
  g_autofree char *text = g_strdup_printf ("%*s%s", to - from - model->sheet->width, "", token);
  int n_spaces = 0;

  if (end == NULL)
    return;
  while (n_spaces < to && end + n_spaces < mw_span_end (mw_span_of (model->source.text)) &&
         end[n_spaces] == ' ')
    n_spaces++;
  mw_splices_add (get_splices (patch, model),
                  mw_span_between (end + MIN (from, n_spaces), end + n_spaces), text);
}

MwSpan
mw_sheet_text_get (const MwReading *model, MwCell cell)
{
  const MwSheetRow *row = mw_sheet_row (model->sheet, cell.row);
  MwSpan whole = mw_span_of (model->source.text);
  MwSpan text;

  if (cell.col >= row->length)
    return (MwSpan){ 0 };
  text = (MwSpan){ whole.text + row->origins[cell.col].offset, (int) row->origins[cell.col].length,
                   0 };
  return model->sheet->width == 0 ? take_in_quotes (text, whole) : text;
}

char *
mw_sheet_text_make_token (const MwReading *model, const char *value)
{
  MwSpan first = mw_sheet_text_get (model, MW_CELL (0, 0));
  int width = model->sheet->width;

  if (width == 0 && first.length >= 2 && strchr ("\"'", first.text[0]) != NULL)
    return g_strdup_printf ("%c%s%c", first.text[0], value, first.text[0]);
  if (width == 2 && !g_ascii_isalpha (value[0]) && value[0] != '\0')
    return g_strconcat (value, value, NULL);
  return g_strdup_printf ("%s%*s", value, MAX (width - (int) g_utf8_strlen (value, -1), 0), "");
}

void
mw_sheet_text_set (MwPatch *patch, const MwReading *model, MwCell cell, const char *token,
                   gboolean is_aligned, MwCell *last)
{
  MwSpan old = mw_sheet_text_get (model, cell);
  const char *start = mw_span_of (model->source.text).text;
  g_autofree char *padded = NULL;

  if (old.text == NULL) {
    extend_row (patch, model, cell, token, *last);
  } else {
    /* One space stays, where nothing else parts the values. */
    while (is_aligned && old.length < (int) strlen (token) && old.text - start >= 2 &&
           old.text[-1] == ' ' && strchr (" ,;[{(\n", old.text[-2]) != NULL)
      old = (MwSpan){ old.text - 1, old.length + 1, 0 };
    padded = g_strdup_printf ("%*s", is_aligned ? old.length : 0, token);
    mw_splices_add (get_splices (patch, model), old, padded);
  }
  *last = cell;
}

gboolean
mw_sheet_text_is_aligned (const MwReading *model)
{
  const MwSheet *sheet = model->sheet;
  const MwSheetRow *top = mw_sheet_row (sheet, 0);
  gboolean has_padding = FALSE;

  for (int i = 1; sheet->width == 0 && i < (int) sheet->rows->len; i++) {
    const MwSheetRow *row = mw_sheet_row (sheet, i);

    for (int col = 1; col < MIN (row->length, top->length); col++) {
      const MwOrigin *here = &row->origins[col];
      const MwOrigin *above = &top->origins[col];

      if (here[0].offset + here[0].length - here[-1].offset - here[-1].length !=
          above[0].offset + above[0].length - above[-1].offset - above[-1].length)
        return FALSE;
      has_padding |= here->length != above->length;
    }
  }
  return has_padding;
}

gboolean
mw_sheet_text_replace (MwPatch *patch, const guint32 *values, const GPtrArray *tokens,
                       GError **error)
{
  const MwReading *model = patch->model;
  const MwSheet *sheet = model->sheet;
  int n_rows = (int) sheet->rows->len;
  gboolean is_free = !model->is_in_program && model->root == NULL && n_rows > 1 &&
                     !sheet->is_folded &&
                     (sheet->width == 1 || (!sheet->may_be_ragged && sheet->cols > 1));
  g_autoptr (GString) text = g_string_new (NULL);
  MwSpan joint = is_free ? get_joint (model, 0) : (MwSpan){ "", 0, 0 };
  MwSpan separator = { " ", sheet->pitch - sheet->width, 0 };

  /* Brackets and quotes mean an array, whose size the program may rely on. */
  is_free &= joint.text != NULL && (int) strspn (joint.text, " \t\r\n,;") >= joint.length;
  /* A comment between two rows would be lost. */
  for (int row = 1; is_free && row + 1 < n_rows; row++)
    is_free = get_joint (model, row).length == joint.length &&
              memcmp (get_joint (model, row).text, joint.text, joint.length) == 0;
  if (!is_free)
    return mw_plan_refuse_size (model->level, patch->level, error);
  if (sheet->width == 0)
    separator = mw_span_between (mw_span_end (mw_sheet_text_get (model, MW_CELL (0, 0))),
                                 mw_sheet_text_get (model, MW_CELL (0, 1)).text);
  for (int i = 0; i < patch->level->rows * patch->level->cols; i++) {
    MwSpan before = i % patch->level->cols == 0 ? joint : separator;

    g_string_append (g_string_append_len (text, before.text, i > 0 ? before.length : 0),
                     tokens->pdata[values[i]]);
  }
  mw_splices_add (get_splices (patch, model),
                  mw_span_between (find_row_start (model, 0), find_row_end (model, n_rows - 1)),
                  text->str);
  return TRUE;
}
