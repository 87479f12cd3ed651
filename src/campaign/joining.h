/* Delivers levels into a game's file that holds several, after its own. An index beside that file
 * lists them, and so tells which a later delivery may replace. */
#pragma once

#include "campaign/delivery.h"

/* As mw_delivery_write(), for a request with a model and `into`. */
gboolean mw_delivery_join (MwDelivery *delivery, gboolean force, GError **error);

/* Whether levels can be added to the file that has been read, and belong there: it has several, or
 * is a program or a project. */
gboolean mw_reading_wants_joining (const MwReading *reading);
