/* What a game is likely to rely on in its level. Variants keep it without being told. */
#pragma once

#include "core/random.h"
#include "solve/layout/terrain.h"

typedef enum {
  /* The pen, and other rooms that are sealed or have no dots. */
  MW_ESSENTIAL_ROOMS,
  MW_ESSENTIAL_START,
  /* Ghosts' homes, pellets and any other pin. */
  MW_ESSENTIAL_PINS,
  MW_ESSENTIAL_TUNNELS,
  /* Cells whose value in the game's file has a meaning of its own. */
  MW_ESSENTIAL_VALUES,
  MW_N_ESSENTIALS
} MwEssential;

/* As --lift spells them. Ends with NULL. */
extern const char *const mw_essential_names[];

/* The cells that stay for its sake. @art may be NULL. */
MwGrid *mw_essential_find (MwEssential self, const MwLevel *level, const MwArtUse *art);

/* A copy of @level with all of them locked, but for those that have a bit in @lifted. Floor that is
 * out of reach and serves nothing is filled in, and so are lifted rooms. */
MwLevel *mw_essentials_lock (const MwLevel *level, const MwArtUse *art, guint lifted);
/* Puts the start and the pins on other floor of a variant, if they are @lifted. */
void mw_essentials_move (MwLevel *level, guint lifted, MwRandom *random);
