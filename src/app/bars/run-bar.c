#include "app/bars/run-bar.h"

#include <glib/gi18n.h>

struct _MwRunBar {
  AdwBin parent_instance;
  GtkWidget *racing;
  GtkDropDown *race;
  GtkLabel *gap;
  GtkLabel *times;
  GtkWidget *watching;
  GtkRange *position;
  GtkDropDown *pace;
  GtkWidget *death;
  MwSession *session;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MwRunBar, mw_run_bar, ADW_TYPE_BIN)

static void
choice_made_cb (MwRunBar *self)
{
  static const double paces[] = { 0.25, 0.5, 1, 2, 4 };

  if (self->session == NULL)
    return;
  mw_runner_set_race (mw_session_get_runner (self->session),
                      gtk_drop_down_get_selected (self->race));
  mw_runner_set_pace (mw_session_get_runner (self->session),
                      paces[gtk_drop_down_get_selected (self->pace)]);
}

static void
scrubbed_cb (MwRunBar *self)
{
  if (self->session != NULL && !self->is_updating)
    mw_runner_seek_game (mw_session_get_runner (self->session),
                         (int) lround (gtk_range_get_value (self->position)), TRUE);
}

static void
death_clicked_cb (MwRunBar *self)
{
  mw_runner_seek_death (mw_session_get_runner (self->session));
}

static char *
describe_gap (MwRunBar *self, const MwGame *game)
{
  MwRace race = gtk_drop_down_get_selected (self->race);
  double seconds = ABS (game->gap) / game->chase->ticks_per_second;

  if (game->rival == NULL)
    return g_strdup (race == MW_RACE_NOBODY ? "" : _ ("No such run yet"));
  if (game->gap == 0)
    return g_strdup (_ ("Neck and neck"));
  return g_strdup_printf (game->gap > 0 ? _ ("%.1f s behind") : _ ("%.1f s ahead"), seconds);
}

static void
mw_run_bar_class_init (MwRunBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/run-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, racing);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, race);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, gap);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, times);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, watching);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, position);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, pace);
  gtk_widget_class_bind_template_child (widget_class, MwRunBar, death);
  gtk_widget_class_bind_template_callback (widget_class, choice_made_cb);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed_cb);
  gtk_widget_class_bind_template_callback (widget_class, death_clicked_cb);
}

static void
mw_run_bar_init (MwRunBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_run_bar_attach (MwRunBar *self, MwSession *session)
{
  const MwGame *game = session != NULL ? mw_session_get_game (session) : NULL;

  self->session = game != NULL && game->chase != NULL ? session : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), self->session != NULL);
  if (game == NULL || game->chase == NULL)
    return;
  gtk_widget_set_visible (self->racing, game->recorded == NULL);
  gtk_widget_set_visible (self->watching, game->recorded != NULL);
  gtk_widget_set_visible (self->death, game->recorded != NULL && mw_game_find_death (game, 0) >= 0);
  self->is_updating = TRUE;
  gtk_range_set_range (self->position, 0,
                       game->recorded != NULL ? MAX ((int) g_bytes_get_size (game->recorded), 1)
                                              : 1);
  self->is_updating = FALSE;
  choice_made_cb (self);
}

void
mw_run_bar_update (MwRunBar *self)
{
  const MwGame *game = self->session != NULL ? mw_session_get_game (self->session) : NULL;
  const MwRecord *record;
  g_autofree char *gap = NULL;
  g_autofree char *times = NULL;

  if (game == NULL)
    return;
  record = mw_playtester_get_record (mw_session_get_playtester (self->session));
  if (mw_record_is_found (record))
    times = g_strdup_printf (_ ("Record %.2f s · Gold %.2f s"), record->seconds, record->medals[0]);
  gtk_label_set_text (self->times, times != NULL ? times : "");
  gtk_label_set_text (self->gap, gap = describe_gap (self, game));
  self->is_updating = TRUE;
  gtk_range_set_value (self->position, game->chase->ticks);
  self->is_updating = FALSE;
}
