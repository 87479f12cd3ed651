#include "formats/tilemap/building.h"

#include <glib/gi18n.h>

#include "formats/guesses.h"
#include "formats/stated-fixtures.h"
#include "formats/stated-game.h"
#include "formats/tilemap/outline.h"
#include "formats/tilemap/values.h"
#include "formats/tilemap/walls.h"

typedef struct {
  MwTileMap *map;
  MwReading *reading;
  const MwMapSurvey *survey;
  const MwNaming *naming;
  /* The cells that have a tile in a layer that walls may come from. */
  MwGrid *covered;
  /* Those with a tile that the legend leaves out, or calls floor; and those that a polyline among
   * the walls passes. */
  MwGrid *unnamed;
  MwGrid *named_floor;
  MwGrid *crossed;
  GArray *objects;
  /* Of MwFixture, as the map states them, and of MwNamedCell. */
  GArray *fixtures;
  GArray *named_fixtures;
  /* From a GID to one more than its place among the reading's symbols. */
  GHashTable *places;
  gint64 work;
  int n_thin;
  int n_lines;
  int n_outside;
} Builder;

/* What a tile or object turns out to be: by the legend, or by its role. */
typedef struct {
  MwMeaning meaning;
  MwRole role;
  /* Nothing but its layer, or nothing at all, says so. */
  gboolean is_by_layer;
  gboolean is_unexplained;
  gboolean is_in_legend;
} Verdict;

static gboolean
is_wall (Verdict verdict)
{
  return verdict.meaning.kind == MW_WALL && !verdict.meaning.is_gate;
}

static Verdict
by_role (MwRole role, gboolean is_by_layer)
{
  return (Verdict){ mw_role_get_meaning (role), role, is_by_layer };
}

static gboolean
look_up_gid (const Builder *self, guint layer, guint32 gid, MwMeaning *meaning)
{
  return mw_tile_map_look_up (self->map, self->naming->legend, layer, gid, meaning);
}

static gboolean
look_up_layer (const Builder *self, guint layer, MwMeaning *meaning)
{
  return mw_map_objects_look_up (self->naming->legend,
                                 "layer:", mw_tile_map_get_layer (self->map, layer)->name, meaning);
}

/* For a tile, or an object without a name. @gid may be 0. A legend that names the walls is taken to
 * name everything. */
static Verdict
judge (const Builder *self, guint layer, guint32 gid, MwTraits traits, gboolean may_be_wall)
{
  const MwLayerUse *use = &self->survey->layers[layer];
  const MwNaming *naming = self->naming;
  gboolean is_solid = traits.is_solid || traits.has_shape || traits.role == MW_ROLE_WALL;
  Verdict named = { .is_in_legend = TRUE };

  if (use->is_backdrop)
    return (Verdict){ .is_by_layer = TRUE };
  if ((gid != 0 && look_up_gid (self, layer, gid, &named.meaning)) ||
      (named.is_by_layer = look_up_layer (self, layer, &named.meaning)))
    return is_wall (named) && !(may_be_wall && (use->is_chosen || named.is_by_layer))
               ? (Verdict){ 0 }
               : named;
  if (naming->names_walls && !naming->is_walls_only)
    return (Verdict){ .is_unexplained = TRUE };
  if (traits.role != MW_ROLE_NONE && traits.role != MW_ROLE_WALL &&
      !(traits.is_solid && traits.role > MW_ROLE_TREAT && traits.role != MW_ROLE_GATE))
    return by_role (traits.role, FALSE);
  if (use->role != MW_ROLE_NONE && !traits.is_pin &&
      (!traits.is_solid || use->role == MW_ROLE_GATE))
    return by_role (use->role == MW_ROLE_TREAT && traits.is_big ? MW_ROLE_PELLET : use->role, TRUE);
  if (naming->names_walls || !may_be_wall || !use->is_chosen || !(is_solid || use->is_all_wall))
    return (Verdict){ .is_by_layer = TRUE, .is_unexplained = naming->names_walls };
  return by_role (MW_ROLE_WALL, !is_solid);
}

static void
record (MwSymbol *symbol, Verdict verdict, gboolean is_layer)
{
  if (symbol == NULL || (symbol->has_meaning && !is_layer))
    return;
  if (!symbol->has_meaning && (!is_layer || verdict.is_by_layer) &&
      !mw_meaning_equal (verdict.meaning, (MwMeaning){ MW_FLOOR }))
    symbol->meaning = verdict.meaning;
  symbol->has_meaning |= verdict.is_by_layer == is_layer && !verdict.is_unexplained &&
                         !(is_layer && mw_meaning_equal (verdict.meaning, (MwMeaning){ MW_FLOOR }));
  symbol->is_unexplained = verdict.is_unexplained && !is_layer;
}

static MwSymbol *
find_symbol (const Builder *self, guint32 gid)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, GUINT_TO_POINTER (gid)));

  return place > 0 ? &g_array_index (self->reading->symbols, MwSymbol, place - 1) : NULL;
}

static void
put (Builder *self, Verdict verdict, MwCell cell, MwRect area)
{
  if (is_wall (verdict))
    mw_grid_set (self->reading->level->walls, cell, TRUE);
  else if (verdict.meaning.fixture != NULL)
    g_array_append_vals (self->named_fixtures, &(MwNamedCell){ cell, verdict.meaning }, 1);
  else if (verdict.role == MW_ROLE_SPAWN)
    mw_map_objects_add (self->objects, verdict.role, NULL, cell, area);
  else
    mw_map_objects_add_meaning (self->objects, verdict.meaning, cell, area);
}

static void
draw_chunk (Builder *self, const MwChunk *chunk, GHashTable *verdicts, MwSymbol *layer_symbol)
{
  MwCell shift = mw_map_survey_get_shift (self->survey, chunk->layer);
  MwCell corner = MW_CELL (chunk->area.row + shift.row - self->survey->bounds.row,
                           chunk->area.col + shift.col - self->survey->bounds.col);
  const Verdict *verdict = NULL;
  guint32 last = 0;

  for (int index = 0; index < chunk->area.rows * chunk->area.cols; index++) {
    guint32 gid = chunk->gids[index] & MW_TILE_NUMBER;
    MwCell cell =
        MW_CELL (corner.row + index / chunk->area.cols, corner.col + index % chunk->area.cols);

    if (gid == 0)
      continue;
    if (gid != last && (verdict = g_hash_table_lookup (verdicts, GUINT_TO_POINTER (gid))) == NULL) {
      Verdict fresh = judge (self, chunk->layer, gid, mw_traits_of_tile (self->map, gid), TRUE);

      if (g_hash_table_size (verdicts) > G_MAXUINT16)
        g_hash_table_remove_all (verdicts);
      g_hash_table_insert (verdicts, GUINT_TO_POINTER (gid),
                           (gpointer) (verdict = g_memdup2 (&fresh, sizeof fresh)));
      record (find_symbol (self, gid), fresh, FALSE);
      record (layer_symbol, fresh, TRUE);
    }
    last = gid;
    self->n_outside += is_wall (*verdict) && !mw_level_contains (self->reading->level, cell);
    if (self->survey->layers[chunk->layer].is_chosen)
      mw_grid_set (self->covered, cell, TRUE);
    if (verdict->is_unexplained && self->survey->layers[chunk->layer].is_chosen)
      mw_grid_set (self->unnamed, cell, TRUE);
    else if (verdict->is_in_legend && !is_wall (*verdict))
      mw_grid_set (self->named_floor, cell, TRUE);
    put (self, *verdict, cell, (MwRect){ 0 });
  }
}

/* A wall or a gate takes every cell whose centre it covers. */
static void
fill_outline (Builder *self, const MwOutline *outline, Verdict verdict)
{
  MwRect area = mw_rect_intersect (outline->area, mw_level_bounds (self->reading->level));

  self->n_thin += outline->is_thin && is_wall (verdict);
  self->work += (gint64) area.rows * area.cols * outline->corners->len / 4;
  for (int i = 0; self->work <= MW_MAP_MAX_TILES && i < area.rows * area.cols; i++)
    if (mw_outline_covers (outline, MW_CELL (area.row + i / area.cols, area.col + i % area.cols)))
      put (self, verdict, MW_CELL (area.row + i / area.cols, area.col + i % area.cols),
           (MwRect){ 0 });
}

/* Its own, unless the legend names only its class. */
static const char *
choose_name (const Builder *self, const MwMapObject *object)
{
  const char *name = mw_map_object_get_name (object);

  return !mw_map_objects_look_up (self->naming->legend, "name:", name, NULL) &&
                 mw_map_objects_look_up (self->naming->legend, "name:", object->class_name, NULL)
             ? object->class_name
             : name;
}

static void
add_object (Builder *self, MwMapObject *object)
{
  const MwMapSurvey *survey = self->survey;
  g_auto (MwOutline) outline = mw_map_survey_get_outline (survey, object);
  MwTraits traits = mw_traits_of_object (self->map, object);
  gboolean is_named = object->name != NULL && *object->name != '\0';
  const char *name = choose_name (self, object);
  int kind = mw_tile_map_get_fixture_kind (self->map, object);
  Verdict verdict = { 0 };
  gboolean is_in_legend =
      mw_map_objects_look_up (self->naming->legend, "name:", name, &verdict.meaning);
  guint32 gid = object->tileset == NULL ? object->gid : 0;

  if (kind >= 0) {
    object->meaning = (MwMeaning){ kind == MW_GATE ? MW_WALL : MW_FLOOR, NULL, kind == MW_GATE };
    g_array_append_vals (
        self->fixtures,
        &(MwFixture){ outline.cell, kind, MW_NO_CELL, .name = is_named ? object->name : "" }, 1);
    return;
  }
  if (!is_in_legend)
    verdict = judge (self, object->layer, gid, traits, outline.has_inside && !traits.is_pin);
  is_in_legend = is_in_legend || (gid != 0 && look_up_gid (self, object->layer, gid, NULL)) ||
                 look_up_layer (self, object->layer, NULL);
  if (object->shape == MW_OBJECT_POLYLINE && survey->layers[object->layer].is_all_wall) {
    self->n_lines++;
    self->work += mw_outline_trace (&outline, self->crossed, MW_MAP_MAX_TILES - self->work);
  }
  /* A name, and a class that says nothing, make a marker or a pin. */
  if (!is_in_legend && name != NULL && !is_wall (verdict) &&
      (is_named || traits.role == MW_ROLE_GHOST || verdict.role == MW_ROLE_NONE ||
       traits.role == MW_ROLE_SPAWN)) {
    MwRole role = traits.role <= MW_ROLE_TREAT ? traits.role : MW_ROLE_NONE;

    verdict = role != MW_ROLE_NONE ? by_role (role, FALSE)
                                   : (Verdict){ { MW_FLOOR, mw_fixture_intern_name (name) } };
    mw_map_objects_add (self->objects, role, name, outline.cell, outline.area);
  } else if (verdict.meaning.kind == MW_WALL && outline.has_inside) {
    fill_outline (self, &outline, verdict);
    object->is_area = TRUE;
  } else {
    put (self, verdict, outline.cell, outline.area);
  }
  object->meaning = verdict.meaning;
  if (name != NULL)
    mw_map_objects_count (self->reading, "name:", name, verdict.meaning);
  else
    record (mw_map_objects_count (self->reading,
                                  "layer:", mw_tile_map_get_layer (self->map, object->layer)->name,
                                  (MwMeaning){ MW_FLOOR }),
            (Verdict){ verdict.meaning, .is_unexplained = verdict.is_unexplained }, FALSE);
}

/* A scene's object stands on one cell, and its loader has said what it is. */
static void
add_scene_object (Builder *self, MwMapObject *object)
{
  g_auto (MwOutline) outline = mw_map_survey_get_outline (self->survey, object);
  const MwLegend *legend = self->naming->legend;
  Verdict verdict = { 0 };

  if (mw_map_objects_look_up (legend, "name:", object->name, &verdict.meaning) ||
      mw_map_objects_look_up (legend, "layer:", object->group, &verdict.meaning)) {
    put (self, verdict, outline.cell, outline.area);
  } else if (object->role > MW_ROLE_SPAWN) {
    put (self, verdict = by_role (object->role, FALSE), outline.cell, outline.area);
  } else {
    verdict.meaning = object->role == MW_ROLE_SPAWN
                          ? mw_role_get_meaning (MW_ROLE_SPAWN)
                          : (MwMeaning){ MW_FLOOR, mw_fixture_intern_name (object->class_name) };
    mw_map_objects_add (self->objects, object->role, object->class_name, outline.cell,
                        outline.area);
  }
  object->meaning = verdict.meaning;
  mw_map_objects_count (self->reading, "name:", object->name, verdict.meaning);
}

static void
draw_layer (Builder *self, guint layer, guint *next_chunk, guint *next_object)
{
  g_autoptr (GHashTable) verdicts = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gint64 n_tiles = self->survey->layers[layer].n_tiles;
  MwSymbol *symbol =
      n_tiles > 0 && self->map->layers->len > 1 && !self->map->states_walls
          ? mw_map_objects_count (self->reading,
                                  "layer:", mw_tile_map_get_layer (self->map, layer)->name,
                                  (MwMeaning){ MW_FLOOR })
          : NULL;

  if (symbol != NULL)
    symbol->count += (int) n_tiles - 1;
  for (; *next_chunk < self->map->chunks->len &&
         g_array_index (self->map->chunks, MwChunk, *next_chunk).layer <= layer;
       ++*next_chunk)
    if (g_array_index (self->map->chunks, MwChunk, *next_chunk).layer == layer)
      draw_chunk (self, &g_array_index (self->map->chunks, MwChunk, *next_chunk), verdicts, symbol);
  for (; *next_object < self->map->objects->len &&
         g_array_index (self->map->objects, MwMapObject, *next_object).layer <= layer;
       ++*next_object)
    if (g_array_index (self->map->objects, MwMapObject, *next_object).layer == layer)
      (self->map->is_scene ? add_scene_object
                           : add_object) (self, mw_tile_map_get_object (self->map, *next_object));
}

/* Those that show come first, to tell what the hidden ones add. */
static void
draw_layers (Builder *self)
{
  g_autoptr (GPtrArray) hidden = g_ptr_array_new ();
  g_autofree char *names = NULL;
  int n_walls = 0;

  for (int pass = 0; pass < 2; pass++) {
    n_walls = mw_grid_count (self->reading->level->walls);
    for (guint layer = 0, chunk = 0, object = 0; layer < self->map->layers->len; layer++) {
      if (g_array_index (self->map->layers, MwMapLayer, layer).is_hidden != pass)
        continue;
      draw_layer (self, layer, &chunk, &object);
      if (pass == 1)
        g_ptr_array_add (hidden, mw_tile_map_get_layer (self->map, layer)->name);
    }
  }
  n_walls = mw_grid_count (self->reading->level->walls) - n_walls;
  names = mw_reading_list_names (hidden);
  if (n_walls > 0)
    mw_reading_note (self->reading,
                     ngettext ("%d wall is only in a hidden layer: %s",
                               "%d walls are only in a hidden layer: %s", n_walls),
                     n_walls, names);
}

/* GID 0 is Tiled's name for an empty cell. */
static void
draw_empty_cells (Builder *self)
{
  MwSymbol *symbol = find_symbol (self, 0);
  Verdict verdict = { 0 };

  mw_grid_invert (self->covered);
  symbol->count = mw_grid_count (self->covered);
  symbol->has_meaning = look_up_gid (self, 0, 0, &verdict.meaning);
  symbol->meaning = verdict.meaning;
  for (MwCell cell = MW_NO_CELL; symbol->has_meaning && mw_grid_next (self->covered, &cell);)
    put (self, verdict, cell, (MwRect){ 0 });
  if (symbol->count == 0)
    g_array_remove_index (self->reading->symbols, 0);
}

/* The parts of an autotile have one value, and so one symbol. */
static void
list_tiles (Builder *self)
{
  g_autoptr (GList) gids =
      g_list_prepend (g_list_sort_with_data (g_hash_table_get_keys (self->survey->counts),
                                             mw_tile_map_compare_gids, self->map),
                      NULL);
  GArray *symbols = self->reading->symbols;

  for (GList *gid = gids; gid != NULL && symbols->len < MW_MAX_SYMBOLS; gid = gid->next) {
    g_autofree char *value = mw_tile_map_dup_value (self->map, GPOINTER_TO_UINT (gid->data));

    if (gid == gids ||
        !g_str_equal (value, g_array_index (symbols, MwSymbol, symbols->len - 1).text))
      g_array_append_vals (
          symbols,
          &(MwSymbol){ g_steal_pointer (&value), .image = mw_tile_map_find_picture (
                                                     self->map, GPOINTER_TO_UINT (gid->data)) },
          1);
    g_array_index (symbols, MwSymbol, symbols->len - 1).count +=
        GPOINTER_TO_INT (g_hash_table_lookup (self->survey->counts, gid->data));
    g_hash_table_insert (self->places, gid->data, GUINT_TO_POINTER (symbols->len));
  }
}

static void
add_guesses (Builder *self)
{
  MwReading *reading = self->reading;
  g_autofree char *cause = mw_naming_describe_guess (reading);

  mw_grid_fill_mask (self->unnamed, self->named_floor, FALSE);
  mw_grid_fill_mask (self->unnamed, reading->level->walls, FALSE);
  mw_grid_fill_mask (self->crossed, reading->level->walls, FALSE);
  if (cause != NULL)
    mw_reading_add_guess (reading, self->unnamed, 0, cause);
  mw_reading_add_guess (reading, self->crossed, 0, _ ("a polyline lies among the walls"));
}

static gboolean
is_silent_floor (const MwSymbol *symbol)
{
  return symbol->count > 0 && !g_str_has_prefix (symbol->text, "layer:") &&
         mw_meaning_equal (symbol->meaning, (MwMeaning){ MW_FLOOR });
}

/* An engine's tiles often have no names. Where dots may be among them, a tunnel is no way in and
 * out. */
static void
note_unnamed_dots (Builder *self)
{
  MwReading *reading = self->reading;
  g_autofree char *list = NULL;
  gboolean has_goal = FALSE;

  for (guint i = 0; i < self->objects->len; i++)
    has_goal |= g_array_index (self->objects, MwPlacedObject, i).role == MW_ROLE_TREAT ||
                g_array_index (self->objects, MwPlacedObject, i).role == MW_ROLE_END;
  if (!(self->map->is_scene || self->map->has_mixed_layer) || self->naming->legend != NULL ||
      has_goal || mw_symbols_list (reading->symbols, is_silent_floor, &list) < 2)
    return;
  reading->has_only_stated_markers = TRUE;
  mw_reading_note (
      reading, _ ("%s were all read as floor; --legend says which are treats or markers"), list);
}

static gboolean
account (Builder *self, GError **error)
{
  MwReading *reading = self->reading;

  if (self->work > MW_MAP_MAX_TILES)
    return mw_reading_fail (reading, 0, error,
                            _ ("the layers hold more than the limit of %d tiles in all"),
                            MW_MAP_MAX_TILES);
  if (!self->map->is_scene && (self->survey->bounds.row != 0 || self->survey->bounds.col != 0))
    mw_reading_note (reading, _ ("row 0, column 0 is the map’s tile at x %d, y %d"),
                     self->survey->bounds.col, self->survey->bounds.row);
  if (self->n_thin > 0)
    mw_reading_note (reading,
                     ngettext ("%d wall thinner than half a cell was made a cell thick",
                               "%d walls thinner than half a cell were made a cell thick",
                               self->n_thin),
                     self->n_thin);
  if (self->n_lines > 0)
    mw_reading_note (reading,
                     ngettext ("%d polyline among the walls was left out",
                               "%d polylines among the walls were left out", self->n_lines),
                     self->n_lines);
  if (self->n_outside > 0)
    mw_reading_note (reading,
                     ngettext ("%d wall lies outside the grid", "%d walls lie outside the grid",
                               self->n_outside),
                     self->n_outside);
  for (guint i = 0; i < reading->symbols->len; i++) {
    const MwSymbol *symbol = &g_array_index (reading->symbols, MwSymbol, i);

    if (self->naming->legend == NULL && g_str_has_prefix (symbol->text, "layer:") &&
        symbol->meaning.kind != MW_WALL &&
        !mw_meaning_equal (symbol->meaning, (MwMeaning){ MW_FLOOR })) {
      g_autofree char *meaning = mw_meaning_dup_name (symbol->meaning);

      mw_reading_note (reading, _ ("layer “%s” was read as %s"), symbol->text + strlen ("layer:"),
                       meaning);
    }
  }
  return mw_naming_finish (self->naming, reading, mw_grid_next (reading->level->walls, &MW_NO_CELL),
                           error);
}

gboolean
mw_tile_map_is_export (const MwTileMap *map)
{
  return map->tilesets->len == 1 && ((MwTileset *) map->tilesets->pdata[0])->is_ours;
}

static MwGrid *
new_grid (const MwMapSurvey *survey, GPtrArray *owner)
{
  g_ptr_array_add (owner, mw_grid_new (survey->bounds.rows, survey->bounds.cols));
  return owner->pdata[owner->len - 1];
}

static gboolean
build (MwMapReading *map_reading, GError **error)
{
  MwTileMap *map = map_reading->map;
  MwReading *reading = map->reading;
  MwMapSurvey *survey = &map_reading->survey;
  g_autoptr (GPtrArray) grids = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_grid_free);
  g_autoptr (GArray) objects = mw_map_objects_new ();
  g_autoptr (GArray) fixtures = mw_fixtures_list (NULL);
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (MwNamedCell));
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  Builder self = { map,      reading, survey, &map_reading->naming, .objects = objects,
                   fixtures, named,   places };

  if (!mw_map_survey_init (survey, map, error))
    return FALSE;
  /* A project's legend is for the game's own tiles. */
  if (mw_tile_map_is_export (map) && reading->options.legend == NULL)
    g_clear_pointer (&reading->settings.legend, mw_legend_unref);
  reading->is_map = TRUE;
  reading->holds =
      MW_HOLDS_MARKERS | MW_HOLDS_TREATS | MW_HOLDS_PINS |
      (map->version >= MW_FIXTURES_VERSION || mw_tile_map_is_export (map) ? MW_HOLDS_FIXTURES : 0);
  reading->tile_size = (int) MIN (map->tile_width, G_MAXINT);
  list_tiles (&self);
  map_reading->naming = mw_naming_begin (reading, &g_array_index (reading->symbols, MwSymbol, 0),
                                         (int) reading->symbols->len, NULL);
  if (!mw_map_survey_choose_walls (survey, &map_reading->naming, error))
    return FALSE;
  reading->level = mw_level_new (survey->bounds.rows, survey->bounds.cols);
  self.covered = new_grid (survey, grids);
  self.unnamed = new_grid (survey, grids);
  self.named_floor = new_grid (survey, grids);
  self.crossed = new_grid (survey, grids);
  draw_layers (&self);
  draw_empty_cells (&self);
  if (!account (&self, error))
    return FALSE;
  add_guesses (&self);
  note_unnamed_dots (&self);
  mw_map_objects_place (reading, objects);
  for (guint i = 0; i < map->keys->len; i += 2)
    mw_level_set_property (reading->level, map->keys->pdata[i], map->keys->pdata[i + 1]);
  for (guint i = 0; map->is_export && i < map->game->len; i += 2)
    mw_stated_game_take (reading, map->game->pdata[i], map->game->pdata[i + 1]);
  return mw_reading_place_named_fixtures (reading, named, error) &&
         mw_tile_map_place_fixtures (map, fixtures, error);
}

static void
map_reading_free (gpointer data)
{
  MwMapReading *self = data;

  mw_map_survey_clear (&self->survey);
  mw_naming_clear (&self->naming);
  mw_tile_map_free (self->map);
  g_free (self);
}

gboolean
mw_tile_map_build_level (MwTileMap *map, GError **error)
{
  MwReading *reading = map->reading;
  MwMapReading *self = g_memdup2 (&(MwMapReading){ map }, sizeof *self);
  gboolean is_built = build (self, error);

  reading->free_map = map_reading_free;
  if (is_built && reading->options.keeps_sheet && reading->level_path == NULL)
    reading->map = self;
  else
    map_reading_free (self);
  return is_built;
}

MwMeaning
mw_map_reading_judge_tile (const MwMapReading *self, guint layer, guint32 gid)
{
  Builder builder = { self->map, self->map->reading, &self->survey, &self->naming };

  gid &= MW_TILE_NUMBER;
  return judge (&builder, layer, gid, mw_traits_of_tile (self->map, gid), TRUE).meaning;
}
