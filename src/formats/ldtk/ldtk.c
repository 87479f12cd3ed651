#include "formats/ldtk/ldtk.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/grid/map-objects.h"
#include "formats/grid/meaning.h"
#include "formats/json/json-document.h"

static const char *
name_of (JsonNode *node, const char *key)
{
  return mw_json_get_string (node, key) != NULL ? mw_json_get_string (node, key) : "";
}

static void
list_levels (MwReading *reading, JsonNode *owner, const char *world, GPtrArray *levels)
{
  JsonNode *list = mw_json_get (owner, "levels");

  for (guint i = 0; i < mw_json_length (list); i++) {
    g_ptr_array_add (levels, mw_json_element (list, i));
    g_ptr_array_add (reading->levels,
                     g_strconcat (world, *world != '\0' ? "/" : "",
                                  name_of (mw_json_element (list, i), "identifier"), NULL));
  }
}

/* A level of one of several worlds is "World/Level", or its own name alone if no other has it. */
static gboolean
choose_level (MwReading *reading, GError **error)
{
  g_autofree char *names = mw_reading_list_names (reading->levels);
  g_autofree char *cause = g_strdup_printf (_ ("the project has several levels: %s"), names);
  int n_matches = 0;

  if (reading->levels->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the project has no levels"));
  if (reading->options.level_name == NULL)
    return reading->levels->len == 1 ||
           mw_reading_ask (reading, 0, cause, _ ("choose one with --level"), error);
  for (guint i = 0; i < reading->levels->len; i++) {
    const char *name = reading->levels->pdata[i];

    if (g_str_equal (name, reading->options.level_name) ||
        (strchr (name, '/') != NULL &&
         g_str_equal (strchr (name, '/') + 1, reading->options.level_name))) {
      reading->chosen_level = i;
      n_matches++;
    }
  }
  return n_matches == 1 ||
         mw_reading_fail (reading, 0, error, _ ("no single level is called “%s”; there are %s"),
                          reading->options.level_name, names);
}

static JsonNode *
load_neighbour (MwReading *reading, const char *reference, GError **error)
{
  g_autoptr (GBytes) text = mw_reading_read_neighbour (reading, reference, error);
  JsonNode *root = text != NULL ? mw_json_parse (reading, text, error) : NULL;

  reading->error_line = 0;
  if (root == NULL)
    g_prefix_error (error, "%s: ", reference);
  return root;
}

/* LDtk keeps the levels of "Game.ldtk" in a folder "Game" beside it. */
static JsonNode *
load_project (MwReading *reading)
{
  g_autofree char *path =
      g_canonicalize_filename (reading->source.path != NULL ? reading->source.path : "-", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *reference = g_strconcat (folder, ".ldtk", NULL);
  JsonNode *project = load_neighbour (reading, reference, NULL);

  if (project == NULL)
    mw_reading_note (
        reading, _ ("the level’s project was not found, so the names of its values are unknown"));
  return project;
}

static JsonNode *
find_values (JsonNode *project, JsonNode *layer)
{
  JsonNode *definitions = mw_json_get (mw_json_get (project, "defs"), "layers");

  for (guint i = 0; i < mw_json_length (definitions); i++)
    if (mw_json_get_number (mw_json_element (definitions, i), "uid", -1) ==
        mw_json_get_number (layer, "layerDefUid", -2))
      return mw_json_get (mw_json_element (definitions, i), "intGridValues");
  return NULL;
}

static gboolean
is_wall_value (JsonNode *value)
{
  return mw_name_has_word (mw_json_get_string (value, "identifier"), "wall solid");
}

static gboolean
names_walls (JsonNode *values)
{
  for (guint i = 0; i < mw_json_length (values); i++)
    if (is_wall_value (mw_json_element (values, i)))
      return TRUE;
  return FALSE;
}

static gboolean
choose_layer (MwReading *reading, JsonNode *project, const GPtrArray *grids, GError **error)
{
  g_autofree char *names = mw_reading_list_names (reading->layers);
  g_autofree char *cause =
      g_strdup_printf (_ ("the walls could be in any of the layers %s"), names);
  int best = 0;
  int n_best = 0;

  if (grids->len == 0)
    return mw_reading_fail (reading, 0, error,
                            _ ("the level has no IntGrid layer to take walls from"));
  if (reading->options.layer != NULL)
    return mw_reading_find_layer (reading, error);
  for (guint i = 0; i < grids->len; i++) {
    int score = 4 * names_walls (find_values (project, grids->pdata[i])) +
                2 * mw_name_has_word (reading->layers->pdata[i], "collision") +
                mw_name_has_word (reading->layers->pdata[i], "wall");

    n_best = score > best ? 1 : n_best + (score == best);
    reading->chosen_layer = score > best ? i : reading->chosen_layer;
    best = MAX (best, score);
  }
  if (grids->len > 1 && n_best == 1)
    mw_reading_note (reading, _ ("the walls were taken from layer “%s”"),
                     (char *) reading->layers->pdata[reading->chosen_layer]);
  return n_best == 1 || mw_reading_ask (reading, 0, cause, _ ("choose one with --layer"), error);
}

static gboolean
split_grid (MwReading *reading, JsonNode *layer, JsonNode *values, MwSheet *sheet, GError **error)
{
  JsonNode *cells = mw_json_get (layer, "intGridCsv");
  int rows = (int) CLAMP (mw_json_get_number (layer, "__cHei", 0), 0, G_MAXINT);
  int cols = (int) CLAMP (mw_json_get_number (layer, "__cWid", 0), 0, G_MAXINT);
  gboolean is_named = names_walls (values);

  if (!mw_reading_check_size (reading, 0, rows, cols, error))
    return FALSE;
  if ((int) mw_json_length (cells) != rows * cols)
    return mw_reading_fail (reading, 0, error, _ ("the IntGrid holds %d values instead of %d"),
                            (int) mw_json_length (cells), rows * cols);
  for (int i = 0; i < rows * cols; i++) {
    g_autofree char *text = mw_json_number (mw_json_element (cells, i), -1) >= 0
                                ? mw_json_to_text (mw_json_element (cells, i))
                                : NULL;

    if (text == NULL)
      return mw_reading_fail (reading, 0, error,
                              _ ("row %d, column %d of the IntGrid is not a number"), i / cols,
                              i % cols);
    mw_sheet_add_text (sheet, (MwSpan){ text, (int) strlen (text), 0 });
    if ((i + 1) % cols == 0)
      mw_sheet_end_row (sheet, 0);
  }
  for (int i = MW_BLANK + 1; i < sheet->n_symbols; i++) {
    double number = g_ascii_strtod (sheet->symbols[i].text, NULL);
    gboolean is_wall = !is_named && number != 0;

    for (guint j = 0; j < mw_json_length (values); j++)
      is_wall |= mw_json_get_number (mw_json_element (values, j), "value", -1) == number &&
                 is_wall_value (mw_json_element (values, j));
    mw_sheet_define (sheet, sheet->symbols[i].text, is_wall ? MW_WALL : MW_FLOOR);
  }
  if (!is_named && reading->options.wall_values == NULL)
    mw_reading_note (reading,
                     _ ("no value is named wall or solid, so all but 0 were taken for walls"));
  return TRUE;
}

static MwCell
cell_at (double x, double y, double size)
{
  return MW_CELL ((int) fmin (fmax (floor (y / size), -1), MW_MAX_SIDE),
                  (int) fmin (fmax (floor (x / size), -1), MW_MAX_SIDE));
}

static double
get_pair (JsonNode *entity, const char *key, guint index)
{
  return mw_json_number (mw_json_element (mw_json_get (entity, key), index), 0);
}

static void
add_entities (GArray *objects, JsonNode *layer, JsonNode *grid)
{
  JsonNode *entities = mw_json_get (layer, "entityInstances");
  double size = fmax (mw_json_get_number (grid, "__gridSize", 1), 1);
  double own_size = mw_json_get_number (layer, "__gridSize", size);
  double dx = mw_json_get_number (layer, "__pxTotalOffsetX", 0) -
              mw_json_get_number (grid, "__pxTotalOffsetX", 0);
  double dy = mw_json_get_number (layer, "__pxTotalOffsetY", 0) -
              mw_json_get_number (grid, "__pxTotalOffsetY", 0);

  for (guint i = 0; i < mw_json_length (entities); i++) {
    JsonNode *entity = mw_json_element (entities, i);
    const char *name = name_of (entity, "__identifier");
    double width = mw_json_get_number (entity, "width", own_size);
    double height = mw_json_get_number (entity, "height", own_size);
    double left = dx + get_pair (entity, "px", 0) - get_pair (entity, "__pivot", 0) * width;
    double top = dy + get_pair (entity, "px", 1) - get_pair (entity, "__pivot", 1) * height;
    MwCell cell = cell_at (dx + (get_pair (entity, "__grid", 0) + 0.5) * own_size,
                           dy + (get_pair (entity, "__grid", 1) + 0.5) * own_size, size);

    mw_map_objects_add (objects, mw_role_of_name (name), name, cell,
                        mw_rect_spanning (cell_at (left, top, size),
                                          cell_at (left + width - 1, top + height - 1, size)));
  }
}

static gboolean
read_level (MwReading *reading, JsonNode *project, JsonNode *level, GError **error)
{
  JsonNode *layers = mw_json_get (level, "layerInstances");
  g_autoptr (GPtrArray) grids = g_ptr_array_new ();
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  g_autoptr (GArray) objects = mw_map_objects_new ();
  JsonNode *grid;

  for (guint i = 0; i < mw_json_length (layers); i++) {
    if (!g_str_equal (name_of (mw_json_element (layers, i), "__type"), "IntGrid"))
      continue;
    g_ptr_array_add (grids, mw_json_element (layers, i));
    g_ptr_array_add (reading->layers,
                     g_strdup (name_of (mw_json_element (layers, i), "__identifier")));
  }
  if (!choose_layer (reading, project, grids, error))
    return FALSE;
  grid = grids->pdata[reading->chosen_layer];
  if (!split_grid (reading, grid, find_values (project, grid), sheet, error) ||
      !mw_meaning_build_level (reading, sheet, error))
    return FALSE;
  for (guint i = 0; i < mw_json_length (layers); i++)
    add_entities (objects, mw_json_element (layers, i), grid);
  mw_map_objects_place (reading, objects);
  mw_level_set_key (reading->level, "name", mw_json_get_string (level, "identifier"));
  return TRUE;
}

gboolean
mw_ldtk_recognise (const MwReading *reading)
{
  return mw_json_has_key (reading->source.text, "layerInstances") ||
         mw_json_has_key (reading->source.text, "jsonVersion");
}

gboolean
mw_ldtk_read (MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (JsonNode) neighbour = NULL;
  JsonNode *worlds;
  JsonNode *level;

  if (reading->source.project == NULL)
    reading->source.project = mw_json_parse (reading, reading->source.text, error);
  if (reading->source.project == NULL)
    return FALSE;
  if (mw_json_get (reading->source.project, "layerInstances") != NULL) {
    neighbour = load_project (reading);
    return read_level (reading, neighbour, reading->source.project, error);
  }
  worlds = mw_json_get (reading->source.project, "worlds");
  list_levels (reading, reading->source.project, "", levels);
  for (guint i = 0; i < mw_json_length (worlds); i++)
    list_levels (reading, mw_json_element (worlds, i),
                 mw_json_length (worlds) > 1 ? name_of (mw_json_element (worlds, i), "identifier")
                                             : "",
                 levels);
  if (!choose_level (reading, error))
    return FALSE;
  level = levels->pdata[reading->chosen_level];
  if (mw_json_length (mw_json_get (level, "layerInstances")) == 0 &&
      mw_json_get_string (level, "externalRelPath") != NULL)
    level = neighbour =
        load_neighbour (reading, mw_json_get_string (level, "externalRelPath"), error);
  return level != NULL && read_level (reading, reading->source.project, level, error);
}
