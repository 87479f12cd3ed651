/* A pattern has a bit for each place of an MwShape, which is set where the player cannot walk. */
#pragma once

#include <glib.h>

#define MW_N_PATTERNS 512
#define MW_PATTERN_CENTRE 0x100
/* Patterns that differ only by a turn, a flip or a hidden corner are of one class. */
#define MW_N_PATTERN_CLASSES 32

/* What a variant may have only if its example does. */
typedef enum {
  MW_HAS_DEAD_END = 1 << 0,
  MW_HAS_OPEN_FLOOR = 1 << 1,
  MW_HAS_THIN_WALL = 1 << 2,
  MW_HAS_THICK_WALL = 1 << 3,
  MW_HAS_PILLAR = 1 << 4,
  /* Walls that touch only at their corners, or floor that does across a wall's. */
  MW_HAS_PINCH = 1 << 5,
  /* A turn or junction right next to another. */
  MW_HAS_JOG = 1 << 6,
  /* Floor where a player who is two cells wide would not get through. */
  MW_HAS_NARROW_FLOOR = 1 << 7,
} MwFeatures;

typedef struct {
  guint8 class;
  guint8 features;
  /* The floor beside the centre. */
  guint8 n_ways;
  /* Over a level, these add up to its loops less its separate parts. */
  gint8 loops;
} MwPatternInfo;

/* For each pattern. */
const MwPatternInfo *mw_patterns_get (void);
