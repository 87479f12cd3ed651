/* Decides which part of a file takes each thing that an edit adds. A part, or carrier, is a grid of
 * values or a list of objects, and has a number. A thing goes where most of its kind are. */
#pragma once

#include "formats/patch/inventory.h"

/* What a changed cell is to hold. */
typedef struct {
  MwCell cell;
  MwCode code;
  gboolean is_new;
  gboolean is_met;
  /* The last carrier to have dealt with it, or -1. */
  int carrier;
} MwNeed;

typedef struct {
  const MwLevel *before;
  const MwLevel *after;
  /* These are set by planning. The needs are MwNeeds in reading order. */
  MwGrid *changed;
  GArray *needs;

  /*< private >*/
  GHashTable *counts;
  GHashTable *favourites;
  int totals[MW_N_KINDS];
} MwCast;

MwCast *mw_cast_new (const MwLevel *before, const MwLevel *after);
void mw_cast_free (MwCast *self);

/* First, tell it what each carrier has. A @count of 0 says that it could have that. */
void mw_cast_count (MwCast *self, int carrier, MwCode code, int count);
/* Markers that the level had without the file stating them are written only with @states_markers.
 */
void mw_cast_plan (MwCast *self, gboolean states_markers);

/* Whether a @code that the carrier has on a cell stays there. */
gboolean mw_cast_keeps (MwCast *self, int carrier, MwCell cell, MwCode code);
/* Whether the carrier is to add it. Walls, treats and markers can stand twice. */
gboolean mw_cast_assigns (MwCast *self, int carrier, MwNeed *need);
/* What a grid that has @code on a cell is to have there. */
MwCode mw_cast_fill (MwCast *self, int carrier, MwCell cell, MwCode code);
/* Fails with the first need that no carrier has met. */
gboolean mw_cast_check (const MwCast *self, GError **error);
gboolean mw_cast_refuse (const MwCast *self, MwCode code, MwCell cell, GError **error);
gboolean mw_cast_refuse_size (const MwLevel *before, const MwLevel *after, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCast, mw_cast_free)
