#include "render/ground.h"

#include "render/fixture-symbols.h"

#include "render/shapes.h"

/* One row of the picture, painted layer over layer. */
typedef struct {
  MwCell corner;
  int side;
  int length;
  MwColour *pixels;
  guint16 *counts;
} Strip;

static void
count (const Strip *strip, const MwGrid *grid)
{
  mw_grid_count_squares (grid, strip->corner, strip->side, strip->length, strip->counts);
}

/* Thin things such as routes show at full strength, however few of a pixel's cells they take. */
static void
paint_any (const Strip *strip, const MwGrid *grid, MwColour colour, guint amount)
{
  count (strip, grid);
  for (int i = 0; i < strip->length; i++)
    if (strip->counts[i] != 0)
      strip->pixels[i] = mw_colour_mix (strip->pixels[i], colour, amount);
}

static void
paint_walls (const Strip *strip, const MwScene *scene)
{
  int height = MIN (strip->side, scene->level->rows - strip->corner.row);
  int last_width =
      MIN (strip->side, scene->level->cols - strip->corner.col - (strip->length - 1) * strip->side);
  guint per_cell = (256 << 16) / (height * strip->side);
  MwColour wall = scene->palette->wall;
  MwColour *pixels = strip->pixels;
  guint16 *counts = strip->counts;
  int length = strip->length;

  count (strip, scene->level->walls);
  counts[length - 1] = counts[length - 1] * strip->side / last_width;
  for (int i = 0; i < length; i++)
    pixels[i] = mw_colour_mix (pixels[i], wall, (counts[i] * per_cell + 0x8000) >> 16);
}

/* Any two by two cells of a maze include some floor, where a single sample could be all wall. */
static inline int
sample (const Strip *strip, const MwLevel *level, const guint8 *bytes, int i)
{
  int wide = strip->side > 1;
  int col = strip->corner.col + i * strip->side;
  int right = MIN (col + wide, level->cols - 1);
  const guint8 *upper = bytes + (gsize) strip->corner.row * level->cols;
  const guint8 *lower = upper + (wide && strip->corner.row + 1 < level->rows ? level->cols : 0);

  return MAX (MAX (upper[col], upper[right]), MAX (lower[col], lower[right]));
}

static void
paint_shades (const Strip *strip, const MwLevel *level, const MwTrace *trace, const MwColour *ramp,
              MwColour floor)
{
  for (int i = 0; i < strip->length; i++) {
    int shade = sample (strip, level, trace->shades, i);

    if (shade != 0)
      strip->pixels[i] = strip->pixels[i] == floor
                             ? ramp[shade]
                             : mw_colour_mix (strip->pixels[i], ramp[shade], 216);
  }
}

static void
paint_fixtures (const Strip *strip, const MwScene *scene)
{
  const MwFixtures *fixtures = scene->level->details.fixtures;

  for (int i = mw_fixtures_seek (fixtures, strip->corner);
       i < fixtures->count && fixtures->items[i].cell.row < strip->corner.row + strip->side; i++) {
    int offset = fixtures->items[i].cell.col - strip->corner.col;

    if (offset >= 0 && offset / strip->side < strip->length)
      strip->pixels[offset / strip->side] =
          mw_fixture_get_colour (&fixtures->items[i], fixtures, scene->palette);
  }
}

static void
paint_fog (const Strip *strip, const MwScene *scene)
{
  count (strip, scene->seen);
  for (int i = 0; i < strip->length; i++)
    if (strip->counts[i] == 0)
      strip->pixels[i] = scene->palette->fog;
}

static void
paint_strip (const Strip *strip, const MwScene *scene, gboolean has_shapes, MwColour ramps[][256])
{
  const MwPalette *palette = scene->palette;

  for (int i = 0; i < strip->length; i++)
    strip->pixels[i] = palette->floor;
  for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++)
    if (scene->traces[algorithm] != NULL &&
        !(has_shapes && algorithm == MW_DFS && scene->traces[MW_BFS] != NULL))
      paint_shades (strip, scene->level, scene->traces[algorithm], ramps[algorithm],
                    palette->floor);
  /* A search that fails has shaded all that the start can reach already. */
  for (int side = scene->traces[MW_BFS] != NULL || scene->traces[MW_DFS] != NULL; side < 2; side++)
    if (scene->reach[side] != NULL)
      paint_any (strip, scene->reach[side], palette->reach[side], 256);
  for (MwMark mark = MW_MARK_BRANCHES; mark <= MW_MARK_SEALED; mark++)
    if (scene->marks[mark] != NULL)
      paint_any (strip, scene->marks[mark], palette->marks[mark], 90);
  for (int i = 0; scene->heat != NULL && i < strip->length; i++)
    strip->pixels[i] =
        mw_colour_mix (strip->pixels[i], mw_scene_get_heat_colour (scene),
                       sample (strip, scene->level, scene->heat, i) * MW_FULL_HEAT / 256);
  paint_walls (strip, scene);
  for (MwMark mark = MW_MARK_LOCKS; has_shapes && mark < MW_N_MARKS; mark++)
    if (scene->marks[mark] != NULL)
      paint_any (strip, scene->marks[mark], palette->marks[mark], MW_MARK_TINT);
  if (has_shapes)
    return;
  paint_any (strip, scene->level->treats, palette->treat, MW_FLAT_TREAT);
  if (scene->route != NULL)
    paint_any (strip, scene->route->cells, palette->route[MW_BFS], 256);
  for (int i = 0; scene->tour != NULL && i < strip->length; i++)
    if (sample (strip, scene->level, scene->tour->exits, i) != 0)
      strip->pixels[i] = palette->route[MW_BFS];
  for (MwMark mark = MW_MARK_CHOKEPOINTS; mark < MW_N_MARKS; mark++)
    if (scene->marks[mark] != NULL)
      paint_any (strip, scene->marks[mark], palette->marks[mark],
                 mark >= MW_MARK_LOCKS ? 110 : 256);
  if (scene->stuck_walk != NULL)
    paint_any (strip, scene->stuck_walk->cells, palette->warning, 256);
  paint_fixtures (strip, scene);
  if (scene->frontier != NULL)
    paint_any (strip, scene->frontier, palette->route[scene->traces[MW_DFS] != NULL], 256);
  if (scene->seen != NULL)
    paint_fog (strip, scene);
  for (int algorithm = MW_N_ALGORITHMS - 1; algorithm >= 0; algorithm--)
    if (scene->traces[algorithm] != NULL)
      paint_any (strip, scene->traces[algorithm]->route->cells, palette->route[algorithm], 256);
}

MwColour
mw_ground_shade (const MwScene *scene, MwAlgorithm algorithm, int shade)
{
  int range = MAX (scene->traces[algorithm]->max_shade - 1, 1);

  return mw_colour_mix (scene->palette->early[algorithm], scene->palette->late[algorithm],
                        CLAMP ((shade - 1) * 256 / range, 0, 256));
}

cairo_surface_t *
mw_ground_render (const MwScene *scene, MwScale scale, MwRect cells)
{
  MwRect size = mw_rect_rescale (cells, 1, scale.cells);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.cols, size.rows);
  g_autofree guint16 *counts = g_new (guint16, size.cols);
  MwColour ramps[MW_N_ALGORITHMS][256] = { 0 };

  for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++)
    for (int shade = 1; scene->traces[algorithm] != NULL && shade < 256; shade++)
      ramps[algorithm][shade] = mw_ground_shade (scene, algorithm, shade);
  for (int y = 0; y < size.rows; y++) {
    void *pixels = cairo_image_surface_get_data (surface) +
                   (gsize) y * cairo_image_surface_get_stride (surface);
    Strip strip = { MW_CELL (cells.row + y * scale.cells, cells.col), scale.cells, size.cols,
                    pixels, counts };

    paint_strip (&strip, scene, scale.pixels >= MW_SHAPES_FROM, ramps);
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}
