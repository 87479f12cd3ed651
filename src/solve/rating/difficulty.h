/* A level's difficulty, and how its shape is scored. docs/difficulty.md gives the model; all of it
 * is integer arithmetic. bot-rating.h puts the bots' figure in the score's place. */
#pragma once

#include "solve/search/distances.h"
#include "solve/tours/tour.h"

#define MW_N_SCORE_PARTS 4

typedef enum {
  MW_RATED_BY_SHAPE,
  MW_RATED_BY_BOTS,
  /* These are by shape too, where a designer would expect bots. */
  MW_RATED_FOR_WANT_OF_GHOSTS,
  MW_RATED_BEYOND_BOTS,
} MwRatedBy;

typedef struct {
  /* In tenths of a point: the score, and the parts that add up to that of the shape. They are the
   * length, and then turns and wrong turns or, with treats, tight loops, dead ends and long
   * corridors. */
  int tenths;
  int parts[MW_N_SCORE_PARTS];
  MwLength length;
  MwRatedBy rated_by;
  /* In tenths: how far chance may have moved the bots' figure; else 0. */
  int margin;
  /* On the route or, with treats, on all the floor. */
  int decisions;

  /* Without treats. */
  int turns;
  int deepest_wrong_turn;
  int luring_percent;
  int lost_steps;
  /* With treats. */
  int ground;
  int tight_loops;
  int dead_end_cells;
  int corridor_tenths;
} MwDifficulty;

/* Marked for translation, and used as they are in JSON. */
const char *mw_difficulty_get_band (int tenths);

/* The graph on which a level is rated. A corridor of treats is as long with one set of keys as with
 * another, so for a level with treats it is flat, and all @keys that can be had are held. */
MwGraph *mw_difficulty_make_graph (const MwLevel *level, MwKeys keys, GCancellable *cancellable);

/* For a solvable level, given the distances on that graph. @branches are those of
 * mw_shapes_list_branches(), or NULL if they are not at hand. Without treats, @tour is NULL. @heat
 * may be NULL; it gets 0 to 255 for each node, by where a player loses time. */
MwDifficulty mw_difficulty_rate (const MwDistances *from_start, const guint8 *branches,
                                 const MwTour *tour, guint8 *heat);

/* Rates a level from cold. FALSE if it is not solvable, or if cancelled. The @effort goes into the
 * length. */
gboolean mw_difficulty_of (const MwLevel *level, MwEffort effort, MwDifficulty *difficulty,
                           GCancellable *cancellable);

/* Rises from 0 towards @ceiling, and is half way there at @half. */
static inline int
mw_saturate (gint64 value, int half, int ceiling)
{
  return (int) (ceiling * value / (value + half));
}
