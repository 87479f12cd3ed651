#include "model/editing/selection.h"

#include "model/document/operations.h"

typedef struct {
  MwRect rect;
  /* While it floats: its cells, the level without them, and the two together as last laid. */
  MwLevel *piece;
  MwLevel *ground;
  MwLevel *laid;
} Area;

struct _MwSelection {
  GObject parent_instance;

  MwDocument *document;
  Area area;
};

typedef struct {
  /* A weak pointer. */
  MwSelection *selection;
  MwTransform transform;
  Area area;
} Transforming;

G_DEFINE_FINAL_TYPE (MwSelection, mw_selection, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_floating (Area *area)
{
  g_clear_pointer (&area->piece, mw_level_free);
  g_clear_pointer (&area->ground, mw_level_free);
  g_clear_pointer (&area->laid, mw_level_free);
}

static void
lift (Area *area, const MwLevel *level)
{
  if (area->piece != NULL)
    return;
  area->piece = mw_level_cut (level, area->rect);
  area->ground = mw_level_copy (level);
  mw_level_clear (area->ground, area->rect);
}

static void
lay (Area *area, MwLevel *edited, MwCell corner)
{
  const MwLevel *piece = area->piece;
  MwRect room = mw_rect_union (mw_level_bounds (area->ground), mw_level_bounds (piece));
  gboolean fits = room.rows == area->ground->rows && room.cols == area->ground->cols;

  g_clear_pointer (&area->laid, mw_level_free);
  area->laid =
      fits ? mw_level_copy (area->ground) : mw_level_reframe (area->ground, room, MW_FLOOR);
  area->rect = (MwRect){ CLAMP (corner.row, 0, room.rows - piece->rows),
                         CLAMP (corner.col, 0, room.cols - piece->cols), piece->rows, piece->cols };
  mw_level_stamp (area->laid, piece, MW_CELL (area->rect.row, area->rect.col));
  mw_level_assign (edited, area->laid);
}

static void
prepare_transforming (gpointer data)
{
  Transforming *self = data;
  const Area *area = self->selection != NULL ? &self->selection->area : &(Area){ 0 };

  stop_floating (&self->area);
  self->area = (Area){ area->rect, area->piece != NULL ? mw_level_copy (area->piece) : NULL,
                       area->piece != NULL ? mw_level_copy (area->ground) : NULL };
}

static gboolean
run_transforming (MwLevel *level, gpointer data, GCancellable *cancellable)
{
  Transforming *self = data;
  MwRect rect = self->area.rect;
  g_autoptr (MwLevel) result = NULL;

  if (mw_rect_is_empty (rect) || (rect.rows == level->rows && rect.cols == level->cols)) {
    result = mw_level_transform (level, self->transform);
    mw_level_assign (level, result);
    stop_floating (&self->area);
    self->area.rect = mw_rect_is_empty (rect) ? rect : mw_level_bounds (result);
    self->area.laid = mw_level_copy (result);
    return TRUE;
  }
  lift (&self->area, level);
  result = mw_level_transform (self->area.piece, self->transform);
  mw_level_assign (self->area.piece, result);
  /* Rounding towards zero makes the shifts of four turns cancel out. */
  lay (&self->area, level,
       MW_CELL (rect.row + (rect.rows - result->rows) / 2,
                rect.col + (rect.cols - result->cols) / 2));
  return TRUE;
}

static void
finish_transforming (gpointer data, gboolean is_done)
{
  Transforming *self = data;

  if (self->selection == NULL)
    return;
  stop_floating (&self->selection->area);
  self->selection->area = self->area;
  self->area = (Area){ 0 };
  g_signal_emit (self->selection, changed_signal, 0);
}

static void
transforming_free (gpointer data)
{
  stop_floating (&((Transforming *) data)->area);
  g_clear_weak_pointer (&((Transforming *) data)->selection);
  g_free (data);
}

/* Someone else's change, such as an undo, leaves a floating or resized selection without meaning.
 */
static void
document_changed_cb (MwSelection *self, GArray *rects)
{
  if (self->area.laid != NULL
          ? !mw_level_equal (self->area.laid, mw_document_get_level (self->document))
          : rects == NULL)
    mw_selection_set_rect (self, (MwRect){ 0 });
}

static void
mw_selection_finalize (GObject *object)
{
  stop_floating (&MW_SELECTION (object)->area);
  g_object_unref (MW_SELECTION (object)->document);
  G_OBJECT_CLASS (mw_selection_parent_class)->finalize (object);
}

static void
mw_selection_class_init (MwSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_selection_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_selection_init (MwSelection *self)
{
}

MwSelection *
mw_selection_new (MwDocument *document)
{
  MwSelection *self = g_object_new (MW_TYPE_SELECTION, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwRect
mw_selection_get_rect (MwSelection *self)
{
  return self->area.rect;
}

void
mw_selection_set_rect (MwSelection *self, MwRect rect)
{
  stop_floating (&self->area);
  self->area.rect =
      mw_rect_intersect (rect, mw_level_bounds (mw_document_get_level (self->document)));
  g_signal_emit (self, changed_signal, 0);
}

MwLevel *
mw_selection_copy (MwSelection *self)
{
  const MwLevel *level = mw_document_get_level (self->document);

  return mw_rect_is_empty (self->area.rect) ? mw_level_copy (level)
                                            : mw_level_cut (level, self->area.rect);
}

void
mw_selection_transform (MwSelection *self, MwTransform transform)
{
  static const MwOperation operation = { run_transforming, prepare_transforming,
                                         finish_transforming, transforming_free };
  Transforming *transforming = g_new0 (Transforming, 1);

  g_set_weak_pointer (&transforming->selection, self);
  transforming->transform = transform;
  mw_operation_perform (&operation, self->document, transforming);
}

void
mw_selection_delete (MwSelection *self)
{
  MwLevel *edited = mw_document_begin_edit (self->document);

  stop_floating (&self->area);
  mw_level_clear (edited, self->area.rect);
  mw_document_commit_edit (self->document);
}

void
mw_selection_crop (MwSelection *self)
{
  g_autoptr (MwLevel) cropped =
      mw_rect_is_empty (self->area.rect)
          ? NULL
          : mw_level_reframe (mw_document_get_level (self->document), self->area.rect, MW_FLOOR);

  if (cropped != NULL)
    mw_document_apply (self->document, cropped);
}

void
mw_selection_paste (MwSelection *self, const MwLevel *piece, MwCell corner)
{
  MwLevel *edited = mw_document_begin_edit (self->document);

  stop_floating (&self->area);
  self->area.piece = mw_level_copy (piece);
  self->area.ground = mw_level_copy (edited);
  lay (&self->area, edited, corner);
  g_signal_emit (self, changed_signal, 0);
  mw_document_commit_edit (self->document);
}

void
mw_selection_move (MwSelection *self, MwLevel *edited, MwCell corner)
{
  if (mw_rect_is_empty (self->area.rect))
    return;
  lift (&self->area, edited);
  lay (&self->area, edited, corner);
  g_signal_emit (self, changed_signal, 0);
}
