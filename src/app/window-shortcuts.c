/* Keys are handled as they bubble up. As application accelerators they would be taken from entries.
 */
#include "app/window-private.h"

static const struct {
  const char *keys;
  const char *action;
} shortcuts[] = {
  { "<Control>n", "win.new" },
  { "<Control>o", "win.open" },
  { "<Control>s", "win.save" },
  { "<Control><Shift>s", "win.save-as" },
  { "<Control>w", "window.close" },
  { "<Control>q", "app.quit" },
  { "<Control>z", "win.undo" },
  { "<Control><Shift>z|<Control>y", "win.redo" },
  { "Escape", "win.cancel" },
  { "1|KP_1", "win.show-bfs" },
  { "2|KP_2", "win.show-dfs" },
  { "<Control>g", "win.show-grid" },
  { "<Control>plus|<Control>equal|<Control>KP_Add", "win.zoom-in" },
  { "<Control>minus|<Control>KP_Subtract", "win.zoom-out" },
  { "<Control>0|<Control>KP_0", "win.zoom-fit" },
};

static void
add (GtkEventController *controller, const char *keys, const char *action, GVariant *argument)
{
  g_auto (GStrv) each = g_strsplit (keys, "|", -1);

  /* Menus show the key that was added last. */
  for (int i = (int) g_strv_length (each) - 1; i >= 0; i--) {
    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (each[i]),
                                              gtk_named_action_new (action));

    gtk_shortcut_set_arguments (shortcut, argument);
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
}

void
mw_window_init_shortcuts (MwWindow *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    add (controller, shortcuts[i].keys, shortcuts[i].action, NULL);
  for (const MwTool *tool = mw_tools; tool->name != NULL; tool++)
    add (controller, tool->key, "win.tool", g_variant_new_string (tool->name));
}
