/* Shows a level and passes the pointer to the editor.
 *
 * Signals:
 *   view-changed ()   The zoom or the scroll position changed.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/editing/editor.h"
#include "model/play/game.h"
#include "model/play/playback.h"
#include "model/solving/solver.h"
#include "render/scene.h"
#include "render/viewport.h"

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

/* Shows the editor's document, fitted. */
void mw_canvas_attach (MwCanvas *self, MwEditor *editor, MwSolver *solver);

void mw_canvas_set_show_grid (MwCanvas *self, gboolean show_grid);

/* Borrows the marks, heat and tour of @marks until the next call. */
void mw_canvas_set_marks (MwCanvas *self, const MwScene *marks);

/* Shows a search in place of the overlays, until it is called with NULL. */
void mw_canvas_set_playback (MwCanvas *self, MwPlayback *playback);

/* Shows a game, which it does not own, and edits nothing until it is called with NULL. */
void mw_canvas_set_game (MwCanvas *self, const MwGame *game, gboolean has_fog);
void mw_canvas_follow_player (MwCanvas *self);

/* Zooms about the pointer if it is over the canvas, else about the middle. */
void mw_canvas_zoom (MwCanvas *self, gboolean in);
void mw_canvas_fit (MwCanvas *self);
const MwViewport *mw_canvas_get_viewport (MwCanvas *self);

/* The colours for the desktop's current style. */
const MwPalette *mw_canvas_get_palette (void);

/* The MwDirection of an arrow key, or -1. */
int mw_canvas_get_arrow (guint key);
