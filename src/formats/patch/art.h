/* Learns from one grid of a game's values, such as a layer of tiles, which value goes with which
 * shape of the walls around it. */
#pragma once

#include "formats/patch/inventory.h"
#include "solve/layout/terrain.h"

typedef struct MwArt MwArt;

/* What the file says about a value. */
typedef struct {
  /* What Mazewright reads it as. */
  MwCode code;
  /* The same for values that the game cannot tell apart; 0 if there is nothing to it but its code
   * and its picture. */
  guint32 identity;
  /* The legend calls it floor. */
  gboolean is_named;
  gboolean is_in_wang_set;
} MwValueInfo;

/* With @is_all_art, the values are pictures that were derived from the codes, and none means
 * anything. */
MwArt *mw_art_new (gboolean is_all_art);
void mw_art_free (MwArt *self);

/* @count cells of that shape have the @value. All learning comes before the first question. */
void mw_art_learn (MwArt *self, MwShape shape, guint32 value, MwValueInfo info, int count);
/* For a value that is not in the grid. It is used only for want of any other, or of the legend's
 * floor. */
void mw_art_offer (MwArt *self, guint32 value, MwValueInfo info);

typedef struct {
  MwShape shape;
  MwCode code;
  guint32 value;
  /* No cell of the grid showed what this shape takes. */
  gboolean is_guess;
} MwArtCell;

/* Whether the @old value has a meaning, and the @cell is still what it was. */
gboolean mw_art_must_stay (MwArt *self, const MwArtCell *old, const MwArtCell *cell);
/* For a @cell that it has learnt from: whether the values of such cells go by their shapes, and
 * whether the game may tell this one from the others. */
gboolean mw_art_is_shaped (MwArt *self, const MwArtCell *cell);
gboolean mw_art_has_meaning (MwArt *self, const MwArtCell *cell);
/* Likewise: whether it has the code that the game gives to a way of that shape. */
gboolean mw_art_spells_way (MwArt *self, const MwArtCell *cell);
/* Whether a value would give the @cell its code, and no meaning besides. */
gboolean mw_art_is_plain (MwArt *self, const MwArtCell *cell, MwValueInfo info);
/* Fills in the value of @cell, which was @old or else is new. FALSE if no value has its code. */
gboolean mw_art_choose (MwArt *self, const MwArtCell *old, MwArtCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwArt, mw_art_free)
