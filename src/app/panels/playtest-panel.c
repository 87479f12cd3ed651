#include "app/panels/playtest-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/session-signals.h"

struct _MwPlaytestPanel {
  GtkListBoxRow parent_instance;

  GtkLabel *rules;
  GtkLabel *change;
  GtkWidget *menu_button;
  GtkWidget *place_button;

  MwSession *session;
  MwSessionSignals *signals;
};

G_DEFINE_FINAL_TYPE (MwPlaytestPanel, mw_playtest_panel, GTK_TYPE_LIST_BOX_ROW)

/* In the terms of the difficulty, which rises as the clear rate falls. */
static char *
describe_change (const MwPlaytest *test, double earlier_rate)
{
  double change = round (100 - mw_playtest_get_rate (test)) - round (100 - earlier_rate);

  if (earlier_rate < 0)
    return g_strdup_printf (ngettext ("In %d game", "In %d games", test->n_games), test->n_games);
  /* Both rates have such a margin. */
  return g_strdup_printf (fabs (change) > G_SQRT2 * mw_playtest_get_margin (test)
                              ? _ ("%+.0f since the last edit")
                              : _ ("%+.0f since the last edit, within chance"),
                          change);
}

static char *
describe_games (MwSession *session)
{
  MwPlaytester *tester = mw_session_get_playtester (session);
  MwDifficulty difficulty;

  if (mw_playtester_get_result (tester) != NULL)
    return describe_change (mw_playtester_get_result (tester),
                            mw_playtester_get_earlier_rate (tester));
  if (!mw_bots_may_rate (mw_session_get_level (session)) ||
      mw_session_get_difficulty (session, &difficulty))
    return g_strdup (_ ("Too large to test here; use “mazewright-cli playtest”"));
  return g_strdup (_ ("The level must be solvable first"));
}

static void
update (MwPlaytestPanel *self)
{
  const MwLevel *level = mw_session_get_level (self->session);
  gboolean lacks_ghosts = mw_level_lacks_ghosts (level);
  gboolean is_busy = mw_playtester_is_busy (mw_session_get_playtester (self->session));
  MwGameOptions game = mw_game_options_of (mw_session_get_project_game (self->session), level);
  g_autofree char *rules = NULL;
  g_autofree char *games = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), lacks_ghosts || mw_level_has_ghosts (level));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_widget_set_visible (self->menu_button, !lacks_ghosts);
  gtk_widget_set_visible (self->place_button, lacks_ghosts);
  gtk_label_set_text (self->rules, lacks_ghosts
                                       ? _ ("Where do the ghosts start?")
                                       : (rules = mw_game_options_describe (&game, level)));
  /* The last figure stays, greyed out, so that the panel does not jump about. */
  gtk_widget_set_opacity (GTK_WIDGET (self->change), is_busy ? 0.35 : 1);
  if (!is_busy)
    gtk_label_set_text (self->change, lacks_ghosts
                                          ? _ ("With ghosts, bots can say how hard the board is.")
                                          : (games = describe_games (self->session)));
}

static void
mw_playtest_panel_dispose (GObject *object)
{
  g_clear_pointer (&MW_PLAYTEST_PANEL (object)->signals, mw_session_signals_free);
  G_OBJECT_CLASS (mw_playtest_panel_parent_class)->dispose (object);
}

static void
mw_playtest_panel_class_init (MwPlaytestPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_playtest_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/playtest-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPlaytestPanel, rules);
  gtk_widget_class_bind_template_child (widget_class, MwPlaytestPanel, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MwPlaytestPanel, place_button);
  gtk_widget_class_bind_template_child (widget_class, MwPlaytestPanel, change);
}

static void
mw_playtest_panel_init (MwPlaytestPanel *self)
{
  const MwSessionHandler handlers[] = { { MW_TYPE_PLAYTESTER, "tested", G_CALLBACK (update) },
                                        { MW_TYPE_ANALYST, "analysed", G_CALLBACK (update) },
                                        { 0 } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->signals = mw_session_signals_new (handlers, self);
}

void
mw_playtest_panel_set_session (MwPlaytestPanel *self, MwSession *session)
{
  self->session = session;
  mw_session_signals_set_target (self->signals, session);
  gtk_label_set_text (self->change, _ ("Bots are playing…"));
  if (session != NULL)
    update (self);
}
