#include <glib/gi18n.h>

#include "formats/checksum.h"
#include "formats/picture/write.h"
#include "formats/stated-fixtures.h"
#include "formats/stated-game.h"
#include "formats/syntax/json-writing.h"
#include "formats/text/quoting.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/tiled.h"
#include "formats/tilemap/map.h"

#define USUAL_TILE 16
/* The Tiled whose fields these are. */
#define TILED_VERSION "1.8.2"
#define MAX_OBJECTS 200000

/* Game engines prefer a plain array, which json-glib cannot hold beyond about this size. */
#define MAX_PLAIN_TILES 1100000

/* The tiles of the image, by GID. */
typedef enum {
  NO_TILE,
  WALL,
  START,
  END,
  TREAT,
  PIN,
  N_TILES = PIN
} Gid;

static const char *const classes[] = { NULL, "wall", "start", "end", "treat", "pin" };

/* A fixture is a rectangle, since a tileset image that is beside the map already has no tile for
 * it. */
typedef struct {
  Gid gid;
  MwCell cell;
  const char *name;
  const char *class_name;
} Object;

static int
get_tile (const MwWriting *writing)
{
  return writing->cell_size > 0 ? writing->cell_size : USUAL_TILE;
}

static char *
name_image (const MwWriting *writing)
{
  return get_tile (writing) == USUAL_TILE
             ? g_strdup ("mazewright-tiles.png")
             : g_strdup_printf ("mazewright-tiles-%d.png", get_tile (writing));
}

static void
add_object (GArray *objects, Gid gid, MwCell cell, const char *name)
{
  Object object = { gid, cell, name, classes[gid] };

  if (mw_cell_is_set (cell))
    g_array_append_val (objects, object);
}

static void
add_fixture (GArray *objects, const MwFixture *fixture)
{
  g_autofree char *pair =
      mw_fixture_takes (fixture, MW_TAKES_PARTNER) ? g_strdup_printf ("%d", fixture->pair) : NULL;
  const char *name = pair != NULL ? g_intern_string (pair) : mw_fixture_get_word (fixture);
  Object object = { NO_TILE, fixture->cell, name != NULL ? name : "",
                    mw_fixture_get_kind_name (fixture) };

  g_array_append_val (objects, object);
}

/* A tile hangs from its bottom edge, and a rectangle from its top. */
static int
get_y (const Object *object, const MwWriting *writing)
{
  return (object->cell.row + (object->gid != NO_TILE)) * get_tile (writing);
}

static void
add_property (GPtrArray *properties, const char *name, const char *value)
{
  g_ptr_array_add (properties, g_strdup (name));
  g_ptr_array_add (properties, g_strdup (value));
}

/* Name, value, name, value… */
static GPtrArray *
list_properties (const MwLevel *level, const MwWriting *writing)
{
  GPtrArray *properties = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MwRecord) owned = NULL;
  const MwRecord *record = mw_writing_get_record (writing, level, &owned);
  MwGameOptions game;
  guint stated = mw_stated_game_list (level, writing->project, &game);

  for (const char *const *key = mw_exchanged_properties; *key != NULL; key++)
    if (mw_level_get_property (level, *key) != NULL)
      add_property (properties, *key, mw_level_get_property (level, *key));
  if (mw_level_has_fixtures_or_wraps (level)) {
    add_property (properties, "mazewright", G_STRINGIFY (MW_FIXTURES_VERSION));
    add_property (properties, "wrap", mw_wrap_names[level->details.wrap]);
  }
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    g_autofree char *value = mw_game_options_dup_value (&game, option);

    if (stated & 1U << option)
      add_property (properties, mw_game_option_names[option], value);
  }
  for (int i = 0; mw_record_is_found (record) && i < MW_N_STATED_TIMES; i++) {
    g_autofree char *seconds = mw_stated_time_dup (record, i);

    add_property (properties, mw_stated_time_names[i], seconds);
  }
  add_property (properties, MW_CHECKSUM_NAME, MW_CHECKSUM_BLANK);
  return properties;
}

static GArray *
list_objects (const MwLevel *level, GError **error)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (Object));

  if (mw_grid_count (level->treats) + level->details.pins->len + level->details.fixtures->count >
          MAX_OBJECTS ||
      level->rows * level->cols > MW_MAP_MAX_TILES) {
    g_set_error (error, MW_ERROR, MW_ERROR_TOO_LARGE,
                 _ ("a Tiled map is limited to %d cells, and %d treats and pins"), MW_MAP_MAX_TILES,
                 MAX_OBJECTS);
    return NULL;
  }
  add_object (objects, START, level->details.start, "start");
  add_object (objects, END, level->details.end, "end");
  for (guint i = 0; i < level->details.pins->len; i++)
    add_object (objects, PIN, g_array_index (level->details.pins, MwPin, i).cell,
                g_array_index (level->details.pins, MwPin, i).name);
  for (int i = 0; i < level->details.fixtures->count; i++)
    add_fixture (objects, &level->details.fixtures->items[i]);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->treats, &cell);)
    add_object (objects, TREAT, cell, "");
  return g_steal_pointer (&objects);
}

static char *
compress_walls (const MwLevel *level)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (zlib));
  g_autofree guint32 *gids = g_new (guint32, level->cols);

  for (int row = 0; row < level->rows; row++) {
    for (int col = 0; col < level->cols; col++)
      gids[col] = GUINT32_TO_LE (mw_grid_get (level->walls, MW_CELL (row, col)) * WALL);
    g_output_stream_write_all (stream, gids, sizeof *gids * level->cols, NULL, NULL, NULL);
  }
  g_output_stream_close (stream, NULL, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

static void
append_xml_head (GString *out, const MwLevel *level, const MwWriting *writing, guint n_objects)
{
  g_autofree char *image = name_image (writing);

  g_autoptr (GPtrArray) properties = list_properties (level, writing);

  g_string_append_printf (
      out,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<map version=\"1.8\" tiledversion=\"" TILED_VERSION
      "\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
      "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" backgroundcolor=\"#ffffff\" "
      "nextlayerid=\"3\" nextobjectid=\"%u\">\n <properties>\n",
      level->cols, level->rows, get_tile (writing), get_tile (writing), n_objects + 1);
  for (guint i = 0; i < properties->len; i += 2) {
    g_autofree char *property =
        mw_tiled_write_property (properties->pdata[i], properties->pdata[i + 1], TRUE);

    g_string_append_printf (out, "  %s\n", property);
  }
  g_string_append_printf (
      out,
      " </properties>\n"
      " <tileset firstgid=\"1\" name=\"mazewright\" tilewidth=\"%d\" tileheight=\"%d\" "
      "tilecount=\"%d\" columns=\"%d\">\n"
      "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n"
      "  <tile id=\"0\" type=\"wall\">\n"
      "   <properties><property name=\"collides\" type=\"bool\" value=\"true\"/></properties>\n"
      "  </tile>\n",
      get_tile (writing), get_tile (writing), N_TILES, N_TILES, image, N_TILES * get_tile (writing),
      get_tile (writing));
  for (Gid gid = START; gid <= N_TILES; gid++)
    g_string_append_printf (out, "  <tile id=\"%d\" type=\"%s\"/>\n", gid - 1, classes[gid]);
  g_string_append (out, " </tileset>\n");
}

static void
add_number (JsonBuilder *json, double number)
{
  if (number == (int) number)
    json_builder_add_int_value (json, (int) number);
  else
    json_builder_add_double_value (json, number);
}

static void
build_property (JsonBuilder *json, const char *name, const char *text)
{
  json_builder_begin_object (json);
  mw_json_add_text (json, "name", name);
  mw_json_add_text (json, "type", text != NULL ? mw_tiled_get_property_type (name) : "bool");
  if (text != NULL && !g_str_equal (mw_tiled_get_property_type (name), "string"))
    add_number (json_builder_set_member_name (json, "value"), g_ascii_strtod (text, NULL));
  else if (text != NULL)
    mw_json_add_text (json, "value", text);
  else
    mw_json_add_boolean (json, "value", TRUE);
  json_builder_end_object (json);
}

static void
build_tileset (JsonBuilder *json, const MwWriting *writing)
{
  g_autofree char *image = name_image (writing);

  json_builder_begin_object (json);
  mw_json_add_text (json, "name", "mazewright");
  mw_json_add_text (json, "image", image);
  mw_json_add_numbers (json, "firstgid", 1, "tilewidth", get_tile (writing), "tileheight",
                       get_tile (writing), "tilecount", N_TILES, "columns", N_TILES, "imagewidth",
                       N_TILES * get_tile (writing), "imageheight", get_tile (writing), "margin", 0,
                       "spacing", 0, NULL);
  mw_json_begin_array (json, "tiles");
  for (Gid gid = WALL; gid <= N_TILES; gid++) {
    mw_json_add_numbers (json_builder_begin_object (json), "id", gid - 1, NULL);
    mw_json_add_text (json, "type", classes[gid]);
    if (gid == WALL) {
      build_property (mw_json_begin_array (json, "properties"), "collides", NULL);
      json_builder_end_array (json);
    }
    json_builder_end_object (json);
  }
  json_builder_end_object (json_builder_end_array (json));
}

static void
begin_layer (JsonBuilder *json, int id, const char *name, const char *type)
{
  mw_json_add_numbers (json_builder_begin_object (json), "id", id, "x", 0, "y", 0, "opacity", 1,
                       NULL);
  mw_json_add_text (json, "name", name);
  mw_json_add_text (json, "type", type);
  mw_json_add_boolean (json, "visible", TRUE);
}

static void
build_walls (JsonBuilder *json, const MwLevel *level)
{
  begin_layer (json, 1, "Walls", "tilelayer");
  mw_json_add_numbers (json, "width", level->cols, "height", level->rows, NULL);
  if (level->rows * level->cols > MAX_PLAIN_TILES) {
    g_autofree char *data = compress_walls (level);

    mw_json_add_text (json, "encoding", "base64");
    mw_json_add_text (json, "compression", "zlib");
    mw_json_add_text (json, "data", data);
  } else {
    mw_json_begin_array (json, "data");
    for (int i = 0; i < level->rows * level->cols; i++)
      json_builder_add_int_value (
          json, mw_grid_get (level->walls, MW_CELL (i / level->cols, i % level->cols)) * WALL);
    json_builder_end_array (json);
  }
  json_builder_end_object (json);
}

static void
build_objects (JsonBuilder *json, const GArray *objects, const MwWriting *writing)
{
  begin_layer (json, 2, "Markers", "objectgroup");
  mw_json_add_text (json, "draworder", "topdown");
  mw_json_begin_array (json, "objects");
  for (guint i = 0; i < objects->len; i++) {
    const Object *object = &g_array_index (objects, Object, i);

    mw_json_add_numbers (json_builder_begin_object (json), "id", i + 1, NULL);
    if (object->gid != NO_TILE)
      mw_json_add_numbers (json, "gid", object->gid, NULL);
    mw_json_add_numbers (json, "x", object->cell.col * get_tile (writing), "y",
                         get_y (object, writing), "width", get_tile (writing), "height",
                         get_tile (writing), "rotation", 0, NULL);
    mw_json_add_text (json, "name", object->name);
    mw_json_add_text (json, "type", object->class_name);
    mw_json_add_boolean (json, "visible", TRUE);
    json_builder_end_object (json);
  }
  json_builder_end_object (json_builder_end_array (json));
}

GBytes *
mw_tmx_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  g_autoptr (GArray) objects = list_objects (level, error);
  GString *out;

  if (objects == NULL)
    return NULL;
  out = g_string_new (NULL);
  append_xml_head (out, level, writing, objects->len);
  g_string_append_printf (
      out, " <layer id=\"1\" name=\"Walls\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">",
      level->cols, level->rows);
  for (int row = 0; row < level->rows; row++) {
    g_string_append_c (out, '\n');
    for (int col = 0; col < level->cols; col++)
      g_string_append_len (out, mw_grid_get (level->walls, MW_CELL (row, col)) ? "1," : "0,", 2);
  }
  g_string_append (g_string_truncate (out, out->len - 1),
                   "\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"Markers\">\n");
  for (guint i = 0; i < objects->len; i++) {
    const Object *object = &g_array_index (objects, Object, i);
    g_autofree char *name = mw_text_escape_xml (object->name);

    g_string_append_printf (out, "  <object id=\"%u\" name=\"%s\" type=\"%s\"", i + 1, name,
                            object->class_name);
    if (object->gid != NO_TILE)
      g_string_append_printf (out, " gid=\"%d\"", object->gid);
    g_string_append_printf (out, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
                            object->cell.col * get_tile (writing), get_y (object, writing),
                            get_tile (writing), get_tile (writing));
  }
  g_string_append (out, " </objectgroup>\n</map>\n");
  return mw_checksum_fill_in (g_string_free_to_bytes (out), writing);
}

GBytes *
mw_tmj_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  g_autoptr (GArray) objects = list_objects (level, error);
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (GPtrArray) properties = NULL;

  if (objects == NULL)
    return NULL;
  properties = list_properties (level, writing);
  mw_json_add_text (json, "type", "map");
  mw_json_add_text (json, "version", "1.8");
  mw_json_add_text (json, "tiledversion", TILED_VERSION);
  mw_json_add_numbers (json, "compressionlevel", -1, NULL);
  mw_json_add_text (json, "orientation", "orthogonal");
  mw_json_add_text (json, "renderorder", "right-down");
  mw_json_add_text (json, "backgroundcolor", "#ffffff");
  mw_json_add_boolean (json, "infinite", FALSE);
  mw_json_add_numbers (json, "width", level->cols, "height", level->rows, "tilewidth",
                       get_tile (writing), "tileheight", get_tile (writing), "nextlayerid", 3,
                       "nextobjectid", objects->len + 1, NULL);
  mw_json_begin_array (json, "properties");
  for (guint i = 0; i < properties->len; i += 2)
    build_property (json, properties->pdata[i], properties->pdata[i + 1]);
  build_tileset (mw_json_begin_array (json_builder_end_array (json), "tilesets"), writing);
  build_walls (mw_json_begin_array (json_builder_end_array (json), "layers"), level);
  build_objects (json, objects, writing);
  return mw_checksum_fill_in (mw_json_finish (json_builder_end_array (json), FALSE), writing);
}

GBytes *
mw_tiled_draw_tileset (const MwWriting *writing, char **path)
{
  g_autofree char *folder = g_path_get_dirname (writing->path);
  g_autofree char *image = name_image (writing);
  g_autoptr (MwLevel) tiles = mw_level_new (1, N_TILES);

  *path = g_build_filename (folder, image, NULL);
  if (g_file_test (*path, G_FILE_TEST_EXISTS))
    return NULL;
  mw_level_set (tiles, MW_CELL (0, WALL - 1), MW_WALL);
  mw_level_set (tiles, MW_CELL (0, START - 1), MW_START);
  mw_level_set (tiles, MW_CELL (0, END - 1), MW_END);
  mw_level_set (tiles, MW_CELL (0, TREAT - 1), MW_TREAT);
  mw_level_add_pin (tiles, MW_CELL (0, PIN - 1), "pin");
  return mw_png_write (tiles, &(MwWriting){ .cell_size = get_tile (writing) }, NULL);
}
