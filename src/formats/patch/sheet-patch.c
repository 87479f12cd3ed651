#include "formats/patch/sheet-patch.h"

#include <glib/gi18n.h>

#include "formats/patch/list-patch.h"
#include "formats/patch/room-patch.h"
#include "formats/patch/sheet-text.h"
#include "formats/patch/value-layer.h"

/* Beyond the numbers that a format gives to its other layers. */
#define FIRST_OVERLAY (1 << 24)

typedef struct {
  const MwReading *model;
  MwPatch *patch;
  const MwSheet *sheet;
  MwValueLayer *layer;
  /* The new ones, once they are chosen. */
  guint32 *values;
  /* By value: the sheet's symbols, and then those that it could have. */
  GPtrArray *texts;
  GArray *codes;
  gboolean (*can_hold) (const MwSheet *sheet, const char *value);
} Patcher;

/* To a program, every code but those of walls is a thing of its own. */
static MwValueInfo
describe_value (const Patcher *self, guint32 value, const char *text, MwMeaning meaning)
{
  MwCode code = mw_code_of (meaning);

  return (MwValueInfo){ code, code == MW_CODE_WALL ? 0 : value + 1,
                        code == MW_CODE_FLOOR &&
                            mw_legend_find (self->model->settings.legend, text, NULL) };
}

static MwValueInfo
describe_symbol (guint32 value, gpointer data)
{
  const Patcher *self = data;

  return describe_value (self, value, self->sheet->symbols[value].text,
                         self->sheet->symbols[value].meaning);
}

static void
offer (const char *value, MwMeaning meaning, gpointer data)
{
  Patcher *self = data;
  MwValueInfo info = describe_value (self, self->texts->len, value, meaning);

  if (!self->can_hold (self->sheet, value))
    return;
  mw_value_layer_offer (self->layer, self->texts->len, info);
  g_ptr_array_add (self->texts, g_strdup (value));
  g_array_append_val (self->codes, info.code);
}

static gboolean
has_symbol (const MwSheet *sheet, const char *text)
{
  return mw_sheet_find ((MwSheet *) sheet, text) != NULL;
}

/* What a file without a legend is read by. Among numbers, a letter would not compile. */
static void
offer_usual_values (Patcher *self)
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
list_values (Patcher *self)
{
  for (int i = 0; i < self->sheet->n_symbols; i++) {
    g_array_append_vals (self->codes, &(MwCode){ mw_code_of (self->sheet->symbols[i].meaning) }, 1);
    g_ptr_array_add (self->texts, g_strdup (self->sheet->symbols[i].text));
  }
}

/* After those that the file has, which come first. */
static void
offer_other_values (Patcher *self)
{
  const MwReading *model = self->model;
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

static guint32 *
gather_values (const MwSheet *sheet)
{
  guint32 *values = g_new0 (guint32, (gsize) sheet->rows->len * sheet->cols);

  G_STATIC_ASSERT (MW_BLANK == 0);
  for (int i = 0; i < (int) sheet->rows->len; i++) {
    const MwSheetRow *row = mw_sheet_row (sheet, i);

    for (int col = 0; col < row->length; col++)
      values[(gsize) i * sheet->cols + col] = row->cells[col];
  }
  return values;
}

static void
note_new_value (Patcher *self)
{
  const guint32 *values = self->values;
  const MwLevel *level = self->patch->level;

  for (int i = 0;
       !self->sheet->knows_walls && self->sheet->lists == NULL && i < level->rows * level->cols;
       i++) {
    if (values[i] >= (guint) self->sheet->n_symbols) {
      MwCell cell = MW_CELL (i / level->cols, i % level->cols);
      g_autofree char *thing =
          mw_code_describe (g_array_index (self->codes, MwCode, values[i]), level, cell);

      mw_patch_note (self->patch, _ ("the file had no value for %s, so “%s” was written at %d,%d"),
                     thing, (char *) self->texts->pdata[values[i]], cell.row, cell.col);
      return;
    }
  }
}

/* The names of layers and objects are no cells. Lists have only their own. */
static gboolean
fits_text (const MwSheet *sheet, const char *value)
{
  for (int i = 0; sheet->lists != NULL && i < sheet->n_symbols; i++)
    if (g_str_equal (sheet->symbols[i].text, value))
      return TRUE;
  if (sheet->lists != NULL)
    return FALSE;
  return sheet->width > 0 ? g_utf8_strlen (value, -1) <= 1 : strchr (value, ':') == NULL;
}

/* Turns the values into tokens, spelled as the file spells them. */
static void
spell (const MwReading *model, GPtrArray *texts)
{
  const MwSheet *sheet = model->sheet;

  for (int i = 0; i < (int) texts->len; i++) {
    g_autofree char *value = texts->pdata[i];
    MwSpan text = i < sheet->n_symbols && sheet->symbols[i].count > 0
                      ? mw_sheet_text_get (model, sheet->symbols[i].first)
                      : (MwSpan){ 0 };
    gboolean is_whole =
        text.text != NULL && (sheet->width != 2 || g_utf8_strlen (text.text, text.length) == 2);

    texts->pdata[i] = is_whole ? mw_span_dup (text) : mw_sheet_text_make_token (model, value);
  }
}

static gboolean
write_tokens (const Patcher *self, GError **error)
{
  const guint32 *values = self->values;
  const MwLevel *level = self->patch->level;
  MwPatch patch = *self->patch;
  gboolean is_aligned;
  MwCell last = MW_NO_CELL;

  if (self->sheet->lists != NULL)
    return mw_list_patch (self->patch, self->sheet, values, self->texts, error);
  spell (self->model, self->texts);
  if (mw_plan_is_resized (self->patch->plan))
    return mw_sheet_text_replace (self->patch, values, self->texts, error);
  if (self->model->companion_pattern != NULL)
    patch.edit = mw_patch_add_file (self->patch, &self->model->source, self->model->root);
  is_aligned = mw_sheet_text_is_aligned (self->model);
  for (int i = 0; i < level->rows * level->cols; i++) {
    MwCell cell = MW_CELL (i / level->cols, i % level->cols);

    if (values[i] != mw_sheet_get (self->sheet, cell))
      mw_sheet_text_set (&patch, self->model, cell, self->texts->pdata[values[i]], is_aligned,
                         &last);
  }
  return TRUE;
}

/* The @nth grid of a @model: its own, and then its overlays. Borrows the @terrain. */
static Patcher *
patcher_new (const MwReading *model, guint nth, const MwTerrain *terrain)
{
  Patcher *self = g_new0 (Patcher, 1);

  self->model = nth == 0 ? model : model->overlays->pdata[nth - 1];
  self->sheet = self->model->sheet;
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->codes = g_array_new (FALSE, FALSE, sizeof (MwCode));
  self->layer = mw_value_layer_new (nth == 0 ? MW_SHEET_LAYER : FIRST_OVERLAY + (int) nth - 1,
                                    gather_values (self->sheet), terrain,
                                    (MwValueSource){ describe_symbol, NULL, self });
  return self;
}

static void
patcher_free (gpointer data)
{
  Patcher *self = data;

  mw_value_layer_free (self->layer);
  g_clear_pointer (&self->texts, g_ptr_array_unref);
  g_array_unref (self->codes);
  g_free (self->values);
  g_free (self);
}

/* Makes the plan, and gives a Patcher with its new values for each grid. */
static GPtrArray *
choose_values (MwPatch *patch, gboolean (*can_hold) (const MwSheet *sheet, const char *value),
               GError **error)
{
  MwPlan *plan = patch->plan;
  g_autofree MwTerrain *before = mw_terrain_of (plan->old, NULL, plan->shift);
  g_autofree MwTerrain *after = mw_terrain_of (plan->after, before, plan->shift);
  g_autoptr (GPtrArray) patchers = g_ptr_array_new_with_free_func (patcher_free);

  for (guint i = 0; i <= patch->model->overlays->len; i++) {
    Patcher *self = patcher_new (patch->model, i, before);

    g_ptr_array_add (patchers, self);
    self->patch = patch;
    self->can_hold = can_hold;
    list_values (self);
    offer_other_values (self);
    mw_value_layer_add_to_plan (self->layer, plan);
  }
  mw_plan_make (plan, patch->states_markers);
  for (guint i = 0; i < patchers->len; i++) {
    Patcher *self = patchers->pdata[i];

    self->values = mw_value_layer_update (self->layer, plan, after, patch->guessed, error);
    if (self->values == NULL)
      return NULL;
    note_new_value (self);
  }
  return g_steal_pointer (&patchers);
}

guint32 *
mw_sheet_patch_choose (MwPatch *patch,
                       gboolean (*can_hold) (const MwSheet *sheet, const char *value),
                       GPtrArray *texts, GError **error)
{
  g_autoptr (GPtrArray) patchers = choose_values (patch, can_hold, error);
  Patcher *self;

  if (patchers == NULL)
    return NULL;
  self = patchers->pdata[0];
  g_ptr_array_extend_and_steal (texts, g_steal_pointer (&self->texts));
  return g_steal_pointer (&self->values);
}

static gboolean
is_text (const MwReading *model)
{
  return model->sheet != NULL && (model->sheet->text != NULL || model->sheet->lists != NULL);
}

gboolean
mw_sheet_patch_grid (MwPatch *patch, GError **error)
{
  const MwReading *model = patch->model;
  gboolean is_writable = is_text (model);
  g_autoptr (GPtrArray) patchers = NULL;

  for (guint i = 0; i < model->overlays->len; i++)
    is_writable &= is_text (model->overlays->pdata[i]);
  if (!is_writable)
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("only a grid with a value for each cell can be written into, and this file has none"));
  if ((model->overlays->len > 0 || model->sheet->lists != NULL) && mw_plan_is_resized (patch->plan))
    return mw_plan_refuse_size (model->level, patch->level, error);
  patchers = choose_values (patch, fits_text, error);
  for (guint i = 0; patchers != NULL && i < patchers->len; i++)
    if (!write_tokens (patchers->pdata[i], error))
      return FALSE;
  return patchers != NULL;
}

gboolean
mw_sheet_patch (MwPatch *patch, GError **error)
{
  if (mw_room_patch_is_for (patch->model))
    return mw_room_patch (patch, error);
  mw_patch_begin_plan (patch, TRUE);
  return mw_sheet_patch_grid (patch, error) && mw_plan_check (patch->plan, error);
}

void
mw_sheet_study (const MwReading *model, MwArtUse *use)
{
  g_autofree MwTerrain *terrain = NULL;

  if (model->sheet == NULL)
    return;
  if (mw_room_patch_is_for (model)) {
    mw_room_patch_study (model, use);
    return;
  }
  terrain = mw_terrain_of (model->level, NULL, MW_CELL (0, 0));
  for (guint i = 0; i <= model->overlays->len; i++) {
    Patcher *self = patcher_new (model, i, terrain);

    mw_value_layer_study (self->layer, use);
    patcher_free (self);
  }
}
