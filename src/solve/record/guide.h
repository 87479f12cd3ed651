/* Tells the beam search how many steps a game still needs, if no ghost were in the way. Both guides
 * lean on a walk that is known to be good, which is par's. */
#pragma once

#include "solve/chase/chase.h"

typedef struct MwGuide MwGuide;

struct MwGuide {
  /* What it has to remember for each game, in bytes, and what that is before the first tick. */
  gsize memo_size;
  guint8 *first_memo;
  int first_estimate;
  /* The estimate after a tick of the @chase, given that from @before it. The @memo is brought up to
   * date only with @is_kept. What it looks at is added to the chase's work. */
  int (*estimate) (MwGuide *self, MwChase *chase, guint8 *memo, int before, gboolean is_kept);
  void (*free) (MwGuide *self);
};

/* The walk is the MwDirection of each step. Both borrow the @arena. */

/* May take the walk's steps in any order, so every step must be one that can be taken back. */
MwGuide *mw_edge_guide_new (const MwArena *arena, const GByteArray *walk);
/* Keeps to the order in which the walk calls at treats and keys. It suits any level. */
MwGuide *mw_order_guide_new (const MwArena *arena, const GByteArray *walk);
