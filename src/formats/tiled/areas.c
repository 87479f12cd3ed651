#include "formats/tiled/areas.h"

/* Plain rectangles that cover this share of the walls, and no floor, are their collision shapes,
 * whatever the walls were read from. */
#define TWIN_PERCENT 80

typedef struct {
  guint index;
  MwCode code;
} Area;

struct MwAreas {
  MwObjectWriter *writer;
  MwCast *cast;
  MwThingList *list;
  GArray *areas;
};

static const MwThing *
get_thing (const MwAreas *self, const Area *area)
{
  return &g_array_index (self->list->things, MwThing, area->index);
}

static gboolean
is_plain_rectangle (const MwTiledObject *object)
{
  return object->gid == 0 && object->points == NULL && object->rotation == 0 && object->width > 0 &&
         object->height > 0;
}

/* The cells of its box whose centres it covers. */
static MwGrid *
find_covered (const MwAreas *self, const MwTiledObject *object, MwRect *box)
{
  g_auto (MwOutline) outline = mw_map_survey_get_outline (&self->writer->anatomy->survey, object);
  MwGrid *covered;

  *box = mw_rect_intersect (outline.area, mw_level_bounds (self->cast->before));
  covered = mw_grid_new (MAX (box->rows, 1), MAX (box->cols, 1));
  for (int i = 0; i < box->rows * box->cols; i++)
    mw_grid_set (
        covered, MW_CELL (i / box->cols, i % box->cols),
        mw_outline_covers (&outline, MW_CELL (box->row + i / box->cols, box->col + i % box->cols)));
  return covered;
}

/* Takes the next rectangle off @cells, as wide and then as high as it can be. */
static gboolean
take_rectangle (MwGrid *cells, MwCell *from, MwRect *rect)
{
  if (!mw_grid_next (cells, from))
    return FALSE;
  *rect = mw_rect_spanning (*from, *from);
  while (mw_grid_get (cells, MW_CELL (rect->row, rect->col + rect->cols)))
    rect->cols++;
  for (int col = 0; mw_grid_get (cells, MW_CELL (rect->row + rect->rows, rect->col + col));) {
    col = (col + 1) % rect->cols;
    rect->rows += col == 0;
  }
  mw_grid_fill (cells, *rect, FALSE);
  return TRUE;
}

static gboolean
are_twins_of_the_walls (const MwAreas *self)
{
  const MwLevel *level = self->cast->before;
  g_autoptr (MwGrid) all = mw_grid_new (level->rows, level->cols);

  for (guint i = 0; i < self->list->things->len; i++) {
    const MwThing *thing = &g_array_index (self->list->things, MwThing, i);
    g_autoptr (MwGrid) covered = NULL;
    MwRect box;

    if (thing->code != MW_CODE_FLOOR || !is_plain_rectangle (thing->source))
      continue;
    covered = find_covered (self, thing->source, &box);
    for (MwCell cell = MW_NO_CELL; mw_grid_next (covered, &cell);) {
      if (!mw_grid_get (level->walls, MW_CELL (box.row + cell.row, box.col + cell.col)))
        return FALSE;
      mw_grid_set (all, MW_CELL (box.row + cell.row, box.col + cell.col), TRUE);
    }
  }
  return (gint64) mw_grid_count (all) * 100 >=
         (gint64) MAX (mw_grid_count (level->walls), 1) * TWIN_PERCENT;
}

/* Like @model if that is a plain rectangle or a tile, and else as a new rectangle. */
static void
add_cells (MwAreas *self, const MwThing *model, MwRect covered, MwRect cells)
{
  const MwTiledObject *object = model->source;
  const MwTiledMap *map = self->writer->anatomy->map;
  gboolean is_tile = object->gid != 0 && object->rotation == 0 &&
                     object->width <= map->tile_width && object->height <= map->tile_height;

  if (!is_tile && !is_plain_rectangle (object)) {
    g_ptr_array_add (self->list->additions,
                     mw_object_writer_make (
                         self->writer, &g_array_index (map->layers, MwTiledLayer, object->layer),
                         cells, "", object->meaning.is_gate ? "gate" : "wall"));
    return;
  }
  for (int i = 0; i < (is_tile ? cells.rows * cells.cols : 1); i++) {
    g_autoptr (GArray) splices = mw_splices_new ();

    if (is_tile)
      mw_object_writer_move (model,
                             MW_CELL (cells.row + i / cells.cols, cells.col + i % cells.cols), TRUE,
                             splices, self->writer);
    else
      mw_object_writer_fit (self->writer, object, covered, cells, TRUE, splices);
    g_ptr_array_add (self->list->additions,
                     g_string_free (mw_splices_apply (splices, model->text), FALSE));
  }
}

/* A rectangle keeps its id for the first part that is left of it. */
static void
cut (MwAreas *self, const Area *area)
{
  const MwThing *thing = get_thing (self, area);
  MwListItem *item = &g_array_index (self->list->items, MwListItem, area->index);
  MwRect box;
  g_autoptr (MwGrid) left = find_covered (self, thing->source, &box);
  MwRect covered = { 0 };
  MwRect part;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (left, &cell);) {
    MwCell place = MW_CELL (box.row + cell.row, box.col + cell.col);

    covered = mw_rect_union (covered, mw_rect_spanning (place, place));
    if (!mw_cast_keeps (self->cast, self->list->carrier, place, area->code)) {
      mw_grid_set (left, cell, FALSE);
      item->is_removed = TRUE;
    }
  }
  if (!item->is_removed)
    return;
  for (MwCell from = MW_NO_CELL; take_rectangle (left, &from, &part);) {
    part = (MwRect){ box.row + part.row, box.col + part.col, part.rows, part.cols };
    if (item->is_removed && is_plain_rectangle (thing->source)) {
      mw_object_writer_fit (self->writer, thing->source, covered, part, FALSE,
                            self->writer->patch->splices);
      item->is_removed = FALSE;
    } else {
      add_cells (self, thing, covered, part);
    }
  }
}

static const MwThing *
choose_model (const MwAreas *self, MwCode code)
{
  const MwThing *best = NULL;

  for (guint i = 0; i < self->areas->len; i++) {
    const Area *area = &g_array_index (self->areas, Area, i);

    if (area->code == code)
      best = mw_thing_choose_plainer (get_thing (self, area), best);
  }
  return best;
}

static void
add_new (MwAreas *self, MwCode code)
{
  const MwThing *model = choose_model (self, code);
  g_autoptr (MwGrid) cells =
      model != NULL ? mw_grid_new (self->cast->after->rows, self->cast->after->cols) : NULL;
  MwRect part;

  for (guint i = 0; model != NULL && i < self->cast->needs->len; i++) {
    MwNeed *need = &g_array_index (self->cast->needs, MwNeed, i);

    if (need->code == code && mw_cast_assigns (self->cast, self->list->carrier, need))
      mw_grid_set (cells, need->cell, TRUE);
  }
  for (MwCell from = MW_NO_CELL; model != NULL && take_rectangle (cells, &from, &part);)
    add_cells (self, model, (MwRect){ 0 }, part);
}

MwAreas *
mw_areas_new (MwObjectWriter *writer, MwCast *cast, MwThingList *list)
{
  MwAreas *self = g_memdup2 (
      &(MwAreas){ writer, cast, list, g_array_new (FALSE, FALSE, sizeof (Area)) }, sizeof *self);
  gboolean has_twins = list->things->len > 0 && are_twins_of_the_walls (self);

  for (guint i = 0; i < list->things->len; i++) {
    const MwThing *thing = &g_array_index (list->things, MwThing, i);
    const MwTiledObject *object = thing->source;
    Area area = { i, object->is_area ? mw_code_of (object->meaning) : MW_CODE_WALL };
    g_autoptr (MwGrid) covered = NULL;
    MwRect box;

    if (!object->is_area &&
        !(has_twins && thing->code == MW_CODE_FLOOR && is_plain_rectangle (object)))
      continue;
    covered = find_covered (self, object, &box);
    mw_cast_count (cast, list->carrier, area.code, mw_grid_count (covered));
    g_array_append_val (self->areas, area);
  }
  return self;
}

void
mw_areas_update (MwAreas *self)
{
  for (guint i = 0; i < self->areas->len; i++)
    cut (self, &g_array_index (self->areas, Area, i));
  add_new (self, MW_CODE_WALL);
  add_new (self, mw_code_of (mw_meaning_named ("gate")));
}

void
mw_areas_free (MwAreas *self)
{
  g_array_unref (self->areas);
  g_free (self);
}
