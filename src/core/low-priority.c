#include "core/low-priority.h"

#include <sys/resource.h>

/* Not the lowest, which would starve the work while another program is busy. */
#define NICENESS 15

typedef struct {
  GDestroyNotify func;
  gpointer data;
} Call;

typedef struct {
  GTask *task;
  GTaskThreadFunc func;
} Run;

/* Calls that wait for the main thread to be idle, or NULL. */
static GArray *to_free;

static gpointer
call_in_thread (gpointer data)
{
  g_autofree Call *call = data;

#ifdef __linux__
  /* Here this is for the thread alone. */
  setpriority (PRIO_PROCESS, 0, NICENESS);
#endif
  call->func (call->data);
  return NULL;
}

/* A thread cannot take its priority back, so it must not be one of GLib's pool, which saves use. */
static void
start_thread (GDestroyNotify func, gpointer data)
{
  Call call = { func, data };

  g_thread_unref (g_thread_new ("low-priority", call_in_thread, g_memdup2 (&call, sizeof call)));
}

static void
run_task (gpointer data)
{
  g_autofree Run *run = data;
  GTask *task = run->task;

  run->func (task, g_task_get_source_object (task), g_task_get_task_data (task),
             g_task_get_cancellable (task));
  /* This may be the last reference to the task's source, which belongs to the main thread. */
  g_idle_add_once (g_object_unref, task);
}

void
mw_low_priority_run (GTask *task, GTaskThreadFunc func)
{
  Run run = { g_object_ref (task), func };

  start_thread (run_task, g_memdup2 (&run, sizeof run));
}

static void
free_all (gpointer data)
{
  g_autoptr (GArray) calls = data;

  for (guint i = 0; i < calls->len; i++)
    g_array_index (calls, Call, i).func (g_array_index (calls, Call, i).data);
}

static void
idle_cb (gpointer unused)
{
  start_thread (free_all, g_steal_pointer (&to_free));
}

void
mw_low_priority_free (gpointer data, GDestroyNotify free_data)
{
  Call call = { free_data, data };

  if (data == NULL)
    return;
  if (to_free == NULL) {
    to_free = g_array_new (FALSE, FALSE, sizeof (Call));
    /* Between frames: while one thread unmaps memory, no other can ask the system for more. */
    g_idle_add_once (idle_cb, NULL);
  }
  g_array_append_val (to_free, call);
}
