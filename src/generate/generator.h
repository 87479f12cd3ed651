/* Ways to make a level from a size and a seed. The same arguments always give the same level. */
#pragma once

#include "generate/boards/board.h"
#include "generate/perfect/room-grid.h"

typedef enum {
  /* Has no walls to vary. */
  MW_GENERATOR_BLANK = 1 << 0,
  /* Has no border, and need not be solvable. */
  MW_GENERATOR_NOISE = 1 << 1,
  /* Is a preset of boards/board.h. It builds around what is kept, has no dead ends, lays treats in
   * its corridors, and stays within the style of real boards. */
  MW_GENERATOR_BOARD = 1 << 2,
  /* Is offered for a new level. */
  MW_GENERATOR_STARTER = 1 << 3,
  /* Makes only variants: see alike/likeness.h. */
  MW_GENERATOR_ALIKE = 1 << 4,
} MwGeneratorFlags;

typedef struct {
  const char *name;
  /* Marked for translation. */
  const char *title;
  const char *description;
  int default_rows;
  int default_cols;
  int min_side;
  /* One of these is set, unless it is a board or makes only variants. */
  MwCarveFunc carve;
  MwLevel *(*draw) (int rows, int cols, guint64 seed);
  MwGeneratorFlags flags;
  MwBoardOptions board;
} MwGenerator;

/* The blank ones come first. Ends with a row whose name is NULL. */
extern const MwGenerator mw_generators[];

/* NULL if there is none of that name, which may itself be NULL. */
const MwGenerator *mw_generator_named (const char *name);

/* With @is_symmetric, the rooms lie so that the level can be mirrored afterwards. */
MwLevel *mw_generator_run (const MwGenerator *self, int rows, int cols, gboolean is_symmetric,
                           guint64 seed);

MwLevel *mw_generate_blank_board (int rows, int cols, guint64 seed);
MwLevel *mw_generate_cave (int rows, int cols, guint64 seed);
MwLevel *mw_generate_rooms_and_corridors (int rows, int cols, guint64 seed);
MwLevel *mw_generate_empty (int rows, int cols, guint64 seed);
MwLevel *mw_generate_random (int rows, int cols, guint64 seed);
