/* Finds what could be grids in a program: arrays of rows, flat arrays, lists of strings, and
 * strings of several lines. */
#pragma once

#include "formats/code/scanner.h"

typedef enum {
  MW_ROWS_IN_BRACKETS,
  MW_ROWS_AS_STATEMENTS,
  MW_ROWS_BY_LINE,
  /* A flat array whose lines are not its rows. */
  MW_ROWS_UNMARKED,
  MW_ROWS_AS_STRINGS,
  MW_ROWS_IN_ONE_STRING,
  MW_ROWS_IN_UNBROKEN_STRING
} MwArrayForm;

typedef struct {
  MwArrayForm form;
  /* Just before its first row; in a flat array, before its bracket. */
  MwScanner start;
  MwSpan name;
  int line;
  int rows;
  /* The most common length of a row, and a lower bound on how many have it. */
  int cols;
  int votes;
  /* What breaks it off, if `is_broken`. */
  gboolean is_broken;
  MwToken fault;
  /* Whether the file holds little else. */
  gboolean is_alone;
  /* Just after its last row. */
  const char *end;
  /* Too small to be a level, unless it is in a list of them. */
  gboolean is_tiny;
  gboolean is_level;
} MwArray;

/* Of MwArray, in the order of the file. NULL if brackets are nested too deeply. */
GArray *mw_arrays_find (GBytes *text, gsize limit);
