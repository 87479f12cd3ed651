#include <glib/gi18n.h>

#include "app/opening.h"
#include "app/recent.h"
#include "app/tool-palette.h"
#include "app/window-private.h"

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
describe_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *home = g_strconcat (g_get_home_dir (), "/", NULL);
  g_autofree char *shortened = g_str_has_prefix (path, home)
                                   ? g_strconcat ("~", folder + strlen (g_get_home_dir ()), NULL)
                                   : NULL;

  return g_filename_display_name (shortened != NULL ? shortened : folder);
}

static void
document_settled_cb (MwWindow *self)
{
  const char *path = mw_document_get_path (self->document);
  g_autofree char *name = mw_document_dup_title (self->document);
  g_autofree char *marked =
      g_strconcat (mw_document_is_modified (self->document) ? "• " : "", name, NULL);
  g_autofree char *full = g_strconcat (marked, " – Mazewright", NULL);
  g_autofree char *folder = path != NULL ? describe_folder (path) : NULL;

  self->is_placeholder &= path == NULL && !mw_document_can_undo (self->document);
  gtk_window_set_title (GTK_WINDOW (self), full);
  adw_window_title_set_title (self->title, marked);
  adw_window_title_set_subtitle (self->title, folder != NULL ? folder : "");
  mw_window_enable_action (self, "undo", mw_document_can_undo (self->document));
  mw_window_enable_action (self, "redo", mw_document_can_redo (self->document));
}

static void
solver_changed_cb (MwWindow *self)
{
  mw_verdict_bar_show_verdict (self->verdict_bar, self->solver);
  mw_legend_update (self->legend, self->solver);
}

static void
editor_changed_cb (MwWindow *self)
{
  mw_verdict_bar_show_cell (self->verdict_bar, mw_document_get_level (self->document),
                            mw_editor_get_cursor (self->editor));
}

static gboolean
show_zoom_cb (gpointer data)
{
  MwWindow *self = data;

  if (self->document != NULL)
    mw_verdict_bar_show_zoom (self->verdict_bar,
                              mw_viewport_get_percent (mw_canvas_get_viewport (self->canvas)));
  return G_SOURCE_REMOVE;
}

/* The canvas refits while it is being allocated, when no label may change its size. */
static void
view_changed_cb (MwWindow *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, show_zoom_cb, g_object_ref (self), g_object_unref);
}

static gboolean
drop_cb (MwWindow *self, const GValue *value)
{
  for (GSList *item = g_value_get_boxed (value); item != NULL; item = item->next) {
    g_autofree char *name = g_file_get_parse_name (item->data);

    mw_opening_start (self,
                      g_file_peek_path (item->data) != NULL ? g_file_peek_path (item->data) : name);
  }
  return TRUE;
}

static void
drop_document (MwWindow *self)
{
  if (self->document == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  g_signal_handlers_disconnect_by_data (self->solver, self);
  g_clear_object (&self->solver);
  g_clear_object (&self->editor);
  g_clear_object (&self->document);
}

static gboolean
mw_window_close_request (GtkWindow *window)
{
  return !mw_window_prepare_to_close (MW_WINDOW (window)) ||
         GTK_WINDOW_CLASS (mw_window_parent_class)->close_request (window);
}

static void
mw_window_dispose (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  drop_document (self);
  g_clear_pointer (&self->unconfirmed_path, g_free);
  g_clear_weak_pointer (&self->close_question);
  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);
}

static void
mw_window_class_init (MwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mw_window_close_request;
  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_LEGEND);
  g_type_ensure (MW_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, legend);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, recent_menu);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
}

static void
mw_window_init (MwWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* One window's dialog should not block the other levels. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  mw_window_init_actions (self);
  mw_window_init_shortcuts (self);
  mw_tool_palette_fill (self->palette);
  mw_recent_bind_menu (self->recent_menu);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

MwWindow *
mw_window_new (GtkApplication *application)
{
  return g_object_new (MW_TYPE_WINDOW, "application", application, NULL);
}

MwDocument *
mw_window_get_document (MwWindow *self)
{
  return self->document;
}

void
mw_window_set_document (MwWindow *self, MwDocument *document, MwConnectivity *prepared)
{
  drop_document (self);
  self->is_placeholder = FALSE;
  self->document = g_object_ref (document);
  self->solver = mw_solver_new (document, prepared);
  self->editor = mw_editor_new (document);
  g_signal_connect_swapped (document, "settled", G_CALLBACK (document_settled_cb), self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (editor_changed_cb), self);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (editor_changed_cb), self);
  g_signal_connect_swapped (self->solver, "verdict-changed", G_CALLBACK (solver_changed_cb), self);
  g_signal_connect_swapped (self->solver, "solved", G_CALLBACK (solver_changed_cb), self);
  mw_canvas_attach (self->canvas, self->editor, self->solver);
  g_action_group_change_action_state (G_ACTION_GROUP (self), "tool",
                                      g_variant_new_string (mw_tools[0].name));
  mw_window_apply_view (self);
  document_settled_cb (self);
  editor_changed_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
mw_window_mark_placeholder (MwWindow *self)
{
  self->is_placeholder = TRUE;
}

gboolean
mw_window_is_placeholder (MwWindow *self)
{
  return self->is_placeholder;
}

void
mw_window_show_toast (MwWindow *self, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (escaped));
}
