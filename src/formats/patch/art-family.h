/* Values fall into families: those that Mazewright reads alike, on walls or off them. Within a
 * family it must not mix up what the game tells apart, such as lava and floor. So only the plain
 * values are ever chosen for a cell, and of those only the ones that are art: a value that does not
 * follow the shape of the walls was put there for a reason, and stays.
 *
 * A family is shaped if the neighbourhood foretells its art, as it does for edges and corners, and
 * not for the stones of a floor that vary at random. Only in a shaped family does a cell follow its
 * neighbours. A shape that was never seen takes the value of the nearest that was, among those that
 * are alike in the respect that has always settled the value: which sides are wall, or where the
 * outline runs.
 *
 * Some games spell out their ways, with one code for a corridor and another for a node. Those are
 * codes of their own, and still have to follow the walls. */
#pragma once

#include "formats/patch/art.h"

typedef guint (*MwSignFunc) (MwShape shape);

typedef struct {
  MwValueInfo info;
  int count;
  /* Its cells whose shape mostly has another value; those whose shape occurs more than once; and
   * those of these whose shape has nearly no other. */
  int n_outvoted;
  int n_tested;
  int n_settled;
  /* The cells of any value that have one of its shapes. */
  int n_alike;
  /* Whether another value has one of its shapes, hidden corners and all. */
  gboolean shares_shape;
  gboolean is_plain;
  gboolean is_art;
} MwArtValue;

typedef struct {
  MwCode code;
  gboolean is_on_floor;
  /* From a value to its MwArtValue. */
  GHashTable *values;
  /* A set of Examples; and once the family is studied, those of art in the order of their keys. */
  GHashTable *examples;
  GArray *sorted;
  guint32 commonest;
  gboolean is_shaped;
  gboolean spells_ways;
  MwSignFunc sign;
  gboolean is_settled_by_sign;
  /* From a shape to its MwArtCell. */
  GHashTable *answers;
  /* From a shape with all its corners to the last MwArtValue that had it. */
  GHashTable *owners;
} MwArtFamily;

/* For cells of the @code that have the same ground as the centre of the @shape. */
MwArtFamily *mw_art_family_new (MwShape shape, MwCode code);
void mw_art_family_free (MwArtFamily *self);

void mw_art_family_learn (MwArtFamily *self, MwShape shape, guint32 value, MwValueInfo info,
                          int count);
/* Draws the conclusions, once. All learning comes before this, and all questions after it. */
void mw_art_family_study (MwArtFamily *self, gboolean is_all_art);

MwArtValue *mw_art_family_get_value (const MwArtFamily *self, guint32 value);
/* These take a shape without its hidden corners. */
gboolean mw_art_family_has_seen (const MwArtFamily *self, MwShape shape, guint32 value);
gboolean mw_art_family_has_art_for (const MwArtFamily *self, MwShape shape);
const MwArtCell *mw_art_family_predict (MwArtFamily *self, MwShape shape);
