/* A recorded search that can be wound to any of its visits. */
#pragma once

#include "solve/search/trace.h"

/* A recording takes up to fifteen bytes a cell. */
#define MW_REPLAY_MAX_CELLS (4100 * 4100)

typedef struct {
  /* The search after `trace.n_visited` of its `length` visits. The route appears with the last. */
  MwTrace trace;
  int length;
  /* The queue or stack. */
  MwGrid *frontier;
  int frontier_size;
  /* The cell visited last, or MW_NO_CELL. */
  MwCell current;
  /*< private >*/
  MwTrace *whole;
  MwRoute *no_route;
  /* With keys, how often each cell is waiting and has been visited; else NULL. */
  guint16 *n_waiting;
  guint16 *n_visits;
  gboolean is_plain;
  GArray *visits;
  GArray *pushes;
} MwReplay;

/* Wound to the beginning. */
MwReplay *mw_replay_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable);
void mw_replay_free (MwReplay *self);

/* Returns a rectangle around the cells that look different now. */
MwRect mw_replay_seek (MwReplay *self, int position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReplay, mw_replay_free)
