/* The banners above the canvas: what is amiss with the level's file, and one other notice. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_NOTICES (mw_notices_get_type ())
G_DECLARE_FINAL_TYPE (MwNotices, mw_notices, MW, NOTICES, GtkBox)

/* Drops the notice about the session before. @session may be NULL. */
void mw_notices_set_session (MwNotices *self, MwSession *session);

/* Shows @text until it is dismissed. */
void mw_notices_show (MwNotices *self, const char *text);
/* Shows the notes of the reading that the level came from, with a way to change them. */
void mw_notices_show_guesses (MwNotices *self, const MwReading *reading);
