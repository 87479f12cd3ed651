#include "app/panels/record-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/session-signals.h"

enum {
  TITLE,
  SHARE,
  TIME,
  N_COLUMNS
};

struct _MwRecordPanel {
  GtkListBoxRow parent_instance;
  GtkWidget *figures;
  GtkLabel *status;
  GtkLabel *time;
  GtkGrid *medals;
  MwSession *session;
  MwSessionSignals *signals;
};

G_DEFINE_FINAL_TYPE (MwRecordPanel, mw_record_panel, GTK_TYPE_LIST_BOX_ROW)

static GtkLabel *
get_label (MwRecordPanel *self, int column, int medal)
{
  return GTK_LABEL (gtk_grid_get_child_at (self->medals, column, medal));
}

static void
show_seconds (GtkLabel *label, const MwRecord *record, double seconds)
{
  g_autofree char *text = g_strdup_printf (_ ("%.2f s"), seconds);

  gtk_label_set_text (label, mw_record_is_found (record) ? text : "–");
}

static void
show_record (MwRecordPanel *self, const MwRecord *record)
{
  const char *const statuses[] = {
    [MW_RECORD_NOT_SOUGHT] = _ ("The level must be solvable first"),
    [MW_RECORD_NOT_FOUND] = _ ("No way past the ghosts was found"),
    [MW_RECORD_FASTEST_FOUND] = _ ("Fastest found"),
    [MW_RECORD_PROVEN] = _ ("Proven"),
  };

  gtk_label_set_text (self->status, statuses[record->status]);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->status),
      (const char *[]){ "caption", record->status == MW_RECORD_NOT_FOUND ? "warning" : "dim-label",
                        NULL });
  show_seconds (self->time, record, record->seconds);
  for (int medal = 0; medal < MW_N_MEDALS; medal++)
    show_seconds (get_label (self, TIME, medal), record, record->medals[medal]);
}

/* @test may be NULL. */
static void
show_shares (MwRecordPanel *self, const MwRecord *record, const MwPlaytest *test)
{
  for (int medal = 0; medal < MW_N_MEDALS; medal++) {
    double share = test != NULL && mw_record_is_found (record)
                       ? mw_record_get_medal_share (record, test, medal)
                       : -1;
    g_autofree char *text =
        g_strdup_printf (share > 0 && share < 1 ? _ ("under %.0f%% of bots") : _ ("%.0f%% of bots"),
                         share > 0 ? MAX (share, 1) : 0);

    gtk_label_set_text (get_label (self, SHARE, medal), share >= 0 ? text : "");
  }
}

static void
update (MwRecordPanel *self)
{
  MwPlaytester *tester = mw_session_get_playtester (self->session);
  const MwRecord *record = mw_playtester_get_record (tester);
  gboolean is_pending = record == NULL || mw_playtester_is_busy (tester);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          mw_playtester_seeks_record (mw_session_get_level (self->session)));
  /* The last figures stay, greyed out, so that the panel does not jump about. */
  gtk_widget_set_opacity (self->figures, is_pending ? 0.35 : 1);
  if (is_pending)
    return;
  show_record (self, record);
  show_shares (self, record, mw_playtester_get_result (tester));
}

static void
mw_record_panel_dispose (GObject *object)
{
  g_clear_pointer (&MW_RECORD_PANEL (object)->signals, mw_session_signals_free);
  G_OBJECT_CLASS (mw_record_panel_parent_class)->dispose (object);
}

static void
mw_record_panel_class_init (MwRecordPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_record_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/record-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRecordPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, MwRecordPanel, status);
  gtk_widget_class_bind_template_child (widget_class, MwRecordPanel, time);
  gtk_widget_class_bind_template_child (widget_class, MwRecordPanel, medals);
}

static void
mw_record_panel_init (MwRecordPanel *self)
{
  const MwSessionHandler handlers[] = { { MW_TYPE_PLAYTESTER, "tested", G_CALLBACK (update) },
                                        { 0 } };
  const char *const titles[MW_N_MEDALS] = { _ ("Gold"), _ ("Silver"), _ ("Bronze") };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->signals = mw_session_signals_new (handlers, self);
  for (int i = 0; i < N_COLUMNS * MW_N_MEDALS; i++) {
    int column = i % N_COLUMNS;
    GtkWidget *label = g_object_new (
        GTK_TYPE_LABEL, "label", column == TITLE ? titles[i / N_COLUMNS] : "", "xalign",
        column == TITLE ? 0.0F : 1.0F, "hexpand", column == SHARE, "ellipsize",
        column == SHARE ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

    gtk_widget_add_css_class (label, column == SHARE ? "dim-label" : "body");
    gtk_grid_attach (self->medals, label, column, i / N_COLUMNS, 1, 1);
  }
}

void
mw_record_panel_set_session (MwRecordPanel *self, MwSession *session)
{
  self->session = session;
  mw_session_signals_set_target (self->signals, session);
  if (session != NULL)
    update (self);
}
