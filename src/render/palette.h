/* Colours as 0xRRGGBB. BFS is blue and DFS orange, a pair that every common kind of colour
 * blindness keeps apart, and each meaning also has a shape of its own. */
#pragma once

#include <cairo.h>

#include "solve/rating/analysis.h"

typedef guint32 MwColour;

typedef struct {
  MwColour floor;
  MwColour wall;
  MwColour grid;
  /* For numbers beside a picture. */
  MwColour ink;
  MwColour start;
  MwColour end;
  MwColour on_marker;
  MwColour treat;
  MwColour pin;
  MwColour gate;
  /* Of teleporters too. */
  MwColour tunnel;
  MwColour arrow;
  /* In the order of mw_usual_key_names. */
  MwColour keys[MW_MAX_KEY_NAMES];
  MwColour error;
  MwColour warning;
  MwColour cursor;
  MwColour fog;
  MwColour heat;
  /* Far from that of treats, which lie all over it. */
  MwColour deaths;
  MwColour marks[MW_N_MARKS];
  MwColour player;
  /* What the start and the end can reach. */
  MwColour reach[2];
  MwColour early[MW_N_ALGORITHMS];
  MwColour late[MW_N_ALGORITHMS];
  MwColour route[MW_N_ALGORITHMS];
} MwPalette;

/* How much of its colour the strongest heat gives a cell, of 256. */
#define MW_FULL_HEAT 224

/* How much of its colour a lock, a change or a guess gives a cell. */
#define MW_MARK_TINT 60

/* How much of its colour a treat gives a cell that is too small for a shape. */
#define MW_FLAT_TREAT 160

const MwPalette *mw_palette_get (gboolean dark);

/* For the main thread only. */
const MwPalette *mw_palette_get_high_contrast (gboolean dark);

/* @amount runs from 0, all @from, to 256, all @to. */
static inline MwColour
mw_colour_mix (MwColour from, MwColour to, guint amount)
{
  guint32 outer = ((from & 0xff00ff) * (256 - amount) + (to & 0xff00ff) * amount) >> 8;
  guint32 green = ((from & 0x00ff00) * (256 - amount) + (to & 0x00ff00) * amount) >> 8;

  return (outer & 0xff00ff) | (green & 0x00ff00);
}

void mw_colour_use (cairo_t *cr, MwColour colour, double alpha);

/* A key or door has the colour that it is named after, or else one that no name of its level
 * claims. */
MwColour mw_palette_get_key (const MwPalette *self, const MwFixtures *fixtures, const char *name);
