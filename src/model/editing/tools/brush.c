#include "core/line.h"
#include "model/editing/tools/gesture.h"

static void
sweep (const MwGesture *gesture, MwCell from)
{
  MwLine line = mw_line (from, gesture->current);

  do
    mw_gesture_paint (gesture, mw_brush_footprint (gesture->brush.size, line.at));
  while (mw_line_advance (&line));
}

void
mw_tool_brush (const MwGesture *gesture)
{
  sweep (gesture, gesture->previous);
}

void
mw_tool_line (const MwGesture *gesture)
{
  sweep (gesture, gesture->anchor);
}
