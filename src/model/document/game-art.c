#include "model/document/game-art.h"

#include "campaign/joining.h"
#include "formats/like.h"
#include "formats/patch/patch.h"

static void
clear (gpointer data)
{
  MwGameArt *self = data;

  mw_art_use_free (self->use);
  g_clear_pointer (&self->retiler, mw_retiler_unref);
}

MwGameArt *
mw_game_art_load (const MwReading *prepared)
{
  g_autoptr (MwReading) model = mw_reading_new_like (prepared);
  MwGameArt *self;

  if (!mw_patch_read_model (&model, NULL) ||
      model->level->rows * model->level->cols > MW_MOST_RETILED_CELLS)
    return NULL;
  self = g_atomic_rc_box_new0 (MwGameArt);
  self->use = mw_model_study (model);
  self->wants_joining = mw_reading_wants_joining (model);
  if (model->format->has_tiles)
    self->retiler = mw_retiler_new (g_steal_pointer (&model));
  return self;
}

MwGameArt *
mw_game_art_ref (MwGameArt *self)
{
  return self != NULL ? g_atomic_rc_box_acquire (self) : NULL;
}

void
mw_game_art_unref (MwGameArt *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, clear);
}

MwArtwork *
mw_game_art_draw (MwGameArt *self, const MwLevel *level)
{
  return self != NULL && self->retiler != NULL ? mw_retiler_retile (self->retiler, level) : NULL;
}
