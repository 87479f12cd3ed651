#include "formats/patch/room-patch.h"

#include <glib/gi18n.h>

#include "formats/patch/sheet-text.h"
#include "formats/rooms/rooms.h"
#include "solve/search/reach.h"

/* Whether the game mostly leaves out the walls between sealed rooms, and so draws a block by its
 * outline.
 */
static gboolean
has_hollow_blocks (const MwLevel *level)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);
  g_autoptr (MwGrid) sealed = mw_reach_list_sealed (level, reach);
  int balance = 0;

  for (MwCell room = MW_NO_CELL; mw_grid_next (sealed, &room);) {
    for (MwDirection side = 0; side < MW_N_DIRECTIONS && room.row % 2 + room.col % 2 == 2; side++) {
      MwCell between = mw_cell_step (room, side);

      if (mw_grid_get (sealed, mw_cell_step (between, side)))
        balance += mw_grid_get (level->walls, between) ? -1 : 1;
    }
  }
  return balance > 0;
}

static guint64
get_value (const MwSheet *sheet, MwCell room)
{
  guint64 value = 0;

  mw_rooms_parse_value (sheet->symbols[mw_sheet_get (sheet, room)].text, &value);
  return value;
}

/* A room that is all wall is written as one that is sealed. */
static gboolean
check_lattice (const MwPatch *patch, GError **error)
{
  for (MwCell cell = MW_NO_CELL; mw_grid_next (patch->changed, &cell);) {
    gboolean is_wall = mw_grid_get (patch->level->walls, cell);
    int n_odd = cell.row % 2 + cell.col % 2;

    if ((n_odd == 0 && !is_wall) ||
        (n_odd == 2 && is_wall && !mw_level_is_buried (patch->level, cell)) ||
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
update_bits (const MwPatch *patch, MwCell room, guint64 value, gboolean is_hollow)
{
  const guint *bits = patch->model->settings.sides.bits;
  guint inverted = mw_sides_get_inverted (&patch->model->settings.sides);

  value ^= inverted;
  for (int side = 0; side <= MW_SIDES_TREAT; side++) {
    MwCell cell = side == MW_SIDES_TREAT ? mw_rooms_to_cell (room)
                                         : mw_cell_step (mw_rooms_to_cell (room), side);
    gboolean is_set = side == MW_SIDES_TREAT
                          ? mw_grid_get (patch->level->treats, cell)
                          : mw_grid_get (patch->level->walls, cell) &&
                                !(is_hollow && mw_level_is_buried (patch->level, cell));

    if (mw_grid_get (patch->changed, cell) ||
        (side != MW_SIDES_TREAT && mw_level_is_buried (patch->level, cell)))
      value = is_set ? value | bits[side] : value & ~(guint64) bits[side];
  }
  return value ^ inverted;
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
  gboolean is_hollow = has_hollow_blocks (model->level);
  MwCell last = MW_NO_CELL;

  if (model->level->rows != patch->level->rows || model->level->cols != patch->level->cols)
    return mw_plan_refuse_size (model->level, patch->level, error);
  for (int i = 0; i < (int) sheet->rows->len * sheet->cols; i++) {
    MwCell room = MW_CELL (i / sheet->cols, i % sheet->cols);
    guint64 old = get_value (sheet, room);
    guint64 value = update_bits (patch, room, old, is_hollow);
    g_autofree char *number =
        value != old ? g_strdup_printf (sheet->width > 0 ? "%X" : "%u", (guint) value) : NULL;
    g_autofree char *token = value != old ? mw_sheet_text_make_token (model, number) : NULL;

    if (token != NULL)
      mw_sheet_text_set (patch, model, room, token, is_aligned, &last);
  }
  return check_lattice (patch, error);
}

void
mw_room_patch_study (const MwReading *model, MwArtUse *use)
{
  const MwSheet *sheet = model->sheet;
  guint64 known = 0;

  use->has_rooms = TRUE;
  for (int side = 0; side <= MW_SIDES_TREAT; side++)
    known |= model->settings.sides.bits[side];
  for (int i = 0; i < (int) sheet->rows->len * sheet->cols; i++) {
    MwCell room = MW_CELL (i / sheet->cols, i % sheet->cols);

    mw_grid_set (use->meaningful, mw_rooms_to_cell (room), (get_value (sheet, room) & ~known) != 0);
  }
}
