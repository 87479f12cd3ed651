/* A tool turns a gesture into changes to a level, and keeps no state. */
#pragma once

#include "core/level.h"
#include "model/editing/tools/piece.h"

#define MW_LARGEST_BRUSH 15

/* The settings that tools share. */
typedef struct {
  int size;
  /* What shapes and fills lay down. */
  MwKind paint;
  gboolean filled;
  const char *pin_name;
  MwPiece piece;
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

/* Whether it has not left its first cell. */
gboolean mw_gesture_is_click (const MwGesture *self);

/* Paints @rect and its reflections. Walls pass over pins and fixtures, treats over walls, and floor
 * removes them all. */
void mw_gesture_paint (const MwGesture *self, MwRect rect);

void mw_tool_brush (const MwGesture *gesture);
void mw_tool_line (const MwGesture *gesture);
void mw_tool_rectangle (const MwGesture *gesture);
void mw_tool_fill (const MwGesture *gesture);
void mw_tool_marker (const MwGesture *gesture);
void mw_tool_pin (const MwGesture *gesture);
void mw_tool_piece (const MwGesture *gesture);
void mw_tool_lock (const MwGesture *gesture);
