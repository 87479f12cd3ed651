#include <glib/gi18n.h>
#include <math.h>

#include "formats/tiled/chunk.h"
#include "formats/tiled/parts.h"
#include "formats/tilemap/tiling.h"

/* Goes through the numbers of CSV or JSON, or the elements of plain XML. */
typedef struct {
  MwChunkEncoding encoding;
  const MwNode *child;
  const char *at;
} Cursor;

static gsize
count_tiles (MwRect area)
{
  return (gsize) area.rows * area.cols;
}

static gboolean
next_number (Cursor *self, MwSpan *tile)
{
  const char *end = mw_span_end (mw_node_span (self->child));

  for (gboolean is_in_entity = FALSE;
       self->at < end && (is_in_entity || !g_ascii_isdigit (*self->at)); self->at++)
    is_in_entity = *self->at == '&' || (is_in_entity && *self->at != ';');
  tile->text = self->at;
  while (self->at < end && g_ascii_isdigit (*self->at))
    self->at++;
  *tile = mw_span_between (tile->text, self->at);
  return tile->length > 0;
}

static gboolean
next_tile (Cursor *self, MwSpan *tile)
{
  while (!(self->encoding.is_csv && mw_node_is (self->child, MW_NODE_TEXT) &&
           next_number (self, tile))) {
    self->child = mw_node_next (self->encoding.data, self->child);
    if (self->child == NULL)
      return FALSE;
    self->at = self->child->text;
    *tile = mw_node_span (self->child);
    if (self->child->type == MW_NODE_NUMBER ||
        (!self->encoding.is_csv && mw_node_has_tag (self->child, "tile")))
      break;
  }
  return TRUE;
}

static void
append_tile (GString *text, MwChunkEncoding encoding, guint32 gid)
{
  gboolean is_element = mw_tiled_is_xml (encoding.data) && !encoding.is_csv;
  char digits[10];
  int count = 0;

  /* printf() would take most of the time of resizing a large map. */
  for (guint32 rest = gid; count == 0 || rest > 0; rest /= 10)
    digits[sizeof digits - ++count] = (char) ('0' + rest % 10);
  if (is_element)
    g_string_append (text, gid != 0 ? "<tile gid=\"" : "<tile");
  if (!is_element || gid != 0)
    g_string_append_len (text, digits + sizeof digits - count, count);
  if (is_element)
    g_string_append (text, gid != 0 ? "\"/>" : "/>");
}

static gboolean
set_each (MwTreeEdit *edit, MwChunkEncoding encoding, const MwChunk *old, const guint32 *gids)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Cursor cursor = { encoding };
  MwSpan tile;

  for (gsize i = 0; i < count_tiles (old->area); i++) {
    if (!next_tile (&cursor, &tile))
      return FALSE;
    if (gids[i] == old->gids[i])
      continue;
    append_tile (g_string_truncate (text, 0), encoding, gids[i]);
    mw_splices_add (mw_tree_edit_open (edit, cursor.child), tile, text->str);
  }
  return TRUE;
}

/* With what stands between the first two tiles, and between the first two rows. A comment among the
 * tiles would be lost. */
static gboolean
set_all (MwTreeEdit *edit, MwChunkEncoding encoding, const MwChunk *old, const guint32 *gids,
         MwRect area)
{
  MwSpan separator = { ",", encoding.is_csv || !mw_tiled_is_xml (encoding.data), 0 };
  MwSpan joint = { 0 };
  MwSpan all = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);
  Cursor cursor = { encoding };
  MwSpan tile;

  for (gsize i = 0; next_tile (&cursor, &tile); i++) {
    separator = i == 1 ? mw_span_between (mw_span_end (all), tile.text) : separator;
    joint = i == (gsize) old->area.cols ? mw_span_between (mw_span_end (all), tile.text) : joint;
    all = mw_span_between (i == 0 ? tile.text : all.text, mw_span_end (tile));
  }
  MW_NODE_FOREACH (child, encoding.data)
    if (child->type == MW_NODE_COMMENT && child->text > all.text && child->text < mw_span_end (all))
      return FALSE;
  for (gsize i = 0; i < count_tiles (area); i++) {
    MwSpan before = i % area.cols == 0 && joint.text != NULL ? joint : separator;

    append_tile (g_string_append_len (text, before.text, i > 0 ? before.length : 0), encoding,
                 gids[i]);
  }
  if (all.text != NULL)
    mw_splices_add (mw_tree_edit_open (edit, encoding.data), all, text->str);
  return all.text != NULL;
}

static void
set_base64 (MwTreeEdit *edit, MwChunkEncoding encoding, const guint32 *gids, MwRect area)
{
  g_autofree char *text = mw_chunk_encode (gids, count_tiles (area), encoding.compression);
  const char *rest = text;

  if (encoding.data->type == MW_NODE_STRING)
    mw_splices_add (mw_tree_edit_open (edit, encoding.data), mw_node_bare_span (encoding.data),
                    text);
  MW_NODE_FOREACH (child, encoding.data) {
    if (child->type == MW_NODE_TEXT) {
      mw_splices_add (mw_tree_edit_open (edit, child), mw_span_trim_lines (mw_node_span (child)),
                      rest);
      rest = "";
    }
  }
}

/* Only the size of the @area counts. */
static gboolean
set_tiles (const MwMapEdit *self, MwTreeEdit *edit, const MwChunk *old, const guint32 *gids,
           MwRect area)
{
  MwChunkEncoding encoding = mw_chunk_get_encoding (old, self->map);

  if (area.rows != old->area.rows || area.cols != old->area.cols) {
    if (!encoding.is_base64)
      return set_all (edit, encoding, old, gids, area);
  } else if (memcmp (old->gids, gids, count_tiles (area) * sizeof *gids) == 0) {
    return TRUE;
  }
  if (encoding.is_base64)
    set_base64 (edit, encoding, gids, area);
  return encoding.is_base64 || set_each (edit, encoding, old, gids);
}

/* In the level's cells. */
static MwRect
locate (const MwMapEdit *self, const MwChunk *chunk)
{
  MwCell corner = mw_map_reading_locate_chunk (self->reading, chunk);

  return (MwRect){ corner.row, corner.col, chunk->area.rows, chunk->area.cols };
}

/* A layer grows and shrinks with the map. What an offset puts beside the level's cells moves along.
 */
static gboolean
update_chunk (const MwMapEdit *self, const MwChunk *chunk, MwGrid *unplaced)
{
  const MwPlan *plan = self->plan;
  MwRect old = locate (self, chunk);
  MwRect area = { old.row, old.col, MAX (old.rows + plan->after->rows - plan->old->rows, 1),
                  MAX (old.cols + plan->after->cols - plan->old->cols, 1) };
  const MwNode *layer = mw_tile_map_get_layer (self->map, chunk->layer)->node;
  g_autofree guint32 *gids = g_new0 (guint32, count_tiles (area));

  old.row += plan->shift.row;
  old.col += plan->shift.col;
  mw_tiles_copy (gids, area, chunk->gids, old);
  mw_tiles_copy (gids, area, self->tiles->pdata[chunk->layer], mw_level_bounds (plan->after));
  mw_grid_fill (unplaced, area, FALSE);
  if (mw_plan_is_resized (plan)) {
    mw_tree_edit_set_number (self->patch->edit, mw_node_get (layer, "width"), area.cols);
    mw_tree_edit_set_number (self->patch->edit, mw_node_get (layer, "height"), area.rows);
  }
  return set_tiles (self, self->patch->edit, chunk, gids, area);
}

/* Tiled leaves out the chunks of an infinite map that are empty. Grows the @extent of the layer. */
static gboolean
add_chunk (const MwMapEdit *self, const MwChunk *last, MwCell cell, MwGrid *unplaced,
           MwRect *extent)
{
  MwRect area = locate (self, last);
  MwCell step = MW_CELL ((int) floor ((double) (cell.row - area.row) / area.rows) * area.rows,
                         (int) floor ((double) (cell.col - area.col) / area.cols) * area.cols);
  MwRect place = { last->area.row + step.row, last->area.col + step.col, area.rows, area.cols };
  g_autofree guint32 *gids = g_new0 (guint32, count_tiles (area));
  g_autoptr (MwTreeEdit) copy = mw_tree_edit_new (last->node);
  g_autofree char *text = NULL;

  area.row += step.row;
  area.col += step.col;
  mw_tiles_copy (gids, area, self->tiles->pdata[last->layer], mw_level_bounds (self->plan->after));
  mw_grid_fill (unplaced, area, FALSE);
  *extent = mw_rect_union (*extent, place);
  mw_tree_edit_put_number (copy, last->node, "x", place.col);
  mw_tree_edit_put_number (copy, last->node, "y", place.row);
  if (!set_tiles (self, copy, last, gids, area))
    return FALSE;
  text = mw_tree_edit_finish_copy (copy);
  mw_tree_edit_insert (self->patch->edit, NULL, last->node, text);
  return TRUE;
}

/* JSON states what an infinite layer's chunks cover, and loaders size their arrays by that. */
static void
state_extent (MwTreeEdit *edit, const MwNode *layer, MwRect extent)
{
  static const char *const keys[2][2] = { { "startx", "width" }, { "starty", "height" } };

  for (int axis = 0; axis < 2 && mw_node_get (layer, keys[axis][0]) != NULL; axis++) {
    double start = mw_node_get_number (layer, keys[axis][0], 0);
    double low = fmin (start, axis == 0 ? extent.col : extent.row);
    double high = fmax (start + mw_node_get_number (layer, keys[axis][1], 0),
                        axis == 0 ? extent.col + extent.cols : extent.row + extent.rows);

    mw_tree_edit_put_number (edit, layer, keys[axis][0], low);
    mw_tree_edit_put_number (edit, layer, keys[axis][1], high - low);
  }
}

gboolean
mw_tiled_store_tiles (const MwMapEdit *edit, guint layer, GError **error)
{
  const MwLevel *level = edit->plan->after;
  const guint32 *gids = edit->tiles->pdata[layer];
  g_autoptr (MwGrid) unplaced = mw_grid_new (level->rows, level->cols);
  const MwChunk *last = NULL;
  MwRect extent = { 0 };
  gboolean is_done = TRUE;

  mw_grid_invert (unplaced);
  for (guint i = 0; i < edit->map->chunks->len; i++)
    if (g_array_index (edit->map->chunks, MwChunk, i).layer == layer)
      is_done &=
          update_chunk (edit, last = &g_array_index (edit->map->chunks, MwChunk, i), unplaced);
  for (MwCell cell = MW_NO_CELL; is_done && last != NULL && mw_grid_next (unplaced, &cell);)
    if (gids[(gsize) cell.row * level->cols + cell.col] != 0)
      is_done = edit->map->is_infinite && add_chunk (edit, last, cell, unplaced, &extent);
  if (!mw_rect_is_empty (extent))
    state_extent (edit->patch->edit, mw_tile_map_get_layer (edit->map, layer)->node, extent);
  if (!is_done)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("layer “%s” has no place for a tile that it needs"),
                 mw_tile_map_get_layer (edit->map, layer)->name);
  return is_done;
}
