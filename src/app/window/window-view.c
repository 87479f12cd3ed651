/* The view's actions, and remembering their choices. None of this is part of the history. */
#include "app/settings.h"
#include "app/window/window-private.h"

static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_canvas_zoom (MW_WINDOW (self)->canvas,
                  g_str_equal (g_action_get_name (G_ACTION (action)), "zoom-in"));
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_canvas_fit (MW_WINDOW (self)->canvas);
}

static void
choice_changed_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  if (mw_settings_get () != NULL)
    g_settings_set_value (mw_settings_get (), g_action_get_name (G_ACTION (action)), state);
  mw_window_apply_view (self);
}

void
mw_window_init_view (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "zoom-in", zoom_cb },
    { "zoom-out", zoom_cb },
    { "zoom-fit", zoom_fit_cb },
    { "show-bfs", NULL, NULL, "false", choice_changed_cb },
    { "show-dfs", NULL, NULL, "false", choice_changed_cb },
    { "show-grid", NULL, NULL, "true", choice_changed_cb },
    { "show-heat", NULL, NULL, "false", choice_changed_cb },
    { "show-tour", NULL, NULL, "false", choice_changed_cb },
    { "show-chokepoints", NULL, NULL, "false", choice_changed_cb },
    { "show-branches", NULL, NULL, "false", choice_changed_cb },
    { "show-sealed", NULL, NULL, "false", choice_changed_cb },
    { "fog", NULL, NULL, "false", choice_changed_cb },
  };
  g_autoptr (GPropertyAction) show_panel =
      g_property_action_new ("show-panel", self->panel_flap, "reveal-flap");
  g_autoptr (GPropertyAction) show_sidebar =
      g_property_action_new ("show-sidebar", self->sidebar_flap, "reveal-flap");
  GSettings *settings = mw_settings_get ();
  int width;
  int height;

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (show_panel));
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (show_sidebar));
  if (settings == NULL)
    return;
  adw_flap_set_reveal_flap (self->panel_flap, g_settings_get_boolean (settings, "show-panel"));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GVariant) state =
        actions[i].state != NULL ? g_settings_get_value (settings, actions[i].name) : NULL;

    if (state != NULL)
      g_simple_action_set_state (mw_window_get_action (self, actions[i].name), state);
  }
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, 10000),
                               CLAMP (height, 1, 10000));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

void
mw_window_remember_size (MwWindow *self)
{
  int width;
  int height;

  if (mw_settings_get () == NULL)
    return;
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (mw_settings_get (), "window-size", "(ii)", width, height);
  if (!adw_flap_get_folded (self->panel_flap))
    g_settings_set_boolean (mw_settings_get (), "show-panel",
                            adw_flap_get_reveal_flap (self->panel_flap));
  g_settings_set_boolean (mw_settings_get (), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

gboolean
mw_window_is_on (MwWindow *self, const char *name)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (mw_window_get_action (self, name)));

  return g_variant_get_boolean (state);
}

void
mw_window_apply_view (MwWindow *self)
{
  MwParts overlays = (mw_window_is_on (self, "show-bfs") ? MW_PART_BFS : 0) |
                     (mw_window_is_on (self, "show-dfs") ? MW_PART_DFS : 0);

  mw_canvas_set_show_grid (self->canvas, mw_window_is_on (self, "show-grid"));
  mw_canvas_set_game (self->canvas, self->game, mw_window_is_on (self, "fog"));
  mw_window_show_analysis (self);
  mw_solver_request (self->solver, self->playback == NULL ? overlays : 0);
}
