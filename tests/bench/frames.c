/* Paints and pans in the real window with both overlays on, and times the main thread. */
#include "app/canvas/canvas-private.h"
#include "app/window/window.h"
#include "families.h"
#include "measure.h"

#define N_FRAMES 90
#define N_RUNS 5

typedef struct {
  gboolean is_painting;
  int frame;
} Script;

/* Milliseconds, for one zoom. */
typedef enum {
  PANNING,
  PAINTING,
  LONGEST,
  LONGEST_CPU,
  N_FIGURES
} Figure;

typedef struct {
  int side;
  double zoom;
  GArray *runs[N_FIGURES];
} Row;

static MwCanvas *canvas;

/* The main thread's work since it last waited, and the longest such stretch. */
static double woke;
static double busy;
static double longest;
/* The same by the thread's own clock, which stands while it waits for a core or for the X server.
 */
static double woke_cpu;
static double longest_cpu;

static double
read_cpu_clock (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  double stretch = now () - woke;
  double stretch_cpu = read_cpu_clock () - woke_cpu;
  int result = g_poll (fds, n_fds, timeout);

  longest_cpu = MAX (longest_cpu, stretch_cpu);
  woke_cpu = read_cpu_clock ();
  busy += stretch;
  longest = MAX (longest, stretch);
  woke = now ();
  return result;
}

static void
settle (void)
{
  double until = now () + 300;

  while (now () < until || mw_solver_get_pending (mw_session_get_solver (canvas->session)) != 0) {
    g_main_context_iteration (NULL, FALSE);
    timed_poll (NULL, 0, 1);
  }
}

static gboolean
frame_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Script *script = data;
  MwViewport *viewport = &canvas->viewport;
  int swing = script->frame++ % 40 < 20 ? 12 : -12;
  MwCell cell =
      mw_viewport_cell_at (viewport, viewport->width / 2.0 + 5 * (script->frame - N_FRAMES / 2.0),
                           viewport->height / 2.0 + script->frame);

  if (!script->is_painting) {
    mw_viewport_scroll_to (viewport, viewport->x + swing, viewport->y + swing / 2);
    mw_canvas_view_changed (canvas);
  } else if (script->frame == 1) {
    mw_editor_press (canvas->editor, cell, MW_PRESS_ERASING);
  } else {
    mw_editor_drag (canvas->editor, &cell, 1);
    mw_editor_set_cursor (canvas->editor, cell);
  }
  return script->frame < N_FRAMES;
}

/* Milliseconds of main-thread work for each frame. A @zoom of 0 fits the level. */
static double
play (MwWindow *window, double zoom, gboolean is_painting)
{
  MwViewport *viewport = &canvas->viewport;
  Script script = { is_painting, 0 };
  double cost;

  mw_viewport_fit (viewport);
  if (zoom > 0)
    mw_viewport_zoom_to (viewport, zoom, viewport->width / 2.0, viewport->height / 2.0);
  mw_canvas_view_changed (canvas);
  settle ();
  busy = 0;
  gtk_widget_add_tick_callback (GTK_WIDGET (window), frame_cb, &script, NULL);
  while (script.frame < N_FRAMES)
    g_main_context_iteration (NULL, TRUE);
  cost = busy / N_FRAMES;
  mw_editor_release (canvas->editor);
  settle ();
  mw_document_undo (mw_session_get_document (canvas->session));
  return cost;
}

static void
measure (MwWindow *window, Row *row)
{
  double figures[N_FIGURES];

  settle ();
  longest = longest_cpu = 0;
  figures[PANNING] = play (window, row->zoom, FALSE);
  figures[PAINTING] = play (window, row->zoom, TRUE);
  figures[LONGEST] = longest;
  figures[LONGEST_CPU] = longest_cpu;
  for (Figure figure = 0; figure < N_FIGURES; figure++) {
    if (row->runs[figure] == NULL)
      row->runs[figure] = g_array_new (FALSE, FALSE, sizeof (double));
    g_array_append_val (row->runs[figure], figures[figure]);
  }
}

static void
print_row (const Row *row, double small_frame)
{
  g_print (row->zoom > 0 ? "| %dx%d at %g |" : "| %dx%d fitted |", row->side, row->side, row->zoom);
  for (Figure figure = 0; figure < N_FIGURES; figure++)
    g_print (" %.1f (%.2fx) |", percentile (row->runs[figure], 50),
             percentile (row->runs[figure], 50) / small_frame);
  g_print (" %.1f |\n", percentile (row->runs[LONGEST], 100));
}

static void
show (MwWindow *window, const Family *family, int side)
{
  g_autoptr (MwLevel) level = family->make (side);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSession) session = mw_session_new (document, NULL);

  mw_workspace_show (mw_window_get_workspace (window), session);
  canvas = MW_CANVAS (gtk_window_get_focus (GTK_WINDOW (window)));
  gtk_window_present (GTK_WINDOW (window));
  settle ();
}

static void
activate_cb (GtkApplication *application)
{
  /* The small level is measured where it about fills the view, as the large one always does. */
  static Row rows[] = { { 65, 16 },  { 4097, 0 }, { 4097, 0.5 }, { 4097, 1 },
                        { 4097, 4 }, { 4097, 8 }, { 4097, 16 },  { 4097, 48 } };
  g_autoptr (MwLibrary) library = mw_library_new ();
  MwWindow *window = mw_window_new (application, library);

  g_main_context_set_poll_func (NULL, timed_poll);
  show (window, &families[0], rows[0].side);
  g_action_group_change_action_state (G_ACTION_GROUP (window), "show-bfs",
                                      g_variant_new_boolean (TRUE));
  g_action_group_change_action_state (G_ACTION_GROUP (window), "show-dfs",
                                      g_variant_new_boolean (TRUE));
  /* The rows take turns, so that a busy minute of a shared machine spoils one run of each, and not
   * every run of one. */
  for (int run = 0; run < N_RUNS; run++) {
    for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
      if (rows[i].side != canvas->viewport.level.rows)
        show (window, &families[0], rows[i].side);
      measure (window, &rows[i]);
    }
  }
  g_print ("| Pixels a cell | Panning, ms a frame | Painting, ms a frame | Longest step, ms | "
           "The same on the CPU | Longest of all runs |\n| --- | --- | --- | --- | --- | --- |\n");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    print_row (&rows[i], percentile (rows[0].runs[PANNING], 50));
  mw_workspace_close (mw_window_get_workspace (window));
}

int
main (void)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (MW_APP_ID, G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
