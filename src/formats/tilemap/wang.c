#include "formats/tilemap/wang.h"

#define N_PLACES 8
#define AGREEMENT_PERCENT 80
/* Enough to tell the readings apart. */
#define MOST_SAMPLES 2000
#define MOST_SETS 64

typedef struct {
  guint8 colour;
  /* Whether the colour shows wherever a wall touches a place, or only where walls are all round it.
   */
  gboolean spreads;
  gboolean outside_is_wall;
} Convention;

struct MwWang {
  /* From a GID to its MwWangTile; and the same in the order of the file. */
  GHashTable *tiles;
  GArray *gids;
  /* A bit for each place that the set colours. */
  guint places;
  Convention convention;
  /* By the places that have the colour: the tile that the layer uses most. */
  guint32 favourites[1 << N_PLACES];
};

static guint
paint_shape (const MwWang *self, Convention convention, MwShape shape)
{
  guint walls = 0;
  guint painted = 0;

  for (int place = 0; place <= MW_SHAPE_CENTRE; place++)
    walls |= (mw_shape_get (shape, place) == MW_TERRAIN_WALL ||
              (convention.outside_is_wall && mw_shape_get (shape, place) == MW_TERRAIN_OUTSIDE))
             << place;
  for (int place = 0; place < N_PLACES; place++) {
    guint around = 1 << MW_SHAPE_CENTRE | 1 << place |
                   (place % 2 == 1 ? 1 << (place - 1) | 1 << (place + 1) % N_PLACES : 0);

    painted |= (convention.spreads ? (walls & around) != 0 : (walls & around) == around) << place;
  }
  return painted & self->places;
}

/* -1 for a tile that is not in the set. */
static int
paint_tile (const MwWang *self, guint8 colour, guint32 gid)
{
  const MwWangTile *tile = g_hash_table_lookup (self->tiles, GUINT_TO_POINTER (gid));
  int painted = 0;

  for (int place = 0; tile != NULL && place < N_PLACES; place++)
    painted |= (tile->colours[place] == colour) << place;
  return tile != NULL ? painted : -1;
}

static MwShape
shape_at (const MwTerrain *terrain, int index)
{
  return mw_terrain_get_shape (terrain, MW_CELL (index / terrain->cols, index % terrain->cols));
}

static int
count_agreement (const MwWang *self, Convention convention, const MwTerrain *terrain,
                 const guint32 *gids, const GArray *samples)
{
  int count = 0;

  for (guint i = 0; i < samples->len; i++) {
    int index = g_array_index (samples, int, i);

    count += paint_tile (self, convention.colour, gids[index]) ==
             (int) paint_shape (self, convention, shape_at (terrain, index));
  }
  return count;
}

/* Returns how many of the layer's cells agree with the best reading, or 0 if too few do. */
static int
choose_convention (MwWang *self, const MwTerrain *terrain, const guint32 *gids, int n_colours)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (int));
  int best = 0;

  for (int i = 0; i < terrain->rows * terrain->cols && samples->len < MOST_SAMPLES; i++)
    if (g_hash_table_contains (self->tiles, GUINT_TO_POINTER (gids[i])) &&
        (terrain->kinds[i] == MW_TERRAIN_WALL || samples->len > 0))
      g_array_append_val (samples, i);
  for (int i = 0; i < 4 * n_colours; i++) {
    Convention convention = { i / 4 + 1, i & 1, i >> 1 & 1 };
    int count = count_agreement (self, convention, terrain, gids, samples);

    self->convention = count > best ? convention : self->convention;
    best = MAX (best, count);
  }
  return best * 100 >= (int) samples->len * AGREEMENT_PERCENT ? best : 0;
}

static void
choose_favourites (MwWang *self, const MwTerrain *terrain, const guint32 *gids)
{
  g_autoptr (GHashTable) uses = g_hash_table_new (NULL, NULL);
  int most[1 << N_PLACES] = { 0 };

  for (int i = 0; i < terrain->rows * terrain->cols; i++)
    g_hash_table_insert (
        uses, GUINT_TO_POINTER (gids[i]),
        GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (uses, GUINT_TO_POINTER (gids[i]))) +
                         1));
  for (guint i = 0; i < self->gids->len; i++) {
    guint32 gid = g_array_index (self->gids, guint32, i);
    int painted = paint_tile (self, self->convention.colour, gid);
    int count = GPOINTER_TO_INT (g_hash_table_lookup (uses, GUINT_TO_POINTER (gid))) + 1;

    if (painted >= 0 && count > most[painted]) {
      self->favourites[painted] = gid;
      most[painted] = count;
    }
  }
}

/* Takes the tiles of one set, from @next on. */
static MwWang *
take_set (const MwTileset *tileset, guint *next, int *n_colours)
{
  MwWang *self = g_memdup2 (
      &(MwWang){ g_hash_table_new (NULL, NULL), g_array_new (FALSE, FALSE, sizeof (guint32)) },
      sizeof *self);
  MwWangTile *tiles = (void *) tileset->wang_tiles->data;

  for (int set = tiles[*next].set; *next < tileset->wang_tiles->len && tiles[*next].set == set;
       ++*next) {
    guint32 gid = tileset->first_gid + tiles[*next].id;

    g_hash_table_insert (self->tiles, GUINT_TO_POINTER (gid), &tiles[*next]);
    g_array_append_val (self->gids, gid);
    for (int place = 0; place < N_PLACES; place++) {
      self->places |= (tiles[*next].colours[place] != 0) << place;
      *n_colours = MAX (*n_colours, tiles[*next].colours[place]);
    }
  }
  return self;
}

MwWang *
mw_wang_new (const MwTileMap *map, const MwTerrain *terrain, const guint32 *gids)
{
  MwWang *best = NULL;
  int most = 0;
  int n_sets = 0;

  for (guint i = 0; i < map->tilesets->len; i++) {
    const MwTileset *tileset = map->tilesets->pdata[i];

    for (guint next = 0; next < tileset->wang_tiles->len && n_sets++ < MOST_SETS;) {
      int n_colours = 0;
      MwWang *set = take_set (tileset, &next, &n_colours);
      int count = choose_convention (set, terrain, gids, n_colours);
      MwWang *worse = count > most ? best : set;

      best = count > most ? set : best;
      most = MAX (most, count);
      g_clear_pointer (&worse, mw_wang_free);
    }
  }
  if (best != NULL)
    choose_favourites (best, terrain, gids);
  return best;
}

void
mw_wang_free (MwWang *self)
{
  g_hash_table_unref (self->tiles);
  g_array_unref (self->gids);
  g_free (self);
}

gboolean
mw_wang_has (const MwWang *self, guint32 gid)
{
  return g_hash_table_contains (self->tiles, GUINT_TO_POINTER (gid));
}

guint32
mw_wang_choose (const MwWang *self, MwShape shape, guint32 current)
{
  guint painted = paint_shape (self, self->convention, shape);

  /* Without any colour, a lone wall and open floor would look alike. */
  if (painted == 0)
    return 0;
  return paint_tile (self, self->convention.colour, current) == (int) painted
             ? current
             : self->favourites[painted];
}
