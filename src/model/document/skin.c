#include "model/document/skin.h"

#include "core/worker.h"
#include "formats/patch/patch.h"
#include "formats/tilemap/retiler.h"

/* Up to here, the tiles change in the same frame as the walls. */
#define CELLS_IN_A_FRAME (64 * 64)

struct _MwSkin {
  GObject parent_instance;

  MwDocument *document;
  MwWorker *learner;
  MwWorker *tiler;
  /* Of the original that the art is learnt from, or 0. */
  guint serial;
  MwRetiler *retiler;
  MwArtwork *artwork;
  gboolean is_new_art;
};

typedef struct {
  MwRetiler *retiler;
  MwLevel *level;
} Fitting;

G_DEFINE_FINAL_TYPE (MwSkin, mw_skin, G_TYPE_OBJECT)

static guint changed_signal;

static void
fitting_free (gpointer data)
{
  Fitting *fitting = data;

  mw_retiler_unref (fitting->retiler);
  mw_level_free (fitting->level);
  g_free (fitting);
}

static gpointer
retile_in_thread (gpointer data, GCancellable *cancellable)
{
  const Fitting *fitting = data;

  return mw_retiler_retile (fitting->retiler, fitting->level);
}

static void
retiled_cb (gpointer owner, gpointer artwork)
{
  MwSkin *self = owner;
  g_autoptr (MwArtwork) old = self->artwork;
  g_autoptr (GArray) rects = self->is_new_art ? NULL : mw_artwork_diff (old, artwork);

  self->artwork = artwork;
  self->is_new_art = FALSE;
  if (old != artwork)
    g_signal_emit (self, changed_signal, 0, rects);
}

static void
retile (MwSkin *self)
{
  const MwLevel *level = mw_document_get_level (self->document);

  if (self->retiler != NULL)
    mw_worker_submit (
        self->tiler,
        g_memdup2 (&(Fitting){ mw_retiler_ref (self->retiler), mw_level_copy (level) },
                   sizeof (Fitting)),
        level->rows * level->cols <= CELLS_IN_A_FRAME ? MW_WORKER_THIS_FRAME : 0);
}

static gpointer
learn (gpointer prepared, GCancellable *cancellable)
{
  g_autoptr (MwReading) model = mw_reading_new_like (prepared);

  return mw_patch_read_model (&model, NULL) && model->format->has_tiles
             ? mw_retiler_new (g_steal_pointer (&model))
             : NULL;
}

static void
learnt_cb (gpointer owner, gpointer retiler)
{
  MwSkin *self = owner;

  g_clear_pointer (&self->retiler, mw_retiler_unref);
  self->retiler = retiler;
  self->is_new_art = TRUE;
  mw_worker_cancel (self->tiler);
  retile (self);
  if (retiler == NULL)
    retiled_cb (self, NULL);
}

static void
follow_file (MwSkin *self)
{
  const MwOriginal *original = mw_document_get_original (self->document);
  guint serial = original != NULL && original->format->has_tiles &&
                         original->level->rows * original->level->cols <= MW_MOST_RETILED_CELLS
                     ? original->serial
                     : 0;

  if (serial == self->serial)
    return;
  self->serial = serial;
  mw_worker_cancel (self->learner);
  if (serial != 0)
    mw_worker_submit (self->learner, mw_document_prepare_reading (self->document), 0);
  else
    learnt_cb (self, NULL);
}

static void
mw_skin_finalize (GObject *object)
{
  MwSkin *self = MW_SKIN (object);

  mw_worker_free (self->learner);
  mw_worker_free (self->tiler);
  g_clear_pointer (&self->retiler, mw_retiler_unref);
  g_clear_pointer (&self->artwork, mw_artwork_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_skin_parent_class)->finalize (object);
}

static void
mw_skin_class_init (MwSkinClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_skin_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void
mw_skin_init (MwSkin *self)
{
  static const MwWork learning = { learn, learnt_cb, (GDestroyNotify) mw_reading_free,
                                   (GDestroyNotify) mw_retiler_unref };
  static const MwWork tiling = { retile_in_thread, retiled_cb, fitting_free,
                                 (GDestroyNotify) mw_artwork_unref };

  self->learner = mw_worker_new (&learning, self);
  self->tiler = mw_worker_new (&tiling, self);
}

MwSkin *
mw_skin_new (MwDocument *document)
{
  MwSkin *self = g_object_new (MW_TYPE_SKIN, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (retile), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "settled", G_CALLBACK (follow_file), self, G_CONNECT_SWAPPED);
  follow_file (self);
  return self;
}

MwArtwork *
mw_skin_get_artwork (MwSkin *self)
{
  const MwLevel *level = mw_document_get_level (self->document);

  return self->artwork != NULL && self->artwork->bounds.rows == level->rows &&
                 self->artwork->bounds.cols == level->cols
             ? self->artwork
             : NULL;
}
