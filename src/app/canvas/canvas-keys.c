/* The cell cursor, and using the tools from the keyboard. */
#include "app/canvas/canvas-private.h"

#define LONG_STRIDE 8

static const MwLevel *
get_level (MwCanvas *self)
{
  return mw_document_get_level (mw_editor_get_document (self->editor));
}

static void
show_cursor (MwCanvas *self, MwCell cell)
{
  cell = MW_CELL (CLAMP (cell.row, 0, get_level (self)->rows - 1),
                  CLAMP (cell.col, 0, get_level (self)->cols - 1));
  mw_editor_set_cursor (self->editor, cell);
  mw_editor_drag (self->editor, &cell, 1);
  mw_viewport_reveal (&self->viewport, cell, 1);
  mw_canvas_view_changed (self);
}

/* A cursor that is not showing comes in on the start, or else in the middle of the view. */
static MwCell
find_cursor (MwCanvas *self)
{
  MwCell start = get_level (self)->details.start;

  if (mw_cell_is_set (mw_editor_get_cursor (self->editor)))
    return mw_editor_get_cursor (self->editor);
  if (mw_cell_is_set (start) && self->viewport.is_fitted)
    return start;
  return mw_viewport_cell_at (&self->viewport, self->viewport.width / 2.0,
                              self->viewport.height / 2.0);
}

static void
end_shift_stroke (MwCanvas *self)
{
  if (self->is_shift_stroke && self->editor != NULL)
    mw_editor_release (self->editor);
  self->is_shift_stroke = FALSE;
}

static void
move_cursor (MwCanvas *self, MwDirection direction, GdkModifierType state)
{
  MwCell cell = find_cursor (self);

  if (!(state & GDK_SHIFT_MASK))
    end_shift_stroke (self);
  if ((state & GDK_SHIFT_MASK) && !mw_editor_is_pressed (self->editor)) {
    self->is_shift_stroke = TRUE;
    mw_editor_press (self->editor, cell, 0);
  }
  for (int i = state & GDK_CONTROL_MASK ? LONG_STRIDE : 1; i > 0; i--)
    cell = mw_cell_step (cell, direction);
  show_cursor (self, cell);
}

static void
use_tool (MwCanvas *self, gboolean erasing)
{
  MwToolFlags flags = mw_editor_get_tool (self->editor)->flags;

  if (!mw_cell_is_set (mw_editor_get_cursor (self->editor))) {
    show_cursor (self, find_cursor (self));
  } else if (mw_editor_is_pressed (self->editor)) {
    mw_editor_release (self->editor);
  } else {
    mw_editor_press (self->editor, mw_editor_get_cursor (self->editor),
                     erasing ? MW_PRESS_ERASING : 0);
    if (!(flags & MW_TOOL_SPANS) || (erasing && (flags & MW_TOOL_SELECTS)))
      mw_editor_release (self->editor);
  }
}

static void
set_space (MwCanvas *self, gboolean is_down)
{
  self->space_is_down = is_down;
  if (self->editor != NULL)
    mw_canvas_update_pointer_shape (self);
}

static gboolean
key_pressed_cb (MwCanvas *self, guint key, guint code, GdkModifierType state)
{
  int direction = mw_canvas_get_arrow (key);

  if (self->game != NULL || (state & GDK_ALT_MASK))
    return FALSE;
  if (direction >= 0)
    move_cursor (self, direction, state);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    use_tool (self, (state & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_space)
    set_space (self, TRUE);
  /* The scrolled window around the canvas would take these. */
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.step-entry", "i",
                                key == GDK_KEY_Page_Up ? -1 : 1);
  else
    return FALSE;
  return TRUE;
}

static void
key_released_cb (MwCanvas *self, guint key)
{
  if (key == GDK_KEY_space)
    set_space (self, FALSE);
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_shift_stroke (self);
}

static void
focus_left_cb (MwCanvas *self)
{
  set_space (self, FALSE);
  end_shift_stroke (self);
}

int
mw_canvas_get_arrow (guint key)
{
  static const guint arrows[MW_N_DIRECTIONS][2] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left },
    { GDK_KEY_Right, GDK_KEY_KP_Right },
    { GDK_KEY_Up, GDK_KEY_KP_Up },
    { GDK_KEY_Down, GDK_KEY_KP_Down },
  };

  for (int direction = 0; direction < MW_N_DIRECTIONS; direction++)
    if (key == arrows[direction][0] || key == arrows[direction][1])
      return direction;
  return -1;
}

void
mw_canvas_init_keys (MwCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
