/* Shows how far some work has come, if standard error is a terminal and the work takes a while. */
#pragma once

#include "core/progress.h"

typedef struct MwMeter MwMeter;

MwMeter *mw_meter_new (const char *title);
/* Wipes its line. */
void mw_meter_free (MwMeter *self);
MwProgress *mw_meter_get_progress (MwMeter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMeter, mw_meter_free)
