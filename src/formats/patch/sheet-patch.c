#include "formats/patch/sheet-patch.h"

#include <glib/gi18n.h>

#include "formats/patch/art.h"
#include "formats/patch/room-patch.h"
#include "formats/patch/sheet-text.h"

struct MwSheetPatch {
  MwPatch *patch;
  const MwSheet *sheet;
  MwCast *cast;
  MwArt *art;
  /* By value: the sheet's symbols, and then those that it could have. */
  GPtrArray *spellings;
  MwCode codes[MW_MAX_SYMBOLS];
  gboolean has_new_value;
};

static void
offer (const char *value, MwMeaning meaning, gpointer data)
{
  MwSheetPatch *self = data;

  /* The names of layers and objects are no cells. */
  if (self->sheet->width > 0 ? g_utf8_strlen (value, -1) > 1 : strchr (value, ':') != NULL)
    return;
  mw_cast_count (self->cast, MW_SHEET_CARRIER, mw_code_of (meaning), 0);
  mw_art_offer (self->art, mw_code_of (meaning), self->spellings->len);
  g_ptr_array_add (self->spellings, mw_sheet_text_spell (self->patch->model, value));
}

static gboolean
has_symbol (const MwSheet *sheet, const char *text)
{
  return mw_sheet_find ((MwSheet *) sheet, text) != NULL;
}

/* What a file without a legend is read by. Among numbers, a letter would not compile. */
static void
offer_usual_values (MwSheetPatch *self)
{
  const MwSheet *sheet = self->sheet;
  gboolean is_numeric = has_symbol (sheet, "0") || has_symbol (sheet, "1");
  gboolean is_boolean = has_symbol (sheet, "true") || has_symbol (sheet, "false");
  gboolean has_letters = sheet->width > 0 || has_symbol (sheet, "S") || has_symbol (sheet, "E");
  gboolean has_dots = mw_legend_find (sheet->dialect, ".", NULL);
  const char *values[MW_N_KINDS] = { has_dots ? "" : ".", "#", has_dots ? "P" : "S", "E", "*" };

  if (is_numeric && !has_letters)
    memcpy (values, (const char *[]){ "0", "1", "2", "3", NULL }, sizeof values);
  if (is_boolean || !mw_legend_find (sheet->dialect, "true", NULL))
    mw_legend_foreach_example (sheet->dialect, offer, self);
  for (MwKind kind = 0; kind < MW_N_KINDS && (!is_boolean || has_letters); kind++)
    if (values[kind] != NULL)
      offer (values[kind], (MwMeaning){ kind }, self);
}

static void
list_values (MwSheetPatch *self)
{
  const MwReading *model = self->patch->model;
  const MwSheet *sheet = self->sheet;

  for (int i = 0; i < sheet->n_symbols; i++) {
    const MwSymbol *symbol = &sheet->symbols[i];
    MwSpan text = symbol->count > 0 ? mw_sheet_text_get (model, symbol->first) : (MwSpan){ 0 };
    gboolean is_whole =
        text.text != NULL && (sheet->width != 2 || g_utf8_strlen (text.text, text.length) == 2);

    self->codes[i] = mw_code_of (symbol->meaning);
    g_ptr_array_add (self->spellings,
                     is_whole ? mw_span_dup (text) : mw_sheet_text_spell (model, symbol->text));
    if (symbol->count > 0)
      mw_cast_count (self->cast, MW_SHEET_CARRIER, self->codes[i], symbol->count);
  }
}

/* After those that the file has, which come first. */
static void
offer_other_values (MwSheetPatch *self)
{
  const MwReading *model = self->patch->model;
  const char *blank = has_symbol (self->sheet, "1") ? "0" : "";

  mw_legend_foreach_example (model->settings.legend, offer, self);
  for (int i = MW_BLANK + 1; self->sheet->knows_walls && i < self->sheet->n_symbols; i++)
    offer (self->sheet->symbols[i].text, self->sheet->symbols[i].meaning, self);
  if (model->settings.legend == NULL && !self->sheet->knows_walls)
    offer_usual_values (self);
  /* What a legend does not name is floor. */
  else if (model->settings.legend != NULL && !mw_legend_find (model->settings.legend, blank, NULL))
    offer (blank, (MwMeaning){ MW_FLOOR }, self);
}

static MwArtCell
get_old (const MwSheetPatch *self, const MwRelief *relief, MwCell cell)
{
  guint8 symbol = mw_sheet_get (self->sheet, cell);

  return (MwArtCell){ mw_relief_get_shape (relief, cell), self->codes[symbol], symbol };
}

static void
note_new_value (MwSheetPatch *self, const MwArtCell *art, MwCell cell)
{
  g_autofree char *thing = NULL;

  if (self->has_new_value)
    return;
  self->has_new_value = TRUE;
  thing = mw_code_describe (art->code, self->patch->level, cell);
  g_ptr_array_add (
      self->patch->notes,
      g_strdup_printf (_ ("the file had no value for %s, so “%s” was written at %d,%d"), thing,
                       (char *) self->spellings->pdata[art->value], cell.row, cell.col));
}

MwSheetPatch *
mw_sheet_patch_begin (MwPatch *patch, MwCast *cast, GError **error)
{
  const MwSheet *sheet = patch->model->sheet;
  g_autofree MwRelief *relief = NULL;
  MwSheetPatch *self;

  if (sheet == NULL || sheet->text == NULL) {
    g_set_error_literal (
        error, MW_ERROR, MW_ERROR_INVALID,
        _ ("only a grid with a value for each cell can be written into, and this file has none"));
    return NULL;
  }
  self = g_memdup2 (
      &(MwSheetPatch){ patch, sheet, cast, mw_art_new (), g_ptr_array_new_with_free_func (g_free) },
      sizeof *self);
  relief = mw_relief_new (cast->before, NULL);
  list_values (self);
  for (int i = 0; i < relief->rows * relief->cols; i++) {
    MwArtCell old = get_old (self, relief, MW_CELL (i / relief->cols, i % relief->cols));

    mw_art_learn (self->art, old.shape, old.code, old.value);
  }
  offer_other_values (self);
  return self;
}

gboolean
mw_sheet_patch_run (MwSheetPatch *self, GError **error)
{
  const MwLevel *level = self->patch->level;
  g_autofree MwRelief *before = mw_relief_new (self->cast->before, NULL);
  g_autofree MwRelief *after = mw_relief_new (level, before);
  g_autoptr (GPtrArray) resized =
      before->rows != after->rows || before->cols != after->cols ? g_ptr_array_new () : NULL;
  gboolean is_aligned = mw_sheet_text_is_aligned (self->patch->model);
  MwCell last = MW_NO_CELL;

  for (int i = 0; i < level->rows * level->cols; i++) {
    MwCell cell = MW_CELL (i / level->cols, i % level->cols);
    gboolean was_there = mw_level_contains (self->cast->before, cell);
    MwArtCell old = get_old (self, before, cell);
    MwArtCell now = { mw_relief_get_shape (after, cell),
                      mw_cast_fill (self->cast, MW_SHEET_CARRIER, cell, old.code), old.value };

    if ((!was_there || now.shape != old.shape || now.code != old.code) &&
        !mw_art_choose (self->art, was_there ? &old : NULL, &now))
      return mw_cast_refuse (self->cast, now.code, cell, error);
    if (now.value >= (guint) self->sheet->n_symbols && !self->sheet->knows_walls)
      note_new_value (self, &now, cell);
    if (now.is_guess)
      mw_grid_set (self->patch->guessed, cell, TRUE);
    if (resized != NULL)
      g_ptr_array_add (resized, self->spellings->pdata[now.value]);
    else if (now.value != old.value)
      mw_sheet_text_set (self->patch, cell, self->spellings->pdata[now.value], is_aligned, &last);
  }
  return resized == NULL || mw_sheet_text_replace (self->patch, resized, error);
}

void
mw_sheet_patch_free (MwSheetPatch *self)
{
  mw_art_free (self->art);
  g_ptr_array_unref (self->spellings);
  g_free (self);
}

gboolean
mw_sheet_patch (MwPatch *patch, GError **error)
{
  g_autoptr (MwCast) cast = mw_cast_new (patch->model->level, patch->level);
  g_autoptr (MwSheetPatch) self = NULL;

  if (mw_room_patch_is_for (patch->model))
    return mw_room_patch (patch, error);
  self = mw_sheet_patch_begin (patch, cast, error);
  if (self == NULL)
    return FALSE;
  mw_cast_plan (cast, patch->states_markers);
  return mw_sheet_patch_run (self, error) && mw_cast_check (cast, error);
}
