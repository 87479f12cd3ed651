#include <glib/gi18n.h>

#include "app/bars/tool-palette.h"
#include "app/opening.h"
#include "app/recent.h"
#include "app/window/window-private.h"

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
  gboolean is_modified = mw_document_is_modified (self->document);
  g_autofree char *marked =
      g_strconcat (is_modified ? "• " : "", name,
                   self->is_recovered && is_modified ? _ (" (recovered)") : "", NULL);
  g_autofree char *full = g_strconcat (marked, " – Mazewright", NULL);
  g_autofree char *folder = path != NULL ? describe_folder (path) : NULL;

  self->is_placeholder &= path == NULL && !mw_document_can_undo (self->document);
  gtk_window_set_title (GTK_WINDOW (self), full);
  adw_window_title_set_title (self->title, marked);
  adw_window_title_set_subtitle (self->title, folder != NULL ? folder : "");
  if (self->is_recovered && !is_modified) {
    self->is_recovered = FALSE;
    mw_banner_hide (self->notice);
  }
  mw_window_update_actions (self);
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
                            mw_editor_get_cursor (self->editor),
                            mw_selection_get_rect (mw_editor_get_selection (self->editor)));
  mw_window_update_actions (self);
}

static void
document_changed_cb (MwWindow *self)
{
  mw_window_forget_changes (self);
  mw_window_show_analysis (self);
  /* Only a reload can change a level that is being played. */
  mw_window_stop_playing (self);
  editor_changed_cb (self);
}

static void
draft_failed_cb (MwWindow *self, const char *cause)
{
  g_autofree char *text =
      g_strdup_printf (_ ("No safety copy of your changes can be kept: %s"), cause);

  mw_window_show_notice (self, text, _ ("_Save"), "win.save");
}

static void
activated_cb (MwWindow *self)
{
  if (self->monitor != NULL)
    mw_monitor_check (self->monitor);
}

static void
set_draft (MwWindow *self, MwDraft *draft)
{
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_set_object (&self->draft, draft);
  if (draft != NULL)
    g_signal_connect_swapped (draft, "failed", G_CALLBACK (draft_failed_cb), self);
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
  g_signal_handlers_disconnect_by_data (self->monitor, self);
  set_draft (self, NULL);
  g_clear_object (&self->monitor);
  g_clear_object (&self->analyst);
  mw_window_forget_changes (self);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->game, mw_game_free);
  g_clear_object (&self->solver);
  g_clear_object (&self->editor);
  g_clear_object (&self->document);
}

static gboolean
mw_window_close_request (GtkWindow *window)
{
  MwWindow *self = MW_WINDOW (window);

  mw_window_stop_playing (self);
  mw_window_remember_size (self);
  if (!mw_window_prepare_to_close (self))
    return TRUE;
  mw_draft_discard (self->draft);
  return GTK_WINDOW_CLASS (mw_window_parent_class)->close_request (window);
}

static void
mw_window_dispose (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  drop_document (self);
  g_clear_pointer (&self->unconfirmed_path, g_free);
  g_clear_pointer (&self->set, mw_level_set_free);
  self->wanted_entry = NULL;
  g_clear_pointer (&self->export, mw_export_free);
  g_clear_pointer (&self->pending_export, mw_export_free);
  g_clear_weak_pointer (&self->close_question);
  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);
}

static void
mw_window_class_init (MwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mw_window_close_request;
  g_type_ensure (MW_TYPE_BANNER);
  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_OPTIONS_BAR);
  g_type_ensure (MW_TYPE_DIFFICULTY_PANEL);
  g_type_ensure (MW_TYPE_PLAY_BAR);
  g_type_ensure (MW_TYPE_FOLDER_PANEL);
  g_type_ensure (MW_TYPE_WATCH_BAR);
  g_type_ensure (MW_TYPE_LEGEND);
  g_type_ensure (MW_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, panel_flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar_flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar_button);

  gtk_widget_class_bind_template_child (widget_class, MwWindow, open_button);

  gtk_widget_class_bind_template_child (widget_class, MwWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, legend);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, disk_banner);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, top_bars);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, options_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, play_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, watch_bar);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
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
  mw_window_init_analysis (self);
  mw_window_init_editing (self);
  mw_window_init_folder (self);
  mw_window_init_generating (self);
  mw_window_init_exporting (self);
  mw_window_init_playing (self);
  mw_window_init_view (self);
  mw_window_init_shortcuts (self);
  mw_tool_palette_fill (self->palette);
  mw_recent_bind_menu (self->recent_menu);
  /* libadwaita 1.2 leaves the arrow of a split button without a name. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_last_child (self->open_button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Recent Levels and Examples"),
                                  -1);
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
  g_autoptr (MwDraft) draft = mw_draft_new (document);

  mw_window_set_draft (self, draft, prepared);
}

void
mw_window_set_draft (MwWindow *self, MwDraft *draft, MwConnectivity *prepared)
{
  MwDocument *document = mw_draft_get_document (draft);

  mw_banner_hide (self->disk_banner);
  self->is_discarded = FALSE;
  mw_window_stop_playing (self);
  mw_window_stop_watching (self);
  drop_document (self);
  set_draft (self, draft);
  self->is_placeholder = FALSE;
  self->document = g_object_ref (document);
  self->solver = mw_solver_new (document, prepared);
  self->editor = mw_editor_new (document);
  self->monitor = mw_monitor_new (document);
  self->analyst = mw_analyst_new (self->editor);
  g_signal_connect_swapped (self->analyst, "analysed", G_CALLBACK (mw_window_show_analysis), self);
  g_signal_connect_swapped (self->analyst, "predicted", G_CALLBACK (mw_window_show_prediction),
                            self);
  mw_window_show_prediction (self);
  g_signal_connect_swapped (document, "settled", G_CALLBACK (document_settled_cb), self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (document_changed_cb), self);
  g_signal_connect_swapped (self->monitor, "news", G_CALLBACK (mw_window_show_disk_news), self);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (editor_changed_cb), self);
  g_signal_connect_swapped (self->solver, "verdict-changed", G_CALLBACK (solver_changed_cb), self);
  g_signal_connect_swapped (self->solver, "solved", G_CALLBACK (solver_changed_cb), self);
  mw_canvas_attach (self->canvas, self->editor, self->solver);
  mw_options_bar_attach (self->options_bar, self->editor);
  mw_window_choose_tool (self, mw_tools[0].name);
  mw_window_apply_view (self);
  mw_window_recall_export (self);
  document_settled_cb (self);
  editor_changed_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
mw_window_recover (MwWindow *self, MwDraft *draft)
{
  self->is_recovered = TRUE;
  mw_window_set_draft (self, draft, NULL);
  mw_window_show_notice (
      self, _ ("Recovered: this work had not been saved when Mazewright last stopped."),
      _ ("_Save"), "win.save");
}

void
mw_window_show_guesses (MwWindow *self, const MwReading *reading)
{
  g_autofree char *text = mw_reading_describe_notes (reading, " ");

  if (reading->notes->len > 0)
    mw_window_show_notice (self, text, reading->legend->len > 0 ? _ ("_Change…") : NULL,
                           "win.reinterpret");
  else
    mw_banner_hide (self->notice);
}

void
mw_window_show_notice (MwWindow *self, const char *text, const char *button, const char *action)
{
  mw_banner_show (self->notice, text, button, action);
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
