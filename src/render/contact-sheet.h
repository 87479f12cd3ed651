/* A PDF with twelve captioned levels to a page. */
#pragma once

#include "render/scene.h"

typedef struct MwContactSheet MwContactSheet;

MwContactSheet *mw_contact_sheet_new (void);

/* The scene's level may be NULL. @captions has up to three lines, and ends with NULL. */
void mw_contact_sheet_add (MwContactSheet *self, const MwScene *scene, const char *const *captions);

/* Frees the sheet. */
GBytes *mw_contact_sheet_finish (MwContactSheet *self);
