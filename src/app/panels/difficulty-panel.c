#include "app/panels/difficulty-panel.h"

#include <glib/gi18n.h>

#include "app/panels/playtest-panel.h"
#include "app/panels/record-panel.h"
#include "app/widgets/session-signals.h"
#include "model/editing/commands.h"

#define N_FACTS 6

struct _MwDifficultyPanel {
  AdwBin parent_instance;

  MwPlaytestPanel *playtest;
  MwRecordPanel *record;
  GtkWidget *results;
  GtkLabel *score;
  GtkLabel *band;
  GtkLabel *basis;
  GtkStack *steering;
  GtkButton *tune;
  GtkLevelBar *meter;
  GtkLabel *judgement;
  AdwActionRow *length_row;
  GtkLabel *length;
  GtkWidget *sealed_row;
  GtkLabel *sealed;
  GtkWidget *reasons;
  AdwExpanderRow *demands;
  GtkGrid *facts;
  GtkCheckButton *has_target;
  GtkSpinButton *low;
  GtkSpinButton *high;
  GtkBox *rules;
  GtkCheckButton *rule_buttons[MW_N_RULES];
  MwSession *session;
  MwSessionSignals *signals;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MwDifficultyPanel, mw_difficulty_panel, ADW_TYPE_BIN)

static const char *const rule_titles[MW_N_RULES] = { N_ ("No dead ends"), N_ ("No open areas"),
                                                     N_ ("Closed border"), N_ ("Symmetry kept"),
                                                     N_ ("Every door needed") };

static void
set_text (gpointer label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

/* Takes @value. A NULL @title hides the row, and negative @tenths its points. */
static void
set_fact (MwDifficultyPanel *self, int row, const char *title, char *value, int tenths)
{
  g_autofree char *points = tenths >= 0 ? g_strdup_printf ("+%.1f", tenths / 10.0) : NULL;
  const char *texts[] = { title, value, points };

  for (int col = 0; col < 3; col++) {
    set_text (gtk_grid_get_child_at (self->facts, col, row), texts[col] != NULL ? texts[col] : "");
    gtk_widget_set_visible (gtk_grid_get_child_at (self->facts, col, row), title != NULL);
  }
  g_free (value);
}

static char *
steps_text (int steps)
{
  return g_strdup_printf (ngettext ("%d step", "%d steps", steps), steps);
}

static void
show_route_facts (MwDifficultyPanel *self, const MwDifficulty *difficulty, int loops)
{
  set_fact (self, 0, _ ("Route"), steps_text (difficulty->length.steps), difficulty->parts[0]);
  set_fact (self, 1, _ ("Turns"), g_strdup_printf ("%d", difficulty->turns), difficulty->parts[1]);
  set_fact (self, 2, _ ("Decisions"), g_strdup_printf ("%d", difficulty->decisions),
            difficulty->parts[2]);
  set_fact (self, 3, _ ("Deepest wrong turn"), steps_text (difficulty->deepest_wrong_turn), -1);
  /* Translators: the share of wrong turns that set off towards the end. */
  set_fact (self, 4, _ ("Tempting wrong turns"),
            g_strdup_printf (_ ("%d%%"), difficulty->luring_percent), -1);
  set_fact (self, 5, _ ("Loops"), g_strdup_printf ("%d", loops), -1);
}

static void
show_tour_facts (MwDifficultyPanel *self, const MwDifficulty *difficulty)
{
  set_fact (self, 0, NULL, NULL, -1);
  set_fact (self, 1, NULL, NULL, -1);
  set_fact (self, 2, _ ("Ground to cover"), steps_text (difficulty->ground), difficulty->parts[0]);
  set_fact (self, 3, _ ("Tight loops"), g_strdup_printf ("%d", difficulty->tight_loops),
            difficulty->parts[1]);
  set_fact (self, 4, _ ("Cells in dead ends"), g_strdup_printf ("%d", difficulty->dead_end_cells),
            difficulty->parts[2]);
  set_fact (self, 5, _ ("Corridor length"), steps_text ((difficulty->corridor_tenths + 5) / 10),
            difficulty->parts[3]);
}

static void
show_bot_facts (MwDifficultyPanel *self, const MwPlaytest *test)
{
  G_STATIC_ASSERT (MW_N_BOT_KINDS <= N_FACTS);
  for (int row = 0; row < N_FACTS; row++)
    if (row < MW_N_BOT_KINDS)
      /* Translators: of a hundred bots of one kind. */
      set_fact (self, row, _ (mw_bot_kinds[row].title),
                g_strdup_printf (_ ("%.0f%% lose"), 100 - test->rates_by_kind[row]), -1);
    else
      set_fact (self, row, NULL, NULL, -1);
}

static void
show_facts (MwDifficultyPanel *self, const MwAnalysis *analysis, const MwDifficulty *difficulty)
{
  gtk_widget_set_sensitive (self->reasons, difficulty != NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->facts), difficulty != NULL);
  if (difficulty == NULL)
    return;
  if (difficulty->rated_by == MW_RATED_BY_BOTS)
    show_bot_facts (self, mw_playtester_get_result (mw_session_get_playtester (self->session)));
  else if (analysis->tour != NULL)
    show_tour_facts (self, difficulty);
  else
    show_route_facts (self, difficulty, analysis->loops);
}

static void
show_no_score (MwDifficultyPanel *self, const MwAnalysis *analysis)
{
  set_text (self->score, "–");
  set_text (self->band, analysis != NULL ? _ ("needs a solvable level") : _ ("too large to rate"));
  set_text (self->basis, "");
  set_text (self->judgement, "");
  gtk_level_bar_set_value (self->meter, 0);
}

static void
show_score (MwDifficultyPanel *self, const MwDifficulty *difficulty, MwRange target)
{
  gboolean is_by_bots = difficulty->rated_by == MW_RATED_BY_BOTS;
  int n_losers = mw_difficulty_count_losers (difficulty);
  g_autofree char *number = is_by_bots ? g_strdup_printf ("%d", n_losers)
                                       : g_strdup_printf ("%.1f", difficulty->tenths / 10.0);
  g_autofree char *margin = g_strdup_printf ("±%d", mw_difficulty_round_margin (difficulty));
  double miss = mw_difficulty_miss (difficulty, target);

  set_text (self->score, number);
  /* Translators: follows a number. */
  set_text (self->band, is_by_bots ? ngettext ("of 100 bots loses", "of 100 bots lose", n_losers)
                                   : _ (mw_difficulty_get_band (difficulty->tenths)));
  set_text (self->basis, is_by_bots ? margin : _ ("by shape"));
  gtk_level_bar_set_value (self->meter, difficulty->tenths);
  set_text (self->judgement, !target.is_set ? ""
                             : miss < 0     ? _ ("Too easy")
                             : miss > 0     ? _ ("Too hard")
                                            : _ ("On target"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->judgement),
                              (const char *[]){ "heading", miss != 0 ? "error" : "success", NULL });
}

/* A step by shape is over before a spinner could be seen. */
static void
show_steering (MwDifficultyPanel *self, const MwDifficulty *difficulty, MwRange target)
{
  gboolean is_slow = mw_bots_may_rate (mw_session_get_level (self->session));
  g_autofree char *label =
      g_strdup_printf (_ ("Tune to %g–%g"), target.low, MIN (target.high, 100));

  gtk_stack_set_visible_child_name (
      self->steering,
      is_slow && mw_reviser_is_busy (mw_session_get_reviser (self->session)) ? "busy" : "buttons");
  gtk_widget_set_visible (GTK_WIDGET (self->tune), target.is_set);
  if (g_strcmp0 (label, gtk_button_get_label (self->tune)) != 0)
    gtk_button_set_label (self->tune, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tune),
                            difficulty != NULL &&
                                mw_range_miss (target, difficulty->tenths / 10.0) != 0);
}

static void
show_key_figures (MwDifficultyPanel *self, const MwLevel *level, const MwAnalysis *analysis)
{
  gboolean is_rated = analysis != NULL && analysis->status == MW_SOLVABLE;
  const MwTour *tour = is_rated ? analysis->tour : NULL;
  gboolean is_estimate = tour != NULL && !tour->length.exact;
  const MwGrid *sealed = analysis != NULL ? analysis->marks[MW_MARK_SEALED] : NULL;
  int n_sealed = sealed != NULL ? mw_grid_count (sealed) : 0;
  g_autofree char *length =
      is_rated ? steps_text (tour != NULL ? tour->length.steps : analysis->difficulty.length.steps)
               : g_strdup ("–");
  g_autofree char *bound = is_estimate
                               ? g_strdup_printf (_ ("An estimate; at least %d"), tour->lower_bound)
                               : g_strdup ("");
  g_autofree char *cut_off = g_strdup_printf (
      ngettext ("%d cell is sealed off", "%d cells are sealed off", n_sealed), n_sealed);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->length_row),
                                 mw_grid_next (level->treats, &MW_NO_CELL) ? _ ("Par")
                                                                           : _ ("Shortest route"));
  adw_action_row_set_subtitle (self->length_row, bound);
  set_text (self->length, length);
  set_text (self->sealed, cut_off);
  gtk_widget_set_visible (self->sealed_row, n_sealed > 0);
}

static void
show_settings (MwDifficultyPanel *self, const MwLevel *level, const MwAnalysis *analysis,
               MwRange target)
{
  int n_on = 0;
  int n_broken = 0;
  g_autofree char *summary = NULL;

  self->is_updating = TRUE;
  gtk_check_button_set_active (self->has_target, target.is_set);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->low)), target.is_set);
  if (target.is_set && gtk_spin_button_get_value (self->low) != target.low)
    gtk_spin_button_set_value (self->low, target.low);
  if (target.is_set && gtk_spin_button_get_value (self->high) != target.high)
    gtk_spin_button_set_value (self->high, target.high);
  for (MwRule rule = 0; rule < MW_N_RULES; rule++) {
    int count = analysis != NULL ? analysis->offences[rule] : 0;
    g_autofree char *title =
        count > 0 ? g_strdup_printf (ngettext ("%s (%d cell)", "%s (%d cells)", count),
                                     _ (rule_titles[rule]), count)
                  : g_strdup (_ (rule_titles[rule]));

    n_on += mw_rule_is_on (level, rule);
    n_broken += count > 0;
    gtk_check_button_set_active (self->rule_buttons[rule], mw_rule_is_on (level, rule));
    if (analysis != NULL &&
        !g_str_equal (title, gtk_check_button_get_label (self->rule_buttons[rule])))
      gtk_check_button_set_label (self->rule_buttons[rule], title);
  }
  summary = n_broken > 0
                ? g_strdup_printf (ngettext ("%d rule is broken", "%d rules are broken", n_broken),
                                   n_broken)
                : g_strdup (n_on > 0 ? _ ("The rules are kept") : "");
  if (analysis != NULL && g_strcmp0 (summary, adw_expander_row_get_subtitle (self->demands)) != 0)
    adw_expander_row_set_subtitle (self->demands, summary);
  self->is_updating = FALSE;
}

static void
target_changed_cb (MwDifficultyPanel *self, GtkWidget *source)
{
  MwRange range = { gtk_check_button_get_active (self->has_target),
                    gtk_spin_button_get_value (self->low), gtk_spin_button_get_value (self->high) };

  if (self->is_updating || self->session == NULL)
    return;
  if (range.low > range.high)
    range.low = range.high = source == GTK_WIDGET (self->low) ? range.low : range.high;
  mw_edit_set_target (mw_session_get_document (self->session), range);
}

/* With an action-name, the button would take the action's sensitivity. */
static void
tune_clicked_cb (GtkWidget *button)
{
  gtk_widget_activate_action (button, "win.tune", NULL);
}

static void
rule_toggled_cb (MwDifficultyPanel *self, GtkCheckButton *button)
{
  for (MwRule rule = 0; !self->is_updating && self->session != NULL && rule < MW_N_RULES; rule++)
    if (button == self->rule_buttons[rule])
      mw_edit_set_rule (mw_session_get_document (self->session), rule,
                        gtk_check_button_get_active (button));
}

static void
mw_difficulty_panel_dispose (GObject *object)
{
  MW_DIFFICULTY_PANEL (object)->session = NULL;
  g_clear_pointer (&MW_DIFFICULTY_PANEL (object)->signals, mw_session_signals_free);
  G_OBJECT_CLASS (mw_difficulty_panel_parent_class)->dispose (object);
}

static void
mw_difficulty_panel_class_init (MwDifficultyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_difficulty_panel_dispose;
  g_type_ensure (MW_TYPE_PLAYTEST_PANEL);
  g_type_ensure (MW_TYPE_RECORD_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/difficulty-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, results);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, playtest);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, record);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, score);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, band);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, basis);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, steering);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, tune);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, meter);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, judgement);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, facts);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, has_target);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, low);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, high);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, rules);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, length_row);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, length);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, sealed_row);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, sealed);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, reasons);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, demands);
  gtk_widget_class_bind_template_callback (widget_class, target_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, tune_clicked_cb);
}

static void
mw_difficulty_panel_init (MwDifficultyPanel *self)
{
  const MwSessionHandler handlers[] = {
    { MW_TYPE_PLAYTESTER, "tested", G_CALLBACK (mw_difficulty_panel_update) },
    { MW_TYPE_REVISER, "busy-changed", G_CALLBACK (mw_difficulty_panel_update) },
    { 0 },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->signals = mw_session_signals_new (handlers, self);
  gtk_level_bar_remove_offset_value (self->meter, GTK_LEVEL_BAR_OFFSET_LOW);
  for (int i = 0; i < 3 * N_FACTS; i++) {
    GtkWidget *label =
        g_object_new (GTK_TYPE_LABEL, "xalign", i % 3 ? 1.0F : 0.0F, "hexpand", i % 3 == 0, "wrap",
                      i % 3 == 0, "wrap-mode", PANGO_WRAP_WORD_CHAR, "yalign", 0.0F, NULL);

    gtk_widget_add_css_class (label, i % 3 == 2 ? "dim-label" : "body");
    gtk_grid_attach (self->facts, label, i % 3, i / 3, 1, 1);
  }
  for (MwRule rule = 0; rule < MW_N_RULES; rule++) {
    self->rule_buttons[rule] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (rule_titles[rule]),
                                             "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped (self->rule_buttons[rule], "toggled", G_CALLBACK (rule_toggled_cb),
                              self);
    gtk_box_append (self->rules, GTK_WIDGET (self->rule_buttons[rule]));
  }
}

void
mw_difficulty_panel_update (MwDifficultyPanel *self)
{
  const MwLevel *level = mw_session_get_level (self->session);
  const MwAnalysis *analysis = mw_analyst_get_analysis (mw_session_get_analyst (self->session));
  MwDifficulty difficulty;
  gboolean is_rated = mw_session_get_difficulty (self->session, &difficulty);
  gboolean awaits_analysis = analysis == NULL && mw_analyst_can_take (level);
  gboolean awaits_score =
      awaits_analysis || (analysis != NULL && analysis->status == MW_SOLVABLE && !is_rated);
  MwRange target;

  mw_range_parse (mw_level_get_property (level, "target"), &target);
  show_settings (self, level, analysis, target);
  show_steering (self, is_rated ? &difficulty : NULL, target);
  /* The last figures stay, greyed out, so that the panel does not jump about. */
  gtk_widget_set_opacity (self->results, awaits_score ? 0.35 : 1);
  gtk_widget_set_opacity (GTK_WIDGET (self->length), awaits_analysis ? 0.35 : 1);
  if (!awaits_analysis)
    show_key_figures (self, level, analysis);
  if (awaits_score)
    return;
  if (is_rated)
    show_score (self, &difficulty, target);
  else
    show_no_score (self, analysis);
  show_facts (self, analysis, is_rated ? &difficulty : NULL);
}

void
mw_difficulty_panel_set_session (MwDifficultyPanel *self, MwSession *session)
{
  self->session = session;
  mw_session_signals_set_target (self->signals, session);
  mw_playtest_panel_set_session (self->playtest, session);
  mw_record_panel_set_session (self->record, session);
}
