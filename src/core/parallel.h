#pragma once

#include <glib.h>

/* Calls @func once for each index below @count, on all cores, and waits. */
void mw_parallel_for (int count, void (*func) (int index, gpointer data), gpointer data);
