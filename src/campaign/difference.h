/* What differs between two levels, in everything that a level holds. */
#pragma once

#include "render/scene.h"
#include "solve/chase/game-options.h"

typedef enum {
  MW_CHANGE_WALL,
  MW_CHANGE_TREAT,
  MW_CHANGE_MARKER,
  MW_CHANGE_PIN,
  MW_CHANGE_FIXTURE,
  MW_CHANGE_SIZE,
  MW_CHANGE_SETTING,
  MW_N_CHANGE_KINDS
} MwChangeKind;

/* As JSON spells them. */
extern const char *const mw_change_kind_names[MW_N_CHANGE_KINDS];

typedef struct {
  MwChangeKind kind;
  /* In the later level. A size or setting has none. */
  MwCell cell;
  /* Of a setting; else NULL. */
  char *name;
  /* What was there and what is, as files spell it; NULL for nothing. */
  char *from;
  char *to;
} MwChange;

/* It never changes, and is shared by reference. */
typedef struct {
  MwLevel *before;
  MwLevel *after;
  /* Where the earlier level's corner lies in the later one. Only the cells that both have are
   * compared. */
  MwCell shift;
  /* Of the later level's size: walls that have gone, new walls, and cells on which anything else
   * differs. */
  MwGrid *opened;
  MwGrid *closed;
  MwGrid *others;

  /*< private >*/
  MwGrid *treats;
  /* Of MwChange: all but walls and treats, of which there can be millions. */
  GArray *changes;
} MwDifference;

/* The game options of the two levels' @projects, which may be NULL, count as their settings. */
MwDifference *mw_difference_new (const MwLevel *before, const MwLevel *after,
                                 const MwGameOptions projects[2]);
MwDifference *mw_difference_ref (MwDifference *self);
void mw_difference_unref (MwDifference *self);

gboolean mw_difference_is_empty (const MwDifference *self);
int mw_difference_count_cells (const MwDifference *self);
/* By kind, and then in reading order. */
void mw_difference_foreach (const MwDifference *self,
                            void (*func) (const MwChange *change, gpointer data), gpointer data);
/* Phrases such as "3 walls opened" and "ghost-speed: 94 → 80". */
GPtrArray *mw_difference_describe (const MwDifference *self);

/* For a scene of the later level. @self may be NULL. */
void mw_difference_mark (const MwDifference *self, MwScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDifference, mw_difference_unref)
