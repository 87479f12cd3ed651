/* A notice above the canvas that stays until it is dealt with, with at most one button. */
#pragma once

#include <adwaita.h>

#define MW_TYPE_BANNER (mw_banner_get_type ())
G_DECLARE_FINAL_TYPE (MwBanner, mw_banner, MW, BANNER, AdwBin)

/* @button and its @action may be NULL. */
void mw_banner_show (MwBanner *self, const char *text, const char *button, const char *action);
void mw_banner_hide (MwBanner *self);
