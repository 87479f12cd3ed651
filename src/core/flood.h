#pragma once

#include <gio/gio.h>

#include "core/grid.h"

/* The cells that can be walked to from @seed without entering a set cell of @barriers. Empty if
 * the seed is itself a barrier or outside; incomplete if cancelled. */
MwGrid *mw_flood (const MwGrid *barriers, MwCell seed, GCancellable *cancellable);
