#include "core/line.h"
#include "model/tool.h"

void
mw_tool_brush (const MwGesture *gesture)
{
  MwLine line = mw_line (gesture->previous, gesture->current);

  do
    mw_level_paint (gesture->level, mw_rect_spanning (line.at, line.at), gesture->kind);
  while (mw_line_advance (&line));
}
