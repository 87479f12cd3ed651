/* A notice or a bar can come and go while the designer draws, and so change the canvas's room. The
 * level then stays where it is on the screen, or the next click would miss. It is fitted to the new
 * room once the pointer leaves, or a key is pressed. */
#include "app/canvas/canvas-private.h"

static gboolean
event_cb (MwCanvas *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->holds_still = TRUE;
  return GDK_EVENT_PROPAGATE;
}

static void
let_go (MwCanvas *self)
{
  if (!self->holds_still || (self->editor != NULL && mw_editor_is_pressed (self->editor)))
    return;
  self->holds_still = FALSE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static gboolean
key_pressed_cb (MwCanvas *self)
{
  let_go (self);
  return GDK_EVENT_PROPAGATE;
}

void
mw_canvas_init_holding (MwCanvas *self)
{
  GtkEventController *presses = gtk_event_controller_legacy_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (presses, "event", G_CALLBACK (event_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (let_go), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_event_controller_set_propagation_phase (presses, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), presses);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
mw_canvas_follow_allocation (MwCanvas *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  MwViewport *viewport = &self->viewport;
  MwRect old = self->place;
  double x = 0;
  double y = 0;

  gtk_widget_translate_coordinates (GTK_WIDGET (self), window, 0, 0, &x, &y);
  self->place =
      (MwRect){ (int) y, (int) x, gtk_widget_get_height (window), gtk_widget_get_width (window) };
  self->holds_still &= self->place.rows == old.rows && self->place.cols == old.cols;
  if (!self->holds_still) {
    mw_viewport_refresh (viewport);
    return;
  }
  viewport->x += (self->place.col - old.col) * viewport->density;
  viewport->y += (self->place.row - old.row) * viewport->density;
  self->pointer_x -= (self->place.col - old.col) * viewport->density;
  self->pointer_y -= (self->place.row - old.row) * viewport->density;
}
