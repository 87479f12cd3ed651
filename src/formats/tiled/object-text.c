#include "formats/tiled/object-text.h"

#include <math.h>

#include "formats/json/json-document.h"
#include "formats/text/quoting.h"

#define NEW_LAYER "Objects"

typedef struct {
  double left;
  double top;
  double right;
  double bottom;
} Box;

static double
get_number (MwSpan element, const char *name)
{
  MwSpan number = mw_element_get (element, name);

  return number.text != NULL ? g_ascii_strtod (number.text, NULL) : 0;
}

static Box
to_pixels (const MwObjectWriter *self, const MwTiledLayer *layer, MwRect cells)
{
  const MwMapSurvey *survey = &self->anatomy->survey;
  const MwTiledMap *map = self->anatomy->map;
  double left = survey->x - layer->x + (survey->bounds.col + cells.col) * map->tile_width;
  double top = survey->y - layer->y + (survey->bounds.row + cells.row) * map->tile_height;

  return (Box){ left, top, left + cells.cols * map->tile_width,
                top + cells.rows * map->tile_height };
}

static void
set_if_other (GArray *splices, const MwTiledObject *object, const char *name, double old,
              double value)
{
  if (value != old)
    mw_element_set_number (splices, object->text, name, value);
}

static void
renumber (MwObjectWriter *self, const MwTiledObject *object, GArray *splices)
{
  mw_number_set (splices, mw_element_get (object->text, "id"), self->next_id++);
}

MwObjectWriter
mw_object_writer_new (MwPatch *patch)
{
  const MwTiledAnatomy *anatomy = patch->model->anatomy;
  MwObjectWriter self = { patch, anatomy,
                          .next_id = fmax (get_number (anatomy->map->text, "nextobjectid"), 1) };

  for (guint i = 0; i < anatomy->map->objects->len; i++)
    self.next_id =
        fmax (self.next_id,
              get_number (g_array_index (anatomy->map->objects, MwTiledObject, i).text, "id") + 1);
  self.first_id = self.next_id;
  return self;
}

void
mw_object_writer_finish (MwObjectWriter *self)
{
  if (self->next_id > self->first_id)
    mw_number_set (self->patch->splices, mw_element_get (self->anatomy->map->text, "nextobjectid"),
                   self->next_id);
}

void
mw_object_writer_move (const MwThing *thing, MwCell cell, gboolean is_copy, GArray *splices,
                       gpointer data)
{
  MwObjectWriter *self = data;
  const MwTiledObject *object = thing->source;

  set_if_other (splices, object, "x", object->x,
                object->x + (cell.col - thing->cell.col) * self->anatomy->map->tile_width);
  set_if_other (splices, object, "y", object->y,
                object->y + (cell.row - thing->cell.row) * self->anatomy->map->tile_height);
  if (is_copy)
    renumber (self, object, splices);
}

void
mw_object_writer_fit (MwObjectWriter *self, const MwTiledObject *object, MwRect covered,
                      MwRect cells, gboolean is_copy, GArray *splices)
{
  Box box = to_pixels (
      self, &g_array_index (self->anatomy->map->layers, MwTiledLayer, object->layer), cells);

  if (!mw_rect_is_empty (covered))
    box = (Box){
      cells.col == covered.col ? object->x : box.left,
      cells.row == covered.row ? object->y : box.top,
      cells.col + cells.cols == covered.col + covered.cols ? object->x + object->width : box.right,
      cells.row + cells.rows == covered.row + covered.rows ? object->y + object->height : box.bottom
    };
  set_if_other (splices, object, "x", object->x, box.left);
  set_if_other (splices, object, "y", object->y, box.top);
  set_if_other (splices, object, "width", object->width, box.right - box.left);
  set_if_other (splices, object, "height", object->height, box.bottom - box.top);
  if (is_copy)
    renumber (self, object, splices);
}

char *
mw_object_writer_make (MwObjectWriter *self, const MwTiledLayer *layer, MwRect cells,
                       const char *name, const char *class_name)
{
  gboolean is_xml = mw_element_is_xml (self->anatomy->map->text);
  g_autofree char *own_name = is_xml ? mw_text_escape_xml (name) : mw_json_quote (name);
  Box box = to_pixels (self, layer, cells);
  const double values[] = { box.left, box.top, box.right - box.left, box.bottom - box.top };
  char numbers[G_N_ELEMENTS (values)][G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_ascii_formatd (numbers[i], sizeof numbers[i], "%.12g", values[i]);
  return g_strdup_printf (
      is_xml ? "<object id=\"%.0f\" name=\"%s\" type=\"%s\" x=\"%s\" y=\"%s\" width=\"%s\" "
               "height=\"%s\"/>"
             : "{\"id\":%.0f, \"name\":%s, \"type\":\"%s\", \"x\":%s, \"y\":%s, \"width\":%s, "
               "\"height\":%s, \"rotation\":0, \"visible\":true}",
      self->next_id++, own_name, class_name, numbers[0], numbers[1], numbers[2], numbers[3]);
}

void
mw_object_writer_add_layer (MwObjectWriter *self, const GPtrArray *objects)
{
  MwSpan map = self->anatomy->map->text;
  gboolean is_xml = mw_element_is_xml (map);
  double id = get_number (map, "nextlayerid");
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   is_xml ? "\n <objectgroup id=\"%.0f\" name=\"" NEW_LAYER "\">"
                          : ", {\"id\":%.0f, \"name\":\"" NEW_LAYER
                            "\", \"type\":\"objectgroup\", \"draworder\":\"topdown\", "
                            "\"opacity\":1, \"visible\":true, \"x\":0, \"y\":0, \"objects\":[",
                   id);
  for (guint i = 0; i < objects->len; i++)
    g_string_append_printf (text, "%s%s",
                            is_xml  ? "\n  "
                            : i > 0 ? ", "
                                    : "",
                            (char *) objects->pdata[i]);
  g_string_append (text, is_xml ? "\n </objectgroup>" : "]}");
  mw_number_shift (self->patch->splices, mw_element_get (map, "nextlayerid"), 1);
  mw_splices_insert (self->patch->splices,
                     mw_span_end (mw_element_trim (
                         mw_element_get_inside (is_xml ? map : mw_element_get (map, "layers")))),
                     text->str);
}
