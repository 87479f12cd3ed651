/* Decides which of a map's tiles are walls, and where its objects stand. */
#include <glib/gi18n.h>
#include <math.h>

#include "formats/grid/meaning.h"
#include "formats/tiled/map.h"

#define LISTED_GIDS 12

/* The last few symbols are kept for the tiles that there is no room to tell apart. */
#define DISTINCT_SYMBOLS (MW_MAX_SYMBOLS - 8)

typedef enum {
  BY_OPTION,
  BY_PROPERTY,
  BY_PRESENCE,
  UNDECIDED
} Rule;

typedef struct {
  MwTiledMap *map;
  MwReading *reading;
  MwRect bounds;
  /* Every GID in use, to its symbol once it has one. */
  GHashTable *symbols;
  gboolean has_solid;
  gint64 *n_filled;
  gboolean *is_chosen;
  Rule rule;
  MwSheet *sheet;
  GArray *fixtures;
} Builder;

static MwTraits
traits_of (const Builder *self, guint32 gid)
{
  const MwTraits *traits =
      g_hash_table_lookup (self->map->tiles, GUINT_TO_POINTER (gid & MW_TILED_GID_MASK));

  return traits != NULL ? *traits : (MwTraits){ 0 };
}

static MwCell
cell_of (const MwChunk *chunk, int index)
{
  return MW_CELL (chunk->area.row + index / chunk->area.cols,
                  chunk->area.col + index % chunk->area.cols);
}

static void
survey (Builder *self)
{
  for (guint i = 0; i < self->map->chunks->len; i++) {
    MwChunk *chunk = &g_array_index (self->map->chunks, MwChunk, i);
    guint32 last = 0;

    for (int index = 0; index < chunk->area.rows * chunk->area.cols; index++) {
      guint32 gid = chunk->gids[index] &= MW_TILED_GID_MASK;

      if (gid == 0)
        continue;
      self->n_filled[chunk->layer]++;
      if (self->map->is_infinite)
        self->bounds = mw_rect_union (
            self->bounds, mw_rect_spanning (cell_of (chunk, index), cell_of (chunk, index)));
      if (gid != last && g_hash_table_size (self->symbols) < DISTINCT_SYMBOLS)
        g_hash_table_insert (self->symbols, GUINT_TO_POINTER (gid), NULL);
      if (gid != last)
        self->has_solid |= traits_of (self, gid).is_solid;
      last = gid;
    }
  }
}

static int
compare_gids (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static gboolean
ask (Builder *self, GError **error)
{
  g_autoptr (GList) gids = g_list_sort (g_hash_table_get_keys (self->symbols), compare_gids);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *layers = mw_reading_list_names (self->reading->layers);
  g_autofree char *cause = NULL;
  int count = 0;

  for (GList *gid = gids; gid != NULL && count++ < LISTED_GIDS; gid = gid->next)
    g_string_append_printf (list, "%s%d", gid != gids ? ", " : "", GPOINTER_TO_INT (gid->data));
  cause = g_strdup_printf (_ ("nothing marks the walls among the layers %s and the tile GIDs %s%s"),
                           layers, list->str, count > LISTED_GIDS ? "…" : "");
  self->rule = UNDECIDED;
  return g_hash_table_size (self->reading->options.meanings) > 0 ||
         mw_reading_ask (self->reading, 0, cause, _ ("choose with --layer NAME or --wall GID"),
                         error);
}

/* Chooses the layers that have @word in their names, or with NULL all. */
static gboolean
choose_layers (Builder *self, const char *word)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autofree char *names = NULL;

  for (guint i = 0; i < self->reading->layers->len; i++) {
    self->is_chosen[i] = word == NULL || mw_name_has_word (self->reading->layers->pdata[i], word);
    if (self->is_chosen[i])
      g_ptr_array_add (chosen, self->reading->layers->pdata[i]);
  }
  names = mw_reading_list_names (chosen);
  if (word != NULL && chosen->len > 0)
    mw_reading_note (self->reading, _ ("the walls were taken from layer %s"), names);
  return chosen->len > 0;
}

static gboolean
choose_rule (Builder *self, GError **error)
{
  MwReading *reading = self->reading;
  gint64 n_cells = (gint64) self->bounds.rows * self->bounds.cols;

  self->rule = reading->options.wall_values != NULL ? BY_OPTION : BY_PRESENCE;
  if (reading->options.layer != NULL) {
    if (!mw_reading_find_layer (reading, error))
      return FALSE;
    self->is_chosen[reading->chosen_layer] = TRUE;
    if (self->rule == BY_OPTION || self->n_filled[reading->chosen_layer] < n_cells)
      return TRUE;
    /* A layer without empty cells would be all wall. */
    self->rule = BY_PROPERTY;
    return self->has_solid || ask (self, error);
  }
  if (self->rule != BY_OPTION && self->has_solid)
    self->rule = BY_PROPERTY;
  if (self->rule != BY_PRESENCE)
    return choose_layers (self, NULL);
  if (choose_layers (self, "collision") || choose_layers (self, "wall"))
    return TRUE;
  choose_layers (self, NULL);
  if (reading->layers->len > 1 || self->n_filled[0] == n_cells)
    return ask (self, error);
  mw_reading_note (reading, _ ("every tile of the only layer was taken for a wall"));
  return TRUE;
}

static guint8
find_symbol (Builder *self, guint32 gid)
{
  guint8 symbol = GPOINTER_TO_UINT (g_hash_table_lookup (self->symbols, GUINT_TO_POINTER (gid)));
  MwTraits traits = traits_of (self, gid);
  gboolean is_wall = self->rule == BY_PROPERTY
                         ? traits.is_solid
                         : self->rule == BY_PRESENCE && traits.role == MW_ROLE_NONE;
  char text[16];
  gboolean is_named;

  if (symbol != MW_BLANK)
    return symbol;
  g_snprintf (text, sizeof text, "%u", gid);
  is_named = self->rule == BY_OPTION &&
             g_strv_contains ((const char *const *) self->reading->options.wall_values, text);
  if (self->sheet->n_symbols >= DISTINCT_SYMBOLS) {
    if (is_named)
      return mw_sheet_define (self->sheet, self->reading->options.wall_values[0], MW_WALL);
    return mw_sheet_define (self->sheet, is_wall ? _ ("other walls") : _ ("other tiles"),
                            is_wall ? MW_WALL : MW_FLOOR);
  }
  symbol = mw_sheet_define (self->sheet, text, is_wall || is_named ? MW_WALL : MW_FLOOR);
  g_hash_table_insert (self->symbols, GUINT_TO_POINTER (gid), GUINT_TO_POINTER (symbol));
  return symbol;
}

static gboolean
is_wall_symbol (const Builder *self, guint8 symbol)
{
  gpointer kind;

  if (!g_hash_table_lookup_extended (self->reading->options.meanings,
                                     self->sheet->symbols[symbol].text, NULL, &kind))
    return self->sheet->symbols[symbol].kind == MW_WALL;
  return GPOINTER_TO_INT (kind) == MW_WALL;
}

/* Upper tiles hide lower ones, except that nothing hides a wall. */
static void
draw_chunk (Builder *self, const MwChunk *chunk, GArray *map_objects)
{
  gboolean has_choices = g_hash_table_size (self->reading->options.meanings) > 0;
  guint32 last = 0;
  guint8 symbol = MW_BLANK;
  MwRole role = MW_ROLE_NONE;

  for (int index = 0; index < chunk->area.rows * chunk->area.cols; index++) {
    guint32 gid = chunk->gids[index];
    MwCell cell;
    guint8 *target;

    if (gid == 0 || !mw_rect_contains (self->bounds, cell = cell_of (chunk, index)))
      continue;
    if (gid != last) {
      symbol = self->is_chosen[chunk->layer] ? find_symbol (self, gid) : MW_BLANK;
      role = traits_of (self, gid).is_pin ? MW_ROLE_NONE : traits_of (self, gid).role;
      last = gid;
    }
    cell = MW_CELL (cell.row - self->bounds.row, cell.col - self->bounds.col);
    target = &mw_sheet_row (self->sheet, cell.row)->cells[cell.col];
    if (symbol != MW_BLANK &&
        (*target == MW_BLANK || !(has_choices ? is_wall_symbol (self, *target)
                                              : self->sheet->symbols[*target].kind == MW_WALL)))
      *target = symbol;
    if (role != MW_ROLE_NONE)
      mw_map_objects_add (map_objects, role, NULL, cell, (MwRect){ 0 });
  }
}

static MwCell
cell_at (const Builder *self, double x, double y)
{
  double row = floor (y / self->map->tile_height) - self->bounds.row;
  double col = floor (x / self->map->tile_width) - self->bounds.col;

  return MW_CELL ((int) fmin (fmax (row, -1), MW_MAX_SIDE),
                  (int) fmin (fmax (col, -1), MW_MAX_SIDE));
}

/* A tile object hangs from its bottom left corner and any other from its top left, and turns about
 * it. */
static void
add_object (const Builder *self, const MwTiledObject *object, GArray *map_objects)
{
  MwTraits traits = object->traits;
  MwTraits tile = traits_of (self, object->gid);
  double width = object->gid != 0 && object->width == 0 ? self->map->tile_width : object->width;
  double height = object->gid != 0
                      ? -(object->height == 0 ? self->map->tile_height : object->height)
                      : object->height;
  double angle = object->rotation * G_PI / 180;
  double dx = width * cos (angle) - height * sin (angle);
  double dy = width * sin (angle) + height * cos (angle);
  MwRect area = mw_rect_spanning (cell_at (self, object->x + dx * 0.01, object->y + dy * 0.01),
                                  cell_at (self, object->x + dx * 0.99, object->y + dy * 0.99));
  MwCell centre = cell_at (self, object->x + dx / 2, object->y + dy / 2);
  int kind = mw_tiled_map_get_fixture_kind (self->map, object);

  if (kind >= 0) {
    MwFixture fixture = { centre, kind, MW_NO_CELL,
                          .name = object->name != NULL ? object->name : "" };

    g_array_append_val (self->fixtures, fixture);
    return;
  }

  mw_traits_add_class (&traits, object->name);
  mw_traits_add_class (&traits, object->class_name);
  if (traits.role == MW_ROLE_NONE)
    traits.role = tile.role;
  mw_map_objects_add (map_objects, traits.is_pin || tile.is_pin ? MW_ROLE_NONE : traits.role,
                      object->name != NULL && *object->name != '\0' ? object->name
                                                                    : object->class_name,
                      centre, area);
}

gboolean
mw_tiled_map_build_level (MwTiledMap *map, GError **error)
{
  MwReading *reading = map->reading;
  g_autoptr (GHashTable) symbols = g_hash_table_new (NULL, NULL);
  g_autofree gint64 *n_filled = g_new0 (gint64, reading->layers->len + 1);
  g_autofree gboolean *is_chosen = g_new0 (gboolean, reading->layers->len + 1);
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  g_autoptr (GArray) map_objects = mw_map_objects_new ();
  g_autoptr (GArray) fixtures = mw_fixtures_list (NULL);
  Builder self = { map,      reading,   { 0 },     symbols, FALSE,
                   n_filled, is_chosen, UNDECIDED, sheet,   fixtures };

  if (reading->layers->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the map has no tile layer"));
  if (!map->is_infinite)
    self.bounds = (MwRect){ 0, 0, (int) map->height, (int) map->width };
  survey (&self);
  if (!mw_reading_check_size (reading, 0, self.bounds.rows, self.bounds.cols, error) ||
      !choose_rule (&self, error))
    return FALSE;
  if (self.bounds.row != 0 || self.bounds.col != 0)
    mw_reading_note (reading, _ ("row 0, column 0 is the infinite map’s tile at x %d, y %d"),
                     self.bounds.col, self.bounds.row);
  mw_sheet_add_blank_rows (sheet, self.bounds.rows, self.bounds.cols);
  /* GID 0 is Tiled's name for an empty cell, so --wall 0 means those. */
  g_free (sheet->symbols[MW_BLANK].text);
  sheet->symbols[MW_BLANK] = (MwSymbol){ .text = g_strdup ("0"), .has_meaning = TRUE };
  for (guint i = 0; i < map->chunks->len; i++)
    draw_chunk (&self, &g_array_index (map->chunks, MwChunk, i), map_objects);
  for (guint i = 0; i < map->objects->len; i++)
    add_object (&self, &g_array_index (map->objects, MwTiledObject, i), map_objects);
  /* The preview needs a first guess, and a maze's corner is usually wall. */
  if (self.rule == UNDECIDED && mw_sheet_get (sheet, MW_CELL (0, 0)) != MW_BLANK)
    sheet->symbols[mw_sheet_get (sheet, MW_CELL (0, 0))].kind = MW_WALL;
  if (!mw_meaning_build_level (reading, sheet, error))
    return FALSE;
  mw_map_objects_place (reading, map_objects);
  for (guint i = 0; i < map->keys->len; i += 2)
    mw_level_set_key (reading->level, map->keys->pdata[i], map->keys->pdata[i + 1]);
  return mw_tiled_map_place_fixtures (map, fixtures, error);
}
