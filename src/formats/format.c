#include "formats/format.h"

#include <glib/gi18n.h>

#include "formats/code/header.h"
#include "formats/code/literal.h"
#include "formats/code/matrix.h"
#include "formats/code/patch.h"
#include "formats/code/xml.h"
#include "formats/godot/godot.h"
#include "formats/grid/bytes.h"
#include "formats/grid/movingai.h"
#include "formats/grid/plain.h"
#include "formats/grid/puzzlescript.h"
#include "formats/grid/rows.h"
#include "formats/joining/joiner.h"
#include "formats/json/json.h"
#include "formats/json/patch.h"
#include "formats/json/write.h"
#include "formats/ldtk/ldtk.h"
#include "formats/lists/lists.h"
#include "formats/maze.h"
#include "formats/patch/sheet-patch.h"
#include "formats/pico8/pico8.h"
#include "formats/picture/patch.h"
#include "formats/picture/read.h"
#include "formats/picture/signature.h"
#include "formats/picture/write.h"
#include "formats/refusals.h"
#include "formats/rooms/tools.h"
#include "formats/tiled/extras.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/tiled.h"
#include "formats/unity/unity.h"

#define HOLDS_CELLS (MW_HOLDS_MARKERS | MW_HOLDS_TREATS)

#define HOLDS_MOST (MW_HOLDS_ALL & ~MW_HOLDS_OTHER_KEYS)
#define SHOWS_CELLS (HOLDS_CELLS | MW_HOLDS_PINS)

const MwFormat mw_formats[] = {
  { "maze", N_ ("Mazewright level"), "maze", MW_HOLDS_ALL, mw_maze_write, .suffixes = "maze",
    .recognise = mw_maze_recognise, .read = mw_maze_read },
  { "refused", .recognise = mw_refusal_recognise, .read = mw_refusal_read },
  { "lists", N_ ("Lists of cells"), .recognise = mw_lists_recognise, .read = mw_lists_read,
    .patch = mw_sheet_patch },
  { "rooms", N_ ("Maze of rooms"), .suffixes = "num maz", .recognise = mw_room_tools_recognise,
    .read = mw_room_tools_read },
  { "pixels", N_ ("Picture"), .is_picture = TRUE, .recognise = mw_picture_recognise_by_legend,
    .read = mw_picture_read, .patch = mw_picture_patch },
  { "image", N_ ("Picture"), .suffixes = "png jpg jpeg gif bmp svg", .is_picture = TRUE,
    .recognise = mw_picture_recognise, .read = mw_picture_read },
  { "bytes", N_ ("A byte for each cell"), .recognise = mw_bytes_recognise, .read = mw_bytes_read,
    .patch = mw_bytes_patch },
  { "godot", N_ ("Godot scene"), .suffixes = "tscn", .recognise = mw_godot_recognise,
    .read = mw_godot_read, .has_tiles = TRUE, .patch = mw_godot_patch,
    .adapt_copy = mw_godot_adapt_copy },
  { "unity", N_ ("Unity scene"), .suffixes = "unity prefab", .recognise = mw_unity_recognise,
    .read = mw_unity_read, .has_tiles = TRUE, .patch = mw_unity_patch,
    .patches_only_copies = TRUE },
  { "pico8", N_ ("PICO-8 cartridge"), .suffixes = "p8", .recognise = mw_pico8_recognise,
    .read = mw_pico8_read, .has_tiles = TRUE, .patch = mw_pico8_patch },
  { "xml", N_ ("Rows in XML"), .suffixes = "xml", .recognise = mw_xml_grid_recognise,
    .read = mw_xml_grid_read, .patch = mw_sheet_patch },
  { "tmx", N_ ("Tiled map, XML"), "tmx", HOLDS_MOST, mw_tmx_write, MW_TAKES_CELL_SIZE,
    .write_companion = mw_tiled_draw_tileset, .suffixes = "tmx", .recognise = mw_tmx_recognise,
    .read = mw_tiled_read, .has_tiles = TRUE, .patch = mw_tiled_patch,
    .prepare_copy = mw_tiled_prepare_copy, .state_game = mw_tiled_state_game,
    .list_extras = mw_tiled_list_extras },
  { "ldtk", N_ ("LDtk project"), .suffixes = "ldtk ldtkl", .recognise = mw_ldtk_recognise,
    .read = mw_ldtk_read, .patch = mw_ldtk_patch, .joiner = &mw_ldtk_joiner,
    .prepare_copy = mw_ldtk_prepare_copy },
  { "tmj", N_ ("Tiled map, JSON"), "tmj", HOLDS_MOST, mw_tmj_write, MW_TAKES_CELL_SIZE,
    .write_companion = mw_tiled_draw_tileset, .suffixes = "tmj", .recognise = mw_tmj_recognise,
    .read = mw_tiled_read, .has_tiles = TRUE, .patch = mw_tiled_patch,
    .prepare_copy = mw_tiled_prepare_copy, .state_game = mw_tiled_state_game,
    .list_extras = mw_tiled_list_extras },
  { "json", N_ ("JSON with named keys"), "json", HOLDS_MOST, mw_json_write, .suffixes = "json",
    .recognise = mw_json_recognise, .read = mw_json_read, .patch = mw_json_patch,
    .joiner = &mw_code_joiner, .list_extras = mw_json_list_extras },

  { "puzzlescript", N_ ("PuzzleScript game"), .recognise = mw_puzzlescript_recognise,
    .read = mw_puzzlescript_read, .patch = mw_sheet_patch, .joiner = &mw_plain_joiner },
  { "movingai", N_ ("Moving AI map"), .suffixes = "map", .recognise = mw_movingai_recognise,
    .read = mw_movingai_read, .patch = mw_sheet_patch },
  { "matrix", N_ ("Bare JSON matrix"), "json", 0, mw_matrix_write, MW_TAKES_WALL_AS,
    mw_matrix_is_as_written, .recognise = mw_literal_recognise, .read = mw_literal_read,
    .joiner = &mw_code_joiner, .patch = mw_literal_patch },
  { "h", N_ ("C header"), "h", HOLDS_MOST & ~MW_HOLDS_EXCHANGED_KEYS, mw_header_write,
    MW_TAKES_WALL_AS, mw_header_is_as_written },
  { "txt", N_ ("Plain text"), "txt", HOLDS_CELLS, mw_plain_write, 0, mw_plain_is_as_written,
    .suffixes = "txt lay ber", .recognise = mw_plain_recognise, .read = mw_plain_read,
    .joiner = &mw_plain_joiner, .patch = mw_sheet_patch },
  { "csv", N_ ("CSV spreadsheet"), "csv", HOLDS_CELLS, mw_csv_write, 0, mw_csv_is_as_written,
    .suffixes = "csv tsv", .read = mw_plain_read },
  { "png", N_ ("PNG picture"), "png", SHOWS_CELLS, mw_png_write,
    MW_TAKES_CELL_SIZE | MW_TAKES_ROUTE, mw_png_is_as_written },
  { "svg", N_ ("SVG drawing"), "svg", SHOWS_CELLS | MW_HOLDS_NAME, mw_svg_write,
    MW_TAKES_CELL_SIZE | MW_TAKES_ROUTE, mw_svg_is_as_written },
  { "pdf", N_ ("PDF for printing"), "pdf", SHOWS_CELLS | MW_HOLDS_NAME, mw_pdf_write,
    MW_TAKES_ROUTE, mw_pdf_is_as_written },
  { 0 },
};

static MwHolds
needed_for (const char *key)
{
  if (g_str_equal (key, "name"))
    return MW_HOLDS_NAME;
  if (g_str_equal (key, MW_GAME_OPTIONS_KEY))
    return MW_HOLDS_GAME_OPTIONS;
  return g_strv_contains (mw_exchanged_properties, key) ? MW_HOLDS_EXCHANGED_KEYS
                                                        : MW_HOLDS_OTHER_KEYS;
}

static void
list_fixtures (const MwDetails *details, GPtrArray *list)
{
  if (details->wrap != MW_WRAP_NONE)
    g_ptr_array_add (list, g_strdup (_ ("wrapping")));
  for (MwFixtureKind kind = 0; kind < MW_N_FIXTURE_KINDS; kind++)
    if (mw_fixtures_have (details->fixtures, kind))
      g_ptr_array_add (list, g_strdup (_ (mw_fixture_kind_get_info (kind).plural)));
}

const MwFormat *
mw_format_native (void)
{
  return &mw_formats[0];
}

const MwFormat *
mw_format_recognise (const MwReading *reading)
{
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->recognise != NULL && format->recognise (reading))
      return format;
  return NULL;
}

const MwFormat *
mw_format_named (const char *name)
{
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->write != NULL && g_ascii_strcasecmp (format->name, name) == 0)
      return format;
  return NULL;
}

const MwFormat *
mw_format_for_path (const char *path)
{
  const char *dot = strrchr (path, '.');

  for (const MwFormat *format = mw_formats; dot != NULL && format->name != NULL; format++)
    if (format->write != NULL && g_ascii_strcasecmp (format->extension, dot + 1) == 0)
      return format;
  return NULL;
}

void
mw_format_list_loss (const MwFormat *self, const MwLevel *level, GPtrArray *list)
{
  const MwDetails *details = &level->details;
  g_autoptr (GPtrArray) lost = g_ptr_array_new_with_free_func (g_free);
  MwCell treat = MW_NO_CELL;

  if (!(self->holds & MW_HOLDS_MARKERS) && mw_cell_is_set (details->start))
    g_ptr_array_add (lost, g_strdup (_ ("start")));
  if (!(self->holds & MW_HOLDS_MARKERS) && mw_cell_is_set (details->end))
    g_ptr_array_add (lost, g_strdup (_ ("end")));
  if (!(self->holds & MW_HOLDS_TREATS) && mw_grid_next (level->treats, &treat))
    g_ptr_array_add (lost, g_strdup (_ ("treats")));
  if (!(self->holds & MW_HOLDS_PINS) && details->pins->len > 0)
    g_ptr_array_add (lost, g_strdup (_ ("pins")));
  if (!(self->holds & MW_HOLDS_FIXTURES))
    list_fixtures (details, lost);
  for (guint i = 0; i < details->properties->len; i += 2)
    if (!(self->holds & needed_for (details->properties->pdata[i])))
      g_ptr_array_add (lost, mw_property_describe (details->properties->pdata[i]));
  if (!(self->holds & MW_HOLDS_OTHER_KEYS) && mw_grid_next (level->locks, &MW_NO_CELL))
    g_ptr_array_add (lost, g_strdup (_ ("locks")));
  if (!(self->holds & MW_HOLDS_OTHER_KEYS) && details->sections != NULL)
    g_ptr_array_add (lost, g_strdup (_ ("the sections after the rows")));
  for (guint i = 0; i < lost->len; i++)
    if (!g_ptr_array_find_with_equal_func (list, lost->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (list, g_strdup (lost->pdata[i]));
}

char *
mw_format_describe_loss (const MwFormat *self, const MwLevel *level)
{
  g_autoptr (GPtrArray) lost = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  mw_format_list_loss (self, level, lost);
  return lost->len > 0 ? g_strjoinv (", ", (char **) lost->pdata) : NULL;
}
