/* The window's actions for files and help. */
#include "app/dialogs/dialogs.h"
#include "app/dialogs/new-dialog.h"
#include "app/opening.h"
#include "app/window/window-private.h"

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_new_dialog_show (self);
}

static void
levels_chosen_cb (gpointer self, const char *const *paths)
{
  for (; *paths != NULL; paths++)
    mw_opening_start (self, *paths);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_dialog_choose_levels (self, mw_document_get_path (mw_window_get_document (self)),
                           levels_chosen_cb);
}

static void
open_path_cb (GSimpleAction *action, GVariant *path, gpointer self)
{
  mw_opening_start (self, g_variant_get_bytestring (path));
}

static void
open_example_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  mw_opening_show_example (self, g_variant_get_string (name, NULL));
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_save (self);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_save_as (self);
}

static void
reload_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_monitor_reload (MW_WINDOW (self)->monitor);
}

static void
reinterpret_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_opening_reinterpret (self);
}

static void
focus_canvas_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (GTK_WIDGET (MW_WINDOW (self)->canvas));
}

/* Escape backs out of one thing at a time. */
static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MwWindow *self = data;

  if (self->game != NULL)
    mw_window_stop_playing (self);
  else if (mw_editor_is_pressed (self->editor) ||
           !mw_rect_is_empty (mw_selection_get_rect (mw_editor_get_selection (self->editor))))
    mw_editor_cancel (self->editor);
  else
    mw_window_stop_watching (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_show_shortcuts (self);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_dialog_show_about (self);
}

void
mw_window_init_actions (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_cb },
    { "open", open_cb },
    { "open-path", open_path_cb, "ay" },
    { "open-example", open_example_cb, "s" },
    { "save", save_cb },
    { "save-as", save_as_cb },
    { "reload", reload_cb },
    { "reinterpret", reinterpret_cb },
    { "focus-canvas", focus_canvas_cb },
    { "cancel", cancel_cb },
    { "shortcuts", shortcuts_cb },
    { "about", about_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

GSimpleAction *
mw_window_get_action (MwWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}
