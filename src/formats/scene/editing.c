/* Turns an edit of a scene's tile map back into the scene's own cells and positions. */
#include <math.h>

#include "formats/scene/scene.h"
#include "formats/tilemap/tiling.h"

/* Engines keep positions as floats, which have no more decimals than this. */
#define PRECISION 1e6

static int
compare_cells (gconstpointer a, gconstpointer b, gpointer direction)
{
  const MwSceneCell *first = a;
  const MwSceneCell *second = b;

  return first->y != second->y ? (first->y < second->y ? -1 : 1) * GPOINTER_TO_INT (direction)
                               : (first->x > second->x) - (first->x < second->x);
}

static gboolean
is_sorted (const GArray *cells, int direction)
{
  for (guint i = 1; i < cells->len; i++)
    if (compare_cells (&g_array_index (cells, MwSceneCell, i - 1),
                       &g_array_index (cells, MwSceneCell, i), GINT_TO_POINTER (direction)) > 0)
      return FALSE;
  return TRUE;
}

GArray *
mw_scene_list_new_cells (const MwMapEdit *edit, guint index)
{
  const MwSceneLayer *layer = mw_scene_of_edit (edit)->layers->pdata[index];
  const guint32 *now = edit->tiles->pdata[index];
  MwRect bounds = edit->reading->survey.bounds;
  MwCell corner = mw_cell_subtract (MW_CELL (bounds.row, bounds.col), layer->shift);
  g_autofree guint32 *old = now != NULL ? mw_map_reading_gather_tiles (edit->reading, index) : NULL;
  int direction = layer->cell_height < 0 ? -1 : 1;
  GArray *cells;

  if (now == NULL || memcmp (old, now, (gsize) bounds.rows * bounds.cols * sizeof *old) == 0)
    return NULL;
  cells = g_array_sized_new (FALSE, FALSE, sizeof (MwSceneCell), layer->cells->len);
  for (guint i = 0; i < layer->cells->len; i++) {
    MwSceneCell cell = g_array_index (layer->cells, MwSceneCell, i);
    int place = (cell.y - corner.row) * bounds.cols + cell.x - corner.col;

    /* Of a cell that is listed twice, the first gets the new tile and the second goes. */
    if (old[place] == now[place])
      g_array_append_val (cells, cell);
    else if (old[place] != G_MAXUINT32 && now[place] != 0)
      g_array_append_vals (cells, &(MwSceneCell){ cell.x, cell.y, now[place], -1 }, 1);
    old[place] = old[place] != now[place] ? G_MAXUINT32 : old[place];
  }
  for (int place = 0; place < bounds.rows * bounds.cols; place++)
    if (old[place] == 0 && now[place] != 0)
      g_array_append_vals (cells,
                           &(MwSceneCell){ corner.col + place % bounds.cols,
                                           corner.row + place / bounds.cols, now[place], -1 },
                           1);
  if (is_sorted (layer->cells, direction))
    g_array_sort_with_data (cells, compare_cells, GINT_TO_POINTER (direction));
  return cells;
}

const MwSceneNode *
mw_scene_get_node (const MwMapEdit *edit, const MwObjectEdit *object)
{
  return object->object != NULL
             ? mw_scene_of_edit (edit)
                   ->objects->pdata[object->object - mw_tile_map_get_object (edit->map, 0)]
             : NULL;
}

void
mw_scene_locate (const MwMapEdit *edit, const MwObjectEdit *object, const MwSceneNode *parent,
                 double *x, double *y)
{
  const MwSceneNode *node = mw_scene_get_node (edit, object);
  cairo_matrix_t matrix = { .xx = 1, .yy = 1 };

  if (parent != NULL)
    matrix = parent->world;
  cairo_matrix_invert (&matrix);
  cairo_matrix_multiply (&matrix, &mw_scene_of_edit (edit)->cells_to_world, &matrix);
  /* One that moves keeps its place within the cell, and a new one gets the middle. */
  *x = object->x + (node != NULL ? -object->object->x : object->width / 2);
  *y = object->y + (node != NULL ? -object->object->y : object->height / 2);
  cairo_matrix_transform_distance (&matrix, x, y);
  *x = round ((*x + (node != NULL ? node->local.x0 : matrix.x0)) * PRECISION) / PRECISION;
  *y = round ((*y + (node != NULL ? node->local.y0 : matrix.y0)) * PRECISION) / PRECISION;
}
