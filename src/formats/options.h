/* What the user can say about how a level is read or written. */
#pragma once

#include "core/geometry.h"
#include "core/level.h"
#include "formats/legend.h"

/* The bits of a room's value: one for the wall on each side, by MwDirection, and then its treat. */
typedef struct {
  guint bits[MW_N_DIRECTIONS + 1];
  /* Whether the bits of the sides stand for ways out instead. */
  gboolean are_open;
} MwSides;

#define MW_SIDES_TREAT MW_N_DIRECTIONS

static inline gboolean
mw_sides_are_set (const MwSides *self)
{
  return self->bits[MW_LEFT] != 0;
}

/* Those of the four sides together. */
static inline guint
mw_sides_get_mask (const MwSides *self)
{
  return self->bits[MW_LEFT] | self->bits[MW_RIGHT] | self->bits[MW_UP] | self->bits[MW_DOWN];
}

/* The bits that are set where there is no wall. */
static inline guint
mw_sides_get_inverted (const MwSides *self)
{
  return self->are_open ? mw_sides_get_mask (self) : 0;
}

char *mw_sides_to_text (const MwSides *self);

/* What the cells are that a reader cannot be sure of. */
typedef enum {
  MW_DOUBTFUL_UNSETTLED,
  MW_DOUBTFUL_FLOOR,
  MW_DOUBTFUL_WALL
} MwDoubtful;

/* Ends with NULL. */
extern const char *const mw_doubtful_names[];

typedef struct {
  GStrv wall_values;
  /* May be NULL. */
  MwLegend *legend;
  MwSides sides;
  MwCell start;
  MwCell end;
  /* In place of the file's own, if `has_wrap`. */
  MwWrap wrap;
  gboolean has_wrap;
  MwDoubtful doubtful;
  char *layer;
  char *level_name;
  /* Where the game's code puts ghosts, as in "14,13;14,14"; or NULL. */
  char *ghost_homes;
  /* Where the file is ambiguous, make a guess and set the reading's `question` instead of failing.
   */
  gboolean may_ask;
  /* For pasted cells, whose edge is not a level's border. */
  gboolean is_fragment;
  /* For Mazewright's own state, which no mazewright.ini governs. */
  gboolean ignores_project;
  /* Whether the reading keeps its sheet, and the place of everything in the file. */
  gboolean keeps_sheet;
} MwReadOptions;

/* The MwCells of such `ghost_homes`, or NULL if the @text is none. */
GArray *mw_ghost_homes_parse (const char *text);

/* The options that take one value, as the command line and mazewright.ini call them. Ends with
 * NULL. */
extern const char *const mw_read_option_names[];

gboolean mw_read_options_set (MwReadOptions *self, const char *name, const char *value,
                              GError **error);
/* Takes from @other whatever is not set. */
void mw_read_options_fill_in (MwReadOptions *self, const MwReadOptions *other);

MwReadOptions mw_read_options_default (void);
void mw_read_options_assign (MwReadOptions *self, const MwReadOptions *other);
void mw_read_options_clear (MwReadOptions *self);

/* Floor is the other of each pair. */
typedef enum {
  MW_WALL_AS_TRUE,
  MW_WALL_AS_FALSE,
  MW_WALL_AS_ONE,
  MW_WALL_AS_ZERO
} MwWallAs;

/* Both end with NULL. The properties are those that other programs' files can carry. */
extern const char *const mw_wall_as_names[];
extern const char *const mw_exchanged_properties[];
/* See like.h. */
#define MW_LIKE_KEY "like"
/* See tilemap/picks.h. */
#define MW_TILES_KEY "tiles"
/* What the designer knows it as, such as "house rules". */
char *mw_property_describe (const char *key);
/* Such as its seed, which says how the cells came about, and is no loss once they are replaced. */
gboolean mw_property_goes_with_cells (const char *key);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwReadOptions, mw_read_options_clear)
