#include "formats/picture/png-painting.h"

#include <glib/gi18n.h>
#include <png.h>

#include "core/error.h"

typedef struct {
  png_structp reader;
  png_structp writer;
  png_infop info;
  GBytes *input;
  gsize n_read;
  GByteArray *output;
  /* The pixels of the squares, in the bits of the file. */
  guint64 *pixels;
} Painter;

static void
fail_cb (png_structp png, const char *message)
{
  mw_fail (png_get_error_ptr (png), MW_ERROR_INVALID, "%s", message);
  png_longjmp (png, 1);
}

static void
ignore_cb (png_structp png, const char *message)
{
}

static void
read_cb (png_structp png, png_bytep bytes, size_t length)
{
  Painter *self = png_get_io_ptr (png);
  gconstpointer region = g_bytes_get_region (self->input, 1, self->n_read, length);

  if (region == NULL)
    png_error (png, _ ("the picture is cut short"));
  memcpy (bytes, region, length);
  self->n_read += length;
}

static void
write_cb (png_structp png, png_bytep bytes, size_t length)
{
  g_byte_array_append (((Painter *) png_get_io_ptr (png))->output, bytes, length);
}

static void
flush_cb (png_structp png)
{
}

static int
count_bits (const Painter *self)
{
  return png_get_bit_depth (self->reader, self->info) * png_get_channels (self->reader, self->info);
}

static guint64
get_pixel (const Painter *self, int y, int x)
{
  const guint8 *row = png_get_rows (self->reader, self->info)[y];
  guint64 pixel = 0;

  for (int bit = x * count_bits (self); bit < (x + 1) * count_bits (self); bit++)
    pixel = pixel << 1 | (row[bit / 8] >> (7 - bit % 8) & 1);
  return pixel;
}

static void
set_pixel (const Painter *self, int y, int x, guint64 pixel)
{
  guint8 *row = png_get_rows (self->reader, self->info)[y];

  for (int bit = (x + 1) * count_bits (self) - 1, first = x * count_bits (self); bit >= first;
       bit--, pixel >>= 1)
    row[bit / 8] = (row[bit / 8] & ~(0x80 >> bit % 8)) | (pixel & 1) << (7 - bit % 8);
}

static guint64
choose_pixel (const Painter *self, const MwPaintedSquare *square, int side)
{
  int type = png_get_color_type (self->reader, self->info);

  if (mw_cell_is_set (square->example))
    return get_pixel (self, square->example.row * side, square->example.col * side);
  if (png_get_bit_depth (self->reader, self->info) != 8 ||
      (type != PNG_COLOR_TYPE_RGB && type != PNG_COLOR_TYPE_RGBA))
    png_error (self->reader,
               _ ("a colour that the picture lacks can be added only if it has 8 bits for each of "
                  "red, green and blue"));
  return type == PNG_COLOR_TYPE_RGB ? square->colour >> 8 : square->colour;
}

/* All are chosen first, since an example may be painted over. */
static void
paint (Painter *self, MwRect grid, const GArray *squares)
{
  const MwPaintedSquare *list = (void *) squares->data;
  int side = (int) png_get_image_width (self->reader, self->info) / grid.cols;

  /* A viewer turns a picture as its tags say, and this does not. */
  if ((int) png_get_image_width (self->reader, self->info) != side * grid.cols ||
      (int) png_get_image_height (self->reader, self->info) != side * grid.rows)
    png_error (self->reader, _ ("the picture is stored turned on its side"));
  for (guint i = 0; i < squares->len; i++)
    self->pixels[i] = choose_pixel (self, &list[i], side);
  for (guint i = 0; i < squares->len; i++)
    for (int j = 0; j < side * side; j++)
      set_pixel (self, list[i].cell.row * side + j / side, list[i].cell.col * side + j % side,
                 self->pixels[i]);
}

static gboolean
read_and_paint (Painter *self, MwRect grid, const GArray *squares)
{
  if (setjmp (png_jmpbuf (self->reader)))
    return FALSE;
  png_set_read_fn (self->reader, self, read_cb);
  png_set_keep_unknown_chunks (self->reader, PNG_HANDLE_CHUNK_ALWAYS, NULL, -1);
  png_read_png (self->reader, self->info, PNG_TRANSFORM_IDENTITY, NULL);
  paint (self, grid, squares);
  return TRUE;
}

static gboolean
write_out (Painter *self)
{
  if (setjmp (png_jmpbuf (self->writer)))
    return FALSE;
  png_set_write_fn (self->writer, self, write_cb, flush_cb);
  png_set_keep_unknown_chunks (self->writer, PNG_HANDLE_CHUNK_ALWAYS, NULL, -1);
  png_write_png (self->writer, self->info, PNG_TRANSFORM_IDENTITY, NULL);
  return TRUE;
}

GBytes *
mw_png_paint (GBytes *data, MwRect grid, const GArray *squares, GError **error)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  g_autofree guint64 *pixels = g_new (guint64, squares->len);
  Painter self = { png_create_read_struct (PNG_LIBPNG_VER_STRING, error, fail_cb, ignore_cb),
                   png_create_write_struct (PNG_LIBPNG_VER_STRING, error, fail_cb, ignore_cb),
                   .input = data, .output = output, .pixels = pixels };
  gboolean is_painted;

  self.info = png_create_info_struct (self.reader);
  is_painted = read_and_paint (&self, grid, squares) && write_out (&self);
  png_destroy_write_struct (&self.writer, NULL);
  png_destroy_read_struct (&self.reader, &self.info, NULL);
  return is_painted ? g_byte_array_free_to_bytes (g_steal_pointer (&output)) : NULL;
}
