/* A level on one line, with a mark such as a comma between its rows. */
#pragma once

#include "formats/text/lines.h"

/* The rows, of MwSpan; NULL if the @line is anything else, such as one row of a spreadsheet. */
GArray *mw_joined_rows_split (MwSpan line);
