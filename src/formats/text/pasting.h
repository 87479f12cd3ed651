#pragma once

#include <glib.h>

/* Markdown sets code off with it. */
#define MW_FENCE "```"

/* Takes off what a web page or a chat program does to a grid. The first @n_plain bytes are known
 * to be ASCII. */
GBytes *mw_text_undo_pasting (GBytes *text, gsize n_plain);

/* Moves @at, in a text before that, past the byte @undone of the text after it. Begin with the
 * result of the second function. */
const char *mw_text_follow_pasted (const char *at, char undone);
const char *mw_text_find_pasted_start (GBytes *pasted, GBytes *undone);
