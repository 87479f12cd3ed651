/* Works out what an edit means for a game's file: which of its things stay, move or go, and which
 * of its layers takes each new one. A layer is a grid of values or a list of objects, and has a
 * number.
 *
 * Cells are those of the edited level, unless they are called old. */
#pragma once

#include "formats/patch/inventory.h"

typedef enum {
  MW_THING_STAYS,
  MW_THING_MOVES,
  MW_THING_GOES,
} MwFate;

/* Something in the file that stands on one cell, and has an identity: an object, or a value that
 * stands for a pin. */
typedef struct {
  int layer;
  /* An old one. */
  MwCell cell;
  MwCode code;
  /* The caller's own. Without an @object, it is that @value of a grid. */
  gconstpointer object;
  guint32 value;
  /* Whether its pin's name is its own to change. */
  gboolean may_be_renamed;
  /* As in Mazewright's own maps, where a new one is never a copy. */
  gboolean is_stated_fixture;

  /* Set by planning. One that moves may be to have another pin's name. */
  MwFate fate;
  MwCell target;
  MwCode target_code;
} MwThing;

/* What a changed cell is to hold. */
typedef struct {
  MwCell cell;
  MwCode code;
  gboolean is_new;
  gboolean is_met;
  /* The last layer to have dealt with it, or -1; and the thing that it is, or NULL. */
  int layer;
  const MwThing *thing;
} MwItem;

typedef struct {
  /* The file's level, and the same in the place and size that it has in the edited one. */
  const MwLevel *old;
  MwLevel *before;
  const MwLevel *after;
  /* From an old cell to its new place. */
  MwCell shift;
  MwGrid *changed;
  /* Of MwThing; and of MwItem in reading order, which planning fills in. */
  GArray *things;
  GArray *items;

  /*< private >*/
  GArray *moves;
  GHashTable *counts;
  GHashTable *favourites;
  int totals[MW_N_KINDS];
} MwPlan;

/* @ancestor, which may be NULL, is a level that @after was edited from and that has the pins of
 * @old. It tells which pin was dragged where. All are borrowed. */
MwPlan *mw_plan_new (const MwLevel *old, const MwLevel *after, MwCell shift,
                     const MwLevel *ancestor);
void mw_plan_free (MwPlan *self);

gboolean mw_plan_is_resized (const MwPlan *self);
/* Whether the size has changed, or all has moved. */
gboolean mw_plan_is_reframed (const MwPlan *self);
/* Whether the cell has changed, or was cropped away. */
gboolean mw_plan_touches (const MwPlan *self, MwCell cell);

/* First, tell it what each layer has. A @count of 0 says that it could have that. */
void mw_plan_count (MwPlan *self, int layer, MwCode code, int count);
/* Also counts an object. One that the level does not show, such as a second exit, is no part of any
 * edit, and is not added. */
void mw_plan_add_thing (MwPlan *self, MwThing thing);
/* Markers that the level had without the file stating them are written only with @states_markers.
 */
void mw_plan_make (MwPlan *self, gboolean states_markers);

/* Whether a @code that the layer has on a cell stays there. Pins go by their things instead. */
gboolean mw_plan_keeps (MwPlan *self, int layer, MwCell cell, MwCode code);
/* Whether the layer is to add it. A thing goes where most of its kind are, but walls, treats and
 * markers can stand twice. */
gboolean mw_plan_assigns (MwPlan *self, int layer, MwItem *item);
/* What a grid that has @code on a cell is to have there. Sets the @thing that comes with it, or
 * NULL. */
MwCode mw_plan_fill (MwPlan *self, int layer, MwCell cell, MwCode code, const MwThing **thing);

/* Fails with the first item that no layer has met. */
gboolean mw_plan_check (const MwPlan *self, GError **error);
gboolean mw_plan_refuse (const MwPlan *self, MwCode code, MwCell cell, GError **error);
gboolean mw_plan_refuse_size (const MwLevel *before, const MwLevel *after, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlan, mw_plan_free)
