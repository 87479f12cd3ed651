#include "generate/alike/patterns.h"

#define SIDES 0x55

static gboolean
is_solid (guint pattern, int place)
{
  return pattern >> (place % 8) & 1;
}

static guint
find_first_of_class (guint pattern)
{
  gboolean centre = (pattern & MW_PATTERN_CENTRE) != 0;
  guint first = MW_N_PATTERNS;

  for (int corner = 1; corner < 8; corner += 2)
    if (is_solid (pattern, corner - 1) != centre || is_solid (pattern, corner + 1) != centre)
      pattern &= ~(1U << corner);
  for (int image = 0; image < 8; image++) {
    guint other = pattern & MW_PATTERN_CENTRE;

    for (int place = 0; place < 8; place++)
      other |= is_solid (pattern, (image & 1 ? 8 - place : place) + (image & ~1)) << place;
    first = MIN (first, other);
  }
  return first;
}

/* Whether the centre is in two by two cells of floor, and is not all that joins two such squares.
 */
static gboolean
is_wide (guint pattern)
{
  guint squares = 0;

  for (int side = 0; side < 8; side += 2)
    squares |= (!is_solid (pattern, side) && !is_solid (pattern, side + 1) &&
                !is_solid (pattern, side + 2))
               << side / 2;
  return squares != 0 && squares != 0x5 && squares != 0xa;
}

static MwFeatures
list_features (guint pattern, int n_ways)
{
  gboolean is_wall = (pattern & MW_PATTERN_CENTRE) != 0;
  gboolean is_turning =
      n_ways > 2 || (n_ways == 2 && is_solid (pattern, 0) != is_solid (pattern, 4));
  MwFeatures features = !is_wall && n_ways <= 1  ? MW_HAS_DEAD_END
                        : is_wall && n_ways == 4 ? MW_HAS_PILLAR
                                                 : 0;

  for (int side = 0; side < 8; side += 2) {
    int n_alike = (is_solid (pattern, side) == is_wall) + (is_solid (pattern, side + 2) == is_wall);
    gboolean is_corner_alike = is_solid (pattern, side + 1) == is_wall;

    if (n_alike == 2 && is_corner_alike)
      features |= is_wall ? MW_HAS_THICK_WALL : MW_HAS_OPEN_FLOOR;
    if (n_alike == 0 && is_corner_alike)
      features |= MW_HAS_PINCH;
    if (!is_wall && n_alike == 1 && is_corner_alike && is_turning)
      features |= MW_HAS_JOG;
    if (is_wall && !is_solid (pattern, side) && !is_solid (pattern, side + 4))
      features |= MW_HAS_THIN_WALL;
    /* Two thick walls that overlap by a single cell are thin there too. */
    if (is_wall && !is_solid (pattern, side) && is_solid (pattern, side + 2) &&
        is_solid (pattern, side + 6) &&
        (!is_solid (pattern, side + 3) || !is_solid (pattern, side + 5)))
      features |= MW_HAS_THIN_WALL;
  }
  return features | (!is_wall && !is_wide (pattern) ? MW_HAS_NARROW_FLOOR : 0);
}

static gpointer
describe_all (gpointer data)
{
  MwPatternInfo *infos = data;
  int n_classes = 0;

  for (guint pattern = 0; pattern < MW_N_PATTERNS; pattern++) {
    MwPatternInfo *info = &infos[pattern];
    gboolean is_right_open = !is_solid (pattern, 2);
    gboolean is_down_open = !is_solid (pattern, 4);
    guint first = find_first_of_class (pattern);

    info->n_ways = 4 - __builtin_popcount (pattern & SIDES);
    info->features = list_features (pattern, info->n_ways);
    info->class = first == pattern ? n_classes++ : infos[first].class;
    if (!(pattern & MW_PATTERN_CENTRE))
      info->loops = (gint8) (is_right_open + is_down_open - 1 -
                             (is_right_open && is_down_open && !is_solid (pattern, 3)));
  }
  g_assert (n_classes + 2 <= MW_N_PATTERN_CLASSES);
  return infos;
}

const MwPatternInfo *
mw_patterns_get (void)
{
  static MwPatternInfo infos[MW_N_PATTERNS];
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, describe_all, infos);
}
