/* Playing the level, and watching it being searched. */
#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/window/window-private.h"
#include "model/play/best-times.h"

static void
show_game (MwWindow *self)
{
  mw_canvas_set_game (self->canvas, self->game, mw_window_is_on (self, "fog"));
}

/* Starts a new game, or ends the one that is on. */
static void
set_playing (MwWindow *self, gboolean playing)
{
  const MwLevel *level = mw_document_get_level (self->document);
  g_autoptr (MwGame) old = self->game;

  self->game = playing ? mw_game_new (level) : NULL;
  show_game (self);
  mw_play_bar_attach (self->play_bar, self->game, playing ? mw_best_times_get (level) : -1);
  gtk_stack_set_visible_child (self->top_bars, playing ? GTK_WIDGET (self->play_bar)
                                                       : GTK_WIDGET (self->options_bar));
  g_simple_action_set_state (mw_window_get_action (self, "play"), g_variant_new_boolean (playing));
  mw_window_update_actions (self);
  mw_window_show_analysis (self);
  mw_window_show_prediction (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->panel), !playing);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
won_answered_cb (gpointer window, const char *answer)
{
  set_playing (window, MW_WINDOW (window)->game != NULL && g_str_equal (answer, "again"));
}

static char *
compare_with_shortest (int steps, const MwSolution *solution)
{
  int shortest = solution->length.steps;

  if (!(solution->parts & MW_PART_LENGTH))
    return g_strdup (_ ("The shortest walk is still being worked out."));
  if (steps <= shortest)
    return g_strdup (solution->length.exact ? _ ("There is no shorter walk.")
                                            : _ ("No shorter walk is known."));
  return g_strdup_printf (solution->length.exact
                              ? _ ("The shortest walk takes %d, so that is %d more.")
                              : _ ("The shortest known walk takes %d, so that is %d more."),
                          shortest, steps - shortest);
}

static void
celebrate (MwWindow *self)
{
  gint64 time = mw_game_get_milliseconds (self->game, 0);
  gint64 best = mw_best_times_record (mw_document_get_level (self->document), time);
  g_autofree char *time_text = mw_game_format_time (time);
  g_autofree char *best_text = mw_game_format_time (best);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("Finished in %d Step", "Finished in %d Steps", self->game->steps),
                       self->game->steps);
  g_autofree char *comparison =
      compare_with_shortest (self->game->steps, mw_solver_get_solution (self->solver));
  g_autofree char *timing =
      best < 0 || time < best
          ? g_strdup_printf (_ ("%s is a new best time."), time_text)
          : g_strdup_printf (_ ("That took %s; the best time is %s."), time_text, best_text);
  g_autofree char *body = g_strconcat (comparison, "\n", timing, NULL);
  const MwAnswer answers[] = { { "edit", _ ("Back to _Editing") },
                               { "again", _ ("Play _Again"), ADW_RESPONSE_SUGGESTED },
                               { 0 } };

  mw_dialog_ask (self, heading, body, answers, won_answered_cb);
}

static gboolean
key_pressed_cb (MwWindow *self, guint key, guint code, GdkModifierType state)
{
  static const guint letters[MW_N_DIRECTIONS] = { GDK_KEY_a, GDK_KEY_d, GDK_KEY_w, GDK_KEY_s };
  int direction = mw_canvas_get_arrow (key);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  for (int i = 0; i < MW_N_DIRECTIONS; i++)
    if (gdk_keyval_to_lower (key) == letters[i])
      direction = i;
  if (self->game == NULL || direction < 0 || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return FALSE;
  if (mw_game_move (self->game, direction, g_get_monotonic_time ())) {
    mw_canvas_follow_player (self->canvas);
    mw_play_bar_update (self->play_bar);
    if (self->game->is_won)
      celebrate (self);
  }
  return TRUE;
}

static void
set_watching (MwWindow *self, gboolean watching)
{
  g_clear_object (&self->playback);
  if (watching) {
    self->playback = mw_playback_new (self->document, mw_window_is_on (self, "show-dfs") &&
                                                              !mw_window_is_on (self, "show-bfs")
                                                          ? MW_DFS
                                                          : MW_BFS);
    mw_playback_set_playing (self->playback, TRUE);
  }
  mw_watch_bar_attach (self->watch_bar, self->playback);
  mw_canvas_set_playback (self->canvas, self->playback);
  g_simple_action_set_state (mw_window_get_action (self, "watch"),
                             g_variant_new_boolean (watching));
  mw_window_apply_view (self);
}

static void
play_changed_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  MwWindow *self = data;

  mw_document_commit_edit (self->document);
  if (g_variant_get_boolean (state) &&
      !mw_cell_is_set (mw_document_get_level (self->document)->details.start)) {
    mw_window_show_toast (self, _ ("Place a start to play the level"));
    return;
  }
  set_watching (self, FALSE);
  set_playing (self, g_variant_get_boolean (state));
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_playing (self, MW_WINDOW (self)->game != NULL);
}

static void
watch_changed_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  mw_window_stop_playing (self);
  set_watching (self, g_variant_get_boolean (state));
}

static void
watch_pause_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MwPlayback *playback = MW_WINDOW (self)->playback;

  if (playback != NULL)
    mw_playback_set_playing (playback, !mw_playback_is_playing (playback));
}

static void
watch_step_cb (GSimpleAction *action, GVariant *visits, gpointer self)
{
  if (MW_WINDOW (self)->playback != NULL)
    mw_playback_step (MW_WINDOW (self)->playback, g_variant_get_int32 (visits));
}

void
mw_window_init_playing (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "play", NULL, NULL, "false", play_changed_cb },
    { "restart", restart_cb },
    { "watch", NULL, NULL, "false", watch_changed_cb },
    { "watch-pause", watch_pause_cb },
    { "watch-step", watch_step_cb, "i" },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
mw_window_stop_playing (MwWindow *self)
{
  if (self->game != NULL)
    set_playing (self, FALSE);
}

void
mw_window_stop_watching (MwWindow *self)
{
  if (self->playback != NULL)
    set_watching (self, FALSE);
}
