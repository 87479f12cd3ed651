/* The table of tools. A tool turns a gesture into changes to a level, and keeps no state. */
#pragma once

#include "core/level.h"

#define MW_LARGEST_BRUSH 15

/* The settings that tools share. */
typedef struct {
  int size;
  /* What shapes and fills lay down. */
  MwKind paint;
  gboolean filled;
  const char *pin_name;
} MwBrush;

typedef struct {
  MwLevel *level;
  MwBrush brush;
  /* Where the gesture began, where it was at the last call, and where it is. Any may be outside. */
  MwCell anchor;
  MwCell previous;
  MwCell current;
} MwGesture;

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

/* The cells that a brush of this size covers. */
MwRect mw_brush_footprint (int size, MwCell cell);

/* Paints @rect and its reflections. Walls pass over pins, treats over walls, and floor removes
 * pins. */
void mw_gesture_paint (const MwGesture *self, MwRect rect);

void mw_tool_brush (const MwGesture *gesture);
void mw_tool_line (const MwGesture *gesture);
void mw_tool_rectangle (const MwGesture *gesture);
void mw_tool_fill (const MwGesture *gesture);
void mw_tool_marker (const MwGesture *gesture);
void mw_tool_pin (const MwGesture *gesture);
void mw_tool_lock (const MwGesture *gesture);
