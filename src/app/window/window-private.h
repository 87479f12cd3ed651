#pragma once

#include "app/bars/banner.h"
#include "app/bars/legend.h"
#include "app/bars/options-bar.h"
#include "app/bars/play-bar.h"
#include "app/bars/verdict-bar.h"
#include "app/bars/watch-bar.h"
#include "app/canvas/canvas.h"
#include "app/panels/difficulty-panel.h"
#include "app/panels/folder-panel.h"
#include "app/window/window.h"
#include "core/worker.h"
#include "model/document/export.h"
#include "model/document/monitor.h"

struct _MwWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *open_button;
  AdwToastOverlay *toasts;
  MwBanner *notice;
  MwBanner *disk_banner;
  GtkBox *palette;
  GtkStack *top_bars;
  MwOptionsBar *options_bar;
  MwPlayBar *play_bar;
  MwCanvas *canvas;
  MwLegend *legend;
  MwWatchBar *watch_bar;
  MwVerdictBar *verdict_bar;
  GMenu *recent_menu;
  MwDifficultyPanel *panel;
  AdwFlap *panel_flap;
  MwFolderPanel *sidebar;
  AdwFlap *sidebar_flap;
  GtkWidget *sidebar_button;

  MwDocument *document;
  MwEditor *editor;
  MwSolver *solver;
  MwDraft *draft;
  MwMonitor *monitor;
  MwAnalyst *analyst;
  /* Makes the level harder or easier, and the walls that it changed last; or NULL. */
  MwWorker *nudging;
  MwGrid *changes;
  /* The open folder, and the entry of it that was asked for last; or NULL. */
  MwLevelSet *set;
  MwListedLevel *wanted_entry;
  /* NULL unless the level is being watched or played. */
  MwPlayback *playback;
  MwGame *game;
  gboolean is_placeholder;
  gboolean is_recovered;

  /* The last export, and one that waits for its file's name; or NULL. */
  MwExport *export;
  MwExport *pending_export;
  /* Whether it may have been made before the level had a file of its own to remember it under. */
  gboolean export_is_new;

  /* Saving and closing. */
  gboolean close_after_saving;
  gboolean save_again;
  gboolean is_discarded;
  char *unconfirmed_path;
  /* A weak pointer. */
  GtkWindow *close_question;
};

/* window-actions.c */
void mw_window_init_actions (MwWindow *self);
GSimpleAction *mw_window_get_action (MwWindow *self, const char *name);

/* window-analysis.c */
void mw_window_init_analysis (MwWindow *self);
void mw_window_show_analysis (MwWindow *self);
void mw_window_show_prediction (MwWindow *self);

/* window-clipboard.c */
void mw_window_cut_cb (GSimpleAction *action, GVariant *parameter, gpointer self);
void mw_window_copy_cb (GSimpleAction *action, GVariant *parameter, gpointer self);
void mw_window_paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self);

/* window-editing.c */
void mw_window_init_editing (MwWindow *self);
void mw_window_update_actions (MwWindow *self);
void mw_window_choose_tool (MwWindow *self, const char *name);

/* window-exporting.c */
void mw_window_init_exporting (MwWindow *self);
void mw_window_recall_export (MwWindow *self);
void mw_window_export_after_saving (MwWindow *self, gboolean is_copy);

/* window-folder.c */
void mw_window_init_folder (MwWindow *self);

/* Switches to another level of the folder that has unsaved changes, if there is one. */
gboolean mw_window_show_unsaved_entry (MwWindow *self);

/* window-generating.c */
void mw_window_init_generating (MwWindow *self);
void mw_window_forget_changes (MwWindow *self);

/* window-playing.c */
void mw_window_init_playing (MwWindow *self);
void mw_window_stop_playing (MwWindow *self);
void mw_window_stop_watching (MwWindow *self);

/* window-saving.c */
void mw_window_save (MwWindow *self);
void mw_window_save_as (MwWindow *self);
char *mw_window_suggest_name (MwWindow *self, const MwFormat *format);
void mw_window_show_disk_news (MwWindow *self, MwDiskNews news, const char *cause);

/* Whether the window can close now. If not, it closes itself once that has been settled. */
gboolean mw_window_prepare_to_close (MwWindow *self);

/* window-shortcuts.c */
void mw_window_init_shortcuts (MwWindow *self);
void mw_window_show_shortcuts (MwWindow *self);

/* window-view.c */
void mw_window_init_view (MwWindow *self);
void mw_window_remember_size (MwWindow *self);
gboolean mw_window_is_on (MwWindow *self, const char *name);

/* Hands the state of the view's actions to the current document's objects. */
void mw_window_apply_view (MwWindow *self);
