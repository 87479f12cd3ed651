/* The table of tools. A tool turns a gesture into changes to a level, and keeps no state. */
#pragma once

#include "core/level.h"

typedef struct {
  MwLevel *level;
  /* Where the gesture began, where it was at the last call, and where it is. Any may be outside. */
  MwCell anchor;
  MwCell previous;
  MwCell current;
  /* What the tool lays down. */
  MwKind kind;
} MwGesture;

typedef struct {
  const char *name;
  /* Marked for translation. */
  const char *title;
  const char *hint;
  const char *key;
  MwKind kind;
  /* Whether each move starts again from the level as it was, so that the result is a preview. */
  gboolean redraws;
  void (*apply) (const MwGesture *gesture);
} MwTool;

/* In the order of the palette. Ends with a row whose name is NULL. */
extern const MwTool mw_tools[];

const MwTool *mw_tool_named (const char *name);

void mw_tool_brush (const MwGesture *gesture);
void mw_tool_marker (const MwGesture *gesture);
