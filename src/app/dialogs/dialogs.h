/* Every stock dialog, so that their differences between GTK versions stay in one place. They work
 * as in MwPrompter. Once the @parent window is gone, they count as cancelled. */
#pragma once

#include <adwaita.h>

#include "app/widgets/problem-list.h"
#include "model/prompter.h"

/* Returns the list of the question's problems, or NULL. Activating one closes the dialog. */
MwProblemList *mw_dialog_ask_async (gpointer parent, const MwQuestion *question,
                                    GAsyncReadyCallback callback, gpointer data);
void mw_dialog_tell (gpointer parent, const char *heading, const char *body);
void mw_dialog_show_loading (gpointer parent, MwLoader *loader);
void mw_dialog_choose_async (gpointer parent, const char *title, const char *near, const char *name,
                             GAsyncReadyCallback callback, gpointer data);
void mw_dialog_choose_levels_async (gpointer parent, const char *near, GAsyncReadyCallback callback,
                                    gpointer data);
void mw_dialog_choose_level_async (gpointer parent, const char *title, const char *near,
                                   GAsyncReadyCallback callback, gpointer data);
/* The paths, or NULL. */
GStrv mw_dialog_choose_finish (GAsyncResult *result);
void mw_dialog_show_about (gpointer parent);

/* Whether a modal window is open over @parent. */
gboolean mw_dialog_is_open (gpointer parent);
