#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/tiles.h"
#include "app/widgets/session-signals.h"
#include "app/widgets/theme.h"

struct _MwCanvas {
  GtkWidget parent_instance;

  MwSession *session;
  MwSessionSignals *signals;
  GSignalGroup *playback_signals;
  /* The session's. The last two are NULL outside their modes. */
  MwEditor *editor;
  MwPlayback *playback;
  const MwGame *game;
  MwViewport view_before_game;
  MwViewport viewport;
  MwTiles *tiles;
  MwLayers layers;
  /* Of the frame that is being drawn. */
  const MwPalette *palette;
  /* The analysis as the tiles show it. */
  MwScene marks;
  /* The MwCells that are pointed out, or NULL. */
  GArray *pointed_out;
  guint catch_up_tick;
  guint game_tick;
  /* By GtkOrientation. */
  GtkAdjustment *adjustments[2];
  gboolean is_configuring;

  /* Input. The pointer is in device pixels. */
  gboolean has_pointer;
  double pointer_x;
  double pointer_y;
  gboolean space_is_down;
  gboolean is_panning;
  MwViewport gesture_origin;
  double scroll_remainder;
  gboolean is_shift_stroke;
  /* From a press until the pointer leaves or a key is pressed: see canvas-holding.c. */
  gboolean holds_still;
  /* As last allocated: its corner in the window, and the window's size. */
  MwRect place;
};

/* Call after changing the viewport. */
void mw_canvas_view_changed (MwCanvas *self);

/* canvas-input.c */
void mw_canvas_init_input (MwCanvas *self);
void mw_canvas_follow_pointer (MwCanvas *self);
void mw_canvas_update_pointer_shape (MwCanvas *self);

/* canvas-game.c */
void mw_canvas_set_game (MwCanvas *self, const MwGame *game);
void mw_canvas_follow_player (MwCanvas *self);
gboolean mw_canvas_is_fogged (MwCanvas *self, MwCell cell);
void mw_canvas_snapshot_game (MwCanvas *self, GtkSnapshot *snapshot);

/* canvas-holding.c */
void mw_canvas_init_holding (MwCanvas *self);
/* Call with the viewport's new size. */
void mw_canvas_follow_allocation (MwCanvas *self);

/* canvas-keys.c */
void mw_canvas_init_keys (MwCanvas *self);

/* canvas-marks.c. Both draw in device pixels, under and over the tiles. */
void mw_canvas_snapshot_sheet (MwCanvas *self, GtkSnapshot *snapshot);
void mw_canvas_snapshot_marks (MwCanvas *self, GtkSnapshot *snapshot);

/* Where a marker is drawn: its cell, or more when cells are too small to see or grab. */
MwRect mw_canvas_locate_marker (MwCanvas *self, MwCell cell);
