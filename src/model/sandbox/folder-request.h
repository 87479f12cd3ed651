/* Asks for the folder of a game, of which a sandbox shows too little. */

#pragma once

#include "model/prompter.h"

/* @other_way is the label of a button to do without the folder, or NULL. */
void mw_folder_request_async (MwPrompter *prompter, const char *path, const char *other_way,
                              GAsyncReadyCallback callback, gpointer data);
/* With MW_ANSWER_ACCEPT, the folder is remembered, and @path is set to the file's path within it.
 */
MwAnswer mw_folder_request_finish (GAsyncResult *result, char **path);
