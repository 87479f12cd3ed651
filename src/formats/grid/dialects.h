#pragma once

#include "formats/reading.h"

/* Gives symbols the meanings they have in the sheet's dialect, where those differ from the usual.
 */
void mw_dialect_apply (MwReading *reading, MwSheet *sheet);

/* In a matrix of numbers, a short row has lost a value and not just trailing spaces. */
void mw_dialect_check_rows (MwSheet *sheet);
