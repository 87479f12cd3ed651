#include "formats/patch/room-patch.h"

#include <glib/gi18n.h>

#include "formats/patch/sheet-text.h"
#include "formats/rooms/rooms.h"

static gboolean
check_lattice (const MwPatch *patch, GError **error)
{
  for (MwCell cell = MW_NO_CELL; mw_grid_next (patch->changed, &cell);) {
    gboolean is_wall = mw_grid_get (patch->level->walls, cell);
    int n_odd = cell.row % 2 + cell.col % 2;

    if ((n_odd == 0 && !is_wall) || (n_odd == 2 && is_wall) ||
        (n_odd == 1 && mw_grid_get (patch->level->treats, cell)))
      return mw_fail (
          error, MW_ERROR_INVALID,
          _ ("the file has rooms between thin walls, and so cannot hold the change at %d,%d"),
          cell.row, cell.col);
  }
  return TRUE;
}

/* Bits of sides that did not change stay, even where two rooms disagree. */
static guint64
update_bits (const MwPatch *patch, MwCell room, guint64 value)
{
  const guint *bits = patch->model->settings.sides.bits;

  for (int side = 0; side <= MW_SIDES_TREAT; side++) {
    MwCell cell = side == MW_SIDES_TREAT ? mw_rooms_to_cell (room)
                                         : mw_cell_step (mw_rooms_to_cell (room), side);

    if (mw_grid_get (patch->changed, cell))
      value =
          mw_grid_get (side == MW_SIDES_TREAT ? patch->level->treats : patch->level->walls, cell)
              ? value | bits[side]
              : value & ~(guint64) bits[side];
  }
  return value;
}

gboolean
mw_room_patch_is_for (const MwReading *model)
{
  return model->sheet != NULL && model->sheet->text != NULL && !model->sheet->knows_walls &&
         mw_sides_are_set (&model->settings.sides);
}

gboolean
mw_room_patch (MwPatch *patch, GError **error)
{
  const MwReading *model = patch->model;
  const MwSheet *sheet = model->sheet;
  gboolean is_aligned = mw_sheet_text_is_aligned (model);
  MwCell last = MW_NO_CELL;

  if (model->level->rows != patch->level->rows || model->level->cols != patch->level->cols)
    return mw_plan_refuse_size (model->level, patch->level, error);
  for (int i = 0; i < (int) sheet->rows->len * sheet->cols; i++) {
    MwCell room = MW_CELL (i / sheet->cols, i % sheet->cols);
    const char *text = sheet->symbols[mw_sheet_get (sheet, room)].text;
    guint64 old = g_ascii_strtoull (text, NULL, strlen (text) == 1 ? 16 : 10);
    guint64 value = update_bits (patch, room, old);
    g_autofree char *number =
        value != old ? g_strdup_printf (sheet->width > 0 ? "%X" : "%u", (guint) value) : NULL;
    g_autofree char *token = value != old ? mw_sheet_text_make_token (model, number) : NULL;

    if (token != NULL)
      mw_sheet_text_set (patch, room, token, is_aligned, &last);
  }
  return check_lattice (patch, error);
}
