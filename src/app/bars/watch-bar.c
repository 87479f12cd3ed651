#include "app/bars/watch-bar.h"

#include <glib/gi18n.h>
#include <math.h>

struct _MwWatchBar {
  AdwBin parent_instance;

  GtkDropDown *algorithm;
  GtkButton *play;
  GtkRange *position;
  GtkRange *speed;
  GtkLabel *counts;
  MwPlayback *playback;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MwWatchBar, mw_watch_bar, ADW_TYPE_BIN)

static char *
describe (MwPlayback *playback)
{
  const MwReplay *replay = mw_playback_get_replay (playback);

  if (replay == NULL)
    return g_strdup (mw_playback_is_too_large (playback)
                         ? _ ("Too large to watch: the limit is 4100 by 4100 cells")
                         : _ ("Searching…"));
  if (replay->length == 0)
    return g_strdup (_ ("There is no start to search from"));
  return g_strdup_printf (mw_playback_get_algorithm (playback) == MW_BFS
                              ? _ ("Visit %d of %d · %d in the queue")
                              : _ ("Visit %d of %d · %d on the stack"),
                          replay->trace.n_visited, replay->length, replay->frontier_size);
}

/* The slider is a power of ten, up to a speed that gets through the search in about a second. */
static void
speed_changed_cb (MwWatchBar *self)
{
  const MwReplay *replay = self->playback != NULL ? mw_playback_get_replay (self->playback) : NULL;

  if (replay != NULL)
    mw_playback_set_speed (self->playback, pow (CLAMP (replay->length, 500, 2000000),
                                                gtk_range_get_value (self->speed)));
}

static void
playback_changed_cb (MwWatchBar *self)
{
  const MwReplay *replay = mw_playback_get_replay (self->playback);
  g_autofree char *text = describe (self->playback);
  const char *icon = mw_playback_is_playing (self->playback) ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic";

  self->is_updating = TRUE;
  gtk_label_set_text (self->counts, text);
  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play)) != 0)
    gtk_button_set_icon_name (self->play, icon);
  gtk_drop_down_set_selected (self->algorithm, mw_playback_get_algorithm (self->playback));
  gtk_range_set_range (self->position, 0, replay != NULL ? MAX (replay->length, 1) : 1);
  gtk_range_set_value (self->position, replay != NULL ? replay->trace.n_visited : 0);
  speed_changed_cb (self);
  self->is_updating = FALSE;
}

static void
scrubbed_cb (MwWatchBar *self)
{
  if (self->playback != NULL && !self->is_updating)
    mw_playback_seek (self->playback, (int) lround (gtk_range_get_value (self->position)));
}

static void
algorithm_chosen_cb (MwWatchBar *self)
{
  if (self->playback == NULL || self->is_updating)
    return;
  mw_playback_set_algorithm (self->playback, gtk_drop_down_get_selected (self->algorithm));
  mw_playback_set_playing (self->playback, TRUE);
}

static void
mw_watch_bar_dispose (GObject *object)
{
  mw_watch_bar_attach (MW_WATCH_BAR (object), NULL);
  G_OBJECT_CLASS (mw_watch_bar_parent_class)->dispose (object);
}

static void
mw_watch_bar_class_init (MwWatchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_watch_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/watch-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWatchBar, algorithm);
  gtk_widget_class_bind_template_child (widget_class, MwWatchBar, play);
  gtk_widget_class_bind_template_child (widget_class, MwWatchBar, position);
  gtk_widget_class_bind_template_child (widget_class, MwWatchBar, speed);
  gtk_widget_class_bind_template_child (widget_class, MwWatchBar, counts);
  gtk_widget_class_bind_template_callback (widget_class, speed_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed_cb);
  gtk_widget_class_bind_template_callback (widget_class, algorithm_chosen_cb);
}

static void
mw_watch_bar_init (MwWatchBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_watch_bar_attach (MwWatchBar *self, MwPlayback *playback)
{
  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_set_object (&self->playback, playback);
  gtk_widget_set_visible (GTK_WIDGET (self), playback != NULL);
  if (playback == NULL)
    return;
  g_signal_connect_swapped (playback, "changed", G_CALLBACK (playback_changed_cb), self);
  playback_changed_cb (self);
}
