/* What Mazewright remembers outside the designer's files, under the user's state directory. */
#pragma once

#include <glib.h>

char *mw_user_state_dup_path (const char *name);

/* Values in key files, one file for each @topic. A missing one is NULL; failing to store one is not
 * worth interrupting anybody for. */
char *mw_user_state_recall (const char *topic, const char *group, const char *key);
void mw_user_state_remember (const char *topic, const char *group, const char *key,
                             const char *value);
