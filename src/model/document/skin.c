#include "model/document/skin.h"

#include "core/worker.h"
#include "formats/like.h"

/* Up to here, the tiles change in the same frame as the walls. */
#define CELLS_IN_A_FRAME (64 * 64)

struct _MwSkin {
  GObject parent_instance;

  MwDocument *document;
  MwWorker *learner;
  MwWorker *tiler;
  /* Of the original that the art is learnt from, or 0. */
  guint serial;
  /* Else of the file that the level is like, or NULL. */
  char *like;
  MwGameArt *art;
  MwArtwork *artwork;
  gboolean is_new_art;
};

typedef struct {
  MwGameArt *art;
  MwLevel *level;
} Fitting;

G_DEFINE_FINAL_TYPE (MwSkin, mw_skin, G_TYPE_OBJECT)

static guint changed_signal;

static void
fitting_free (gpointer data)
{
  Fitting *fitting = data;

  mw_game_art_unref (fitting->art);
  mw_level_free (fitting->level);
  g_free (fitting);
}

static gpointer
retile_in_thread (gpointer data, GCancellable *cancellable)
{
  const Fitting *fitting = data;

  return mw_game_art_draw (fitting->art, fitting->level);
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

  if (self->art != NULL && self->art->retiler != NULL)
    mw_worker_submit (self->tiler,
                      g_memdup2 (&(Fitting){ mw_game_art_ref (self->art), mw_level_copy (level) },
                                 sizeof (Fitting)),
                      level->rows * level->cols <= CELLS_IN_A_FRAME ? MW_WORKER_THIS_FRAME : 0);
}

static gpointer
learn (gpointer prepared, GCancellable *cancellable)
{
  return mw_game_art_load (prepared);
}

static void
learnt_cb (gpointer owner, gpointer art)
{
  MwSkin *self = owner;

  mw_game_art_unref (self->art);
  self->art = art;
  self->is_new_art = TRUE;
  mw_worker_cancel (self->tiler);
  retile (self);
  if (self->art == NULL || self->art->retiler == NULL)
    retiled_cb (self, NULL);
}

static MwReading *
prepare_reading (MwSkin *self)
{
  return self->serial != 0 ? mw_document_prepare_reading (self->document)
                           : mw_level_prepare_like (mw_document_get_level (self->document));
}

static void
follow_file (MwSkin *self)
{
  const MwOriginal *original = mw_document_get_original (self->document);
  guint serial = original != NULL && original->format->patch != NULL &&
                         original->level->rows * original->level->cols <= MW_MOST_RETILED_CELLS
                     ? original->serial
                     : 0;
  const char *like =
      serial == 0 ? mw_level_get_property (mw_document_get_level (self->document), MW_LIKE_KEY)
                  : NULL;

  if (serial == self->serial && g_strcmp0 (like, self->like) == 0)
    return;
  self->serial = serial;
  g_free (self->like);
  self->like = g_strdup (like);
  mw_worker_cancel (self->learner);
  if (serial != 0 || like != NULL)
    mw_worker_submit (self->learner, prepare_reading (self), 0);
  else
    learnt_cb (self, NULL);
}

static void
mw_skin_finalize (GObject *object)
{
  MwSkin *self = MW_SKIN (object);

  mw_worker_free (self->learner);
  mw_worker_free (self->tiler);
  mw_game_art_unref (self->art);
  g_free (self->like);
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
                                   (GDestroyNotify) mw_game_art_unref };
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

MwGameArt *
mw_skin_get_art (MwSkin *self)
{
  g_autoptr (MwReading) reading = mw_worker_is_busy (self->learner) ? prepare_reading (self) : NULL;

  if (reading != NULL) {
    mw_worker_cancel (self->learner);
    learnt_cb (self, mw_game_art_load (reading));
  }
  return self->art;
}
