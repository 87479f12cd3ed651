/* Every stock dialog, so that their differences between GTK versions stay in one place. Texts are
 * never markup. Callbacks are not called once their window is gone. */
#pragma once

#include <adwaita.h>

typedef struct {
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} MwAnswer;

typedef void (*MwAnswerFunc) (gpointer window, const char *answer);

/* @paths is empty if the user cancelled. */
typedef void (*MwChosenFunc) (gpointer window, const char *const *paths);

void mw_dialog_tell (gpointer window, const char *heading, const char *body);

/* @answers ends with a NULL id. Escape gives the first and Enter the last. */
GtkWindow *mw_dialog_ask (gpointer window, const char *heading, const char *body,
                          const MwAnswer *answers, MwAnswerFunc func);

/* A dialog that shows @child above a Cancel button, which cancels @cancellable. */
GtkWindow *mw_dialog_wait (gpointer window, const char *heading, GtkWidget *child,
                           GCancellable *cancellable);

/* @near is a file to start beside, or NULL. */
void mw_dialog_choose_levels (gpointer window, const char *near, MwChosenFunc func);
void mw_dialog_choose_folder (gpointer window, const char *title, const char *near,
                              MwChosenFunc func);
void mw_dialog_choose_target (gpointer window, const char *title, const char *near,
                              const char *name, MwChosenFunc func);

void mw_dialog_show_about (gpointer window);
