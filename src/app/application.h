/* Starts with the drafts that an earlier run left, and does not end before its own are written. */
#pragma once

#include <adwaita.h>

#define MW_TYPE_APPLICATION (mw_application_get_type ())
G_DECLARE_FINAL_TYPE (MwApplication, mw_application, MW, APPLICATION, AdwApplication)

MwApplication *mw_application_new (void);
