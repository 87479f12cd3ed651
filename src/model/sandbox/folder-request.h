/* Asks for the folder of a game, of which a sandbox shows too little. */
#pragma once

#include "model/prompter.h"

/* Replies with the path of that file within the folder, which is then remembered; or with NULL if
 * the designer cancels. If there is a label for a button to do @without, that replies @path. */
void mw_folder_request_start (MwPrompter *prompter, const char *path, const char *without,
                              MwReplyFunc func, gpointer owner);
