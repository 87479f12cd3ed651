#include "app/bars/welcome.h"

struct _MwWelcome {
  AdwBin parent_instance;

  GtkMenuButton *examples;
};

G_DEFINE_FINAL_TYPE (MwWelcome, mw_welcome, ADW_TYPE_BIN)

static guint dismissed_signal;

static void
dismiss_cb (MwWelcome *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, dismissed_signal, 0);
}

static void
mw_welcome_class_init (MwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  dismissed_signal = g_signal_new ("dismissed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWelcome, examples);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_cb);
}

static void
mw_welcome_init (MwWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_welcome_show (MwWelcome *self, GMenuModel *examples)
{
  gtk_menu_button_set_menu_model (self->examples, examples);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
