/* Finds out which bits of a grid's numbers are the sides of rooms, and which is their treat. */
#pragma once

#include "formats/reading.h"

/* Sets the `sides` of the reading's settings if nothing names the walls, and neighbours agree about
 * four bits. Adds the bit of the values that the legend calls treats. */
void mw_sides_complete (MwReading *reading, const MwSheet *sheet);
