#pragma once

#include <glib.h>

/* Takes off what a web page or a chat program does to a grid. The first @n_plain bytes are known
 * to be ASCII. */
GBytes *mw_text_undo_pasting (GBytes *text, gsize n_plain);
