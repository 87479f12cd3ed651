/* A grid of a game's values, with one for each cell of its level: a text, an array, or a layer of
 * tiles. It learns from itself what the edited level's cells are to hold. */
#pragma once

#include "formats/patch/art.h"
#include "formats/patch/plan.h"

typedef struct {
  MwValueInfo (*describe) (guint32 value, gpointer data);
  /* May be NULL. The value that a Wang set has for a shape, or 0. */
  guint32 (*suggest) (MwShape shape, guint32 current, gpointer data);
  gpointer data;
} MwValueSource;

typedef struct {
  int index;
  /* Row by row. */
  guint32 *values;
  /* Whether its values go by the walls. Those of a backdrop do not, and stay. */
  gboolean follows_walls;
  /* Borrowed, and may be NULL: values for the shapes that would be a guess, as in tilemap/picks.h.
   */
  GHashTable *picks;

  /*< private >*/
  const MwTerrain *terrain;
  MwValueSource source;
  MwArt *art;
  /* From a value to its MwValueInfo, and from a code to its count. */
  GHashTable *infos;
  GHashTable *counts;
} MwValueLayer;

/* Takes the @values, and borrows the @terrain of their level. */
MwValueLayer *mw_value_layer_new (int index, guint32 *values, const MwTerrain *terrain,
                                  MwValueSource source);
void mw_value_layer_free (MwValueLayer *self);

/* A value that it may use, although no cell has it. */
void mw_value_layer_offer (MwValueLayer *self, guint32 value, MwValueInfo info);
/* Whether any of its values means that. */
gboolean mw_value_layer_has (const MwValueLayer *self, MwCode code);

/* Whether the @value could stand on such a cell, and would change nothing but its look. */
gboolean mw_value_layer_can_swap (MwValueLayer *self, MwShape shape, guint32 old, guint32 value);
/* Adds what it shows to @use. */
void mw_value_layer_study (MwValueLayer *self, MwArtUse *use);

void mw_value_layer_add_to_plan (MwValueLayer *self, MwPlan *plan);
/* Its values for the edited level, whose @terrain is given. Sets the cells that are @guessed. NULL
 * if it has no value for some cell. */
guint32 *mw_value_layer_update (MwValueLayer *self, MwPlan *plan, const MwTerrain *terrain,
                                MwGrid *guessed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwValueLayer, mw_value_layer_free)
