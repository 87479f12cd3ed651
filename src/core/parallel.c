#include "core/parallel.h"

#define MAX_THREADS 32

typedef struct {
  void (*func) (int index, gpointer data);
  gpointer data;
  int count;
  int next;
} Loop;

static gpointer
work (gpointer data)
{
  Loop *loop = data;

  for (int index; (index = g_atomic_int_add (&loop->next, 1)) < loop->count;)
    loop->func (index, loop->data);
  return NULL;
}

void
mw_parallel_for (int count, void (*func) (int index, gpointer data), gpointer data)
{
  int n_helpers = MIN (MIN ((int) g_get_num_processors (), MAX_THREADS), count) - 1;
  Loop loop = { func, data, count, 0 };
  GThread *helpers[MAX_THREADS];

  for (int i = 0; i < n_helpers; i++)
    helpers[i] = g_thread_try_new ("worker", work, &loop, NULL);
  work (&loop);
  for (int i = 0; i < n_helpers; i++)
    if (helpers[i] != NULL)
      g_thread_join (helpers[i]);
}
