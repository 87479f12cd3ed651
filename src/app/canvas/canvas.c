#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/canvas/canvas-private.h"
#include "core/movement.h"

G_DEFINE_FINAL_TYPE_WITH_CODE (MwCanvas, mw_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static guint view_changed_signal;

static const MwLevel *
get_level (MwCanvas *self)
{
  return mw_document_get_level (mw_editor_get_document (self->editor));
}

static void
redraw_all (MwCanvas *self)
{
  mw_tiles_invalidate (self->tiles, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Adjustments count logical pixels from the furthest that the view can go. */
static void
configure (MwCanvas *self, GtkOrientation orientation, int position, int view, int extent)
{
  double density = self->viewport.density;
  int overhang = view / 2;

  /* With the whole level in view there is nothing to scroll to. */
  if (self->viewport.is_fitted) {
    position = -overhang;
    extent = 0;
  }
  if (self->adjustments[orientation] != NULL)
    gtk_adjustment_configure (self->adjustments[orientation], (position + overhang) / density, 0,
                              (extent + view) / density, 32, view / density * 0.9, view / density);
}

static void
adjustment_changed_cb (MwCanvas *self, GtkAdjustment *adjustment)
{
  MwViewport *viewport = &self->viewport;
  int value = (int) lround (gtk_adjustment_get_value (adjustment) * viewport->density);

  if (self->is_configuring || viewport->is_fitted)
    return;
  if (adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL])
    mw_viewport_scroll_to (viewport, value - viewport->width / 2, viewport->y);
  else
    mw_viewport_scroll_to (viewport, viewport->x, value - viewport->height / 2);
  mw_canvas_follow_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_adjustment (MwCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_set_object (&self->adjustments[orientation], adjustment);
  if (adjustment != NULL)
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (adjustment_changed_cb),
                              self);
}

static void
document_changed_cb (MwCanvas *self, GArray *rects)
{
  g_clear_pointer (&self->pointed_out, g_array_unref);
  if (rects == NULL) {
    self->viewport.level = mw_level_bounds (get_level (self));
    mw_viewport_refresh (&self->viewport);
    mw_canvas_view_changed (self);
  }
  mw_tiles_invalidate (self->tiles, rects);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
solved_cb (MwCanvas *self, MwParts parts)
{
  gboolean may_show_walk =
      (self->layers & MW_LAYER_STUCK_WALK) && mw_level_can_trap (get_level (self));

  if (parts & ~(MW_PART_LENGTH | MW_PART_PROOF | (may_show_walk ? 0 : MW_PART_WARNINGS)))
    redraw_all (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw_cells (MwCanvas *self, GArray *rects)
{
  mw_tiles_invalidate (self->tiles, rects);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
editor_changed_cb (MwCanvas *self)
{
  const char *const kinds[] = { [MW_FLOOR] = _ ("Floor"),
                                [MW_WALL] = _ ("Wall"),
                                [MW_START] = _ ("Start"),
                                [MW_END] = _ ("End"),
                                [MW_TREAT] = _ ("Treat") };
  const MwLevel *level = get_level (self);
  MwCell cell = mw_editor_get_cursor (self->editor);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *fixture = mw_cell_describe_fixture (level, cell);

  if (mw_level_contains (level, cell)) {
    g_string_printf (text, _ ("Row %d, column %d"), cell.row, cell.col);
    g_string_append_printf (text, ": %s", kinds[mw_level_get (level, cell)]);
  }
  if (fixture != NULL)
    g_string_append_printf (text, ", %s", fixture);
  if (mw_level_get_pin (level, cell) != NULL)
    g_string_append_printf (text, ", %s", mw_level_get_pin (level, cell));
  if (mw_grid_get (level->locks, cell))
    g_string_append_printf (text, ", %s", _ ("locked"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
catch_up_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MW_CANVAS (widget)->catch_up_tick = 0;
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
mode_changed_cb (MwCanvas *self)
{
  mw_canvas_set_game (self, mw_session_get_game (self->session));
  self->playback = mw_session_get_playback (self->session);
  g_signal_group_set_target (self->playback_signals, self->playback);

  mw_canvas_view_changed (self);
  redraw_all (self);
}

static void
update_marks (MwCanvas *self)
{
  MwScene marks = mw_layers_choose_marks (self->layers, self->session);

  if (memcmp (self->marks.marks, marks.marks, sizeof marks.marks) != 0 ||
      self->marks.heat != marks.heat || self->marks.tour != marks.tour)
    redraw_all (self);
  self->marks = marks;
}

static MwScene
compose_scene (MwCanvas *self)
{
  const MwSolution *solution = mw_solver_get_solution (mw_session_get_solver (self->session));
  const MwReplay *replay = self->playback != NULL ? mw_playback_get_replay (self->playback) : NULL;
  const MwArtwork *artwork = mw_skin_get_artwork (mw_session_get_skin (self->session));
  MwScene scene = { .level = get_level (self),
                    .palette = mw_theme_get_palette (),
                    .show_grid = (self->layers & MW_LAYER_GRID) != 0 };

  if (self->game != NULL) {
    scene.level = self->game->level;
    scene.seen =
        (self->layers & MW_LAYER_FOG) && !mw_game_is_over (self->game) ? self->game->seen : NULL;
    scene.tour = mw_game_is_over (self->game) ? &self->game->trail : NULL;
    scene.show_grid = FALSE;
    scene.held = self->game->keys;
  } else if (replay != NULL) {
    scene.traces[mw_playback_get_algorithm (self->playback)] = &replay->trace;
    scene.frontier = replay->frontier;
  } else if (self->playback == NULL) {
    memcpy (scene.marks, self->marks.marks, sizeof scene.marks);
    scene.marks[MW_MARK_LOCKS] = scene.level->locks;
    scene.stuck_walk = solution->softlock != NULL && (self->layers & MW_LAYER_STUCK_WALK)
                           ? solution->softlock->route
                           : NULL;
    scene.heat = self->marks.heat;
    scene.is_heat_of_deaths = self->marks.is_heat_of_deaths;
    scene.tour = self->marks.tour;
    memcpy (scene.traces, solution->traces, sizeof scene.traces);
    memcpy (scene.reach, solution->reach, sizeof scene.reach);
  }
  /* Treats that are tiles would stay when they are eaten. */
  if (artwork != NULL && (self->layers & MW_LAYER_ART) &&
      !(self->game != NULL && artwork->shows_treats)) {
    mw_theme_apply (&scene, artwork);
    scene.marks[MW_MARK_GUESSES] = self->game == NULL ? artwork->guessed : NULL;
  }
  return scene;
}

static void
mw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwCanvas *self = MW_CANVAS (widget);
  float shrink = 1.0F / (float) self->viewport.density;
  MwScene scene;

  if (self->editor == NULL)
    return;
  scene = compose_scene (self);
  self->palette = scene.palette;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, shrink, shrink);
  mw_canvas_snapshot_sheet (self, snapshot);
  if (!mw_tiles_snapshot (self->tiles, snapshot, &scene, &self->viewport,
                          gtk_native_get_renderer (gtk_widget_get_native (widget))) &&
      self->catch_up_tick == 0)
    self->catch_up_tick = gtk_widget_add_tick_callback (widget, catch_up_cb, NULL, NULL);
  mw_canvas_snapshot_marks (self, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
mw_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwCanvas *self = MW_CANVAS (widget);

  self->viewport.density = gtk_widget_get_scale_factor (widget);
  self->viewport.width = width * self->viewport.density;
  self->viewport.height = height * self->viewport.density;
  mw_canvas_follow_allocation (self);
  mw_canvas_view_changed (self);
}

static void
mw_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, MW_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mw_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment (MW_CANVAS (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
mw_canvas_dispose (GObject *object)
{
  MwCanvas *self = MW_CANVAS (object);

  mw_canvas_set_session (self, NULL);
  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_pointer (&self->tiles, mw_tiles_free);
  G_OBJECT_CLASS (mw_canvas_parent_class)->dispose (object);
}

static void
mw_canvas_finalize (GObject *object)
{
  mw_session_signals_free (MW_CANVAS (object)->signals);
  g_object_unref (MW_CANVAS (object)->playback_signals);
  G_OBJECT_CLASS (mw_canvas_parent_class)->finalize (object);
}

static void
mw_canvas_class_init (MwCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mw_canvas_get_property;
  object_class->set_property = mw_canvas_set_property;
  object_class->dispose = mw_canvas_dispose;
  object_class->finalize = mw_canvas_finalize;
  widget_class->snapshot = mw_canvas_snapshot;
  widget_class->size_allocate = mw_canvas_size_allocate;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  view_changed_signal = g_signal_new ("view-changed", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "mazecanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_canvas_init (MwCanvas *self)
{
  const MwSessionHandler handlers[] = {
    { MW_TYPE_SESSION, "notify::mode", G_CALLBACK (mode_changed_cb) },
    { MW_TYPE_RUNNER, "game-sought", G_CALLBACK (mode_changed_cb) },
    { MW_TYPE_RUNNER, "player-moved", G_CALLBACK (mw_canvas_follow_player) },
    { MW_TYPE_DOCUMENT, "changed", G_CALLBACK (document_changed_cb) },
    { MW_TYPE_DOCUMENT, "changed", G_CALLBACK (update_marks) },
    { MW_TYPE_DOCUMENT, "settled", G_CALLBACK (editor_changed_cb) },
    { MW_TYPE_EDITOR, "changed", G_CALLBACK (editor_changed_cb) },
    { MW_TYPE_SOLVER, "solved", G_CALLBACK (solved_cb) },
    { MW_TYPE_ANALYST, "analysed", G_CALLBACK (update_marks) },
    { MW_TYPE_PLAYTESTER, "tested", G_CALLBACK (update_marks) },
    { MW_TYPE_SKIN, "changed", G_CALLBACK (redraw_cells) },
    { MW_TYPE_REVISER, "revised", G_CALLBACK (update_marks) },
    { 0 },
  };

  self->signals = mw_session_signals_new (handlers, self);
  self->playback_signals = g_signal_group_new (MW_TYPE_PLAYBACK);
  g_signal_group_connect_swapped (self->playback_signals, "changed", G_CALLBACK (redraw_cells),
                                  self);
  self->tiles = mw_tiles_new ();
  self->viewport =
      (MwViewport){ .level = { 0, 0, 1, 1 }, .density = 1, .scale = { 1, 1 }, .is_fitted = TRUE };
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (redraw_all), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (redraw_all), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  mw_canvas_init_input (self);
  mw_canvas_init_holding (self);
  mw_canvas_init_keys (self);
}

void
mw_canvas_view_changed (MwCanvas *self)
{
  const MwViewport *viewport = &self->viewport;
  MwRect extent = mw_scale_to_pixels (viewport->scale, viewport->level);

  self->is_configuring = TRUE;
  configure (self, GTK_ORIENTATION_HORIZONTAL, viewport->x, viewport->width, extent.cols);
  configure (self, GTK_ORIENTATION_VERTICAL, viewport->y, viewport->height, extent.rows);
  self->is_configuring = FALSE;
  g_signal_emit (self, view_changed_signal, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_canvas_set_session (MwCanvas *self, MwSession *session)
{
  mw_session_signals_set_target (self->signals, session);
  g_signal_group_set_target (self->playback_signals, NULL);
  g_set_object (&self->session, session);
  self->editor = session != NULL ? mw_session_get_editor (session) : NULL;
  self->playback = NULL;
  self->game = NULL;
  g_clear_pointer (&self->pointed_out, g_array_unref);
  if (session == NULL)
    return;
  self->viewport.is_fitted = TRUE;
  document_changed_cb (self, NULL);
  mode_changed_cb (self);
  update_marks (self);
}

MwSession *
mw_canvas_get_session (MwCanvas *self)
{
  return self->session;
}

void
mw_canvas_set_layers (MwCanvas *self, MwLayers layers)
{
  self->layers = layers;
  if (self->session != NULL)
    update_marks (self);
  redraw_all (self);
}

void
mw_canvas_point_out (MwCanvas *self, GArray *cells)
{
  g_clear_pointer (&self->pointed_out, g_array_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (cells == NULL || cells->len == 0)
    return;
  self->pointed_out = g_array_ref (cells);
  mw_viewport_reveal (&self->viewport, g_array_index (cells, MwCell, 0), 3);
  mw_canvas_view_changed (self);
}

void
mw_canvas_zoom (MwCanvas *self, gboolean in)
{
  MwViewport *viewport = &self->viewport;

  mw_viewport_zoom_step (viewport, in, self->has_pointer ? self->pointer_x : viewport->width / 2.0,
                         self->has_pointer ? self->pointer_y : viewport->height / 2.0);
  mw_canvas_view_changed (self);
  mw_canvas_follow_pointer (self);
}

void
mw_canvas_fit (MwCanvas *self)
{
  mw_viewport_fit (&self->viewport);
  mw_canvas_view_changed (self);
  mw_canvas_follow_pointer (self);
}

const MwViewport *
mw_canvas_get_viewport (MwCanvas *self)
{
  return &self->viewport;
}
