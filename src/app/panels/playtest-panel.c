#include "app/panels/playtest-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/session-signals.h"

struct _MwPlaytestPanel {
  GtkListBoxRow parent_instance;

  GtkLabel *rate;
  GtkLabel *change;

  MwSession *session;
  MwSessionSignals *signals;
};

G_DEFINE_FINAL_TYPE (MwPlaytestPanel, mw_playtest_panel, GTK_TYPE_LIST_BOX_ROW)

static char *
describe_change (const MwPlaytest *test, double earlier)
{
  double change = round (mw_playtest_get_rate (test)) - round (earlier);

  if (earlier < 0)
    return g_strdup_printf (ngettext ("In %d game", "In %d games", test->n_games), test->n_games);
  /* Both rates have such a margin. */
  return g_strdup_printf (fabs (change) > G_SQRT2 * mw_playtest_get_margin (test)
                              ? _ ("%+.0f since the last edit")
                              : _ ("%+.0f since the last edit, within chance"),
                          change);
}

static void
update (MwPlaytestPanel *self)
{
  MwPlaytester *tester = mw_session_get_playtester (self->session);
  const MwPlaytest *test = mw_playtester_get_result (tester);
  const MwLevel *level = mw_session_get_level (self->session);
  gboolean is_busy = test == NULL && mw_playtester_is_busy (tester);
  g_autofree char *rate = test != NULL ? mw_playtest_describe (test) : NULL;
  g_autofree char *change =
      test != NULL ? describe_change (test, mw_playtester_get_earlier_rate (tester)) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), mw_level_has_ghosts (level));
  /* The last figures stay, greyed out, so that the panel does not jump about. */
  gtk_widget_set_opacity (gtk_widget_get_parent (GTK_WIDGET (self->rate)), is_busy ? 0.35 : 1);
  if (is_busy)
    return;
  gtk_label_set_text (self->rate,
                      test != NULL ? rate
                      : mw_playtest_is_quick (level)
                          ? _ ("The level must be solvable first")
                          : _ ("Too large to test here; use “mazewright-cli playtest”"));
  gtk_label_set_text (self->change, test != NULL ? change : "");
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
  gtk_widget_class_bind_template_child (widget_class, MwPlaytestPanel, rate);
  gtk_widget_class_bind_template_child (widget_class, MwPlaytestPanel, change);
}

static void
mw_playtest_panel_init (MwPlaytestPanel *self)
{
  const MwSessionHandler handlers[] = { { MW_TYPE_PLAYTESTER, "tested", G_CALLBACK (update) },
                                        { 0 } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->signals = mw_session_signals_new (handlers, self);
}

void
mw_playtest_panel_set_session (MwPlaytestPanel *self, MwSession *session)
{
  self->session = session;
  mw_session_signals_set_target (self->signals, session);
  gtk_label_set_text (self->rate, _ ("Bots are playing…"));
  gtk_label_set_text (self->change, "");
  if (session != NULL)
    update (self);
}
