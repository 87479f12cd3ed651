#include "model/editing/tools/gesture.h"

void
mw_tool_rectangle (const MwGesture *gesture)
{
  MwRect rect = mw_rect_spanning (gesture->anchor, gesture->current);
  int size = gesture->brush.size;

  if (gesture->brush.filled || MIN (rect.rows, rect.cols) <= 2 * size) {
    mw_gesture_paint (gesture, rect);
    return;
  }
  mw_gesture_paint (gesture, (MwRect){ rect.row, rect.col, size, rect.cols });
  mw_gesture_paint (gesture, (MwRect){ rect.row + rect.rows - size, rect.col, size, rect.cols });
  mw_gesture_paint (gesture, (MwRect){ rect.row, rect.col, rect.rows, size });
  mw_gesture_paint (gesture, (MwRect){ rect.row, rect.col + rect.cols - size, rect.rows, size });
}
