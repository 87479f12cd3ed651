#include "app/window/window.h"

#include <glib/gi18n.h>

#include "app/bars/death-scale.h"
#include "app/bars/options-bar.h"
#include "app/bars/play-bar.h"
#include "app/bars/search-legend.h"
#include "app/bars/toasts.h"
#include "app/bars/tool-palette.h"
#include "app/bars/verdict-bar.h"
#include "app/bars/watch-bar.h"
#include "app/bars/welcome.h"
#include "app/bars/wrap-offer.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/pin-dialog.h"
#include "app/panels/difficulty-panel.h"
#include "app/panels/folder-panel.h"
#include "app/panels/problems-panel.h"
#include "app/recent.h"
#include "app/widgets/session-signals.h"
#include "app/window/clipboard-actions.h"
#include "app/window/design-actions.h"
#include "app/window/edit-actions.h"
#include "app/window/file-actions.h"
#include "app/window/focus.h"
#include "app/window/folder-actions.h"
#include "app/window/help.h"
#include "app/window/layout.h"
#include "app/window/play-actions.h"
#include "app/window/shortcuts.h"
#include "app/window/title.h"
#include "app/window/view-actions.h"
#include "model/document/operations.h"
#include "model/jobs/closing.h"

struct _MwWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *open_button;
  GMenu *recent_menu;
  GMenuModel *examples_menu;
  MwWelcome *welcome;
  MwNotices *notices;
  GtkBox *palette;
  GtkStack *top_bars;
  MwOptionsBar *options_bar;
  MwPlayBar *play_bar;
  AdwToastOverlay *toasts;
  MwCanvas *canvas;
  MwSearchLegend *legend;
  MwDeathScale *death_scale;
  MwWatchBar *watch_bar;
  MwProblemsPanel *problems;
  MwVerdictBar *verdict_bar;
  MwDifficultyPanel *panel;
  AdwFlap *panel_flap;
  MwFolderPanel *sidebar;
  AdwFlap *sidebar_flap;
  GtkWidget *sidebar_button;

  MwWorkspace *workspace;
  MwBrowser *browser;
  MwWrapOffer *wrap_offer;
  MwSessionSignals *signals;
  GBindingGroup *bindings;
};

static void prompter_init (MwPrompterInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_PROMPTER, prompter_init))

static MwSession *
get_session (MwWindow *self)
{
  return mw_workspace_get_session (self->workspace);
}

static void
show_toast (gpointer self, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (MW_WINDOW (self)->toasts, adw_toast_new (escaped));
}

static void
ask_async (gpointer self, const MwQuestion *question, GAsyncReadyCallback callback, gpointer data)
{
  MwProblemList *list = mw_dialog_ask_async (self, question, callback, data);

  if (list != NULL)
    g_signal_connect_object (list, "activated", G_CALLBACK (mw_problems_panel_show_problem),
                             MW_WINDOW (self)->problems, G_CONNECT_SWAPPED);
}

static void
show_jobs (gpointer self, const char *text)
{
  mw_jobs_toast_show (MW_WINDOW (self)->toasts, text);
}

static void
present (gpointer self)
{
  gtk_window_present (self);
}

static void
prompter_init (MwPrompterInterface *interface)
{
  interface->ask_async = ask_async;
  interface->choose_async = mw_dialog_choose_async;
  interface->show_loading = mw_dialog_show_loading;
  interface->show_jobs = show_jobs;
  interface->toast = show_toast;
  interface->has_dialog = mw_dialog_is_open;
  interface->present = present;
}

static void
show_verdict (MwWindow *self)
{
  mw_verdict_bar_show_verdict (self->verdict_bar, mw_session_get_solver (get_session (self)));
  mw_search_legend_update (self->legend, mw_session_get_solver (get_session (self)));
}

static void
show_cursor (MwWindow *self)
{
  MwSession *session = get_session (self);

  mw_verdict_bar_show_cell (self->verdict_bar, mw_session_get_level (session),
                            mw_editor_get_cursor (mw_session_get_editor (session)),
                            mw_selection_get_rect (mw_session_get_selection (session)));
  mw_edit_actions_update (self->workspace);
}

static void
show_prediction (MwWindow *self)
{
  MwSession *session = get_session (self);

  if (mw_operations_are_pending (mw_session_get_document (session))) {
    mw_verdict_bar_show_work (self->verdict_bar);
    return;
  }
  mw_verdict_bar_show_prediction (self->verdict_bar,
                                  mw_session_get_mode (session) != MW_MODE_PLAYING
                                      ? mw_analyst_get_prediction (mw_session_get_analyst (session))
                                      : NULL);
}

static void
show_work (MwWindow *self)
{
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self),
      mw_operations_are_pending (mw_session_get_document (get_session (self))) ? "progress" : NULL);
  show_prediction (self);
  mw_edit_actions_update (self->workspace);
}

static void
show_analysis (MwWindow *self)
{
  const MwAnalysis *analysis =
      mw_analyst_get_analysis (mw_session_get_analyst (get_session (self)));
  const MwGrid *repair = analysis != NULL ? analysis->marks[MW_MARK_REPAIR] : NULL;

  mw_difficulty_panel_update (self->panel);
  mw_verdict_bar_show_repair (self->verdict_bar, repair != NULL ? mw_grid_count (repair) : 0);
  mw_design_actions_update (self->workspace);
}

static gboolean
has_next_level (MwWindow *self)
{
  MwListedLevel *level = mw_workspace_get_listed (self->workspace);
  MwFolder *folder = mw_workspace_get_folder (self->workspace);

  return level != NULL &&
         mw_folder_get (folder, mw_folder_get_position (folder, level) + 1) != NULL;
}

static void
show_mode (MwWindow *self)
{
  MwSession *session = get_session (self);
  const MwGame *game = mw_session_get_game (session);

  mw_play_bar_attach (self->play_bar, session, has_next_level (self));
  mw_watch_bar_attach (self->watch_bar, mw_session_get_playback (session));
  gtk_stack_set_visible_child (self->top_bars, game != NULL ? GTK_WIDGET (self->play_bar)
                                                            : GTK_WIDGET (self->options_bar));
  gtk_widget_set_sensitive (GTK_WIDGET (self->panel), game == NULL);
  mw_play_actions_update (self->workspace);
  mw_edit_actions_update (self->workspace);
  mw_design_actions_update (self->workspace);
  show_prediction (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
show_export (MwWindow *self)
{
  mw_file_actions_update (self->workspace);
  mw_design_actions_update (self->workspace);
}

static void
show_place_in_folder (MwWindow *self)
{
  mw_folder_panel_select (self->sidebar, mw_workspace_get_listed (self->workspace));
  if (get_session (self) != NULL)
    mw_edit_actions_update (self->workspace);
}

static void
player_moved_cb (MwWindow *self)
{
  mw_play_bar_update (self->play_bar);
}

static void
pin_clicked_cb (MwWindow *self, int row, int col)
{
  mw_pin_dialog_show (GTK_WINDOW (self), mw_session_get_document (get_session (self)),
                      MW_CELL (row, col));
}

static void
disk_news_cb (MwWindow *self, MwDiskNews news)
{
  if (news == MW_DISK_RELOADED)
    mw_changes_toast_show (self->toasts, _ ("Reloaded, because the file has changed"));
}

static void
changes_found_cb (MwWindow *self)
{
  mw_changes_toast_show (self->toasts, _ ("This level has changed since you saw it"));
}

static void
nudge_failed_cb (MwWindow *self)
{
  show_toast (self, _ ("No small change to the unlocked walls does that"));
}

static void
tuning_fell_short_cb (MwWindow *self)
{
  show_toast (self, _ ("The level is nearer to its target, but not there yet"));
}

static void
session_changed_cb (MwWindow *self)
{
  MwSession *session = get_session (self);

  gtk_widget_set_visible (GTK_WIDGET (self->welcome), FALSE);
  mw_session_signals_set_target (self->signals, session);
  g_binding_group_set_source (self->bindings, session);
  mw_canvas_set_session (self->canvas, session);
  mw_options_bar_set_session (self->options_bar, session);
  mw_notices_set_session (self->notices, session);
  mw_difficulty_panel_set_session (self->panel, session);
  mw_death_scale_set_session (self->death_scale, session);
  mw_wrap_offer_set_session (self->wrap_offer, session);
  mw_changes_toast_show (self->toasts, NULL);
  if (session == NULL) {
    mw_play_bar_attach (self->play_bar, NULL, FALSE);
    mw_watch_bar_attach (self->watch_bar, NULL);
    return;
  }
  mw_view_actions_apply (self->canvas);
  show_verdict (self);
  show_cursor (self);
  show_analysis (self);
  show_mode (self);
  show_work (self);
  show_export (self);
  show_place_in_folder (self);
}

static void
folder_changed_cb (MwWindow *self)
{
  MwFolder *folder = mw_workspace_get_folder (self->workspace);

  mw_folder_panel_set_folder (self->sidebar, folder);
  g_signal_connect_object (folder, "scanned", G_CALLBACK (show_place_in_folder), self,
                           G_CONNECT_SWAPPED);
  mw_folder_actions_update (self->workspace);
  mw_notices_set_session (self->notices, get_session (self));
  show_export (self);
  show_place_in_folder (self);
  gtk_widget_set_visible (GTK_WIDGET (self->welcome), FALSE);
  gtk_widget_set_visible (self->sidebar_button, TRUE);
  adw_flap_set_reveal_flap (self->sidebar_flap, TRUE);
  /* From now on it may come and go with the room that there is for it. */
  adw_flap_set_locked (self->sidebar_flap, FALSE);
}

static void
activated_cb (MwWindow *self)
{
  MwSession *session = self->workspace != NULL ? get_session (self) : NULL;

  if (session == NULL)
    return;
  /* Whatever has taken the focus may be about to end the desktop. */
  if (!gtk_window_is_active (GTK_WINDOW (self))) {
    mw_draft_flush (mw_session_get_draft (session));
    mw_runner_pause_game (mw_session_get_runner (session), TRUE);
  }
  mw_monitor_check (mw_session_get_monitor (session));
  mw_session_check_project (session);
  if (mw_workspace_get_folder (self->workspace) != NULL)
    mw_folder_check (mw_workspace_get_folder (self->workspace));
}

static gboolean
show_zoom_cb (gpointer data)
{
  MwWindow *self = data;

  if (self->workspace != NULL && get_session (self) != NULL)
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

/* A moving flap reallocates only itself. If the canvas then gains or loses a scrollbar, its resize
 * reaches ancestors that GTK is passing over, and they would be drawn without an allocation. */
static void
flap_moved_cb (GtkWidget *flap)
{
  gtk_widget_queue_resize (flap);
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_shortcuts_show (self);
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_help_show (self);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_dialog_show_about (self);
}

static void
add_actions (MwWindow *self)
{
  static const GActionEntry actions[] = { { "shortcuts", shortcuts_cb },
                                          { "help", help_cb },
                                          { "about", about_cb } };
  g_autoptr (GPropertyAction) show_panel =
      g_property_action_new ("show-panel", self->panel_flap, "reveal-flap");
  g_autoptr (GPropertyAction) show_sidebar =
      g_property_action_new ("show-sidebar", self->sidebar_flap, "reveal-flap");
  g_autoptr (GPropertyAction) show_problems =
      g_property_action_new ("show-problems", self->problems, "visible");
  GActionMap *map = G_ACTION_MAP (self);

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (map, G_ACTION (show_panel));
  g_action_map_add_action (map, G_ACTION (show_sidebar));
  g_action_map_add_action (map, G_ACTION (show_problems));
  mw_options_bar_add_actions (self->options_bar, map);
  mw_clipboard_actions_add (map, self->canvas);
  mw_view_actions_add (map, self->canvas);
  mw_death_scale_set_action (self->death_scale,
                             g_action_map_lookup_action (G_ACTION_MAP (self), "show-deaths"));
  mw_folder_actions_add (self->browser, self->sidebar);
  mw_design_actions_add (self->workspace);
  mw_edit_actions_add (self->workspace);
  mw_file_actions_add (self->workspace);
  mw_play_actions_add (self->workspace);
  mw_shortcuts_add (GTK_WINDOW (self));
}

/* The window goes when its workspace says "closed". */
static gboolean
mw_window_close_request (GtkWindow *window)
{
  mw_layout_remember (window, MW_WINDOW (window)->panel_flap);
  mw_closing_start (MW_WINDOW (window)->workspace);
  return GDK_EVENT_STOP;
}

static void
mw_window_dispose (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  g_clear_pointer (&self->signals, mw_session_signals_free);
  g_clear_object (&self->bindings);
  g_clear_object (&self->browser);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->wrap_offer, mw_wrap_offer_free);
  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);
}

static void
mw_window_class_init (MwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mw_window_close_request;

  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_DIFFICULTY_PANEL);
  g_type_ensure (MW_TYPE_FOLDER_PANEL);
  g_type_ensure (MW_TYPE_SEARCH_LEGEND);
  g_type_ensure (MW_TYPE_DEATH_SCALE);
  g_type_ensure (MW_TYPE_NOTICES);
  g_type_ensure (MW_TYPE_OPTIONS_BAR);
  g_type_ensure (MW_TYPE_PLAY_BAR);
  g_type_ensure (MW_TYPE_PROBLEMS_PANEL);
  g_type_ensure (MW_TYPE_VERDICT_BAR);
  g_type_ensure (MW_TYPE_WATCH_BAR);
  g_type_ensure (MW_TYPE_WELCOME);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, examples_menu);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, welcome);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, top_bars);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, options_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, play_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, legend);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, death_scale);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, problems);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, watch_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, panel_flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar_flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar_button);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, flap_moved_cb);
}

static void
mw_window_init (MwWindow *self)
{
  const MwSessionHandler handlers[] = {
    { MW_TYPE_SESSION, "notify::mode", G_CALLBACK (show_mode) },
    { MW_TYPE_SESSION, "notify::export", G_CALLBACK (show_export) },
    { MW_TYPE_SESSION, "notify::path", G_CALLBACK (show_export) },
    { MW_TYPE_SKIN, "changed", G_CALLBACK (show_export) },
    { MW_TYPE_RUNNER, "player-moved", G_CALLBACK (player_moved_cb) },
    { MW_TYPE_DOCUMENT, "changed", G_CALLBACK (show_cursor) },
    { MW_TYPE_DOCUMENT, "settled", G_CALLBACK (show_cursor) },
    { MW_TYPE_DOCUMENT, "working", G_CALLBACK (show_work) },
    { MW_TYPE_MONITOR, "news", G_CALLBACK (disk_news_cb) },
    { MW_TYPE_EDITOR, "changed", G_CALLBACK (show_cursor) },
    { MW_TYPE_EDITOR, "pin-clicked", G_CALLBACK (pin_clicked_cb) },
    { MW_TYPE_REVISER, "revised", G_CALLBACK (show_export) },
    { MW_TYPE_REVISER, "failed", G_CALLBACK (nudge_failed_cb) },
    { MW_TYPE_REVISER, "fell-short", G_CALLBACK (tuning_fell_short_cb) },
    { MW_TYPE_SOLVER, "verdict-changed", G_CALLBACK (show_verdict) },
    { MW_TYPE_SOLVER, "solved", G_CALLBACK (show_verdict) },
    { MW_TYPE_ANALYST, "analysed", G_CALLBACK (show_analysis) },
    { MW_TYPE_ANALYST, "predicted", G_CALLBACK (show_prediction) },
    { 0 },
  };
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* One window's dialog should not block the other levels. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->signals = mw_session_signals_new (handlers, self);
  self->wrap_offer = mw_wrap_offer_new (self->toasts);
  self->bindings = mw_title_bind (GTK_WINDOW (self), self->title);

  mw_focus_keep (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
  mw_layout_restore (GTK_WINDOW (self), self->panel_flap);
  g_signal_connect (self->welcome, "dismissed", G_CALLBACK (mw_layout_dismiss_welcome), NULL);
  mw_recent_bind_menu (self->recent_menu);
  /* libadwaita 1.2 leaves the arrow of a split button without a name. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_last_child (self->open_button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Recent Levels and Examples"),
                                  -1);
}

MwWindow *
mw_window_new (GtkApplication *application, MwLibrary *library)
{
  MwWindow *self = g_object_new (MW_TYPE_WINDOW, NULL);

  self->workspace = mw_workspace_new (library, MW_PROMPTER (self));
  self->browser = mw_browser_new (self->workspace);
  g_signal_connect_object (self->workspace, "notify::session", G_CALLBACK (session_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "notify::folder", G_CALLBACK (folder_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "changes-found", G_CALLBACK (changes_found_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "closed", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->browser, "settled", G_CALLBACK (show_place_in_folder), self,
                           G_CONNECT_SWAPPED);
  mw_problems_panel_attach (self->problems, self->browser, self->canvas);
  add_actions (self);
  mw_tool_palette_fill (self->palette);
  gtk_window_set_application (GTK_WINDOW (self), application);
  return self;
}

void
mw_window_welcome (MwWindow *self)
{
  if (mw_layout_wants_welcome ())
    mw_welcome_show (self->welcome, self->examples_menu);
}

MwWorkspace *
mw_window_get_workspace (MwWindow *self)
{
  return self->workspace;
}

MwBrowser *
mw_window_get_browser (MwWindow *self)
{
  return self->browser;
}

MwNotices *
mw_window_get_notices (MwWindow *self)
{
  return self->notices;
}
