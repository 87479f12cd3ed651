/* Shows a level and passes the pointer to the editor.
 *
 * Signals:
 *   view-changed ()   The zoom or the scroll position changed.
 */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/layers.h"
#include "render/viewport.h"

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

/* Shows its level, fitted, and its search or game in those modes. @session may be NULL. */
void mw_canvas_set_session (MwCanvas *self, MwSession *session);
MwSession *mw_canvas_get_session (MwCanvas *self);
void mw_canvas_set_layers (MwCanvas *self, MwLayers layers);

/* Rings these MwCells until the level changes, and scrolls to the first. NULL rings none. */
void mw_canvas_point_out (MwCanvas *self, GArray *cells);

/* Zooms about the pointer if it is over the canvas, else about the middle. */
void mw_canvas_zoom (MwCanvas *self, gboolean in);
void mw_canvas_fit (MwCanvas *self);
const MwViewport *mw_canvas_get_viewport (MwCanvas *self);

/* The MwDirection of an arrow key, or -1. */
int mw_canvas_get_arrow (guint key);
