/* Finds the grids in a file of JSON, and tells which of them are levels. */
#pragma once

#include "formats/reading.h"

typedef struct {
  const MwNode *owner;
  const MwNode *rows;
  /* Of a flat array; else 0. */
  int width;
  gboolean is_width_inferred;
  gint64 area;
  gboolean is_likely;
  /* The array that it is an element of, or NULL. */
  const MwNode *list;
  gboolean is_level;
  gboolean is_overlay;
} MwJsonGrid;

typedef struct {
  MwTree *tree;
  /* Every MwJsonGrid and its path; and for each level, its place among them. */
  GArray *grids;
  GPtrArray *paths;
  GArray *levels;
  /* The MwJsonGrids that the legend names as layers, which are not among those; and their keys. */
  GArray *overlays;
  GPtrArray *overlay_names;
  GPtrArray *patterns;
  /* What the legend names as lists is no grid either. */
  GPtrArray *list_patterns;
  /* For want of any other grid of some size. */
  gboolean infers_widths;
} MwJsonDocument;

/* Sets the contents of the reading's source, whose data is an MwJsonDocument. */
void mw_json_document_list_contents (MwReading *reading);
/* The only grid of the chosen one's object that has the walls which the options name; or -1. */
int mw_json_document_find_walls (const MwJsonDocument *self, const MwReading *reading);

/* NULL if the @cell has no plain value. An overlay may have null where it has nothing. */
char *mw_json_grid_dup_value (const MwJsonGrid *self, const MwNode *cell);
