#include "formats/ldtk/layers.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/grid/map-objects.h"
#include "formats/grid/meaning.h"
#include "formats/json/places.h"

#define WALL_WORDS "wall solid"
/* The old list names only the cells that are filled, so a small file could claim any size. */
#define MAX_LISTED_CELLS (4096 * 4096)

static const char *
find_group (JsonNode *definition, JsonNode *value)
{
  JsonNode *groups = mw_json_get (definition, "intGridValuesGroups");

  for (guint i = 0; i < mw_json_length (groups); i++)
    if (mw_json_get_number (mw_json_element (groups, i), "uid", -1) ==
        mw_json_get_number (value, "groupUid", -2))
      return mw_json_get_string (mw_json_element (groups, i), "identifier");
  return NULL;
}

static MwRole
role_of_value (JsonNode *definition, JsonNode *value)
{
  const char *names[] = { mw_json_get_string (value, "identifier"),
                          find_group (definition, value) };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    MwRole role =
        mw_name_has_word (names[i], WALL_WORDS) ? MW_ROLE_WALL : mw_role_of_kind (names[i]);

    if (role >= MW_ROLE_TREAT && role != MW_ROLE_GHOST)
      return role;
  }
  return MW_ROLE_NONE;
}

/* Before 0.8, only the filled cells were listed, with their values counted from 0. */
static gboolean
split_old_list (MwReading *reading, JsonNode *list, int rows, int cols, MwSheet *sheet,
                GError **error)
{
  guint8 empty = mw_sheet_intern (sheet, (MwSpan){ "0", 1, 0 });

  mw_sheet_add_blank_rows (sheet, rows, cols);
  for (int row = 0; row < rows; row++)
    memset (mw_sheet_row (sheet, row)->cells, empty, cols);
  for (guint i = 0; i < mw_json_length (list); i++) {
    double index = mw_json_get_number (mw_json_element (list, i), "coordId", -1);
    double value = mw_json_get_number (mw_json_element (list, i), "v", -2);
    g_autofree char *text = g_strdup_printf ("%.0f", value + 1);

    if (index < 0 || index >= rows * cols || value < -1)
      return mw_reading_fail (reading, 0, error,
                              _ ("entry %d of the IntGrid has no value, or lies outside it"),
                              (int) i + 1);
    mw_sheet_row (sheet, (int) index / cols)->cells[(int) index % cols] =
        mw_sheet_intern (sheet, (MwSpan){ text, (int) strlen (text), 0 });
  }
  return TRUE;
}

static gboolean
split_grid (MwReading *reading, JsonNode *layer, MwSheet *sheet, GError **error)
{
  const MwJsonAnatomy *anatomy = reading->anatomy;
  JsonNode *cells = mw_json_get (layer, "intGridCsv");
  int rows = (int) CLAMP (mw_json_get_number (layer, "__cHei", 0), 0, G_MAXINT);
  int cols = (int) CLAMP (mw_json_get_number (layer, "__cWid", 0), 0, G_MAXINT);

  if (!mw_reading_check_size (reading, 0, rows, cols, error))
    return FALSE;
  if (cells == NULL && mw_json_array (mw_json_get (layer, "intGrid")) != NULL &&
      rows * cols <= MAX_LISTED_CELLS)
    return split_old_list (reading, mw_json_get (layer, "intGrid"), rows, cols, sheet, error);
  if ((int) mw_json_length (cells) != rows * cols)
    return mw_reading_fail (reading, 0, error, _ ("the IntGrid holds %d values instead of %d"),
                            (int) mw_json_length (cells), rows * cols);
  if (anatomy != NULL)
    mw_sheet_track_origins (sheet, reading->source.text);
  for (int i = 0; i < rows * cols; i++) {
    g_autofree char *text = mw_json_number (mw_json_element (cells, i), -1) >= 0
                                ? mw_json_to_text (mw_json_element (cells, i))
                                : NULL;

    if (text == NULL)
      return mw_reading_fail (reading, 0, error,
                              _ ("row %d, column %d of the IntGrid is not a number"), i / cols,
                              i % cols);
    mw_sheet_add_text (sheet, anatomy != NULL
                                  ? mw_json_get_place (anatomy->places, mw_json_element (cells, i))
                                  : (MwSpan){ text, (int) strlen (text), 0 });
    if ((i + 1) % cols == 0)
      mw_sheet_end_row (sheet, 0);
  }
  return TRUE;
}

static void
define_values (MwReading *reading, JsonNode *definition, MwSheet *sheet)
{
  JsonNode *values = mw_json_get (definition, "intGridValues");
  gboolean is_named = mw_ldtk_names_walls (definition);

  /* Those that no cell has yet are for a patch. */
  for (guint i = 0; sheet->text != NULL && i <= MIN (mw_json_length (values), MW_MAX_SYMBOLS / 2);
       i++) {
    g_autofree char *text = g_strdup_printf (
        "%.0f", i == 0 ? 0 : mw_json_get_number (mw_json_element (values, i - 1), "value", i));

    mw_sheet_define (sheet, text, MW_FLOOR);
  }
  sheet->knows_walls = TRUE;
  for (MwSymbol *symbol = sheet->symbols + MW_BLANK + 1; symbol < sheet->symbols + sheet->n_symbols;
       symbol++) {
    double number = g_ascii_strtod (symbol->text, NULL);
    MwRole role = MW_ROLE_NONE;

    for (guint i = 0; i < mw_json_length (values) && role == MW_ROLE_NONE; i++)
      if (mw_json_get_number (mw_json_element (values, i), "value", i + 1) == number)
        role = role_of_value (definition, mw_json_element (values, i));
    symbol->has_meaning = TRUE;
    symbol->is_built_in = number == 0;
    symbol->meaning = mw_role_get_meaning (
        role == MW_ROLE_NONE && !is_named && number != 0 ? MW_ROLE_WALL : role);
  }
  if (!is_named && reading->settings.wall_values == NULL &&
      !mw_legend_has (reading->settings.legend, (MwMeaning){ MW_WALL }))
    mw_reading_note (reading,
                     _ ("no value is named wall or solid, so all but 0 were taken for walls"));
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

/* How far into a box of that length its own cell lies: the pivot's, for one that is larger than a
 * cell. */
static double
find_footing (double length, double pivot, double size)
{
  return fmin (length, size) / 2 + pivot * fmax (length - size, 0);
}

MwCell
mw_ldtk_locate_entity (JsonNode *entity, JsonNode *layer, JsonNode *grid, MwRect *area)
{
  double size = fmax (mw_json_get_number (grid, "__gridSize", 1), 1);
  double own_size = mw_json_get_number (layer, "__gridSize", size);
  double width = mw_json_get_number (entity, "width", own_size);
  double height = mw_json_get_number (entity, "height", own_size);
  double left = mw_json_get_number (layer, "__pxTotalOffsetX", 0) -
                mw_json_get_number (grid, "__pxTotalOffsetX", 0) + get_pair (entity, "px", 0) -
                get_pair (entity, "__pivot", 0) * width;
  double top = mw_json_get_number (layer, "__pxTotalOffsetY", 0) -
               mw_json_get_number (grid, "__pxTotalOffsetY", 0) + get_pair (entity, "px", 1) -
               get_pair (entity, "__pivot", 1) * height;

  *area = mw_rect_spanning (cell_at (left, top, size),
                            cell_at (left + width - 1, top + height - 1, size));
  return cell_at (left + find_footing (width, get_pair (entity, "__pivot", 0), size),
                  top + find_footing (height, get_pair (entity, "__pivot", 1), size), size);
}

gboolean
mw_ldtk_look_up_entity (const MwReading *reading, const char *name, JsonNode *layer,
                        MwMeaning *meaning)
{
  return mw_map_objects_look_up (reading->settings.legend, "name:", name, meaning) ||
         mw_map_objects_look_up (reading->settings.legend,
                                 "layer:", mw_json_get_string (layer, "__identifier"), meaning);
}

static void
add_entity (MwReading *reading, GArray *objects, JsonNode *entity, JsonNode *layer, JsonNode *grid)
{
  MwRect area;
  MwCell cell = mw_ldtk_locate_entity (entity, layer, grid, &area);
  const char *name = mw_json_get_string (entity, "__identifier");
  MwMeaning meaning;

  if (!mw_ldtk_look_up_entity (reading, name, layer, &meaning)) {
    meaning = mw_role_get_meaning (mw_role_of_name (name));
    mw_map_objects_add (objects, mw_role_of_name (name), name, cell, area);
  } else if (meaning.kind == MW_WALL && !meaning.is_gate) {
    mw_level_paint (reading->level, area, MW_WALL);
  } else {
    mw_map_objects_add_meaning (objects, meaning, cell, area);
  }
  mw_map_objects_count (reading, "name:", name, meaning);
}

JsonNode *
mw_ldtk_find_definition (JsonNode *project, JsonNode *layer)
{
  JsonNode *definitions = mw_json_get (mw_json_get (project, "defs"), "layers");

  for (guint i = 0; i < mw_json_length (definitions); i++)
    if (mw_json_get_number (mw_json_element (definitions, i), "uid", -1) ==
        mw_json_get_number (layer, "layerDefUid", -2))
      return mw_json_element (definitions, i);
  return NULL;
}

gboolean
mw_ldtk_names_walls (JsonNode *definition)
{
  JsonNode *values = mw_json_get (definition, "intGridValues");

  for (guint i = 0; i < mw_json_length (values); i++)
    if (role_of_value (definition, mw_json_element (values, i)) == MW_ROLE_WALL)
      return TRUE;
  return FALSE;
}

gboolean
mw_ldtk_read_layers (MwReading *reading, JsonNode *definition, JsonNode *grid, JsonNode *layers,
                     GError **error)
{
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  g_autoptr (GArray) objects = mw_map_objects_new ();

  if (!split_grid (reading, grid, sheet, error))
    return FALSE;
  define_values (reading, definition, sheet);
  if (!mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error))
    return FALSE;
  for (guint i = 0; i < mw_json_length (layers); i++) {
    JsonNode *entities = mw_json_get (mw_json_element (layers, i), "entityInstances");

    for (guint j = 0; j < mw_json_length (entities); j++)
      add_entity (reading, objects, mw_json_element (entities, j), mw_json_element (layers, i),
                  grid);
  }
  mw_map_objects_place (reading, objects);
  return TRUE;
}
