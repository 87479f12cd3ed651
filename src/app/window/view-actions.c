#include "app/window/view-actions.h"

#include "app/settings.h"
#include "app/window/actions.h"

static const struct {
  /* Of the action and of the setting. */
  const char *name;
  MwLayers layer;
  MwParts overlay;
} choices[] = {
  { "show-bfs", 0, MW_PART_BFS },
  { "show-dfs", 0, MW_PART_DFS },
  { "show-grid", MW_LAYER_GRID },
  { "show-heat", MW_LAYER_HEAT },
  { "show-tour", MW_LAYER_TOUR },
  { "show-chokepoints", MW_LAYER_CHOKEPOINTS },
  { "show-branches", MW_LAYER_BRANCHES },
  { "show-sealed", MW_LAYER_SEALED },
  { "show-stuck-walk", MW_LAYER_STUCK_WALK },
  { "show-deaths", MW_LAYER_DEATHS },
  { "show-art", MW_LAYER_ART },
  { "fog", MW_LAYER_FOG },
};

static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  mw_canvas_zoom (canvas, mw_action_is (action, "zoom-in"));
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  mw_canvas_fit (canvas);
}

static void
focus_cb (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  gtk_widget_grab_focus (canvas);
}

/* Escape backs out of one thing at a time. */
static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  MwSession *session = mw_canvas_get_session (canvas);
  MwEditor *editor = mw_session_get_editor (session);

  if (mw_session_get_mode (session) != MW_MODE_PLAYING &&
      (mw_editor_is_pressed (editor) ||
       !mw_rect_is_empty (mw_selection_get_rect (mw_editor_get_selection (editor)))))
    mw_editor_cancel (editor);
  else
    mw_session_edit (session);
  gtk_widget_grab_focus (canvas);
}

static void
choice_changed_cb (GSimpleAction *action, GVariant *state, gpointer canvas)
{
  g_simple_action_set_state (action, state);
  if (mw_settings_get () != NULL)
    g_settings_set_value (mw_settings_get (), g_action_get_name (G_ACTION (action)), state);
  mw_view_actions_apply (canvas);
}

void
mw_view_actions_add (GActionMap *map, MwCanvas *canvas)
{
  static const GActionEntry actions[] = {
    { "zoom-in", zoom_cb },       { "zoom-out", zoom_cb }, { "zoom-fit", zoom_fit_cb },
    { "focus-canvas", focus_cb }, { "cancel", cancel_cb },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), canvas);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    gboolean is_on = mw_settings_get () != NULL
                         ? g_settings_get_boolean (mw_settings_get (), choices[i].name)
                         : (choices[i].layer & (MW_LAYER_GRID | MW_LAYER_ART)) != 0;
    GActionEntry entry = { choices[i].name, NULL, NULL, is_on ? "true" : "false",
                           choice_changed_cb };

    g_action_map_add_action_entries (map, &entry, 1, canvas);
  }
}

void
mw_view_actions_apply (MwCanvas *canvas)
{
  GActionGroup *window = G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (canvas)));
  MwLayers layers = 0;
  MwParts overlays = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    g_autoptr (GVariant) state = g_action_group_get_action_state (window, choices[i].name);

    layers |= g_variant_get_boolean (state) ? choices[i].layer : 0;
    overlays |= g_variant_get_boolean (state) ? choices[i].overlay : 0;
  }
  mw_canvas_set_layers (canvas, layers);
  mw_session_set_overlays (mw_canvas_get_session (canvas), overlays);
}
