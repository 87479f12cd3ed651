/* Puts users' text into messages and markup, as text. */
#pragma once

#include <glib.h>

/* Text from a file made fit for a message: short, on one line, with control characters spelled out.
 */
char *mw_text_quote (const char *text);

/* Fit for an attribute or an element. Control characters, which XML forbids, become spaces. */
char *mw_text_escape_xml (const char *text);

/* A clause such as a note or a cause, with a capital and a full stop. */
char *mw_text_to_sentence (const char *clause);

/* Sets an MW_ERROR_INVALID whose @format takes the quoted @text, and returns FALSE. */
gboolean mw_text_fail (GError **error, const char *format, const char *text);
