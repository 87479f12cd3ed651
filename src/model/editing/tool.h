/* The table of tools. */
#pragma once

#include "model/editing/tools/gesture.h"

typedef enum {
  MW_TOOL_SIZED = 1 << 0,
  /* Lays down the brush's paint, not its own kind. */
  MW_TOOL_PAINTED = 1 << 1,
  MW_TOOL_FILLABLE = 1 << 2,
  MW_TOOL_NAMED = 1 << 3,
  MW_TOOL_SELECTS = 1 << 4,
  /* Each move starts again from the level as it was, so that the result is a preview. */
  MW_TOOL_REDRAWS = 1 << 5,
  /* Needs two cells, so from the keyboard it takes two presses. */
  MW_TOOL_SPANS = 1 << 6,
  MW_TOOL_ONCE = 1 << 7,
  /* Places the start or the end, of which there is one whatever the symmetry. */
  MW_TOOL_MARKER = 1 << 8,
  /* Works on the locks, and never on what lies under them. */
  MW_TOOL_LOCKS = 1 << 9,
  /* Places the brush's piece. */
  MW_TOOL_PIECES = 1 << 10,
} MwToolFlags;

typedef struct {
  const char *name;
  /* Marked for translation. */
  const char *title;
  const char *hint;
  const char *key;
  MwKind kind;
  MwToolFlags flags;
  /* With floor as its paint, it erases. NULL for the tool that selects. */
  void (*apply) (const MwGesture *gesture);
} MwTool;

/* In the order of the palette. Ends with a row whose name is NULL. */
extern const MwTool mw_tools[];

const MwTool *mw_tool_named (const char *name);
