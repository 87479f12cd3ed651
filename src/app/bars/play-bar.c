#include "app/bars/play-bar.h"

#include <glib/gi18n.h>

struct _MwPlayBar {
  AdwBin parent_instance;

  GtkLabel *clock;
  GtkLabel *score;
  GtkLabel *best;
  const MwGame *game;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwPlayBar, mw_play_bar, ADW_TYPE_BIN)

static char *
describe (const MwGame *game)
{
  g_autofree char *steps =
      g_strdup_printf (ngettext ("%d step", "%d steps", game->steps), game->steps);

  if (game->steps == 0)
    return g_strdup (_ ("Walk with the arrow keys or W, A, S, D"));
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
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/play-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, clock);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, score);
  gtk_widget_class_bind_template_child (widget_class, MwPlayBar, best);
}

static void
mw_play_bar_init (MwPlayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_play_bar_attach (MwPlayBar *self, const MwGame *game, gint64 best)
{
  g_autofree char *time = mw_game_format_time (best);
  g_autofree char *text = g_strdup_printf (_ ("Best %s"), time);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->game = game;
  if (game == NULL)
    return;
  gtk_label_set_text (self->best, best >= 0 ? text : "");
  self->timer = g_timeout_add (100, tick_cb, self);
  mw_play_bar_update (self);
}

void
mw_play_bar_update (MwPlayBar *self)
{
  g_autofree char *time =
      mw_game_format_time (mw_game_get_milliseconds (self->game, g_get_monotonic_time ()));
  g_autofree char *score = describe_with_keys (self->game);

  gtk_label_set_text (self->clock, time);
  if (!g_str_equal (score, gtk_label_get_text (self->score)))
    gtk_label_set_text (self->score, score);
}
