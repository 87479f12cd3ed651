#include "formats/tiled/loader.h"

#include <glib/gi18n.h>

#define MAX_NEIGHBOURS 20000
#define MAX_NOTES 50

typedef struct {
  MwTiledLoader *loader;
  MwProperties *properties;
} Owner;

static char *
dup_path (const MwTiledLoader *self, const char *reference)
{
  return g_build_filename (g_path_is_absolute (reference) ? "" : self->folder, reference, NULL);
}

/* The id of an object, a path and a colour say nothing of what has them. */
static void
add_property_cb (const MwTiledProperty *property, gpointer data)
{
  static const char *const opaque[] = { "object", "file", "color", NULL };
  Owner *owner = data;
  const char *name = property->name != NULL ? property->name : "";
  g_autofree char *value = mw_tiled_property_dup_value (property);

  if (value != NULL && (property->type == NULL || !g_strv_contains (opaque, property->type)))
    mw_properties_add (owner->properties, name, value);
  else
    mw_properties_add_opaque (owner->properties, name,
                              value != NULL ? mw_node_span (property->value) : (MwSpan){ 0 });
  /* A copy of a tileset or template is not rewritten, so what it names must come along. */
  if (g_strcmp0 (property->type, "file") == 0 && *owner->loader->folder != '\0')
    g_free (mw_tiled_loader_locate (owner->loader, value));
}

char *
mw_tiled_loader_locate (MwTiledLoader *self, const char *reference)
{
  MwReading *reading = self->map->reading;
  char *path = reference != NULL ? dup_path (self, reference) : NULL;

  if (path == NULL)
    return NULL;
  g_ptr_array_add (reading->references, path);
  return mw_source_locate_neighbour (&reading->source, path);
}

void
mw_tiled_loader_read_properties (MwTiledLoader *self, MwProperties *properties, const MwNode *list,
                                 const MwNode *types)
{
  mw_tiled_foreach_listed_property (list, types, TRUE, add_property_cb,
                                    &(Owner){ self, properties });
}

void
mw_tiled_loader_follow (MwTiledLoader *self, const char *reference, const char *tag,
                        MwTiledLoadFunc func, gpointer target)
{
  MwReading *reading = self->map->reading;
  g_autofree char *name = dup_path (self, reference);
  g_autofree char *portable = g_strdelimit (g_strdup (name), "\\", '/');
  g_autofree char *folder = g_path_get_dirname (portable);
  const char *outer = self->folder;
  g_autoptr (GError) error = NULL;
  g_auto (MwSource) source = { 0 };
  const MwNode *root = self->n_neighbours++ < MAX_NEIGHBOURS
                           ? mw_reading_parse_neighbour (reading, name, &source, &error)
                           : NULL;

  g_ptr_array_add (reading->references, g_strdup (name));
  if (mw_tiled_is_xml (root) && !mw_node_has_tag (root, tag)) {
    mw_reading_fail (reading, 0, &error, _ ("this XML is not a Tiled map"));
  } else if (root != NULL) {
    self->folder = folder;
    func (self, root, target);
    self->folder = outer;
  }
  /* Unless a merge is under way. */
  if (self->conflict == NULL && g_error_matches (error, MW_ERROR, MW_ERROR_CONFLICT))
    g_propagate_prefixed_error (&self->conflict, g_steal_pointer (&error), "%s: ", name);
  if (error != NULL && reading->notes->len < MAX_NOTES)
    mw_reading_note (reading,
                     g_str_equal (tag, "tileset") ? _ ("the tileset “%s” could not be read: %s")
                                                  : _ ("the template “%s” could not be read: %s"),
                     name, error->message);
}

int
mw_tiled_parse_colour (const char *text)
{
  return text != NULL ? (int) (g_ascii_strtoull (text + (*text == '#'), NULL, 16) & 0xffffff) : -1;
}

GArray *
mw_tiled_parse_numbers (const MwNode *node)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (double));
  const char *text = mw_node_string (node);

  for (guint i = 0; i < mw_node_length (node); i++)
    g_array_append_vals (numbers, &(double){ mw_node_number (mw_node_nth (node, i), 0) }, 1);
  for (char *end = NULL; text != NULL; text = end + strspn (end, ", ")) {
    double number = g_ascii_strtod (text, &end);

    if (end == text)
      break;
    g_array_append_val (numbers, number);
  }
  return numbers;
}
