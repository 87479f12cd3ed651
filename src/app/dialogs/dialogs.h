/* Every stock dialog, so that their differences between GTK versions stay in one place. They work
 * as in MwPrompter. No reply comes once the @parent window is gone. */
#pragma once

#include <adwaita.h>

#include "app/widgets/problem-list.h"
#include "model/prompter.h"

void mw_dialog_ask (gpointer parent, const char *heading, const char *body, const MwAnswer *answers,
                    MwReplyFunc func, gpointer owner);
void mw_dialog_review (gpointer parent, const MwReview *review, const char *heading,
                       const char *body, const MwAnswer *answers, MwReplyFunc func, gpointer owner);
/* The dialog closes when a problem is activated in the list that is returned. */
MwProblemList *mw_dialog_list (gpointer parent, const GPtrArray *problems, const char *heading,
                               const char *body, const MwAnswer *answers, MwReplyFunc func,
                               gpointer owner);
void mw_dialog_tell (gpointer parent, const char *heading, const char *body);
void mw_dialog_wait (gpointer parent, MwLoader *loader);
void mw_dialog_choose (gpointer parent, const char *title, const char *near, const char *name,
                       MwReplyFunc func, gpointer owner);
/* Replies once for each file. */
void mw_dialog_choose_levels (gpointer parent, const char *near, MwReplyFunc func, gpointer owner);
void mw_dialog_choose_model (gpointer parent, const char *near, MwReplyFunc func, gpointer owner);
void mw_dialog_show_about (gpointer parent);

/* Whether a modal window is open over @parent. */
gboolean mw_dialog_is_open (gpointer parent);
