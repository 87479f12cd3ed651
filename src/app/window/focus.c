#include "app/window/focus.h"

static gboolean
check_cb (gpointer data)
{
  GtkWidget *home = data;
  GtkRoot *window = gtk_widget_get_root (home);
  GtkWidget *focus = window != NULL ? gtk_root_get_focus (window) : NULL;

  if (gtk_widget_get_mapped (home) &&
      (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (home);
  return G_SOURCE_REMOVE;
}

/* Later, since GTK or a dialog may be about to move the focus itself. */
static void
queue_check (GtkWidget *home)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, check_cb, g_object_ref (home), g_object_unref);
}

static void
focus_moved_cb (GtkWindow *window, GParamSpec *pspec, GSignalGroup *focus)
{
  g_signal_group_set_target (focus, gtk_window_get_focus (window));
}

void
mw_focus_keep (GtkWindow *window, GtkWidget *home)
{
  GSignalGroup *focus = g_signal_group_new (GTK_TYPE_WIDGET);

  g_signal_group_connect_object (focus, "unmap", G_CALLBACK (queue_check), home, G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (window), "focus-signals", focus, g_object_unref);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (focus_moved_cb), focus, 0);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (queue_check), home,
                           G_CONNECT_SWAPPED);
}
