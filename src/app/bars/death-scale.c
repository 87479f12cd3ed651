#include "app/bars/death-scale.h"

#include <glib/gi18n.h>

#include "app/widgets/session-signals.h"
#include "app/widgets/theme.h"

struct _MwDeathScale {
  AdwBin parent_instance;
  GtkDrawingArea *swatch;
  GtkLabel *most;
  gboolean is_wanted;
  MwSession *session;
  MwSessionSignals *signals;
};

G_DEFINE_FINAL_TYPE (MwDeathScale, mw_death_scale, ADW_TYPE_BIN)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MwPalette *palette = mw_theme_get_palette ();

  for (int x = 0; x < width; x++) {
    mw_colour_use (cr, mw_colour_mix (palette->floor, palette->deaths, MW_FULL_HEAT * x / width),
                   1);
    cairo_rectangle (cr, x, 0, 1, height);
    cairo_fill (cr);
  }
}

static void
update (MwDeathScale *self)
{
  gboolean is_shown = self->is_wanted && self->session != NULL &&
                      mw_bots_may_rate (mw_session_get_level (self->session));
  const MwPlaytest *test =
      is_shown ? mw_playtester_get_result (mw_session_get_playtester (self->session)) : NULL;
  g_autofree char *text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  gtk_widget_set_opacity (GTK_WIDGET (self->most), test != NULL ? 1 : 0.35);
  if (test == NULL)
    return;
  text = g_strdup_printf (ngettext ("%d death within three steps, in %d games",
                                    "%d deaths within three steps, in %d games", test->most_deaths),
                          test->most_deaths, test->n_games);
  gtk_label_set_text (self->most, text);
}

static void
state_changed_cb (MwDeathScale *self, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  self->is_wanted = g_variant_get_boolean (state);
  update (self);
}

static void
mw_death_scale_dispose (GObject *object)
{
  MW_DEATH_SCALE (object)->session = NULL;
  g_clear_pointer (&MW_DEATH_SCALE (object)->signals, mw_session_signals_free);
  G_OBJECT_CLASS (mw_death_scale_parent_class)->dispose (object);
}

static void
mw_death_scale_class_init (MwDeathScaleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_death_scale_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/death-scale.ui");
  gtk_widget_class_bind_template_child (widget_class, MwDeathScale, swatch);
  gtk_widget_class_bind_template_child (widget_class, MwDeathScale, most);
}

static void
mw_death_scale_init (MwDeathScale *self)
{
  const MwSessionHandler handlers[] = { { MW_TYPE_PLAYTESTER, "tested", G_CALLBACK (update) },
                                        { 0 } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->signals = mw_session_signals_new (handlers, self);
  gtk_drawing_area_set_draw_func (self->swatch, draw_swatch, NULL, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->swatch, G_CONNECT_SWAPPED);
}

void
mw_death_scale_set_action (MwDeathScale *self, GAction *action)
{
  g_signal_connect_object (action, "notify::state", G_CALLBACK (state_changed_cb), self,
                           G_CONNECT_SWAPPED);
  state_changed_cb (self, NULL, action);
}

void
mw_death_scale_set_session (MwDeathScale *self, MwSession *session)
{
  self->session = session;
  mw_session_signals_set_target (self->signals, session);
  update (self);
}
