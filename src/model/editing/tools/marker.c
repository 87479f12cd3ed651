#include "model/editing/tools/gesture.h"

void
mw_tool_marker (const MwGesture *gesture)
{
  MwKind other = gesture->brush.paint == MW_START ? MW_END : MW_START;

  /* Dropped outside or on the other marker or a fixture, it stays where it was. */
  if (mw_level_get (gesture->level, gesture->current) != other &&
      mw_level_get_fixture (gesture->level, gesture->current) == NULL)
    mw_level_set (gesture->level, gesture->current, gesture->brush.paint);
}
