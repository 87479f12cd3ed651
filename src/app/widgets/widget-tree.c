#include "app/widgets/widget-tree.h"

GtkWidget *
mw_widget_next_within (GtkWidget *root, GtkWidget *widget)
{
  GtkWidget *next = gtk_widget_get_first_child (widget);

  for (; next == NULL && widget != root; widget = gtk_widget_get_parent (widget))
    next = gtk_widget_get_next_sibling (widget);
  return next;
}
