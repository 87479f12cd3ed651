#include "formats/picture/patch.h"

#include <glib/gi18n.h>

#include "formats/patch/sheet-patch.h"
#include "formats/picture/colours.h"
#include "formats/picture/decoding.h"
#include "formats/picture/png-painting.h"
#include "formats/text/value.h"

#define BMP_BIT_COUNT 28

static gboolean
is_colour (const MwSheet *sheet, const char *value)
{
  return mw_value_is_colour (value);
}

static MwRect
get_canvas (const MwReading *model)
{
  return mw_rect_is_empty (model->canvas) ? mw_sheet_bounds (model->sheet) : model->canvas;
}

static GArray *
list_squares (const MwReading *model, const guint32 *values, const GPtrArray *colours)
{
  const MwSheet *sheet = model->sheet;
  MwCell corner = MW_CELL (model->canvas.row, model->canvas.col);
  MwRect bounds = mw_sheet_bounds (sheet);
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (MwPaintedSquare));

  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);
    gboolean is_known = values[i] < (guint) sheet->n_symbols && sheet->symbols[values[i]].count > 0;
    MwPaintedSquare square = { mw_cell_subtract (cell, corner),
                               mw_colour_parse (colours->pdata[values[i]]),
                               is_known ? mw_cell_subtract (sheet->symbols[values[i]].first, corner)
                                        : MW_NO_CELL };

    g_array_append_vals (squares, &square, values[i] != mw_sheet_get (sheet, cell));
  }
  return squares;
}

static GBytes *
paint_bmp (const MwReading *model, const GArray *squares, GError **error)
{
  g_autoptr (MwReading) again = mw_reading_new_like (model);
  g_autoptr (GdkPixbuf) pixbuf = mw_picture_decode (again, error);
  char *data;
  gsize size;

  for (guint i = 0; pixbuf != NULL && i < squares->len; i++) {
    const MwPaintedSquare *square = &g_array_index (squares, MwPaintedSquare, i);
    int side = gdk_pixbuf_get_width (pixbuf) / get_canvas (model).cols;
    g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (pixbuf, square->cell.col * side,
                                                           square->cell.row * side, side, side);

    gdk_pixbuf_fill (part, square->colour);
  }
  return pixbuf != NULL && gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "bmp", error, NULL)
             ? g_bytes_new_take (data, size)
             : NULL;
}

gboolean
mw_picture_patch (MwPatch *patch, GError **error)
{
  const MwReading *model = patch->model;
  const char *type = mw_picture_get_type (model->source.data);
  const guint8 *bit_count = g_bytes_get_region (model->source.data, 1, BMP_BIT_COUNT, 1);
  gboolean is_png = g_str_equal (type, "png");
  g_autoptr (GPtrArray) colours = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) squares = NULL;
  g_autofree guint32 *values = NULL;
  GBytes *data;

  /* Any other BMP would come out with 24 bits, and a game may go by its palette. */
  if (model->sheet == NULL ||
      !(is_png || (g_str_equal (type, "bmp") && bit_count != NULL && *bit_count == 24)))
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("only a PNG or a BMP of 24 bits, with one colour for each cell, can be written into"));
  if (mw_plan_is_resized (mw_patch_begin_plan (patch, TRUE)))
    return mw_plan_refuse_size (model->level, patch->level, error);
  values = mw_sheet_patch_choose (patch, is_colour, colours, error);
  if (values == NULL || !mw_plan_check (patch->plan, error))
    return FALSE;
  squares = list_squares (model, values, colours);
  data = is_png ? mw_png_paint (model->source.data, get_canvas (model), squares, error)
                : paint_bmp (model, squares, error);
  mw_patch_set_data (patch, data);
  return data != NULL;
}
