#include "app/panels/difficulty-panel.h"

#include <glib/gi18n.h>

#include "app/panels/playtest-panel.h"
#include "model/editing/commands.h"

#define N_FACTS 6

struct _MwDifficultyPanel {
  AdwBin parent_instance;

  MwPlaytestPanel *playtest;
  GtkWidget *results;
  GtkLabel *score;
  GtkLabel *band;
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
  /* A weak pointer. */
  MwDocument *document;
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
show_score (MwDifficultyPanel *self, const MwAnalysis *analysis, MwRange target)
{
  gboolean is_rated = analysis != NULL && analysis->status == MW_SOLVABLE;
  int tenths = is_rated ? analysis->difficulty.tenths : 0;
  g_autofree char *number = g_strdup_printf ("%.1f", tenths / 10.0);
  double miss = mw_range_miss (target, tenths / 10.0);

  set_text (self->score, is_rated ? number : "–");
  set_text (self->band, is_rated           ? _ (mw_difficulty_get_band (tenths))
                        : analysis != NULL ? _ ("needs a solvable level")
                                           : _ ("too large to rate"));
  gtk_level_bar_set_value (self->meter, tenths);
  set_text (self->judgement, !is_rated || !target.is_set ? ""
                             : miss < 0                  ? _ ("Too easy")
                             : miss > 0                  ? _ ("Too hard")
                                                         : _ ("On target"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->judgement),
                              (const char *[]){ "heading", miss != 0 ? "error" : "success", NULL });
  gtk_widget_set_sensitive (self->reasons, is_rated);
  gtk_widget_set_opacity (GTK_WIDGET (self->facts), is_rated);
  if (!is_rated)
    return;
  if (analysis->tour != NULL)
    show_tour_facts (self, &analysis->difficulty);
  else
    show_route_facts (self, &analysis->difficulty, analysis->loops);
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

  if (self->is_updating || self->document == NULL)
    return;
  if (range.low > range.high)
    range.low = range.high = source == GTK_WIDGET (self->low) ? range.low : range.high;
  mw_edit_set_target (self->document, range);
}

static void
rule_toggled_cb (MwDifficultyPanel *self, GtkCheckButton *button)
{
  for (MwRule rule = 0; !self->is_updating && self->document != NULL && rule < MW_N_RULES; rule++)
    if (button == self->rule_buttons[rule])
      mw_edit_set_rule (self->document, rule, gtk_check_button_get_active (button));
}

static void
mw_difficulty_panel_dispose (GObject *object)
{
  g_clear_weak_pointer (&MW_DIFFICULTY_PANEL (object)->document);
  G_OBJECT_CLASS (mw_difficulty_panel_parent_class)->dispose (object);
}

static void
mw_difficulty_panel_class_init (MwDifficultyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_difficulty_panel_dispose;
  g_type_ensure (MW_TYPE_PLAYTEST_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/difficulty-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, results);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, playtest);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, score);
  gtk_widget_class_bind_template_child (widget_class, MwDifficultyPanel, band);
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
}

static void
mw_difficulty_panel_init (MwDifficultyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
mw_difficulty_panel_update (MwDifficultyPanel *self, MwDocument *document,
                            const MwAnalysis *analysis)
{
  const MwLevel *level = mw_document_get_level (document);
  gboolean is_pending = analysis == NULL && mw_analyst_can_take (level);
  MwRange target;

  g_set_weak_pointer (&self->document, document);
  mw_range_parse (mw_level_get_property (level, "target"), &target);
  show_settings (self, level, analysis, target);
  /* The last figures stay, greyed out, so that the panel does not jump about. */
  gtk_widget_set_opacity (self->results, is_pending ? 0.35 : 1);
  gtk_widget_set_opacity (GTK_WIDGET (self->length), is_pending ? 0.35 : 1);
  if (is_pending)
    return;
  show_score (self, analysis, target);
  show_key_figures (self, level, analysis);
}

void
mw_difficulty_panel_set_session (MwDifficultyPanel *self, MwSession *session)
{
  mw_playtest_panel_set_session (self->playtest, session);
}
