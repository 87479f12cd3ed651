#pragma once

#include "formats/reading.h"

/* Gives symbols the meanings they have in the sheet's dialect, where those differ from the usual.
 */
void mw_dialect_apply (MwReading *reading, MwSheet *sheet);
