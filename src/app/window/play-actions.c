#include "app/window/play-actions.h"

#include <glib/gi18n.h>

#include "app/canvas/canvas.h"
#include "app/dialogs/dialogs.h"
#include "app/window/actions.h"

static void
won_answered_cb (gpointer session, const char *answer)
{
  if (mw_session_get_game (session) != NULL && g_str_equal (answer, "again"))
    mw_session_play (session);
  else
    mw_session_edit (session);
}

static char *
compare_with_par (int steps, const MwSolution *solution)
{
  int par = solution->length.steps;

  if (!(solution->parts & MW_PART_LENGTH))
    return g_strdup (_ ("The shortest walk is still being worked out."));
  if (steps < par)
    return g_strdup_printf (_ ("That beats par, which was estimated at %d."), par);
  if (steps == par)
    return g_strdup (solution->length.exact ? _ ("That is par: there is no shorter walk.")
                                            : _ ("That is par: no shorter walk is known."));
  return g_strdup_printf (solution->length.exact ? _ ("Par is %d, so that is %d more.")
                                                 : _ ("Par is about %d, so that is %d more."),
                          par, steps - par);
}

static void
celebrate (GtkWindow *window, MwSession *session)
{
  const MwGame *game = mw_session_get_game (session);
  gint64 time = mw_game_get_milliseconds (game, 0);
  gint64 best = mw_session_get_best_time (session);
  g_autofree char *time_text = mw_game_format_time (time);
  g_autofree char *best_text = mw_game_format_time (best);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Finished in %d Step", "Finished in %d Steps", game->steps), game->steps);
  g_autofree char *comparison =
      compare_with_par (game->steps, mw_solver_get_solution (mw_session_get_solver (session)));
  g_autofree char *timing =
      best < 0 || time < best
          ? g_strdup_printf (_ ("%s is a new best time."), time_text)
          : g_strdup_printf (_ ("That took %s; the best time is %s."), time_text, best_text);
  g_autofree char *body = g_strconcat (comparison, "\n", timing, NULL);
  const MwAnswer answers[] = { { "edit", _ ("Back to _Editing") },
                               { "again", _ ("Play _Again"), MW_ANSWER_SUGGESTED },
                               { 0 } };

  mw_dialog_ask (window, heading, body, answers, won_answered_cb, session);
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
  if (game == NULL || direction < 0 || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return FALSE;
  if (mw_session_move_player (session, direction) && game->is_won)
    celebrate (mw_actions_get_window (workspace), session);
  return TRUE;
}

static void
play_cb (GSimpleAction *action, GVariant *state, gpointer workspace)
{
  if (!g_variant_get_boolean (state))
    mw_session_edit (mw_workspace_get_session (workspace));
  else if (!mw_session_play (mw_workspace_get_session (workspace)))
    mw_prompter_do (mw_workspace_get_prompter (workspace), toast,
                    _ ("Place a start to play the level"));
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (mw_session_get_mode (mw_workspace_get_session (workspace)) == MW_MODE_PLAYING)
    mw_session_play (mw_workspace_get_session (workspace));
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
    { "play", NULL, NULL, "false", play_cb },   { "restart", restart_cb },
    { "watch", NULL, NULL, "false", watch_cb }, { "watch-pause", watch_pause_cb },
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
