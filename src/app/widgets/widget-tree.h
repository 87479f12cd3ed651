#pragma once

#include <gtk/gtk.h>

/* The descendant of @root that follows @widget, depth first, or NULL after the last. */
GtkWidget *mw_widget_next_within (GtkWidget *root, GtkWidget *widget);
