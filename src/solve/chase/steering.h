/* Where a ghost goes next. */
#pragma once

#include "solve/chase/chase.h"

/* The cell that an arcade ghost heads for, which may lie outside the level. */
MwCell mw_steering_get_target (const MwChase *chase, const MwGhost *ghost);
/* MW_NO_DIRECTION if it is shut in. */
MwDirection mw_steering_choose (MwChase *chase, const MwGhost *ghost);
