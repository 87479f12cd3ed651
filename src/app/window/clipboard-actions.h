/* Cut, copy and paste. The clipboard carries rows of plain text. */
#pragma once

#include "app/canvas/canvas.h"

void mw_clipboard_actions_add (GActionMap *map, MwCanvas *canvas);
