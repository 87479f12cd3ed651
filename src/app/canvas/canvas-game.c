/* A game on the canvas: its clock, its characters between their cells, and the view that follows.
 */
#include <math.h>

#include "app/canvas/canvas-private.h"
#include "render/characters.h"
#include "render/symbols.h"

#define SMALLEST_PLAYED_CELL 12
/* Characters are a little wider than their corridors. */
#define CHARACTER_SIZE 1.2
#define RIVAL_OPACITY 0.4
/* A frightened ghost blinks for its last two seconds. */
#define BLINKING_SECONDS 2

/* In device pixels. */
typedef struct {
  double x;
  double y;
  double size;
} Place;

/* That share of a step. Across a tunnel or a teleporter, its first half leaves one cell and its
 * second enters the other. */
static Place
locate (MwCanvas *self, MwCell from, MwCell to, MwDirection direction, double share)
{
  MwCell ahead =
      mw_cell_step (MW_CELL (0, 0), mw_cell_equal (from, to) ? MW_NO_DIRECTION : direction);
  MwRect area = mw_canvas_locate_marker (self, share < 0.5 ? from : to);
  double offset = (share < 0.5 ? share : share - 1) * mw_scale_to_double (self->viewport.scale);

  return (Place){ area.col + area.cols / 2.0 + ahead.col * offset,
                  area.row + area.rows / 2.0 + ahead.row * offset,
                  area.cols * (self->game->chase != NULL ? CHARACTER_SIZE : 1) };
}

static Place
locate_player (MwCanvas *self)
{
  const MwGame *game = self->game;

  return locate (self,
                 game->chase != NULL ? game->arena->spots[game->chase->player_before].cell
                                     : game->player,
                 game->player, game->facing, mw_game_get_tick_fraction (game));
}

/* It is drawn coming to the cell that it is on, so that it touches the player as it catches them.
 */
static Place
locate_ghost (MwCanvas *self, const MwGhost *ghost)
{
  const MwSpot *spots = self->game->arena->spots;
  double progress =
      (ghost->progress - ghost->speed * (1 - mw_game_get_tick_fraction (self->game))) /
      MW_WHOLE_STEP;
  int back = CLAMP ((int) -floor (progress), 0, MW_TRAIL_LENGTH - 2);

  return locate (self, spots[ghost->trail[back + 1]].cell, spots[ghost->trail[back]].cell,
                 ghost->facings[back], CLAMP (progress + back, 0, 1));
}

/* NULL if it is out of view. */
static cairo_t *
begin_drawing (MwCanvas *self, GtkSnapshot *snapshot, Place place)
{
  MwRect area = mw_rect_intersect (
      mw_rect_grow ((MwRect){ (int) place.y, (int) place.x, 1, 1 }, (int) place.size + 1),
      (MwRect){ 0, 0, self->viewport.height, self->viewport.width });

  return !mw_rect_is_empty (area)
             ? gtk_snapshot_append_cairo (
                   snapshot, &GRAPHENE_RECT_INIT (area.col, area.row, area.cols, area.rows))
             : NULL;
}

static void
snapshot_ghost (MwCanvas *self, GtkSnapshot *snapshot, int number)
{
  const MwChase *chase = self->game->chase;
  const MwGhost *ghost = &chase->ghosts[number];
  gboolean blinks = ghost->state == MW_GHOST_FRIGHTENED &&
                    chase->fright_left < mw_chase_count_ticks (chase, BLINKING_SECONDS) &&
                    chase->fright_left % 4 < 2;
  Place place = locate_ghost (self, ghost);
  cairo_t *cr = !mw_canvas_is_fogged (self, chase->arena->spots[ghost->trail[0]].cell)
                    ? begin_drawing (self, snapshot, place)
                    : NULL;

  if (cr == NULL)
    return;
  mw_character_draw_ghost (cr, self->palette, number, blinks ? MW_GHOST_DANGEROUS : ghost->state,
                           ghost->facings[0], place.x, place.y, place.size);
  cairo_destroy (cr);
}

/* It waits on its last cell. */
static void
snapshot_rival (MwCanvas *self, GtkSnapshot *snapshot)
{
  const MwGame *game = self->game;
  int tick = MIN (game->chase->ticks, (int) game->rival->len - 1);
  const MwRivalStep *step = &g_array_index (game->rival, MwRivalStep, tick);
  Place place = locate (self, step->before, step->cell, step->facing,
                        tick == game->chase->ticks ? mw_game_get_tick_fraction (game) : 1);
  cairo_t *cr =
      !mw_canvas_is_fogged (self, step->cell) ? begin_drawing (self, snapshot, place) : NULL;

  if (cr == NULL)
    return;
  cairo_push_group (cr);
  mw_character_draw_player (cr, self->palette,
                            step->facing != MW_NO_DIRECTION ? step->facing : MW_RIGHT, place.x,
                            place.y, place.size);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, RIVAL_OPACITY);
  cairo_destroy (cr);
}

/* How far to scroll to keep @margin around a position. */
static int
find_overshoot (double position, int extent, double margin)
{
  margin = MIN (margin, extent / 2.0);
  return (int) lround (position - CLAMP (position, margin, extent - margin));
}

static void
keep_player_in_view (MwCanvas *self)
{
  MwViewport *viewport = &self->viewport;
  Place place = locate_player (self);
  double margin = (MW_GAME_SIGHT + 1.5) * place.size;
  int across = find_overshoot (place.x, viewport->width, margin);
  int down = find_overshoot (place.y, viewport->height, margin);

  if (!viewport->is_fitted && (across != 0 || down != 0)) {
    mw_viewport_scroll_to (viewport, viewport->x + across, viewport->y + down);
    mw_canvas_view_changed (self);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
frame_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MwCanvas *self = MW_CANVAS (widget);

  if (self->game == NULL || self->game->chase == NULL || mw_game_is_over (self->game)) {
    self->game_tick = 0;
    return G_SOURCE_REMOVE;
  }
  mw_runner_advance_game (mw_session_get_runner (self->session),
                          gdk_frame_clock_get_frame_time (clock));
  if (!self->game->is_paused && !self->game->is_waiting)
    keep_player_in_view (self);
  return G_SOURCE_CONTINUE;
}

void
mw_canvas_set_game (MwCanvas *self, const MwGame *game)
{
  MwViewport *viewport = &self->viewport;

  if (self->game == NULL && game != NULL) {
    self->view_before_game = *viewport;
    if (viewport->scale.pixels < SMALLEST_PLAYED_CELL * viewport->density)
      mw_viewport_zoom_to (viewport, 2 * SMALLEST_PLAYED_CELL * viewport->density, 0, 0);
  } else if (self->game != NULL && game == NULL) {
    viewport->scale = self->view_before_game.scale;
    mw_viewport_scroll_to (viewport, self->view_before_game.x, self->view_before_game.y);
    viewport->is_fitted = self->view_before_game.is_fitted;
    mw_viewport_refresh (viewport);
  }
  self->game = game;
  if (game != NULL && game->chase != NULL && self->game_tick == 0)
    self->game_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), frame_cb, NULL, NULL);
  if (game != NULL)
    keep_player_in_view (self);
}

void
mw_canvas_follow_player (MwCanvas *self)
{
  MwRect near =
      mw_rect_grow (mw_rect_spanning (self->game->player, self->game->player), MW_GAME_SIGHT + 1);
  g_autoptr (GArray) rects = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (MwRect)), near);
  /* A key opens doors anywhere, and sight reaches through tunnels. */
  gboolean reaches_far = mw_level_get_opener (self->game->level, self->game->player) != 0 ||
                         ((self->layers & MW_LAYER_FOG) && !mw_level_is_plain (self->game->level));

  mw_tiles_invalidate (self->tiles, mw_game_is_over (self->game) || reaches_far ? NULL : rects);
  keep_player_in_view (self);
}

gboolean
mw_canvas_is_fogged (MwCanvas *self, MwCell cell)
{
  return (self->layers & MW_LAYER_FOG) && !mw_game_is_over (self->game) &&
         !mw_grid_get (self->game->seen, cell);
}

void
mw_canvas_snapshot_game (MwCanvas *self, GtkSnapshot *snapshot)
{
  const MwPalette *palette = self->palette;
  const MwChase *chase = self->game->chase;
  Place place = locate_player (self);
  cairo_t *cr;

  if (chase != NULL && self->game->rival != NULL)
    snapshot_rival (self, snapshot);
  cr = begin_drawing (self, snapshot, place);
  if (cr != NULL) {
    mw_character_draw_player (cr, palette, self->game->facing, place.x, place.y, place.size);
    if (chase != NULL && chase->is_caught)
      mw_symbol_draw_alert (cr, palette, palette->error, place.x, place.y, place.size);
    cairo_destroy (cr);
  }
  for (int i = 0; chase != NULL && i < chase->n_ghosts; i++)
    snapshot_ghost (self, snapshot, i);
}
