/* The things of the game that one tool places: two kinds of pin, and the fixtures. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_PIECE_GHOST,
  MW_PIECE_PELLET,
  MW_PIECE_GATE,
  MW_PIECE_TELEPORTER,
  MW_PIECE_ONE_WAY,
  MW_PIECE_KEY,
  MW_PIECE_DOOR,
  MW_N_PIECES
} MwPieceKind;

typedef struct {
  MwPieceKind kind;
  MwDirection arrow;
  /* Of a key or door, interned; or NULL. */
  const char *name;
} MwPiece;

static inline gboolean
mw_piece_is_named (const MwPiece *self)
{
  return self->kind == MW_PIECE_KEY || self->kind == MW_PIECE_DOOR;
}

/* The piece as a fixture on that cell. It must not be a ghost or a pellet. */
MwFixture mw_piece_to_fixture (const MwPiece *self, MwCell cell);
/* Whether the level has room for its name, if it needs one. */
gboolean mw_piece_fits (const MwPiece *self, const MwLevel *level);
/* Whether there is no marker, pin or fixture on a cell of the level. */
gboolean mw_cell_is_vacant (const MwLevel *level, MwCell cell);

/* Such as "Teleporter to 3,4"; or NULL. */
char *mw_cell_describe_fixture (const MwLevel *level, MwCell cell);
