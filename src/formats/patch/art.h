/* Learns from one grid of a game's values, such as a layer of tiles, which value goes with which
 * shape of the walls around it. */
#pragma once

#include "formats/patch/inventory.h"
#include "formats/patch/relief.h"

typedef struct MwArt MwArt;

MwArt *mw_art_new (void);
void mw_art_free (MwArt *self);

/* @code is what the @value means. */
void mw_art_learn (MwArt *self, MwShape shape, MwCode code, guint32 value);
/* For a value that is not in the grid. It is used only for want of any other. */
void mw_art_offer (MwArt *self, MwCode code, guint32 value);

typedef struct {
  MwShape shape;
  MwCode code;
  guint32 value;
  /* No cell of the grid showed what this shape takes. */
  gboolean is_guess;
} MwArtCell;

/* Fills in the value of @cell, which was @old or else is new. FALSE if no value has its code. */
gboolean mw_art_choose (MwArt *self, const MwArtCell *old, MwArtCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwArt, mw_art_free)
