/* Small changes to a level's walls that leave it looking like the same kind of level. */
#pragma once

#include "core/level.h"
#include "core/random.h"
#include "generate/alike/likeness.h"

typedef struct {
  /* Where walls may come and go, or NULL for anywhere. */
  MwGrid *doors;
  /* Whole corridors come and go, so that no dead end appears. */
  gboolean is_looped;
  /* How thick the walls beside a new corridor must be. */
  int clearance;
  /* New corridors get treats. */
  gboolean is_full;
  /* If this is set, it makes the changes. */
  const MwLikeness *likeness;
} MwStyle;

/* The style that a level is drawn in. The @likeness, which may be NULL, is one that drew it. */
void mw_style_init (MwStyle *self, const MwLevel *level, const MwLikeness *likeness);
void mw_style_clear (MwStyle *self);

/* Leaves locks, markers, pins and symmetry alone, but may cut floor off. FALSE if it found nothing
 * to change. */
gboolean mw_mutate (MwLevel *level, const MwStyle *style, MwRandom *random);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwStyle, mw_style_clear)
