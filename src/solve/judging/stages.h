/* A stage is a set of nodes between which the player can go back and forth with the same keys. No
 * walk returns to a stage that it has left, so a level is finished by passing through a sequence of
 * stages that hold every treat between them: a plan. */
#pragma once

#include "solve/judging/regions.h"
#include "solve/judging/work.h"

#define MW_NO_STAGE (-1)

typedef struct {
  MwRegions *regions;
  /* By set of keys: the stage of each node, or NULL if those keys are never held together. */
  int *layers[MW_N_KEY_SETS];
  /* A stage leads only to lower numbers, so the start is in the last. */
  int n_stages;
  /* The stages that follow each and can finish, from its own place in `first_next` up to the next
   * one's. */
  GArray *next;
  GArray *first_next;
  /* A guint8 for each: whether the end can be reached, or there is none. */
  GArray *can_finish;

  /* Sets of the nodes that have treats take this many words. */
  int n_words;
  int *bit_of_node;
  /* Such a set for each stage: its own nodes, and those on any walk from it that can finish. */
  GArray *holds;
  GArray *ahead;
} MwStages;

/* Takes @regions. NULL if the @work runs out. */
MwStages *mw_stages_new (MwRegions *regions, gint64 *work);
void mw_stages_free (MwStages *self);

static inline int
mw_stages_find (const MwStages *self, int node, MwKeys keys)
{
  return node != MW_NO_NODE && self->layers[keys] != NULL ? self->layers[keys][node] : MW_NO_STAGE;
}

static inline const guint64 *
mw_stages_get_holds (const MwStages *self, int stage)
{
  return &g_array_index (self->holds, guint64, (gsize) stage * self->n_words);
}

static inline const guint64 *
mw_stages_get_ahead (const MwStages *self, int stage)
{
  return &g_array_index (self->ahead, guint64, (gsize) stage * self->n_words);
}

static inline gboolean
mw_stages_can_finish (const MwStages *self, int stage)
{
  return g_array_index (self->can_finish, guint8, stage);
}

/* A new set of all nodes that have treats. */
guint64 *mw_stages_list_treats (const MwStages *self);

static inline gboolean
mw_stages_set_has (const MwStages *self, const guint64 *set, int node)
{
  return (set[self->bit_of_node[node] / 64] >> self->bit_of_node[node] % 64 & 1) != 0;
}

static inline void
mw_stages_set_flip (const MwStages *self, guint64 *set, int node)
{
  set[self->bit_of_node[node] / 64] ^= (guint64) 1 << self->bit_of_node[node] % 64;
}

/* Whether a walk from @stage can pass all @wanted nodes and finish. If so, and only then, @plan is
 * replaced by its stages, up to the last that is needed for those. @plan may be NULL. */
MwOutcome mw_stages_plan (const MwStages *self, int stage, const guint64 *wanted, GArray *plan,
                          gint64 *work);
/* The nodes with treats that are left over by a walk that heads for the most. */
guint64 *mw_stages_list_left_over (const MwStages *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwStages, mw_stages_free)
