#include "model/document/background-write.h"

static int n_writes;

static void
completed_cb (GTask *task)
{
  n_writes--;
}

void
mw_background_write_start (GTask *task, GTaskThreadFunc func)
{
  n_writes++;
  g_signal_connect (task, "notify::completed", G_CALLBACK (completed_cb), NULL);
  g_task_run_in_thread (task, func);
}

void
mw_background_write_wait_for_all (void)
{
  while (n_writes > 0)
    g_main_context_iteration (NULL, TRUE);
}
