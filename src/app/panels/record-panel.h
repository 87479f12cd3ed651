/* The record and the medals. A plain maze does without. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_RECORD_PANEL (mw_record_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwRecordPanel, mw_record_panel, MW, RECORD_PANEL, GtkListBoxRow)

/* @session may be NULL. */
void mw_record_panel_set_session (MwRecordPanel *self, MwSession *session);
