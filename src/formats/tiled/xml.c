/* GMarkup streams, and knows no entities but the five of XML, so a file cannot make it load
 * another. */
#include <glib/gi18n.h>

#include "formats/tiled/map.h"

#define MAX_DEPTH 64

typedef struct {
  const char **names;
  const char **values;
} Attributes;

typedef struct {
  double x;
  double y;
} Offset;

typedef struct {
  MwTiledMap *map;
  /* The open elements, with the sum of their layers' offsets. */
  const char *path[MAX_DEPTH + 1];
  Offset offsets[MAX_DEPTH + 1];
  int depth;
  gboolean has_root;
  double first_gid;
  /* What a property would belong to, or NULL. */
  MwTraits *traits;
  char *open_property;
  double layer_width;
  double layer_height;
  char *encoding;
  char *compression;
  MwChunk *chunk;
  gsize n_tiles;
  GString *text;
} Parser;

static const char *
get (Attributes attributes, const char *name)
{
  for (int i = 0; attributes.names[i] != NULL; i++)
    if (g_str_equal (attributes.names[i], name))
      return attributes.values[i];
  return NULL;
}

static double
get_number (Attributes attributes, const char *name, double fallback)
{
  return get (attributes, name) != NULL ? g_ascii_strtod (get (attributes, name), NULL) : fallback;
}

static guint32
get_gid (Attributes attributes, guint32 fallback)
{
  return get (attributes, "gid") != NULL
             ? (guint32) g_ascii_strtoull (get (attributes, "gid"), NULL, 10)
             : fallback;
}

static const char *
get_class (Attributes attributes)
{
  return get (attributes, "class") != NULL ? get (attributes, "class") : get (attributes, "type");
}

/* Whether the element @up levels above the current one has that name. */
static gboolean
is_in (const Parser *self, int up, const char *name)
{
  return self->depth > up && g_str_equal (self->path[self->depth - up], name);
}

static void
begin_root (Parser *self, Attributes attributes, GError **error)
{
  MwTiledMap *map = self->map;

  if (self->has_root || !is_in (self, 0,
                                !map->is_in_neighbour ? "map"
                                : self->first_gid > 0 ? "tileset"
                                                      : "template")) {
    mw_reading_fail (map->reading, 0, error, _ ("this XML is not a Tiled map"));
  } else if (!map->is_in_neighbour) {
    map->width = get_number (attributes, "width", 0);
    map->height = get_number (attributes, "height", 0);
    map->tile_width = get_number (attributes, "tilewidth", 0);
    map->tile_height = get_number (attributes, "tileheight", 0);
    map->is_infinite = get_number (attributes, "infinite", 0) != 0;
    mw_tiled_map_check (map, get (attributes, "orientation"), error);
  }
  self->has_root = TRUE;
}

static void
begin_chunk (Parser *self, double x, double y, double width, double height, GError **error)
{
  Offset offset = self->offsets[self->depth];

  self->chunk =
      mw_tiled_map_add_chunk (self->map, x + offset.x / self->map->tile_width,
                              y + offset.y / self->map->tile_height, width, height, error);
  self->n_tiles = 0;
  g_string_truncate (self->text, 0);
}

static void
begin_object (Parser *self, Attributes attributes)
{
  MwTiledObject *object = mw_tiled_map_add_object (self->map, get (attributes, "template"));

  mw_tiled_object_name (object, get (attributes, "name"), get_class (attributes));
  /* A template's GID counts in the template's own tileset; all it tells here is that this is a
   * tile. */
  object->gid = self->map->is_in_neighbour && get_gid (attributes, 0) != 0
                    ? MW_TILED_GID_MASK
                    : get_gid (attributes, object->gid);
  object->x = get_number (attributes, "x", 0) + self->offsets[self->depth].x;
  object->y = get_number (attributes, "y", 0) + self->offsets[self->depth].y;
  object->width = get_number (attributes, "width", object->width);
  object->height = get_number (attributes, "height", object->height);
  object->rotation = get_number (attributes, "rotation", object->rotation);
  self->traits = &object->traits;
}

static void
add_property (Parser *self, const char *name, const char *value)
{
  if (is_in (self, 2, "map"))
    mw_tiled_map_add_key (self->map, name, value);
  else if (self->traits != NULL)
    mw_traits_add_property (self->traits, name, value);
}

static void
begin_in_layer (Parser *self, Attributes attributes, GError **error)
{
  if (is_in (self, 0, "data") && is_in (self, 1, "layer")) {
    g_free (self->encoding);
    g_free (self->compression);
    self->encoding = g_strdup (get (attributes, "encoding"));
    self->compression = g_strdup (get (attributes, "compression"));
    if (!self->map->is_infinite)
      begin_chunk (self, 0, 0, self->layer_width, self->layer_height, error);
  } else if (is_in (self, 0, "chunk") && self->map->is_infinite) {
    begin_chunk (self, get_number (attributes, "x", 0), get_number (attributes, "y", 0),
                 get_number (attributes, "width", 0), get_number (attributes, "height", 0), error);
  } else if (is_in (self, 0, "tile") && self->chunk != NULL &&
             self->n_tiles <= (gsize) self->chunk->area.rows * self->chunk->area.cols) {
    self->chunk->gids[self->n_tiles++] = get_gid (attributes, 0);
  }
}

static void
begin_element (Parser *self, Attributes attributes, GError **error)
{
  MwTiledMap *map = self->map;

  if (is_in (self, 0, "tile") && is_in (self, 1, "tileset")) {
    self->traits = mw_tiled_map_get_tile (map, self->first_gid + get_number (attributes, "id", 0));
    mw_traits_add_class (self->traits, get_class (attributes));
  } else if (is_in (self, 0, "tileset") && is_in (self, 1, "map")) {
    self->first_gid = get_number (attributes, "firstgid", 1);
    if (get (attributes, "source") != NULL)
      mw_tiled_map_load_tileset (map, get (attributes, "source"), self->first_gid);
  } else if (is_in (self, 0, "property") && get (attributes, "value") != NULL) {
    add_property (self, get (attributes, "name"), get (attributes, "value"));
  } else if (is_in (self, 0, "property")) {
    g_free (self->open_property);
    self->open_property = g_strdup (get (attributes, "name"));
    g_string_truncate (self->text, 0);
  } else if (is_in (self, 0, "object") && !is_in (self, 2, "tile") &&
             !(map->is_in_neighbour && self->first_gid > 0)) {
    begin_object (self, attributes);
  } else if (is_in (self, 0, "layer") && !map->is_in_neighbour) {
    g_ptr_array_add (map->reading->layers,
                     g_strdup (get (attributes, "name") != NULL ? get (attributes, "name") : ""));
    self->layer_width = get_number (attributes, "width", map->width);
    self->layer_height = get_number (attributes, "height", map->height);
  } else if (!map->is_in_neighbour) {
    begin_in_layer (self, attributes, error);
  }
}

static void
start_cb (GMarkupParseContext *context, const char *name, const char **names, const char **values,
          gpointer data, GError **error)
{
  Parser *self = data;
  Attributes attributes = { names, values };
  Offset outer = self->offsets[self->depth];

  if (self->depth == MAX_DEPTH) {
    mw_reading_fail (self->map->reading, 0, error, _ ("the XML is nested more than %d deep"),
                     MAX_DEPTH);
    return;
  }
  self->path[++self->depth] = g_markup_parse_context_get_element (context);
  self->offsets[self->depth] = (Offset){ outer.x + get_number (attributes, "offsetx", 0),
                                         outer.y + get_number (attributes, "offsety", 0) };
  if (self->depth == 1)
    begin_root (self, attributes, error);
  else
    begin_element (self, attributes, error);
}

static void
end_cb (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *self = data;

  if (self->chunk != NULL && is_in (self, 0, self->map->is_infinite ? "chunk" : "data")) {
    if (self->encoding != NULL)
      mw_chunk_decode (self->chunk, self->map->reading, self->text->str, self->encoding,
                       self->compression, error);
    else
      mw_chunk_check_count (self->chunk, self->map->reading, self->n_tiles, error);
    self->chunk = NULL;
  } else if (is_in (self, 0, "property") && self->open_property != NULL) {
    add_property (self, self->open_property, self->text->str);
    g_clear_pointer (&self->open_property, g_free);
  } else if (is_in (self, 0, "object") || is_in (self, 0, "tile")) {
    self->traits = NULL;
  }
  self->depth--;
}

static void
text_cb (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  Parser *self = data;

  if ((self->chunk != NULL && self->encoding != NULL) || self->open_property != NULL)
    g_string_append_len (self->text, text, (gssize) length);
}

gboolean
mw_tiled_parse_xml (MwTiledMap *map, GBytes *text, double first_gid, GError **error)
{
  static const GMarkupParser callbacks = { start_cb, end_cb, text_cb };
  g_autoptr (GString) buffer = g_string_new (NULL);
  Parser self = { .map = map, .first_gid = first_gid, .text = buffer };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &self, NULL);
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  gboolean parsed =
      g_markup_parse_context_parse (context, length > 0 ? data : "", (gssize) length, error) &&
      g_markup_parse_context_end_parse (context, error);

  if (parsed && !self.has_root)
    parsed = mw_reading_fail (map->reading, 0, error, _ ("this XML is not a Tiled map"));
  if (!parsed)
    g_markup_parse_context_get_position (context, &map->reading->error_line, NULL);
  g_free (self.open_property);
  g_free (self.encoding);
  g_free (self.compression);
  return parsed;
}
