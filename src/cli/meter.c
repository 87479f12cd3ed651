#include "cli/meter.h"

#include <stdio.h>
#include <unistd.h>

#define INTERVAL_US 200000
#define WIPE "\r\033[K"

struct MwMeter {
  char *title;
  MwProgress progress;
  GThread *thread;
  /* Anything on it ends the thread. */
  GAsyncQueue *stop;
};

static gpointer
show (gpointer data)
{
  MwMeter *self = data;
  gboolean is_shown = FALSE;

  for (; g_async_queue_timeout_pop (self->stop, INTERVAL_US) == NULL; is_shown = TRUE)
    fprintf (stderr, WIPE "%3.0f%% %.60s", 100 * mw_progress_get (&self->progress), self->title);
  if (is_shown)
    fputs (WIPE, stderr);
  return NULL;
}

MwMeter *
mw_meter_new (const char *title)
{
  MwMeter *self =
      g_memdup2 (&(MwMeter){ g_strdup (title), .stop = g_async_queue_new () }, sizeof *self);

  self->thread = isatty (STDERR_FILENO) ? g_thread_try_new ("meter", show, self, NULL) : NULL;
  return self;
}

void
mw_meter_free (MwMeter *self)
{
  g_async_queue_push (self->stop, self);
  if (self->thread != NULL)
    g_thread_join (self->thread);
  g_async_queue_unref (self->stop);
  g_free (self->title);
  g_free (self);
}

MwProgress *
mw_meter_get_progress (MwMeter *self)
{
  return &self->progress;
}
