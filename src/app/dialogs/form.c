#include "app/dialogs/form.h"

#include "app/widgets/widget-tree.h"

typedef struct {
  GtkButton *accept_button;
  AdwBin *body;
} MwFormPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MwForm, mw_form, ADW_TYPE_WINDOW)

enum {
  PROP_BODY = 1,
  PROP_ACCEPT_LABEL
};

static guint result_signal;

static void
accept_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  /* A number that is still being typed counts. */
  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  if (MW_FORM_GET_CLASS (widget)->accept (MW_FORM (widget)))
    gtk_window_close (GTK_WINDOW (widget));
}

/* Spin buttons swallow Enter instead of activating the default button. */
static gboolean
enter_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));

  return focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) != NULL &&
         gtk_widget_activate_action (widget, "form.accept", NULL);
}

/* libadwaita cuts a combo row's choice after 20 letters, however much room there is. */
static void
widen_labels (GtkWidget *root)
{
  for (GtkWidget *widget = root; widget != NULL; widget = mw_widget_next_within (root, widget))
    if (GTK_IS_LABEL (widget))
      gtk_label_set_max_width_chars (GTK_LABEL (widget), -1);
}

static void
choice_set_up_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  widen_labels (gtk_list_item_get_child (item));
}

static void
mw_form_realize (GtkWidget *form)
{
  for (GtkWidget *widget = form; widget != NULL; widget = mw_widget_next_within (form, widget))
    if (ADW_IS_COMBO_ROW (widget)) {
      g_signal_connect_after (adw_combo_row_get_factory (ADW_COMBO_ROW (widget)), "setup",
                              G_CALLBACK (choice_set_up_cb), NULL);
      widen_labels (widget);
    }
  GTK_WIDGET_CLASS (mw_form_parent_class)->realize (form);
}

static void
mw_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MwFormPrivate *priv = mw_form_get_instance_private (MW_FORM (object));

  if (id == PROP_BODY)
    adw_bin_set_child (priv->body, g_value_get_object (value));
  else
    gtk_button_set_label (priv->accept_button, g_value_get_string (value));
}

static void
mw_form_class_init (MwFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mw_form_set_property;
  widget_class->realize = mw_form_realize;
  g_object_class_install_property (
      object_class, PROP_BODY,
      g_param_spec_object ("body", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_ACCEPT_LABEL,
      g_param_spec_string ("accept-label", NULL, NULL, NULL, G_PARAM_WRITABLE));
  result_signal = g_signal_new ("result", MW_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "form.accept", NULL, accept_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/form.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MwForm, accept_button);
  gtk_widget_class_bind_template_child_private (widget_class, MwForm, body);
}

static void
mw_form_init (MwForm *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (
      GTK_WINDOW (self),
      GTK_WIDGET (((MwFormPrivate *) mw_form_get_instance_private (self))->accept_button));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (enter_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
mw_form_set_acceptable (MwForm *self, gboolean acceptable)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "form.accept", acceptable);
}

void
mw_form_return (MwForm *self, gconstpointer result)
{
  g_autoptr (MwForm) held = g_object_ref (self);

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, result_signal, 0, result);
  gtk_window_destroy (GTK_WINDOW (self));
}
