/* A level: walls, markers, treats, pins, fixtures and properties such as its name. */
#pragma once

#include "core/fixtures.h"
#include "core/grid.h"

typedef enum {
  MW_FLOOR,
  MW_WALL,
  MW_START,
  MW_END,
  MW_TREAT,
  MW_N_KINDS
} MwKind;

typedef struct {
  MwCell cell;
  /* A GRefString. */
  char *name;
  /* Stays with it when it is moved or renamed, so that a game's object can follow. No file holds
   * it, and levels that differ in it alone are equal. */
  guint id;
} MwPin;

typedef enum {
  MW_WRAP_NONE = 0,
  MW_WRAP_LEFT_RIGHT = 1 << 0,
  MW_WRAP_TOP_BOTTOM = 1 << 1,
  MW_WRAP_BOTH = MW_WRAP_LEFT_RIGHT | MW_WRAP_TOP_BOTTOM,
} MwWrap;

/* As files spell them. Ends with NULL. */
extern const char *const mw_wrap_names[];

/* Everything about a level but its grids. The containers are shared between copies and never
 * changed in place, so comparing pointers tells whether they were touched. */
typedef struct {
  MwCell start;
  MwCell end;
  /* Of MwPin. */
  GArray *pins;
  MwWrap wrap;
  MwFixtures *fixtures;
  /* The lines at the head of a .maze file: name, value, name, value… in the order in which they
   * were first set. */
  GPtrArray *properties;
  /* What followed the rows of the file, kept for later releases and other tools; or NULL. */
  GBytes *sections;
  /* The file this came from, if it was not laid out the way the writer would; or NULL. */
  GBytes *original_text;
} MwDetails;

/* Read the fields freely; change them through the functions, which keep each marker and treat on
 * a floor cell of its own, and each fixture on the ground that it needs. */
typedef struct {
  int rows;
  int cols;
  MwGrid *walls;
  MwGrid *treats;
  /* Cells that generating and repairing must leave as they are. */
  MwGrid *locks;
  MwDetails details;
} MwLevel;

void mw_details_copy (MwDetails *to, const MwDetails *from);
void mw_details_clear (MwDetails *self);

MwLevel *mw_level_new (int rows, int cols);

/* The level owns a copy of @walls. */
MwLevel *mw_level_new_from_grid (const MwGrid *walls);

/* Cheap at any size, and safe to hand to another thread. */
MwLevel *mw_level_copy (const MwLevel *self);
void mw_level_assign (MwLevel *self, const MwLevel *other);
void mw_level_free (MwLevel *self);
gboolean mw_level_equal (const MwLevel *self, const MwLevel *other);

MwRect mw_level_bounds (const MwLevel *self);
gboolean mw_level_contains (const MwLevel *self, MwCell cell);
gboolean mw_level_is_walkable (const MwLevel *self, MwCell cell);
MwKind mw_level_get (const MwLevel *self, MwCell cell);

/* One row as an MwKind for each cell. */
void mw_level_get_row (const MwLevel *self, int row, guint8 *kinds);

/* Replaces whatever is on the cell, and a fixture that cannot stand on it. A start or end moves
 * there from its old place. */
void mw_level_set (MwLevel *self, MwCell cell, MwKind kind);

/* Paints floor, wall or treats as a brush does, passing over the start, the end and fixtures. */
void mw_level_paint (MwLevel *self, MwRect rect, MwKind kind);

/* Puts treats on the floor of @rect, passing over walls as well. */
void mw_level_sprinkle (MwLevel *self, MwRect rect);

/* Call after writing to the grids directly: takes walls and treats off the markers and treats off
 * walls, and gives fixtures their ground. */
void mw_level_tidy (MwLevel *self);

/* The end and the treats. */
MwGrid *mw_level_list_goals (const MwLevel *self);

/* NULL if it is not set. A value may have several lines; NULL removes the property. */
const char *mw_level_get_property (const MwLevel *self, const char *name);
void mw_level_set_property (MwLevel *self, const char *name, const char *value);

const MwFixture *mw_level_get_fixture (const MwLevel *self, MwCell cell);
/* Whether it wraps or has a fixture, which the first format of files could not say. */
gboolean mw_level_has_fixtures_or_wraps (const MwLevel *self);
/* Replaces them all with a @list of MwFixture, less those that are outside or on a marker. */
void mw_level_set_fixtures (MwLevel *self, const GArray *list);
/* A teleporter takes its partner along. */
void mw_level_remove_fixtures (MwLevel *self, MwRect rect);
void mw_level_mark_fixtures (const MwLevel *self, MwGrid *cells, gboolean value);

#define MW_GHOST_NAME "ghost"
#define MW_PELLET_NAME "capsule"

/* Whether its name has "ghost" in it, in any case. */
gboolean mw_pin_is_ghost (const MwPin *pin);
gboolean mw_pin_is_pellet (const MwPin *pin);

int mw_level_count_ghosts (const MwLevel *self);

static inline gboolean
mw_level_has_ghosts (const MwLevel *self)
{
  return mw_level_count_ghosts (self) > 0;
}

GArray *mw_pins_new (void);
/* Returns the new pin, whose id may be set to that of one which it stands for. */
MwPin *mw_pins_add (GArray *pins, MwCell cell, const char *name);
void mw_level_take_pins (MwLevel *self, GArray *pins);

/* As mw_pins_add(), in place of any that is there. NULL outside the level. */
MwPin *mw_level_add_pin (MwLevel *self, MwCell cell, const char *name);
void mw_level_remove_pins (MwLevel *self, MwRect rect);

/* Gives @value to each cell of @cells that has a pin on it. */
void mw_level_mark_pins (const MwLevel *self, MwGrid *cells, gboolean value);

const MwPin *mw_level_find_pin (const MwLevel *self, MwCell cell);
/* The name of the first pin on the cell, or NULL. */
const char *mw_level_get_pin (const MwLevel *self, MwCell cell);

/* MwRects that cover every cell that looks different in two levels of one size. */
GArray *mw_level_diff (const MwLevel *self, const MwLevel *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevel, mw_level_free)
