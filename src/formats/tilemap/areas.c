#include "core/areas.h"
#include "formats/tilemap/edit-private.h"

/* Plain rectangles that cover this share of the walls, and no floor, are their collision shapes,
 * whatever the walls were read from. */
#define TWIN_PERCENT 80

typedef struct {
  const MwMapObject *object;
  MwCode code;
} Area;

/* Such as an entity or a tile object, whose size is not free to change. */
static gboolean
is_one_cell (const MwTileMap *map, const MwMapObject *object)
{
  return (object->gid != 0 || object->has_pivot) && object->rotation == 0 &&
         object->width <= map->tile_width && object->height <= map->tile_height;
}

static gboolean
may_be_twin (const MwMapEdit *self, const MwMapObject *object)
{
  return mw_map_object_is_rectangle (object) &&
         (object->is_area || (mw_code_of (object->meaning) == MW_CODE_FLOOR &&
                              mw_tile_map_get_fixture_kind (self->map, object) < 0));
}

/* The cells of its @box, which is in the old level, whose centres it covers. */
static MwGrid *
find_covered (const MwMapEdit *self, const MwMapObject *object, MwRect *box)
{
  g_auto (MwOutline) outline = mw_map_survey_get_outline (&self->reading->survey, object);
  MwGrid *covered;

  *box = mw_rect_intersect (outline.area, mw_level_bounds (self->plan->old));
  covered = mw_grid_new (MAX (box->rows, 1), MAX (box->cols, 1));
  for (int i = 0; i < box->rows * box->cols; i++)
    mw_grid_set (
        covered, MW_CELL (i / box->cols, i % box->cols),
        mw_outline_covers (&outline, MW_CELL (box->row + i / box->cols, box->col + i % box->cols)));
  return covered;
}

/* The objects from @first to @end are those of one layer. */
static gboolean
are_twins_of_the_walls (const MwMapEdit *self, guint first, guint end)
{
  const MwLevel *level = self->plan->old;
  g_autoptr (MwGrid) all = mw_grid_new (level->rows, level->cols);

  for (guint i = first; i < end; i++) {
    const MwMapObject *object = mw_tile_map_get_object (self->map, i);
    MwRect box;
    g_autoptr (MwGrid) covered =
        may_be_twin (self, object) ? find_covered (self, object, &box) : NULL;

    for (MwCell cell = MW_NO_CELL; covered != NULL && mw_grid_next (covered, &cell);) {
      if (!mw_grid_get (level->walls, MW_CELL (box.row + cell.row, box.col + cell.col)))
        return FALSE;
      mw_grid_set (all, MW_CELL (box.row + cell.row, box.col + cell.col), TRUE);
    }
  }
  return (gint64) mw_grid_count (all) * 100 >=
         (gint64) MAX (mw_grid_count (level->walls), 1) * TWIN_PERCENT;
}

/* The point of its box that an object's position gives, from 0 to 1. */
static void
get_anchor (const MwTileMap *map, const MwMapObject *object, double *x, double *y)
{
  const MwTileset *tileset = mw_map_object_get_tileset (map, object);

  *x = tileset != NULL ? tileset->align_x : object->pivot_x;
  *y = tileset != NULL ? tileset->align_y : object->gid != 0 ? 1 : object->pivot_y;
}

/* A copy of the object that takes up the @cells. Edges that a rectangle shares with the cells that
 * it @covered stay exactly where they are. */
static MwObjectEdit
fit (const MwMapEdit *self, const MwMapObject *object, MwRect covered, MwRect cells)
{
  MwObjectEdit edit = mw_object_edit_new_at (self, (int) object->layer, cells);
  MwObjectEdit old = mw_object_edit_new (self, object, self->plan->shift);
  double right = edit.x + edit.width;
  double bottom = edit.y + edit.height;
  double anchor_x;
  double anchor_y;

  get_anchor (self->map, object, &anchor_x, &anchor_y);
  old.x -= anchor_x * old.width;
  old.y -= anchor_y * old.height;
  if (!mw_rect_is_empty (covered) && mw_map_object_is_rectangle (object)) {
    edit.x = cells.col == covered.col ? old.x : edit.x;
    edit.y = cells.row == covered.row ? old.y : edit.y;
    right = cells.col + cells.cols == covered.col + covered.cols ? old.x + old.width : right;
    bottom = cells.row + cells.rows == covered.row + covered.rows ? old.y + old.height : bottom;
  }
  return (MwObjectEdit){ MW_OBJECT_COPIED,
                         object,
                         edit.layer,
                         edit.x + anchor_x * (right - edit.x),
                         edit.y + anchor_y * (bottom - edit.y),
                         right - edit.x,
                         bottom - edit.y,
                         .is_cut = TRUE };
}

/* The first part that is left keeps the object's id, and the others are copies of it. */
static void
cut (MwMapEdit *self, Area area, MwObjectEdit *own)
{
  MwRect box;
  g_autoptr (MwGrid) left = find_covered (self, area.object, &box);
  MwCell corner = mw_cell_add (MW_CELL (box.row, box.col), self->plan->shift);
  MwRect covered = { 0 };
  MwRect part;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (left, &cell);) {
    MwCell place = mw_cell_add (corner, cell);

    covered = mw_rect_union (covered, mw_rect_spanning (place, place));
    if (!mw_plan_keeps (self->plan, own->layer, place, area.code)) {
      mw_grid_set (left, cell, FALSE);
      own->action = MW_OBJECT_REMOVED;
    }
  }
  if (own->action != MW_OBJECT_REMOVED)
    return;
  for (MwCell from = MW_NO_CELL; mw_grid_take_rectangle (left, &from, &part);) {
    MwObjectEdit edit =
        fit (self, area.object, covered,
             (MwRect){ corner.row + part.row, corner.col + part.col, part.rows, part.cols });

    if (own->action == MW_OBJECT_REMOVED) {
      *own = edit;
      own->action = MW_OBJECT_CHANGED;
    } else {
      g_array_append_val (self->objects, edit);
    }
  }
}

/* Like the @model where that is a plain rectangle or a single cell, and else as a new rectangle. */
static void
add_cells (MwMapEdit *self, const MwMapObject *model, MwRect cells)
{
  g_auto (MwOutline) outline = mw_map_survey_get_outline (&self->reading->survey, model);
  MwObjectEdit edit;

  for (int i = 0; is_one_cell (self->map, model) && i < cells.rows * cells.cols; i++) {
    MwCell cell = MW_CELL (cells.row + i / cells.cols, cells.col + i % cells.cols);

    edit = mw_object_edit_new (self, model, mw_cell_subtract (cell, outline.cell));
    edit.action = MW_OBJECT_COPIED;
    g_array_append_val (self->objects, edit);
  }
  if (is_one_cell (self->map, model))
    return;
  if (mw_map_object_is_rectangle (model)) {
    edit = fit (self, model, (MwRect){ 0 }, cells);
  } else {
    edit = mw_object_edit_new_at (self, (int) model->layer, cells);
    edit.name = "";
    edit.class_name = model->meaning.is_gate ? "gate" : "wall";
  }
  g_array_append_val (self->objects, edit);
}

/* The @count areas are those of one layer. */
static void
add_new (MwMapEdit *self, const Area *areas, guint count, MwCode code)
{
  g_autoptr (GPtrArray) examples = g_ptr_array_new ();
  g_autoptr (MwGrid) cells = NULL;
  const MwMapObject *model;
  MwRect part;

  for (guint i = 0; i < count; i++)
    if (areas[i].code == code)
      g_ptr_array_add (examples, (gpointer) areas[i].object);
  model = mw_map_objects_choose_usual (examples);
  if (model == NULL)
    return;
  cells = mw_grid_new (self->plan->after->rows, self->plan->after->cols);
  for (guint i = 0; i < self->plan->items->len; i++) {
    MwItem *item = &g_array_index (self->plan->items, MwItem, i);

    if (item->code == code && mw_plan_assigns (self->plan, (int) model->layer, item))
      mw_grid_set (cells, item->cell, TRUE);
  }
  for (MwCell from = MW_NO_CELL; mw_grid_take_rectangle (cells, &from, &part);)
    add_cells (self, model, part);
}

GArray *
mw_map_edit_find_areas (MwMapEdit *self)
{
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (Area));
  const MwMapObject *objects = (void *) self->map->objects->data;
  gboolean has_twins = FALSE;

  for (guint i = 0, end = 0; i < self->map->objects->len; i++) {
    Area area = { &objects[i],
                  objects[i].is_area ? mw_code_of (objects[i].meaning) : MW_CODE_WALL };
    g_autoptr (MwGrid) covered = NULL;
    MwRect box;

    if (i == end) {
      while (end < self->map->objects->len && objects[end].layer == objects[i].layer)
        end++;
      has_twins = are_twins_of_the_walls (self, i, end);
    }
    if (!objects[i].is_area && !(has_twins && may_be_twin (self, &objects[i])))
      continue;
    covered = find_covered (self, &objects[i], &box);
    mw_plan_count (self->plan, (int) objects[i].layer, area.code, mw_grid_count (covered));
    g_array_append_val (areas, area);
  }
  return areas;
}

void
mw_map_edit_update_areas (MwMapEdit *self, const GArray *areas, MwObjectEdit *own)
{
  const Area *area = (void *) areas->data;

  for (guint first = 0, end = 0; first < areas->len; first = end) {
    g_autoptr (GPtrArray) cut_walls = g_ptr_array_new ();
    guint first_added = self->objects->len;

    for (; end < areas->len && area[end].object->layer == area[first].object->layer; end++) {
      MwObjectEdit *edit = &own[area[end].object - mw_tile_map_get_object (self->map, 0)];

      cut (self, area[end], edit);
      if (area[end].code == MW_CODE_WALL && (edit->is_cut || edit->action == MW_OBJECT_REMOVED))
        g_ptr_array_add (cut_walls, edit);
    }
    add_new (self, area + first, end - first, MW_CODE_WALL);
    mw_map_edit_merge_rectangles (self, cut_walls, first_added);
    add_new (self, area + first, end - first, mw_code_of (mw_meaning_named ("gate")));
  }
}
