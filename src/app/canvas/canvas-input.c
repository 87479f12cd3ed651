/* Pointer gestures on the canvas. */
#include "app/canvas/canvas-private.h"

static MwCell
cell_at (MwCanvas *self, double x, double y)
{
  return mw_viewport_cell_at (&self->viewport, x * self->viewport.density,
                              y * self->viewport.density);
}

static MwCell
cell_under_pointer (MwCanvas *self)
{
  return mw_viewport_cell_at (&self->viewport, self->pointer_x, self->pointer_y);
}

/* The marker whose picture is under the pointer, which may be larger than its cell. */
static MwCell
marker_under_pointer (MwCanvas *self)
{
  const MwDetails *details =
      &mw_document_get_level (mw_editor_get_document (self->editor))->details;
  const MwCell markers[] = { details->start, details->end };
  /* While single cells can be aimed at, those beside a marker must stay paintable. */
  gboolean is_aimable = self->viewport.scale.pixels >= 4 * self->viewport.density;

  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++) {
    MwRect area =
        is_aimable ? mw_viewport_locate (&self->viewport, mw_rect_spanning (markers[i], markers[i]))
                   : mw_canvas_locate_marker (self, markers[i]);

    if (mw_cell_is_set (markers[i]) &&
        mw_rect_contains (area, MW_CELL ((int) self->pointer_y, (int) self->pointer_x)))
      return markers[i];
  }
  return MW_NO_CELL;
}

void
mw_canvas_update_pointer_shape (MwCanvas *self)
{
  GdkCursor *current = gtk_widget_get_cursor (GTK_WIDGET (self));
  const char *name = "crosshair";

  if (self->is_panning)
    name = "grabbing";
  else if (self->game != NULL)
    name = "default";
  else if (mw_rect_contains (mw_selection_get_rect (mw_editor_get_selection (self->editor)),
                             cell_under_pointer (self)) &&
           !mw_editor_is_pressed (self->editor))
    name = "move";
  else if (self->space_is_down ||
           (!mw_editor_is_pressed (self->editor) && mw_cell_is_set (marker_under_pointer (self))))
    name = "grab";
  if (current == NULL || !g_str_equal (gdk_cursor_get_name (current), name))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static void
set_pointer (MwCanvas *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer_x = x * self->viewport.density;
  self->pointer_y = y * self->viewport.density;
}

/* GTK delivers one event a frame, and keeps the positions in between as its history. */
static void
drag_through_history (MwCanvas *self, GdkEvent *event, double x, double y)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (MwCell));
  g_autofree GdkTimeCoord *history = NULL;
  guint n_coords = 0;
  double surface_x;
  double surface_y;
  MwCell cell;

  if (event != NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
      gdk_event_get_position (event, &surface_x, &surface_y))
    history = gdk_event_get_history (event, &n_coords);
  for (guint i = 0; history != NULL && i < n_coords; i++) {
    cell = cell_at (self, history[i].axes[GDK_AXIS_X] - surface_x + x,
                    history[i].axes[GDK_AXIS_Y] - surface_y + y);
    /* GTK 4.8 fills in a mouse's position without setting the flags that say so. */
    if (history[i].axes[GDK_AXIS_X] != 0 || history[i].axes[GDK_AXIS_Y] != 0)
      g_array_append_val (path, cell);
  }

  cell = cell_at (self, x, y);
  g_array_append_val (path, cell);
  mw_editor_drag (self->editor, (MwCell *) (void *) path->data, path->len);
}

static void
drag_begin_cb (MwCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  MwCell marker;

  if (button > GDK_BUTTON_SECONDARY)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  set_pointer (self, x, y);
  marker = marker_under_pointer (self);
  self->is_panning = button == GDK_BUTTON_MIDDLE || self->space_is_down || self->game != NULL;
  self->gesture_origin = self->viewport;
  if (!self->is_panning)
    mw_editor_press (self->editor, mw_cell_is_set (marker) ? marker : cell_under_pointer (self),
                     button == GDK_BUTTON_SECONDARY ? MW_PRESS_ERASING : MW_PRESS_GRABBING);
  mw_canvas_update_pointer_shape (self);
}

static void
drag_update_cb (MwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  int density = self->viewport.density;
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->is_panning) {
    mw_viewport_scroll_to (&self->viewport, self->gesture_origin.x - (int) (dx * density),
                           self->gesture_origin.y - (int) (dy * density));
    mw_canvas_view_changed (self);
  } else {
    drag_through_history (self,
                          gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)),
                          x + dx, y + dy);
  }
}

static void
drag_end_cb (MwCanvas *self, double dx, double dy)
{
  MwRect selected;

  self->is_panning = FALSE;
  if (self->editor == NULL)
    return;
  selected = mw_selection_get_rect (mw_editor_get_selection (self->editor));
  mw_editor_release (self->editor);
  /* A click with the select tool deselects, as in other editors. */
  if (selected.rows * selected.cols == 1 && dx == 0 && dy == 0)
    mw_selection_set_rect (mw_editor_get_selection (self->editor), (MwRect){ 0 });
  mw_canvas_follow_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
motion_cb (MwCanvas *self, double x, double y)
{
  /* GTK repeats the last motion after each layout, which must not take the cursor from the keys. */
  if (self->has_pointer && self->pointer_x == x * self->viewport.density &&
      self->pointer_y == y * self->viewport.density)
    return;
  set_pointer (self, x, y);
  mw_canvas_follow_pointer (self);
}

static void
leave_cb (MwCanvas *self)
{
  self->has_pointer = FALSE;
  if (self->editor != NULL)
    mw_editor_set_cursor (self->editor, MW_NO_CELL);
}

static gboolean
scroll_cb (MwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return FALSE;
  self->scroll_remainder +=
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? dy : dy / 30;
  while (ABS (self->scroll_remainder) >= 1) {
    mw_canvas_zoom (self, self->scroll_remainder < 0);
    self->scroll_remainder -= self->scroll_remainder < 0 ? -1 : 1;
  }
  return TRUE;
}

static void
pinch_begin_cb (MwCanvas *self)
{
  /* The first finger has begun a stroke that was not meant. */
  if (mw_editor_is_pressed (self->editor))
    mw_editor_cancel (self->editor);
  self->gesture_origin = self->viewport;
}

static void
pinch_cb (MwCanvas *self, double factor, GtkGesture *gesture)
{
  double x;
  double y;

  if (!gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;
  mw_viewport_zoom_to (&self->viewport, mw_scale_to_double (self->gesture_origin.scale) * factor,
                       x * self->viewport.density, y * self->viewport.density);
  mw_canvas_view_changed (self);
}

void
mw_canvas_follow_pointer (MwCanvas *self)
{
  if (!self->has_pointer || self->editor == NULL)
    return;
  mw_editor_set_cursor (self->editor, cell_under_pointer (self));
  mw_canvas_update_pointer_shape (self);
}

void
mw_canvas_init_input (MwCanvas *self)
{
  gpointer drag = gtk_gesture_drag_new ();
  gpointer pinch = gtk_gesture_zoom_new ();
  gpointer motion = gtk_event_controller_motion_new ();
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  const gpointer controllers[] = { drag, pinch, motion, scroll };

  gtk_gesture_single_set_button (drag, 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);

  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
  /* Grouped, so that the drag's claim on the first finger does not shut the pinch out. */
  gtk_gesture_group (pinch, drag);
}
