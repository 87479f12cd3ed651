/* What new levels must fit: a mask, a way in and out, and edges that wrap. */
#pragma once

#include <adwaita.h>

#include "generate/recipe.h"

#define MW_TYPE_FRAMING_FORM (mw_framing_form_get_type ())
G_DECLARE_FINAL_TYPE (MwFramingForm, mw_framing_form, MW, FRAMING_FORM, AdwBin)

void mw_framing_form_set_generator (MwFramingForm *self, const MwGenerator *generator);
void mw_framing_form_restore (MwFramingForm *self, const MwFraming *framing);
/* The mask is lent. */
MwFraming mw_framing_form_read (MwFramingForm *self);
