#include "app/window/play-actions.h"

#include <glib/gi18n.h>

#include "app/canvas/canvas.h"
#include "app/dialogs/game-dialog.h"
#include "app/dialogs/ghosts-dialog.h"
#include "app/window/actions.h"

static gboolean
is_stepwise (gpointer workspace)
{
  g_autoptr (GVariant) state = g_action_get_state (
      G_ACTION (mw_actions_find (mw_actions_get_window (workspace), "stepwise")));

  return g_variant_get_boolean (state);
}

static void
start_game (gpointer workspace)
{
  if (!mw_session_play (mw_workspace_get_session (workspace), is_stepwise (workspace)))
    mw_prompter_do (mw_workspace_get_prompter (workspace), toast,
                    _ ("Place a start to play the level"));
}

static gboolean
key_pressed_cb (MwWorkspace *workspace, guint key, guint code, GdkModifierType state)
{
  static const guint letters[MW_N_DIRECTIONS] = { GDK_KEY_a, GDK_KEY_d, GDK_KEY_w, GDK_KEY_s };
  MwSession *session = mw_workspace_get_session (workspace);
  const MwGame *game = session != NULL ? mw_session_get_game (session) : NULL;
  GtkWidget *focus = gtk_window_get_focus (mw_actions_get_window (workspace));
  int direction = mw_canvas_get_arrow (key);

  for (int i = 0; i < MW_N_DIRECTIONS; i++)
    if (gdk_keyval_to_lower (key) == letters[i])
      direction = i;
  if (game == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return FALSE;
  /* In a game that is watched, the arrows belong to the slider. */
  if (direction >= 0 && game->recorded != NULL && GTK_IS_RANGE (focus))
    return FALSE;
  if (direction >= 0)
    mw_runner_move_player (mw_session_get_runner (session), direction);
  else if (key == GDK_KEY_space && (MW_IS_CANVAS (focus) || GTK_IS_RANGE (focus)))
    mw_runner_pause_game (mw_session_get_runner (session), !game->is_paused);
  else
    return FALSE;
  return TRUE;
}

static void
play_cb (GSimpleAction *action, GVariant *state, gpointer workspace)
{
  if (g_variant_get_boolean (state))
    start_game (workspace);
  else
    mw_session_edit (mw_workspace_get_session (workspace));
}

static void
watch_loss_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (!mw_runner_watch_lost_game (mw_session_get_runner (mw_workspace_get_session (workspace))))
    mw_prompter_do (mw_workspace_get_prompter (workspace), toast,
                    _ ("No bot has lost a game on this level"));
}

static void
watch_record_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (!mw_runner_watch_record (mw_session_get_runner (mw_workspace_get_session (workspace))))
    mw_prompter_do (mw_workspace_get_prompter (workspace), toast,
                    _ ("This level has no record to watch"));
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const MwGame *game = mw_session_get_game (mw_workspace_get_session (workspace));

  if (game != NULL && game->recorded != NULL)
    mw_runner_seek_game (mw_session_get_runner (mw_workspace_get_session (workspace)), 0, FALSE);
  else if (game != NULL)
    start_game (workspace);
  gtk_widget_activate_action (GTK_WIDGET (mw_actions_get_window (workspace)), "win.focus-canvas",
                              NULL);
}

static void
stepwise_cb (GSimpleAction *action, GVariant *state, gpointer workspace)
{
  g_simple_action_set_state (action, state);
  restart_cb (action, NULL, workspace);
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = mw_workspace_get_session (workspace);

  if (mw_session_get_game (session) != NULL)
    mw_runner_pause_game (mw_session_get_runner (session),
                          !mw_session_get_game (session)->is_paused);
}

static void
game_options_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_game_dialog_show (mw_actions_get_window (workspace), mw_workspace_get_session (workspace));
}

static void
place_ghosts_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = mw_workspace_get_session (workspace);

  if (!mw_level_has_ghosts (mw_session_get_level (session)))
    mw_ghosts_dialog_show (mw_actions_get_window (workspace), session);
}

static void
watch_cb (GSimpleAction *action, GVariant *state, gpointer workspace)
{
  if (g_variant_get_boolean (state))
    mw_session_watch (mw_workspace_get_session (workspace));
  else
    mw_session_edit (mw_workspace_get_session (workspace));
}

static void
watch_pause_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwPlayback *playback = mw_session_get_playback (mw_workspace_get_session (workspace));

  if (playback != NULL)
    mw_playback_set_playing (playback, !mw_playback_is_playing (playback));
}

static void
watch_step_cb (GSimpleAction *action, GVariant *visits, gpointer workspace)
{
  MwPlayback *playback = mw_session_get_playback (mw_workspace_get_session (workspace));

  if (playback != NULL)
    mw_playback_step (playback, g_variant_get_int32 (visits));
}

void
mw_play_actions_add (MwWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "play", NULL, NULL, "false", play_cb },
    { "restart", restart_cb },
    { "stepwise", NULL, NULL, "false", stepwise_cb },
    { "pause", pause_cb },
    { "watch-loss", watch_loss_cb },
    { "watch-record", watch_record_cb },
    { "game-options", game_options_cb },
    { "place-ghosts", place_ghosts_cb },
    { "watch", NULL, NULL, "false", watch_cb },
    { "watch-pause", watch_pause_cb },
    { "watch-step", watch_step_cb, "i" },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  mw_actions_add (workspace, actions);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), workspace);
  gtk_widget_add_controller (GTK_WIDGET (mw_actions_get_window (workspace)), keys);
}

void
mw_play_actions_update (MwWorkspace *workspace)
{
  GtkWindow *window = mw_actions_get_window (workspace);
  MwMode mode = mw_session_get_mode (mw_workspace_get_session (workspace));

  g_simple_action_set_state (mw_actions_find (window, "play"),
                             g_variant_new_boolean (mode == MW_MODE_PLAYING));
  g_simple_action_set_state (mw_actions_find (window, "watch"),
                             g_variant_new_boolean (mode == MW_MODE_WATCHING));
}
