#include "formats/picture/patch.h"

#include <glib/gi18n.h>

#include "formats/patch/sheet-patch.h"
#include "formats/picture/colours.h"
#include "formats/picture/decoding.h"
#include "formats/text/value.h"

/* Where a header tells how pixels are stored: PNG's depth and colour type, and BMP's bit count. */
#define PNG_LAYOUT 24
#define BMP_LAYOUT 28
#define LAYOUT_LENGTH 2

static gboolean
is_colour (const MwSheet *sheet, const char *value)
{
  return mw_value_is_colour (value);
}

static void
paint (GdkPixbuf *pixbuf, const MwSheet *sheet, const guint32 *values, const GPtrArray *colours)
{
  MwRect bounds = mw_sheet_bounds (sheet);
  int side = gdk_pixbuf_get_width (pixbuf) / bounds.cols;

  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);
    g_autoptr (GdkPixbuf) square =
        values[i] != mw_sheet_get (sheet, cell)
            ? gdk_pixbuf_new_subpixbuf (pixbuf, cell.col * side, cell.row * side, side, side)
            : NULL;

    if (square != NULL)
      gdk_pixbuf_fill (square, mw_colour_parse (colours->pdata[values[i]]));
  }
}

/* With the texts, colour profile and resolution that it was loaded with. */
static GBytes *
encode (GdkPixbuf *pixbuf, const char *type, GError **error)
{
  g_autoptr (GHashTable) options = gdk_pixbuf_get_options (pixbuf);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (options), (GCompareFunc) strcmp);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  char *data;
  gsize size;

  for (GList *name = names; name != NULL; name = name->next) {
    if (!g_str_equal (type, "png") ||
        !g_regex_match_simple ("^(tEXt::.+|icc-profile|[xy]-dpi)$", name->data, 0, 0))
      continue;
    g_ptr_array_add (keys, name->data);
    g_ptr_array_add (values, g_hash_table_lookup (options, name->data));
  }
  return gdk_pixbuf_save_to_bufferv (pixbuf, &data, &size, type, (char **) keys->pdata,
                                     (char **) values->pdata, error)
             ? g_bytes_new_take (data, size)
             : NULL;
}

static gboolean
are_stored_alike (GBytes *old, GBytes *new, const char *type)
{
  gsize offset = g_str_equal (type, "png") ? PNG_LAYOUT : BMP_LAYOUT;
  gconstpointer layout = g_bytes_get_region (old, 1, offset, LAYOUT_LENGTH);

  return layout != NULL &&
         memcmp (layout, g_bytes_get_region (new, 1, offset, LAYOUT_LENGTH), LAYOUT_LENGTH) == 0;
}

gboolean
mw_picture_patch (MwPatch *patch, GError **error)
{
  const MwReading *model = patch->model;
  const char *type = mw_picture_get_type (model->source.data);
  g_autoptr (MwReading) again = mw_reading_new_like (model);
  g_autoptr (GPtrArray) colours = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autofree guint32 *values = NULL;
  GBytes *data;

  if (model->sheet == NULL || !(g_str_equal (type, "png") || g_str_equal (type, "bmp")))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("only a PNG or BMP with one colour for each cell can be written into"));
  if (mw_plan_is_resized (mw_patch_begin_plan (patch, TRUE)))
    return mw_plan_refuse_size (model->level, patch->level, error);
  values = mw_sheet_patch_choose (patch, is_colour, colours, error);
  if (values == NULL || !mw_plan_check (patch->plan, error) ||
      (pixbuf = mw_picture_decode (again, error)) == NULL)
    return FALSE;
  paint (pixbuf, model->sheet, values, colours);
  data = encode (pixbuf, type, error);
  if (data == NULL)
    return FALSE;
  /* A game may go by a pixel's place in the palette. */
  if (!are_stored_alike (model->source.data, data, type))
    g_ptr_array_add (patch->losses,
                     g_strdup (_ ("the picture’s palette or depth of colour, in favour of 8 bits "
                                  "for each of red, green and blue")));
  mw_patch_set_data (patch, data);
  return TRUE;
}
