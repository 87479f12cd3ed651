/* Keeps a list of the problems of a folder, or of one level, for as long as it is shown. */
#pragma once

#include "model/folder/folder.h"

#define MW_TYPE_PROBLEM_WATCH (mw_problem_watch_get_type ())
G_DECLARE_FINAL_TYPE (MwProblemWatch, mw_problem_watch, MW, PROBLEM_WATCH, GObject)

/* Signals:
 *   changed ()   The list has been brought up to date. */
MwProblemWatch *mw_problem_watch_new (void);

/* It watches the @folder, and the @document if that is none of the folder's. Both may be NULL. */
void mw_problem_watch_follow (MwProblemWatch *self, MwFolder *folder, MwDocument *document);

/* Of MwProblem. */
GListModel *mw_problem_watch_get_list (MwProblemWatch *self);
/* Whether every level has been checked. */
gboolean mw_problem_watch_is_complete (MwProblemWatch *self);
