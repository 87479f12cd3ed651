/* GMarkup streams, and knows no entities but the five of XML, so a file cannot make it load
 * another. */
#include <glib/gi18n.h>

#include "formats/patch/elements.h"
#include "formats/tiled/map.h"

#define MAX_DEPTH 64

typedef struct {
  const char **names;
  const char **values;
} Attributes;

typedef struct {
  const MwTiledTarget *target;
  MwTiledMap *map;
  /* The open elements, with what their groups make of a layer. */
  const char *path[MAX_DEPTH + 1];
  MwTiledLayer layers[MAX_DEPTH + 1];
  int depth;
  gboolean has_root;
  /* The text of every element if places are kept, and how many have begun. */
  GArray *elements;
  guint n_elements;
  int n_wang_sets;
  /* Those that are open, or NULL. */
  MwTiledTileset *tileset;
  MwTiledTile *tile;
  MwTiledObject *object;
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

/* Of the element that is beginning. */
static MwSpan
get_text (const Parser *self)
{
  return self->elements != NULL && self->n_elements < self->elements->len
             ? g_array_index (self->elements, MwSpan, self->n_elements)
             : (MwSpan){ 0 };
}

static void
begin_tileset (Parser *self, MwTiledTileset *tileset, Attributes attributes)
{
  self->tileset = tileset;
  mw_tiled_tileset_describe (tileset, get (attributes, "name"),
                             get (attributes, "objectalignment"));
  tileset->tile_width = get_number (attributes, "tilewidth", 0);
  tileset->tile_height = get_number (attributes, "tileheight", 0);
  tileset->margin = get_number (attributes, "margin", 0);
  tileset->spacing = get_number (attributes, "spacing", 0);
}

static void
begin_root (Parser *self, Attributes attributes, GError **error)
{
  MwTiledMap *map = self->map;

  if (self->has_root || !is_in (self, 0,
                                self->target->tileset != NULL           ? "tileset"
                                : self->target->template_object != NULL ? "template"
                                                                        : "map")) {
    mw_reading_fail (map->reading, 0, error, _ ("this XML is not a Tiled map"));
  } else if (self->target->tileset != NULL) {
    begin_tileset (self, self->target->tileset, attributes);
  } else if (is_in (self, 0, "map")) {
    map->width = get_number (attributes, "width", 0);
    map->height = get_number (attributes, "height", 0);
    map->tile_width = get_number (attributes, "tilewidth", 0);
    map->tile_height = get_number (attributes, "tileheight", 0);
    map->text = get_text (self);
    mw_tiled_map_set_background (map, get (attributes, "backgroundcolor"));
    map->is_infinite = get_number (attributes, "infinite", 0) != 0;
    mw_tiled_map_check (map, get (attributes, "orientation"), error);
  }
  self->has_root = TRUE;
}

static void
begin_chunk (Parser *self, double x, double y, double width, double height, GError **error)
{
  self->chunk = mw_tiled_map_add_chunk (self->map, x, y, width, height, error);
  if (self->chunk != NULL) {
    self->chunk->text = get_text (self);
    self->chunk->encoding = g_intern_string (self->encoding);
    self->chunk->compression = g_intern_string (self->compression);
  }
  self->n_tiles = 0;
  g_string_truncate (self->text, 0);
}

static void
begin_object (Parser *self, Attributes attributes)
{
  MwTiledObject *object = self->object =
      mw_tiled_add_object (self->target, get (attributes, "template"));

  mw_tiled_set_text (&object->name, get (attributes, "name"));
  mw_tiled_set_text (&object->class_name, get_class (attributes));
  if (get (attributes, "gid") != NULL)
    mw_tiled_object_set_gid (object, self->target, get_gid (attributes, 0));
  object->text = get_text (self);
  object->x = get_number (attributes, "x", 0);
  object->y = get_number (attributes, "y", 0);
  object->width = get_number (attributes, "width", object->width);
  object->height = get_number (attributes, "height", object->height);
  object->rotation = get_number (attributes, "rotation", object->rotation);
}

static void
read_points (GArray *points, const char *text)
{
  for (char *end = NULL; text != NULL; text = end + strspn (end, ", ")) {
    double number = g_ascii_strtod (text, &end);

    if (end == text)
      break;
    g_array_append_val (points, number);
  }
  g_array_set_size (points, points->len / 2 * 2);
}

/* The members of a class are properties inside a property, and count like any other. */
static void
add_property (Parser *self, const char *name, const char *type, const char *value)
{
  if (is_in (self, 2, "map"))
    mw_tiled_map_add_key (self->map, name, value);
  else if (self->object != NULL)
    mw_tiled_set_property (&self->object->properties, name, type, value);
  else if (self->tile != NULL)
    mw_tiled_set_property (&self->tile->properties, name, type, value);
}

static void
begin_property (Parser *self, Attributes attributes)
{
  g_clear_pointer (&self->open_property, g_free);
  if (get (attributes, "value") != NULL) {
    add_property (self, get (attributes, "name"), get (attributes, "type"),
                  get (attributes, "value"));
  } else if (get (attributes, "type") == NULL || g_str_equal (get (attributes, "type"), "string")) {
    self->open_property = g_strdup (get (attributes, "name"));
    g_string_truncate (self->text, 0);
  }
}

static void
begin_in_tileset (Parser *self, Attributes attributes)
{
  MwTiledTileset *tileset = self->tileset;
  g_autofree char *image =
      is_in (self, 0, "image") ? mw_tiled_locate (self->target, get (attributes, "source")) : NULL;

  if (is_in (self, 0, "tile") && is_in (self, 1, "tileset")) {
    self->tile = mw_tiled_tileset_get_tile (tileset, get_number (attributes, "id", 0));
    mw_tiled_set_text (&self->tile->class_name, get_class (attributes));
  } else if (is_in (self, 0, "wangset")) {
    self->n_wang_sets++;
  } else if (is_in (self, 0, "wangtile")) {
    g_autoptr (GArray) colours = g_array_new (FALSE, FALSE, sizeof (double));

    read_points (colours, get (attributes, "wangid"));
    mw_tiled_tileset_add_wang_tile (tileset, self->n_wang_sets,
                                    get_number (attributes, "tileid", -1), colours);
  } else if (is_in (self, 0, "tileoffset")) {
    tileset->offset_x = get_number (attributes, "x", 0);
    tileset->offset_y = get_number (attributes, "y", 0);
  } else if (self->tile != NULL) {
    self->tile->has_shape |= is_in (self, 0, "object");
    mw_tiled_set_text (&self->tile->image, image);
  } else if (image != NULL) {
    mw_tiled_set_text (&tileset->image, image);
    mw_tiled_tileset_set_mask (tileset, get (attributes, "trans"));
    tileset->image_width = get_number (attributes, "width", 0);
  }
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
  } else if (is_in (self, 0, "chunk") && is_in (self, 2, "layer") && self->map->is_infinite) {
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
  gboolean is_in_map = g_str_equal (self->path[1], "map");

  if (is_in (self, 0, "property")) {
    begin_property (self, attributes);
  } else if (self->tileset != NULL) {
    begin_in_tileset (self, attributes);
  } else if (is_in (self, 0, "tileset") && self->depth == 2) {
    MwTiledTileset *tileset = mw_tiled_add_tileset (
        self->target, get_number (attributes, "firstgid", 1), get (attributes, "source"));

    if (get (attributes, "source") == NULL)
      begin_tileset (self, tileset, attributes);
  } else if (is_in (self, 0, "object") &&
             (is_in_map ? is_in (self, 1, "objectgroup") : is_in (self, 1, "template"))) {
    begin_object (self, attributes);
  } else if (self->object != NULL && (is_in (self, 0, "polygon") || is_in (self, 0, "polyline"))) {
    read_points (mw_tiled_object_begin_points (self->object, is_in (self, 0, "polyline")),
                 get (attributes, "points"));
  } else if (is_in_map && (is_in (self, 0, "layer") || is_in (self, 0, "objectgroup"))) {
    mw_tiled_map_add_layer (self->map, get (attributes, "name"), self->layers[self->depth]);
    self->layer_width = get_number (attributes, "width", self->map->width);
    self->layer_height = get_number (attributes, "height", self->map->height);
  } else if (is_in (self, 0, "image") && is_in (self, 1, "imagelayer")) {
    g_free (mw_tiled_locate (self->target, get (attributes, "source")));
  } else if (is_in_map) {
    begin_in_layer (self, attributes, error);
  }
}

static void
start_cb (GMarkupParseContext *context, const char *name, const char **names, const char **values,
          gpointer data, GError **error)
{
  Parser *self = data;
  Attributes attributes = { names, values };
  MwTiledLayer outer = self->layers[self->depth];

  if (self->depth == MAX_DEPTH) {
    mw_reading_fail (self->map->reading, 0, error, _ ("the XML is nested more than %d deep"),
                     MAX_DEPTH);
    return;
  }
  self->path[++self->depth] = g_markup_parse_context_get_element (context);
  self->layers[self->depth] =
      (MwTiledLayer){ g_str_equal (name, "layer"),
                      outer.is_hidden || get_number (attributes, "visible", 1) == 0,
                      outer.x + get_number (attributes, "offsetx", 0),
                      outer.y + get_number (attributes, "offsety", 0),
                      1 - (1 - outer.transparency) * get_number (attributes, "opacity", 1),
                      get_text (self) };
  if (self->depth == 1)
    begin_root (self, attributes, error);
  else
    begin_element (self, attributes, error);
  self->n_elements++;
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
    add_property (self, self->open_property, NULL, self->text->str);
    g_clear_pointer (&self->open_property, g_free);
  } else if (is_in (self, 0, "object")) {
    self->object = NULL;
  } else if (is_in (self, 0, "tile")) {
    self->tile = NULL;
  } else if (is_in (self, 0, "tileset")) {
    self->tileset = NULL;
    self->tile = NULL;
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
mw_tiled_parse_xml (const MwTiledTarget *target, GBytes *text, GError **error)
{
  MwTiledMap *map = target->map;
  static const GMarkupParser callbacks = { start_cb, end_cb, text_cb };
  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autoptr (GArray) elements =
      map->reading->options.keeps_sheet && text == map->reading->source.text
          ? mw_xml_list_elements (mw_span_of (text))
          : NULL;
  Parser self = { .target = target, .map = map, .text = buffer, .elements = elements };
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
