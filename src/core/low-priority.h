/* Threads that give way to the one that draws the frames. Only that one may call these. */
#pragma once

#include <gio/gio.h>

/* As g_task_run_in_thread(). @func must end by returning @task's result. */
void mw_low_priority_run (GTask *task, GTaskThreadFunc func);

/* Frees @data, which may be NULL, on such a thread: giving a large level's arrays back to the
 * system takes longer than a frame. */
void mw_low_priority_free (gpointer data, GDestroyNotify free_data);
