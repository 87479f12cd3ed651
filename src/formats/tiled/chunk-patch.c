#include "formats/tiled/chunk-patch.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/patch/elements.h"
#include "formats/tiled/tiling.h"

static gsize
count_tiles (const MwChunk *chunk)
{
  return (gsize) chunk->area.rows * chunk->area.cols;
}

static MwSpan
get_data (const MwChunk *chunk)
{
  return mw_element_get_inside (
      mw_element_is_xml (chunk->text) ? chunk->text : mw_element_get (chunk->text, "data"));
}

/* The numbers of CSV or JSON, or the elements of plain XML. */
static GArray *
list_tiles (const MwChunk *chunk)
{
  MwSpan data = get_data (chunk);
  GArray *tiles = chunk->encoding == NULL ? mw_xml_list_elements (data)
                                          : g_array_new (FALSE, FALSE, sizeof (MwSpan));

  for (const char *at = data.text; chunk->encoding != NULL && at < mw_span_end (data); at++) {
    MwSpan number = { at, g_ascii_isdigit (*at) ? (int) strspn (at, "0123456789.eE+") : 0, 0 };

    if (number.length > 0)
      g_array_append_val (tiles, number);
    at += number.length;
  }
  return tiles;
}

static char *
spell (const MwChunk *chunk, guint32 gid)
{
  return g_strdup_printf (chunk->encoding != NULL ? "%u"
                          : gid != 0              ? "<tile gid=\"%u\"/>"
                                                  : "<tile/>",
                          gid);
}

static void
set_each (GArray *splices, const MwChunk *old, const MwChunk *now, const GArray *tiles)
{
  for (guint i = 0; i < tiles->len; i++) {
    g_autofree char *text = old->gids[i] != now->gids[i] ? spell (old, now->gids[i]) : NULL;

    if (text != NULL)
      mw_splices_add (splices, g_array_index (tiles, MwSpan, i), text);
  }
}

/* With what stands between the first two tiles, and between the first two rows. */
static void
set_all (GArray *splices, const MwChunk *old, const MwChunk *now, const GArray *tiles)
{
  const MwSpan *tile = (void *) tiles->data;
  MwSpan separator = tiles->len > 1 ? mw_span_between (mw_span_end (tile[0]), tile[1].text)
                                    : (MwSpan){ ",", old->encoding != NULL, 0 };
  MwSpan joint = old->area.rows > 1 ? mw_span_between (mw_span_end (tile[old->area.cols - 1]),
                                                       tile[old->area.cols].text)
                                    : separator;
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < count_tiles (now); i++) {
    g_autofree char *spelling = spell (old, now->gids[i]);
    MwSpan before = i % now->area.cols == 0 ? joint : separator;

    g_string_append (g_string_append_len (text, before.text, i > 0 ? before.length : 0), spelling);
  }
  mw_splices_add (splices, mw_span_between (tile[0].text, mw_span_end (tile[tiles->len - 1])),
                  text->str);
}

static gboolean
set_tiles (GArray *splices, const MwChunk *old, const MwChunk *now)
{
  gboolean is_resized = old->area.rows != now->area.rows || old->area.cols != now->area.cols;
  g_autoptr (GArray) tiles = NULL;
  g_autofree char *text = NULL;

  if (!is_resized && memcmp (old->gids, now->gids, count_tiles (old) * sizeof (guint32)) == 0)
    return TRUE;
  if (g_strcmp0 (old->encoding, "base64") == 0) {
    text = mw_chunk_encode (now->gids, count_tiles (now), old->compression);
    mw_splices_add (splices, mw_element_trim (get_data (old)), text);
    return TRUE;
  }
  tiles = list_tiles (old);
  if (tiles->len == count_tiles (old))
    (is_resized ? set_all : set_each) (splices, old, now, tiles);
  return tiles->len == count_tiles (old);
}

/* Copies the level's cells into the chunk, and takes them off those that are @unplaced. */
static void
fill (const MwPatch *patch, MwChunk *chunk, const guint32 *gids, MwGrid *unplaced)
{
  MwCell corner = mw_tiling_locate_chunk (patch->model->anatomy, chunk);

  for (int i = 0; i < (int) count_tiles (chunk); i++) {
    MwCell cell = MW_CELL (corner.row + i / chunk->area.cols, corner.col + i % chunk->area.cols);

    if (mw_level_contains (patch->level, cell))
      chunk->gids[i] = gids[cell.row * patch->level->cols + cell.col];
    mw_grid_set (unplaced, cell, FALSE);
  }
}

/* Tiled leaves out the chunks of an infinite map that are empty. */
static gboolean
add_chunk (MwPatch *patch, const MwChunk *last, MwCell cell, const guint32 *gids, MwGrid *unplaced)
{
  MwCell corner = mw_tiling_locate_chunk (patch->model->anatomy, last);
  g_autofree guint32 *tiles = g_new0 (guint32, count_tiles (last));
  g_autoptr (GArray) splices = mw_splices_new ();
  g_autoptr (GString) text = NULL;
  MwChunk chunk = *last;

  chunk.gids = tiles;
  chunk.area.row +=
      (int) floor ((double) (cell.row - corner.row) / last->area.rows) * last->area.rows;
  chunk.area.col +=
      (int) floor ((double) (cell.col - corner.col) / last->area.cols) * last->area.cols;
  fill (patch, &chunk, gids, unplaced);
  mw_element_set_number (splices, last->text, "x", chunk.area.col);
  mw_element_set_number (splices, last->text, "y", chunk.area.row);
  if (!set_tiles (splices, last, &chunk))
    return FALSE;
  text = mw_splices_apply (splices, last->text);
  mw_splices_insert (patch->splices, mw_span_end (last->text),
                     g_string_prepend (text, mw_element_is_xml (last->text) ? "\n   " : ", ")->str);
  return TRUE;
}

gboolean
mw_tiled_patch_chunks (MwPatch *patch, guint layer, const guint32 *gids, GError **error)
{
  const MwTiledMap *map = ((const MwTiledAnatomy *) patch->model->anatomy)->map;
  const MwLevel *level = patch->level;
  gboolean is_resized =
      level->rows != patch->model->level->rows || level->cols != patch->model->level->cols;
  g_autoptr (MwGrid) unplaced = mw_grid_new (level->rows, level->cols);
  const MwChunk *last = NULL;
  gboolean is_done = TRUE;

  for (int i = 0; i < level->rows * level->cols; i++)
    mw_grid_set (unplaced, MW_CELL (i / level->cols, i % level->cols), gids[i] != 0);
  for (guint i = 0; i < map->chunks->len; i++) {
    MwChunk chunk = g_array_index (map->chunks, MwChunk, i);
    g_autofree guint32 *tiles = NULL;

    if (chunk.layer != layer)
      continue;
    last = &g_array_index (map->chunks, MwChunk, i);
    chunk.area = is_resized ? mw_level_bounds (level) : chunk.area;
    chunk.gids = tiles = is_resized ? g_new0 (guint32, count_tiles (&chunk))
                                    : g_memdup2 (last->gids, count_tiles (last) * sizeof (guint32));
    fill (patch, &chunk, gids, unplaced);
    is_done &= set_tiles (patch->splices, last, &chunk);
  }
  for (MwCell cell = MW_NO_CELL; is_done && last != NULL && mw_grid_next (unplaced, &cell);)
    is_done = map->is_infinite && add_chunk (patch, last, cell, gids, unplaced);
  if (!is_done)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("layer “%s” has no place for a tile that it needs"),
                 (char *) patch->model->layers->pdata[layer]);
  return is_done;
}
