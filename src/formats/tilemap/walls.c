#include "formats/tilemap/walls.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/grid/map-objects.h"
#include "formats/tilemap/values.h"

#define LISTED_GIDS 12
/* In bytes. A scene's values can be long. */
#define LONGEST_LIST 60
#define MAX_COUNTED_GIDS 65536
/* A layer called "Player" that has more tiles is not where the player starts. */
#define MAX_MARKER_TILES 4
/* Of a backdrop's tiles, those that the legend may name for the sake of another layer. */
#define BACKDROP_PERCENT 2
#define FURTHEST_SHIFT 1e8

static const MwMapLayer *
layer_at (const MwMapSurvey *self, guint index)
{
  return &g_array_index (self->map->layers, MwMapLayer, index);
}

static const char *
name_of (const MwMapSurvey *self, guint layer)
{
  return layer_at (self, layer)->name;
}

static gint64
count_cells (const MwMapSurvey *self)
{
  return (gint64) self->bounds.rows * self->bounds.cols;
}

static void
count_tiles (MwMapSurvey *self, const MwChunk *chunk)
{
  MwCell shift = mw_map_survey_get_shift (self, chunk->layer);
  int n_cells = chunk->area.rows * chunk->area.cols;

  for (int index = 0, run = 1; index < n_cells; index++, run++) {
    guint32 gid = chunk->gids[index] & MW_TILE_NUMBER;
    gpointer key = GUINT_TO_POINTER (gid);

    if (gid != 0 && self->map->is_infinite)
      self->bounds = mw_rect_union (
          self->bounds, (MwRect){ chunk->area.row + shift.row + index / chunk->area.cols,
                                  chunk->area.col + shift.col + index % chunk->area.cols, 1, 1 });
    if (index + 1 < n_cells && (chunk->gids[index + 1] & MW_TILE_NUMBER) == gid)
      continue;
    self->layers[chunk->layer].n_tiles += gid != 0 ? run : 0;
    if (gid != 0 && (g_hash_table_size (self->counts) < MAX_COUNTED_GIDS ||
                     g_hash_table_contains (self->counts, key)))
      g_hash_table_insert (
          self->counts, key,
          GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (self->counts, key)) + run));
    run = 0;
  }
}

static gboolean
is_named_for_walls (const MwMapSurvey *self, guint layer)
{
  return mw_name_has_word (name_of (self, layer), "collision wall");
}

/* The grid is that of the walls' layer, wherever offsets have moved it. */
static void
find_origin (MwMapSurvey *self)
{
  const MwMapLayer *first = NULL;

  for (guint i = self->map->layers->len; i-- > 0;)
    if (layer_at (self, i)->has_tiles && (first == NULL || is_named_for_walls (self, i) ||
                                          !is_named_for_walls (self, first - layer_at (self, 0))))
      first = layer_at (self, i);
  self->x = first != NULL ? first->x : 0;
  self->y = first != NULL ? first->y : 0;
}

static MwRole
find_role (const MwMapSurvey *self, guint layer)
{
  MwRole role =
      self->map->is_scene ? layer_at (self, layer)->role : mw_role_of_kind (name_of (self, layer));
  gint64 n_tiles = self->layers[layer].n_tiles;

  if (self->map->states_walls || role == MW_ROLE_WALL ||
      (role != MW_ROLE_GATE && is_named_for_walls (self, layer)) || n_tiles == count_cells (self) ||
      (role <= MW_ROLE_END && n_tiles > MAX_MARKER_TILES))
    return MW_ROLE_NONE;
  return role;
}

static gboolean
ask (MwMapSurvey *self, GError **error)
{
  const GArray *symbols = self->map->reading->symbols;
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *layers = mw_reading_list_names (self->map->reading->layers);
  g_autofree char *cause = NULL;
  guint i;

  /* The first is the empty cell. */
  for (i = 1; i < symbols->len && i <= LISTED_GIDS && list->len < LONGEST_LIST; i++)
    g_string_append_printf (list, "%s%s", i > 1 ? ", " : "",
                            g_array_index (symbols, MwSymbol, i).text);
  g_string_append (list, i < symbols->len ? "…" : "");
  cause = self->map->has_mixed_layer
              ? g_strdup_printf (_ ("nothing marks the walls among the tiles %s"), list->str)
              : g_strdup_printf (_ ("nothing marks the walls among the layers %s and the tiles %s"),
                                 layers, list->str);
  return mw_reading_ask (self->map->reading, 0, cause,
                         self->map->has_mixed_layer
                             ? _ ("name them with --wall, and the rest with --legend")
                             : _ ("name them with --wall TILES or --legend wall=layer:NAME"),
                         error);
}

/* An engine stops the player at collision shapes, whatever their layer is called. */
static gboolean
has_engine_shapes (const MwMapSurvey *self, guint layer)
{
  for (guint i = 0; self->map->is_scene && i < self->map->chunks->len; i++) {
    const MwChunk *chunk = &g_array_index (self->map->chunks, MwChunk, i);

    for (int index = 0; chunk->layer == layer && index < chunk->area.rows * chunk->area.cols;
         index++)
      if (chunk->gids[index] != 0 &&
          mw_tile_map_find_tile (self->map, chunk->gids[index] & MW_TILE_NUMBER)->has_shape)
        return TRUE;
  }
  return FALSE;
}

/* Takes for walls the layers of tiles, or else of objects, that have one of the @words in their
 * names. */
static gboolean
take_layers (MwMapSurvey *self, gboolean has_tiles, const char *words)
{
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  g_autofree char *names = NULL;

  for (guint i = 0; i < self->map->layers->len; i++) {
    if (layer_at (self, i)->has_tiles != has_tiles || self->layers[i].role != MW_ROLE_NONE ||
        !mw_name_has_word (name_of (self, i), words) ||
        (self->map->is_scene && self->layers[i].n_tiles == 0) || has_engine_shapes (self, i))
      continue;
    self->layers[i].is_all_wall = TRUE;
    g_ptr_array_add (taken, (gpointer) name_of (self, i));
  }
  names = mw_reading_list_names (taken);
  if (taken->len > 0)
    mw_reading_note (self->map->reading, _ ("the walls were taken from layer %s"), names);
  return taken->len > 0;
}

static gboolean
has_solid_tiles (const MwMapSurvey *self, gboolean by_property)
{
  GHashTableIter iter;
  gpointer gid;

  for (g_hash_table_iter_init (&iter, self->counts); g_hash_table_iter_next (&iter, &gid, NULL);) {
    MwTraits traits = mw_traits_of_tile (self->map, GPOINTER_TO_UINT (gid));

    if (by_property ? traits.is_solid : traits.has_shape || traits.role == MW_ROLE_WALL)
      return TRUE;
  }
  return FALSE;
}

/* A crate or two do not make the walls of a level. */
static gboolean
has_walls_of_objects (const MwMapSurvey *self)
{
  double area = 0;

  for (guint i = 0; i < self->map->objects->len; i++) {
    const MwMapObject *object = &g_array_index (self->map->objects, MwMapObject, i);
    MwTraits traits = mw_traits_of_object (self->map, object);

    if (self->layers[object->layer].is_all_wall || traits.is_solid || traits.has_shape ||
        traits.role == MW_ROLE_WALL)
      area += object->points != NULL ? INFINITY
                                     : fmax (object->width / self->map->tile_width, 1) *
                                           fmax (object->height / self->map->tile_height, 1);
  }
  return area * 5 >= (double) count_cells (self);
}

static gint64
count_named_tiles (const MwMapSurvey *self, const MwLegend *legend, const MwChunk *chunk)
{
  gboolean is_named = FALSE;
  gint64 count = 0;
  guint32 last = 0;

  for (int index = 0; index < chunk->area.rows * chunk->area.cols; index++) {
    guint32 gid = chunk->gids[index] & MW_TILE_NUMBER;

    if (gid == 0)
      continue;
    if (gid != last)
      is_named = mw_tile_map_look_up (self->map, legend, chunk->layer, gid, NULL);
    count += is_named;
    last = gid;
  }
  return count;
}

/* A legend that gives empty cells a meaning speaks of the layers whose tiles it names, and not of
 * a backdrop that leaves no cell empty. */
static void
set_backdrops_aside (MwMapSurvey *self, const MwLegend *legend)
{
  g_autofree gint64 *n_named = g_new0 (gint64, self->map->layers->len);
  MwMeaning empty;

  if (self->map->layers->len < 2 || !mw_tile_map_look_up (self->map, legend, 0, 0, &empty) ||
      mw_meaning_equal (empty, (MwMeaning){ MW_FLOOR }))
    return;
  for (guint i = 0; i < self->map->chunks->len; i++) {
    const MwChunk *chunk = &g_array_index (self->map->chunks, MwChunk, i);

    n_named[chunk->layer] += count_named_tiles (self, legend, chunk);
  }
  for (guint i = 0; i < self->map->layers->len; i++) {
    if (self->layers[i].n_tiles < count_cells (self) ||
        100 * n_named[i] > BACKDROP_PERCENT * self->layers[i].n_tiles ||
        mw_map_objects_look_up (legend, "layer:", name_of (self, i), NULL))
      continue;
    self->layers[i].is_chosen = FALSE;
    self->layers[i].is_backdrop = TRUE;
    mw_reading_note (
        self->map->reading,
        _ ("layer “%s” was taken for a backdrop, since the legend leaves out its tiles"),
        name_of (self, i));
  }
}

static gboolean
take_only_layer (MwMapSurvey *self)
{
  MwLayerUse *only = NULL;
  int count = 0;

  for (guint i = 0; i < self->map->layers->len; i++)
    if (layer_at (self, i)->has_tiles && self->layers[i].role == MW_ROLE_NONE &&
        (self->layers[i].n_tiles > 0 || !self->map->is_scene) && count++ == 0)
      only = &self->layers[i];
  if (count != 1 || self->map->has_unread_tiles || only->n_tiles == count_cells (self) ||
      (self->map->has_mixed_layer && g_hash_table_size (self->counts) > 1))
    return FALSE;
  only->is_all_wall = TRUE;
  mw_reading_note (self->map->reading, _ ("every tile of the only layer was taken for a wall"));
  return TRUE;
}

gboolean
mw_map_survey_init (MwMapSurvey *self, MwTileMap *map, GError **error)
{
  *self = (MwMapSurvey){ map, .layers = g_new0 (MwLayerUse, map->layers->len + 1),
                         .counts = g_hash_table_new (NULL, NULL) };
  if (map->chunks->len == 0 && map->objects->len == 0)
    return mw_reading_fail (map->reading, 0, error, _ ("the map has no tile layer"));
  if (!map->is_infinite)
    self->bounds = (MwRect){ 0, 0, (int) map->height, (int) map->width };
  find_origin (self);
  for (guint i = 0; i < map->chunks->len; i++)
    count_tiles (self, &g_array_index (map->chunks, MwChunk, i));
  for (guint i = 0; i < map->layers->len; i++)
    self->layers[i].role = find_role (self, i);
  return mw_reading_check_size (map->reading, 0, self->bounds.rows, self->bounds.cols, error);
}

void
mw_map_survey_clear (MwMapSurvey *self)
{
  g_clear_pointer (&self->layers, g_free);
  g_clear_pointer (&self->counts, g_hash_table_unref);
}

gboolean
mw_map_survey_choose_walls (MwMapSurvey *self, const MwNaming *naming, GError **error)
{
  MwReading *reading = self->map->reading;
  MwLayerUse *chosen;

  for (guint i = 0; i < self->map->layers->len; i++)
    self->layers[i].is_chosen = reading->settings.layer == NULL || self->map->states_walls;
  if (self->map->states_walls)
    return TRUE;
  if (reading->settings.layer != NULL) {
    if (!mw_reading_find_layer (reading, error))
      return FALSE;
    chosen = &self->layers[reading->chosen_layer];
    /* A layer without empty cells would be all wall. */
    *chosen = (MwLayerUse){ chosen->n_tiles, TRUE,
                            !naming->names_walls && chosen->n_tiles < count_cells (self) &&
                                !self->map->has_mixed_layer &&
                                !has_engine_shapes (self, reading->chosen_layer) };
    return naming->names_walls || chosen->is_all_wall || has_solid_tiles (self, TRUE) ||
           has_solid_tiles (self, FALSE) || ask (self, error);
  }
  if (naming->names_walls) {
    set_backdrops_aside (self, naming->legend);
    return TRUE;
  }
  take_layers (self, FALSE, "collision wall solid");
  return has_solid_tiles (self, TRUE) || take_layers (self, TRUE, "collision") ||
         take_layers (self, TRUE, "wall") || has_solid_tiles (self, FALSE) ||
         has_walls_of_objects (self) || take_only_layer (self) || ask (self, error);
}

MwCell
mw_map_survey_get_shift (const MwMapSurvey *self, guint layer)
{
  return MW_CELL (
      (int) lround (fmin (
          fmax ((layer_at (self, layer)->y - self->y) / self->map->tile_height, -FURTHEST_SHIFT),
          FURTHEST_SHIFT)),
      (int) lround (fmin (
          fmax ((layer_at (self, layer)->x - self->x) / self->map->tile_width, -FURTHEST_SHIFT),
          FURTHEST_SHIFT)));
}

MwOutline
mw_map_survey_get_outline (const MwMapSurvey *self, const MwMapObject *object)
{
  return mw_outline_of (self->map, object, self->x + self->bounds.col * self->map->tile_width,
                        self->y + self->bounds.row * self->map->tile_height);
}
