/* The canvas's actions, and remembering their choices. None of this is part of the history. */
#pragma once

#include "app/canvas/canvas.h"

void mw_view_actions_add (GActionMap *map, MwCanvas *canvas);
/* Hands the choices to the canvas and the session that it shows. */
void mw_view_actions_apply (MwCanvas *canvas);
