/* A tool turns a gesture into changes to a level, and keeps no state. */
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
