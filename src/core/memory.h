#pragma once

#include <glib.h>

/* Like g_malloc0(), for a block that will all be used. A large one is asked for in huge pages,
 * which spare the kernel thousands of faults. */
gpointer mw_memory_new_zeroed (gsize size);
