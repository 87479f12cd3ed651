#pragma once

#include <glib.h>

/* Like g_malloc() and g_malloc0(), for a block that is used densely. A large one is asked for in
 * huge pages, which spare the kernel thousands of faults. */
gpointer mw_memory_new (gsize size);
gpointer mw_memory_new_zeroed (gsize size);
