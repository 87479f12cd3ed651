/* What Mazewright remembers outside the designer's files, under the user's state directory. */
#pragma once

#include "core/level.h"

char *mw_state_dup_path (const char *name);

/* Values in key files, one file for each @topic. A missing one is NULL; failing to store one is not
 * worth interrupting anybody for. */
char *mw_state_recall (const char *topic, const char *group, const char *key);
void mw_state_remember (const char *topic, const char *group, const char *key, const char *value);

/* Records a finishing time if it is the best for exactly these cells. Returns the best before it,
 * or -1. */
gint64 mw_state_record_time (const MwLevel *level, gint64 milliseconds);
gint64 mw_state_get_best_time (const MwLevel *level);
