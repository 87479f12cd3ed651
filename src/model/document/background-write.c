#include "model/document/background-write.h"

#include "core/low-priority.h"

static int n_writes;

static void
completed_cb (GTask *task)
{
  n_writes--;
}

static void
count (GTask *task)
{
  /* A file that has been replaced must be reported as that, however late the cancelling came. */
  g_task_set_check_cancellable (task, FALSE);
  n_writes++;
  g_signal_connect (task, "notify::completed", G_CALLBACK (completed_cb), NULL);
}

void
mw_background_write_start (GTask *task, GTaskThreadFunc func)
{
  count (task);
  g_task_run_in_thread (task, func);
}

void
mw_background_write_start_unhurried (GTask *task, GTaskThreadFunc func)
{
  count (task);
  mw_low_priority_run (task, func);
}

void
mw_background_write_wait_for_all (void)
{
  while (n_writes > 0)
    g_main_context_iteration (NULL, TRUE);
}
