#include "app/widgets/problem-list.h"

#include <glib/gi18n.h>

struct _MwProblemList {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkNoSelection *selection;
};

G_DEFINE_FINAL_TYPE (MwProblemList, mw_problem_list, ADW_TYPE_BIN)

static guint activated_signal;

static void
setup_cb (MwProblemList *self, GtkListItem *item)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 9, NULL);
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (texts, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, NULL));
  gtk_box_append (texts, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                       PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                                       (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (row, gtk_image_new ());
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
show_severity (GtkWidget *image, const MwDiagnostic *diagnostic)
{
  gboolean is_warning = diagnostic != NULL && diagnostic->severity == MW_SEVERITY_WARNING;

  gtk_image_set_from_icon_name (GTK_IMAGE (image), diagnostic == NULL
                                                       ? "dialog-information-symbolic"
                                                   : is_warning ? "dialog-warning-symbolic"
                                                                : "mw-unsolvable-symbolic");
  gtk_widget_set_css_classes (image, (const char *[]){ diagnostic == NULL ? "dim-label"
                                                       : is_warning       ? "warning"
                                                                          : "error",
                                                       NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (image), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  diagnostic == NULL ? _ ("Note")
                                  : is_warning       ? _ ("Warning")
                                                     : _ ("Failure"),
                                  -1);
}

static void
bind_cb (MwProblemList *self, GtkListItem *item)
{
  const MwProblem *problem = gtk_list_item_get_item (item);
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *text = gtk_widget_get_first_child (gtk_widget_get_last_child (row));
  GtkWidget *where = gtk_widget_get_next_sibling (text);

  show_severity (gtk_widget_get_first_child (row), problem->diagnostic);
  gtk_label_set_text (GTK_LABEL (text), problem->text);
  gtk_label_set_text (GTK_LABEL (where), problem->where != NULL ? problem->where : "");
  gtk_widget_set_visible (where, problem->where != NULL);
  gtk_list_item_set_activatable (item, problem->diagnostic != NULL &&
                                           problem->diagnostic->kind != MW_DIAGNOSTIC_FOLDER);
}

static void
activate_cb (MwProblemList *self, guint position)
{
  g_autoptr (MwProblem) problem = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  g_signal_emit (self, activated_signal, 0, problem);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A list view asks for the height of rows that do not wrap, and so cuts off those that do. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkScrolledWindow *scroller = MW_PROBLEM_LIST (widget)->scroller;
  int max_height = gtk_scrolled_window_get_max_content_height (scroller);

  gtk_widget_measure (GTK_WIDGET (scroller), orientation, for_size, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;
  for (GtkWidget *row = gtk_widget_get_first_child (gtk_scrolled_window_get_child (scroller));
       row != NULL && *natural < max_height; row = gtk_widget_get_next_sibling (row)) {
    int least_width, wrapped, unwrapped;

    gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_measure (row, orientation, MAX (for_size, least_width), &wrapped, NULL, NULL, NULL);
    gtk_widget_measure (row, orientation, -1, &unwrapped, NULL, NULL, NULL);
    *natural = MIN (*natural + MAX (wrapped - unwrapped, 0), max_height);
  }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (GTK_WIDGET (MW_PROBLEM_LIST (widget)->scroller), width, height, baseline,
                       NULL);
}

static void
mw_problem_list_class_init (MwProblemListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "problemlist");
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/problem-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MwProblemList, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwProblemList, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  activated_signal = g_signal_new ("activated", MW_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, MW_TYPE_PROBLEM);
}

static void
mw_problem_list_init (MwProblemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

void
mw_problem_list_set_model (MwProblemList *self, GListModel *problems, int max_height)
{
  gtk_no_selection_set_model (self->selection, problems);
  gtk_scrolled_window_set_max_content_height (self->scroller, max_height);
}
