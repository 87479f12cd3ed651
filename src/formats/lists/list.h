/* A list of positions or rectangles in a program or in JSON, and the cells that it stands for. */
#pragma once

#include "core/geometry.h"
#include "formats/lists/notation.h"
#include "formats/text/lines.h"

typedef struct {
  /* With its brackets or quotes, and any constructor. */
  MwSpan text;
  double numbers[MW_LIST_MOST_NUMBERS];
} MwListEntry;

typedef struct {
  /* As the legend has it, interned. */
  const char *value;
  MwListNotation notation;
  MwSpan name;
  /* From the start of the name's line up to the list. */
  MwSpan declaration;
  /* With its brackets; or its lines, if it is a series. */
  MwSpan text;
  /* Of MwListEntry. */
  GArray *entries;
  /* Whether its entries are runs of bare numbers. */
  gboolean is_flat;
  /* Whether it is one position, and no list of them. */
  gboolean is_single;
  /* Whether each entry is a line of its own. See series.h. */
  gboolean is_series;
  /* What the game calls the level's first cell. */
  MwCell origin;

  /*< private >*/
  /* What each entry has besides its position. */
  char *rest;
  /* The point of each cell, across and down, that a rectangle has to cover. */
  double posts[2];
} MwList;

/* Where in their cells a list's entries usually begin, and where its rectangles end, in the order
 * of an entry's numbers. */
typedef struct {
  double offsets[MW_LIST_MOST_NUMBERS];
} MwListInsets;

MwList *mw_list_new (const char *value, MwListNotation notation, MwSpan name);
void mw_list_free (MwList *self);

static inline const MwListEntry *
mw_list_get (const MwList *self, guint index)
{
  return &g_array_index (self->entries, MwListEntry, index);
}

/* FALSE if the entry's @text has too few numbers, or differs from the others in more than those. It
 * may then be computed, or be another kind of thing. */
gboolean mw_list_add (MwList *self, MwSpan text);
/* FALSE if its only entry has more numbers, which may be those of more entries. */
gboolean mw_list_finish (MwList *self);

/* It may lie outside the level, and is empty for a rectangle without an inside. */
MwRect mw_list_get_area (const MwList *self, guint index);

MwListInsets mw_list_measure_insets (const MwList *self);
/* Whether a gap would be left between two rectangles on cells next to each other. */
gboolean mw_list_has_thin_rectangles (const MwList *self, const MwListInsets *insets);
/* The text of a new entry, made like the first that the list has. */
char *mw_list_spell (const MwList *self, const MwListInsets *insets, MwRect area);

/* Takes the next number that is no part of a name off an entry's @text. Empty if there is none. */
MwSpan mw_list_take_number (MwSpan *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwList, mw_list_free)
