#pragma once

#include "formats/reading.h"

/* Tells the @reading which cells of a sheet, whose symbols have their meanings, may not be floor.
 */
void mw_sheet_add_guesses (const MwSheet *sheet, MwReading *reading);
