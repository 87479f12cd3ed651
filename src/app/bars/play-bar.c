#include "app/bars/play-bar.h"

#include <glib/gi18n.h>

#include "app/bars/run-bar.h"

struct _MwPlayBar {
  AdwBin parent_instance;

  GtkLabel *clock;
  GtkLabel *score;
  GtkLabel *best;
  GtkWidget *stepwise;
  GtkButton *pause;
  MwRunBar *run_bar;
  GtkWidget *ending;
  GtkLabel *heading;
  GtkLabel *body;
  GtkWidget *again;
  GtkWidget *next;

  MwSession *session;
  const MwGame *game;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwPlayBar, mw_play_bar, ADW_TYPE_BIN)

static char *
describe (const MwGame *game)
{
  g_autofree char *steps =
      g_strdup_printf (ngettext ("%d step", "%d steps", game->steps), game->steps);

  if (game->is_paused)
    return g_strdup (_ ("Paused"));
  if (game->recorded == NULL && (game->is_waiting || (game->steps == 0 && game->chase == NULL)))
    return g_strdup (_ ("Walk with the arrow keys"));
  if (game->treats == 0)
    return g_steal_pointer (&steps);
  /* Translators: %s is a number of steps. */
  return g_strdup_printf (ngettext ("%s · %d of %d treat", "%s · %d of %d treats", game->treats),
                          steps, game->treats - game->treats_left, game->treats);
}

static char *
describe_with_keys (const MwGame *game)
{
  const MwFixtures *fixtures = game->level->details.fixtures;
  g_autofree char *score = describe (game);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (int i = 0; i < fixtures->n_names; i++)
    if (game->keys & 1 << i)
      g_string_append_printf (keys, "%s%s", keys->len > 0 ? ", " : "", fixtures->names[i]);
  return keys->len > 0 ? g_strdup_printf (_ ("%s · Keys: %s"), score, keys->str)
                       : g_steal_pointer (&score);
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

/* A walk without the level's ghosts earns nothing. One on a level that has none counts its steps.
 */
static char *
name_medal (MwPlayBar *self)
{
  const char *const sentences[] = { _ ("Gold medal! The record is %.2f s."),
                                    _ ("Silver medal! Gold takes %.2f s."),
                                    _ ("Bronze medal! Silver takes %.2f s."),
                                    _ ("No medal; bronze takes %.2f s.") };
  const MwRecord *record = mw_playtester_get_record (mw_session_get_playtester (self->session));
  const MwChase *chase = self->game->chase;
  int ticks = chase != NULL ? chase->ticks : self->game->steps;
  int medal;

  if (!mw_record_is_found (record) ||
      (chase == NULL && mw_level_has_ghosts (mw_session_get_level (self->session))))
    return g_strdup ("");
  if (ticks < record->ticks)
    return g_strdup_printf (_ ("Gold medal! That beats the record of %.2f s."), record->seconds);
  medal = mw_record_award_medal (record, ticks);
  if (chase == NULL)
    return g_strdup_printf (medal < MW_N_MEDALS ? _ ("At the game’s speed, that is %s.")
                                                : _ ("At the game’s speed, that is no medal."),
                            _ (mw_medal_names[MIN (medal, MW_N_MEDALS - 1)]));
  return g_strdup_printf (sentences[medal],
                          medal == 0 ? record->seconds : record->medals[medal - 1]);
}

/* A death puts the player on the start in one tick, which can be a shortcut. */
static char *
judge_run (MwPlayBar *self)
{
  g_autofree char *medal = NULL;
  g_autofree char *comparison = NULL;

  if (mw_game_has_cost_a_life (self->game))
    return g_strdup (_ ("Only a run without a death is compared with par and the record."));
  medal = name_medal (self);
  comparison = compare_with_par (self->game->steps,
                                 mw_solver_get_solution (mw_session_get_solver (self->session)));
  return g_strconcat (medal, *medal != '\0' ? " " : "", comparison, NULL);
}

static char *
describe_win (MwPlayBar *self)
{
  gint64 time = mw_game_get_milliseconds (self->game, 0);
  gint64 best = mw_runner_get_best_time (mw_session_get_runner (self->session));
  g_autofree char *time_text = mw_game_format_time (time);
  g_autofree char *best_text = mw_game_format_time (best);
  g_autofree char *comparison = judge_run (self);
  g_autofree char *timing =
      best < 0 || time < best
          ? g_strdup_printf (_ ("%s is a new best time."), time_text)
          : g_strdup_printf (_ ("That took %s; the best time is %s."), time_text, best_text);

  if (self->game->is_record)
    return g_strdup_printf (_ ("The record takes %.2f s."), (double) time / 1000);
  return g_strconcat (comparison, " ", timing, NULL);
}

static void
show_ending (MwPlayBar *self)
{
  const MwGame *game = self->game;
  g_autofree char *heading =
      game->is_won
          ? g_strdup_printf (ngettext ("Finished in %d Step", "Finished in %d Steps", game->steps),
                             game->steps)
      : game->chase->is_caught
          ? g_strdup_printf (_ ("Caught at Row %d, Column %d"), game->player.row, game->player.col)
          : g_strdup (_ ("The Bot Could Not Finish"));
  g_autofree char *body =
      game->is_won ? describe_win (self)
                   : g_strdup_printf (
                         ngettext ("%d treat was left.", "%d treats were left.", game->treats_left),
                         game->treats_left);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->body, body);
  gtk_widget_set_visible (self->ending, TRUE);
  /* Whoever scrubs to the end has paused, and keeps the slider. */
  if (!game->is_paused)
    gtk_widget_grab_focus (game->is_won && gtk_widget_get_visible (self->next) ? self->next
                                                                               : self->again);
}

/* Lives, par and the best time. */
static char *
describe_standing (MwPlayBar *self)
{
  const MwSolution *solution = mw_solver_get_solution (mw_session_get_solver (self->session));
  const MwChase *chase = self->game->chase;
  MwRunner *runner = mw_session_get_runner (self->session);
  g_autofree char *best = mw_game_format_time (mw_runner_get_best_time (runner));
  g_autofree char *stepwise = mw_game_format_time (mw_runner_get_best_stepwise_time (runner));
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (self->game->recorded != NULL)
    return g_strdup (self->game->is_record ? _ ("The record") : _ ("A bot’s typical lost game"));
  if (chase != NULL)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d life", "%d lives", chase->lives_left),
                                             chase->lives_left));
  if (solution->parts & MW_PART_LENGTH)
    g_ptr_array_add (parts,
                     g_strdup_printf (solution->length.exact ? _ ("Par %d") : _ ("Par about %d"),
                                      solution->length.steps));
  if (mw_runner_get_best_time (runner) >= 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Best %s"), best));
  else if (mw_runner_get_best_stepwise_time (runner) >= 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Best %s stepwise"), stepwise));
  return g_strjoinv (" · ", (char **) parts->pdata);
}

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static gboolean
tick_cb (gpointer self)
{
  mw_play_bar_update (self);
  return G_SOURCE_CONTINUE;
}

static void
mw_play_bar_dispose (GObject *object)
{
  g_clear_handle_id (&MW_PLAY_BAR (object)->timer, g_source_remove);
  G_OBJECT_CLASS (mw_play_bar_parent_class)->dispose (object);
}

static void
mw_play_bar_class_init (MwPlayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_play_bar_dispose;
  g_type_ensure (MW_TYPE_RUN_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/play-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, clock);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, score);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, best);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, stepwise);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, pause);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, run_bar);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, ending);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, heading);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, body);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, again);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, next);
}

static void
mw_play_bar_init (MwPlayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_play_bar_attach (MwPlayBar *self, MwSession *session, gboolean has_next_level)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (self->ending, FALSE);
  self->session = session;
  self->game = session != NULL ? mw_session_get_game (session) : NULL;
  mw_run_bar_attach (self->run_bar, session);
  if (self->game == NULL)
    return;
  gtk_widget_set_visible (self->stepwise, self->game->recorded == NULL &&
                                              mw_level_has_ghosts (mw_session_get_level (session)));
  gtk_widget_set_visible (GTK_WIDGET (self->pause), self->game->chase != NULL);
  gtk_widget_set_visible (self->next, has_next_level && self->game->recorded == NULL);
  self->timer = g_timeout_add (100, tick_cb, self);
  mw_play_bar_update (self);
}

void
mw_play_bar_update (MwPlayBar *self)
{
  g_autofree char *time =
      mw_game_format_time (mw_game_get_milliseconds (self->game, g_get_monotonic_time ()));
  g_autofree char *score = describe_with_keys (self->game);
  g_autofree char *standing = describe_standing (self);
  const char *icon =
      self->game->is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";

  set_text (self->clock, time);
  set_text (self->score, score);
  set_text (self->best, standing);
  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->pause)) != 0)
    gtk_button_set_icon_name (self->pause, icon);
  if (mw_game_is_over (self->game) && !gtk_widget_get_visible (self->ending))
    show_ending (self);
  gtk_widget_set_visible (self->ending, mw_game_is_over (self->game));
  mw_run_bar_update (self->run_bar);
}
