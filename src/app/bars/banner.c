#include "app/bars/banner.h"

struct _MwBanner {
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (MwBanner, mw_banner, ADW_TYPE_BIN)

static void
mw_banner_class_init (MwBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/banner.ui");
  gtk_widget_class_bind_template_child (widget_class, MwBanner, label);
  gtk_widget_class_bind_template_child (widget_class, MwBanner, button);
  gtk_widget_class_bind_template_callback (widget_class, mw_banner_hide);
}

static void
mw_banner_init (MwBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_banner_show (MwBanner *self, const char *text, const char *button, const char *action)
{
  gtk_label_set_text (self->label, text);
  gtk_button_set_label (self->button, button != NULL ? button : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  gtk_widget_set_visible (GTK_WIDGET (self->button), button != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
mw_banner_hide (MwBanner *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
