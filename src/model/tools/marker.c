#include "model/tool.h"

void
mw_tool_marker (const MwGesture *gesture)
{
  MwLevel *level = gesture->level;
  MwKind other = gesture->kind == MW_START ? MW_END : MW_START;

  /* Dropped outside or on the other marker, it stays where it was. */
  if (mw_level_get (level, gesture->current) != other)
    mw_level_set (level, gesture->current, gesture->kind);
}
