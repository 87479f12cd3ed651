#include "model/editing/selection.h"

struct _MwSelection {
  GObject parent_instance;

  MwDocument *document;
  MwRect rect;
  /* While it floats: its cells, the level without them, and the two together as last laid. */
  MwLevel *piece;
  MwLevel *ground;
  MwLevel *laid;
};

G_DEFINE_FINAL_TYPE (MwSelection, mw_selection, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_floating (MwSelection *self)
{
  g_clear_pointer (&self->piece, mw_level_free);
  g_clear_pointer (&self->ground, mw_level_free);
  g_clear_pointer (&self->laid, mw_level_free);
}

static void
lift (MwSelection *self)
{
  if (self->piece != NULL)
    return;
  self->piece = mw_selection_copy (self);
  self->ground = mw_level_copy (mw_document_get_level (self->document));
  mw_level_clear (self->ground, self->rect);
}

static void
lay (MwSelection *self, MwLevel *edited, MwCell corner)
{
  const MwLevel *piece = self->piece;
  MwRect room = mw_rect_union (mw_level_bounds (self->ground), mw_level_bounds (piece));
  gboolean fits = room.rows == self->ground->rows && room.cols == self->ground->cols;

  g_clear_pointer (&self->laid, mw_level_free);
  self->laid =
      fits ? mw_level_copy (self->ground) : mw_level_reframe (self->ground, room, MW_FLOOR);
  self->rect = (MwRect){ CLAMP (corner.row, 0, room.rows - piece->rows),
                         CLAMP (corner.col, 0, room.cols - piece->cols), piece->rows, piece->cols };
  mw_level_stamp (self->laid, piece, MW_CELL (self->rect.row, self->rect.col));
  mw_level_assign (edited, self->laid);
  g_signal_emit (self, changed_signal, 0);
}

/* Someone else's change, such as an undo, leaves a floating or resized selection without meaning.
 */
static void
document_changed_cb (MwSelection *self, GArray *rects)
{
  if (self->laid != NULL ? !mw_level_equal (self->laid, mw_document_get_level (self->document))
                         : rects == NULL)
    mw_selection_set_rect (self, (MwRect){ 0 });
}

static void
mw_selection_finalize (GObject *object)
{
  stop_floating (MW_SELECTION (object));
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
  return self->rect;
}

void
mw_selection_set_rect (MwSelection *self, MwRect rect)
{
  stop_floating (self);
  self->rect = mw_rect_intersect (rect, mw_level_bounds (mw_document_get_level (self->document)));
  g_signal_emit (self, changed_signal, 0);
}

MwLevel *
mw_selection_copy (MwSelection *self)
{
  const MwLevel *level = mw_document_get_level (self->document);

  return mw_rect_is_empty (self->rect) ? mw_level_copy (level) : mw_level_cut (level, self->rect);
}

void
mw_selection_transform (MwSelection *self, MwTransform transform)
{
  MwLevel *edited = mw_document_begin_edit (self->document);
  MwRect rect = self->rect;
  g_autoptr (MwLevel) result = NULL;

  if (mw_rect_is_empty (rect) || (rect.rows == edited->rows && rect.cols == edited->cols)) {
    result = mw_level_transform (edited, transform);
    mw_level_assign (edited, result);
    mw_document_commit_edit (self->document);
    mw_selection_set_rect (self, mw_rect_is_empty (rect) ? rect : mw_level_bounds (result));
    return;
  }
  lift (self);
  result = mw_level_transform (self->piece, transform);
  mw_level_assign (self->piece, result);
  /* Rounding towards zero makes the shifts of four turns cancel out. */
  lay (self, edited,
       MW_CELL (rect.row + (rect.rows - result->rows) / 2,
                rect.col + (rect.cols - result->cols) / 2));
  mw_document_commit_edit (self->document);
}

void
mw_selection_delete (MwSelection *self)
{
  MwLevel *edited = mw_document_begin_edit (self->document);

  stop_floating (self);
  mw_level_clear (edited, self->rect);
  mw_document_commit_edit (self->document);
}

void
mw_selection_crop (MwSelection *self)
{
  g_autoptr (MwLevel) cropped =
      mw_rect_is_empty (self->rect)
          ? NULL
          : mw_level_reframe (mw_document_get_level (self->document), self->rect, MW_FLOOR);

  if (cropped != NULL)
    mw_document_apply (self->document, cropped);
}

void
mw_selection_paste (MwSelection *self, const MwLevel *piece, MwCell corner)
{
  MwLevel *edited = mw_document_begin_edit (self->document);

  stop_floating (self);
  self->piece = mw_level_copy (piece);
  self->ground = mw_level_copy (edited);
  lay (self, edited, corner);
  mw_document_commit_edit (self->document);
}

void
mw_selection_move (MwSelection *self, MwLevel *edited, MwCell corner)
{
  if (mw_rect_is_empty (self->rect))
    return;
  lift (self);
  lay (self, edited, corner);
}
