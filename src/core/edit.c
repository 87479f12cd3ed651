#include "core/edit.h"

#include "core/grid-private.h"

typedef struct {
  guint64 flipped;
  guint16 row;
  guint16 word;
} Flip;

/* An edit holds the state that the level is not in, and toggling swaps the two. */
struct MwEdit {
  GArray *wall_flips;
  GArray *treat_flips;
  GArray *lock_flips;
  MwDetails details;
  /* Cells cannot be compared across a change of size, so that keeps the whole level instead. */
  MwLevel *resized;
};

static GArray *
find_flips (const MwGrid *before, const MwGrid *after)
{
  GArray *flips = g_array_new (FALSE, FALSE, sizeof (Flip));

  for (int row = 0; row < before->rows; row++) {
    if (mw_grid_shares_row (before, after, row))
      continue;
    for (int word = 0; word < before->stride; word++) {
      Flip flip = { mw_grid_words (before, row)[word] ^ mw_grid_words (after, row)[word], row,
                    word };

      if (flip.flipped != 0)
        g_array_append_val (flips, flip);
    }
  }
  return flips;
}

static void
apply_flips (MwGrid *grid, const GArray *flips)
{
  for (guint i = 0; i < flips->len; i++) {
    const Flip *flip = &g_array_index (flips, Flip, i);

    mw_grid_edit_words (grid, flip->row)[flip->word] ^= flip->flipped;
  }
}

MwEdit *
mw_edit_new (const MwLevel *before, const MwLevel *after)
{
  MwEdit *self;

  if (mw_level_equal (before, after))
    return NULL;
  self = g_new0 (MwEdit, 1);
  if (before->rows != after->rows || before->cols != after->cols) {
    self->resized = mw_level_copy (before);
  } else {
    self->wall_flips = find_flips (before->walls, after->walls);
    self->treat_flips = find_flips (before->treats, after->treats);
    self->lock_flips = find_flips (before->locks, after->locks);
    mw_details_copy (&self->details, &before->details);
  }
  return self;
}

void
mw_edit_free (MwEdit *self)
{
  g_clear_pointer (&self->wall_flips, g_array_unref);
  g_clear_pointer (&self->treat_flips, g_array_unref);
  g_clear_pointer (&self->lock_flips, g_array_unref);
  g_clear_pointer (&self->resized, mw_level_free);
  mw_details_clear (&self->details);
  g_free (self);
}

void
mw_edit_toggle (MwEdit *self, MwLevel *level)
{
  MwLevel current = *level;

  if (self->resized != NULL) {
    *level = *self->resized;
    *self->resized = current;
  } else {
    apply_flips (level->walls, self->wall_flips);
    apply_flips (level->treats, self->treat_flips);
    apply_flips (level->locks, self->lock_flips);
    level->details = self->details;
    self->details = current.details;
  }
}
