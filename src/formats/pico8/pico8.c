#include "formats/pico8/pico8.h"

#include <glib/gi18n.h>

#include "formats/tilemap/edit.h"

#define MAP_ROWS 32
#define MAP_COLS 128
#define SHEET_SIDE 128
#define SPRITE_SIDE 8
#define N_SPRITES 256
/* Flags mean what a game likes. Flag 0 is taken for walls if it has this share of the map's border.
 */
#define BORDER_PERCENT 60

static const guint32 palette[] = { 0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f,
                                   0xc2c3c7, 0xfff1e8, 0xff004d, 0xffa300, 0xffec27, 0x00e436,
                                   0x29adff, 0x83769c, 0xff77a8, 0xffccaa };

/* Of MwSpan: the lines that are not empty. PICO-8 leaves out those at the end that hold only zeros.
 */
static GArray *
list_lines (const MwReading *reading, const char *section)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  MwLines lines = mw_lines_of (reading->source.text);
  gboolean is_inside = FALSE;
  MwSpan line;

  while (mw_lines_next (&lines, &line)) {
    line = mw_span_trim (line);
    if (mw_span_has_prefix (line, "__") &&
        mw_span_has_prefix (mw_span_skip (line, line.length - 2), "__"))
      is_inside = line.length == (int) strlen (section) && mw_span_has_prefix (line, section);
    else if (is_inside && line.length > 0)
      g_array_append_val (found, line);
  }
  return found;
}

static int
get_digit (const GArray *lines, int row, int col)
{
  return row < (int) lines->len && col < mw_span_at (lines, row).length
             ? MAX (g_ascii_xdigit_value (mw_span_at (lines, row).text[col]), 0)
             : 0;
}

static int
get_byte (const GArray *lines, int row, int col)
{
  return get_digit (lines, row, 2 * col) << 4 | get_digit (lines, row, 2 * col + 1);
}

static gboolean
check_map (MwReading *reading, const GArray *lines, GError **error)
{
  for (guint i = 0; i < lines->len; i++) {
    MwSpan line = mw_span_at (lines, i);
    gboolean is_valid = i < MAP_ROWS && line.length == 2 * MAP_COLS;

    for (int col = 0; is_valid && col < line.length; col++)
      is_valid = g_ascii_isxdigit (line.text[col]);
    if (!is_valid)
      return mw_reading_fail (reading, line.line, error,
                              _ ("a cartridge’s map is at most %d lines of %d hex digits each"),
                              MAP_ROWS, 2 * MAP_COLS);
  }
  return TRUE;
}

static GdkPixbuf *
draw_sprites (const GArray *lines)
{
  GdkPixbuf *sheet = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, SHEET_SIDE, SHEET_SIDE);

  for (int row = 0; row < SHEET_SIDE; row++) {
    guint8 *pixel = gdk_pixbuf_get_pixels (sheet) + (gsize) row * gdk_pixbuf_get_rowstride (sheet);

    for (int col = 0; col < SHEET_SIDE; col++)
      for (int shift = 16; shift >= 0; shift -= 8)
        *pixel++ = palette[get_digit (lines, row, col)] >> shift;
  }
  return sheet;
}

static gboolean
has_flag (const GArray *flags, guint32 sprite)
{
  return sprite != 0 &&
         (get_byte (flags, (int) sprite / MAP_COLS, (int) sprite % MAP_COLS) & 1) != 0;
}

/* The first and last sprite of each row and column make the border, whatever its shape. */
static gboolean
is_walled_by_flag (const guint32 *sprites, const GArray *flags)
{
  int n_ends = 0;
  int n_flagged = 0;

  for (int line = 0; line < MAP_ROWS + MAP_COLS; line++) {
    guint32 ends[2] = { 0 };

    for (int i = 0; i < (line < MAP_ROWS ? MAP_COLS : MAP_ROWS); i++) {
      guint32 sprite =
          sprites[line < MAP_ROWS ? line * MAP_COLS + i : i * MAP_COLS + line - MAP_ROWS];

      ends[0] = ends[0] != 0 ? ends[0] : sprite;
      ends[1] = sprite != 0 ? sprite : ends[1];
    }
    n_ends += 2 * (ends[0] != 0);
    n_flagged += has_flag (flags, ends[0]) + has_flag (flags, ends[1]);
  }
  return n_flagged > 0 && n_flagged * 100 >= n_ends * BORDER_PERCENT;
}

static void
add_sprites (MwTileMap *map, const guint32 *sprites)
{
  MwReading *reading = map->reading;
  g_autoptr (GArray) pixels = list_lines (reading, "__gfx__");
  g_autoptr (GArray) flags = list_lines (reading, "__gff__");
  g_autoptr (GdkPixbuf) sheet = draw_sprites (pixels);
  gboolean has_walls = is_walled_by_flag (sprites, flags);
  gboolean reaches_bottom = FALSE;
  MwTileset *tileset = mw_tileset_new (1);

  for (int sprite = 1; sprite < N_SPRITES; sprite++) {
    MwTile *tile = mw_tileset_ensure_tile (tileset, sprite - 1);

    tile->has_shape = has_walls && has_flag (flags, sprite);
    tile->image = (MwTileImage){ NULL,
                                 g_object_ref (sheet),
                                 { sprite * SPRITE_SIDE / SHEET_SIDE * SPRITE_SIDE,
                                   sprite * SPRITE_SIDE % SHEET_SIDE, SPRITE_SIDE, SPRITE_SIDE } };
  }
  g_ptr_array_add (map->tilesets, tileset);
  if (has_walls && reading->settings.wall_values == NULL &&
      !mw_legend_has (reading->settings.legend, (MwMeaning){ MW_WALL }))
    mw_reading_note (reading, _ ("the sprites with flag 0 were taken for walls"));
  for (int col = 0; col < MAP_COLS; col++)
    reaches_bottom |= sprites[(MAP_ROWS - 1) * MAP_COLS + col] != 0;
  if (reaches_bottom && pixels->len > SHEET_SIDE / 2)
    mw_reading_note (reading, _ ("the map may go on below row 31, where it shares its memory with "
                                 "sprites; that part is not read"));
}

gboolean
mw_pico8_recognise (const MwReading *reading)
{
  return reading->source.text != NULL &&
         mw_span_has_prefix (mw_span_trim_lines (mw_span_of (reading->source.text)),
                             "pico-8 cartridge");
}

gboolean
mw_pico8_read (MwReading *reading, GError **error)
{
  g_autoptr (MwTileMap) map = mw_tile_map_new (reading);
  g_autoptr (GArray) lines = list_lines (reading, "__map__");
  gboolean is_empty = TRUE;
  MwChunk *chunk;

  if (!check_map (reading, lines, error))
    return FALSE;
  map->tile_width = map->tile_height = SPRITE_SIDE;
  map->is_infinite = map->has_mixed_layer = TRUE;
  /* It has no objects, and can be given none. */
  map->definitions = mw_map_object_array_new ();
  mw_tile_map_add_layer (map, "map", (MwMapLayer){ .has_tiles = TRUE });
  g_ptr_array_add (reading->layers, g_strdup ("map"));
  chunk = mw_tile_map_add_chunk (map, 0, 0, MAP_COLS, MAP_ROWS, NULL);
  for (int i = 0; i < MAP_ROWS * MAP_COLS; i++) {
    chunk->gids[i] = get_byte (lines, i / MAP_COLS, i % MAP_COLS);
    is_empty &= chunk->gids[i] == 0;
  }
  if (is_empty)
    return mw_reading_fail (reading, 0, error, _ ("the cartridge’s map is empty"));
  add_sprites (map, chunk->gids);
  return mw_tile_map_build_level (g_steal_pointer (&map), error);
}

/* The level lies within the lines that there are, since it is cut to the cells that are used. */
static gboolean
store (const MwMapEdit *edit, GError **error)
{
  g_autoptr (GArray) lines = list_lines (edit->patch->model, "__map__");
  MwRect bounds = edit->reading->survey.bounds;
  const guint32 *sprites = edit->tiles->pdata[0];

  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);
    char digits[3];

    if (sprites[i] >= N_SPRITES)
      return mw_fail (error, MW_ERROR_INVALID, _ ("a cartridge has no sprite %u"), sprites[i]);
    g_snprintf (digits, sizeof digits, "%02x", sprites[i]);
    if ((int) sprites[i] != get_byte (lines, cell.row, cell.col))
      mw_splices_add (mw_tree_edit_open (edit->patch->edit, NULL),
                      (MwSpan){ mw_span_at (lines, cell.row).text + (gsize) 2 * cell.col, 2, 0 },
                      digits);
  }
  return TRUE;
}

gboolean
mw_pico8_patch (MwPatch *patch, GError **error)
{
  return mw_map_patch (patch, store, error);
}
