#pragma once

#include "app/canvas.h"
#include "app/legend.h"
#include "app/verdict-bar.h"
#include "app/window.h"

struct _MwWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkBox *palette;
  MwCanvas *canvas;
  MwLegend *legend;
  MwVerdictBar *verdict_bar;
  GMenu *recent_menu;

  MwDocument *document;
  MwEditor *editor;
  MwSolver *solver;
  gboolean is_placeholder;

  /* Saving and closing. */
  gboolean close_after_saving;
  gboolean save_again;
  char *unconfirmed_path;
  /* A weak pointer. */
  GtkWindow *close_question;
};

/* window-actions.c */
void mw_window_init_actions (MwWindow *self);
void mw_window_enable_action (MwWindow *self, const char *name, gboolean enabled);

/* Hands the state of the view's actions to the current document's objects. */
void mw_window_apply_view (MwWindow *self);

/* window-saving.c */
void mw_window_save (MwWindow *self);
void mw_window_save_as (MwWindow *self);

/* Whether the window can close now. If not, it closes itself once that has been settled. */
gboolean mw_window_prepare_to_close (MwWindow *self);

/* window-shortcuts.c */
void mw_window_init_shortcuts (MwWindow *self);
