/* A picture reduced to the few tones that can mean something in a maze. */
#pragma once

#include "formats/reading.h"

typedef enum {
  MW_LIGHT,
  MW_DARK,
  MW_GREEN,
  MW_RED,
  MW_BLUE,
  MW_COLOURED
} MwTone;

typedef struct {
  MwRect bounds;
  /* An MwTone for each pixel. */
  guint8 *pixels;
} MwTones;

/* The name of gdk-pixbuf's loader for the data, or NULL. */
const char *mw_tones_get_type (GBytes *data);

MwTones *mw_tones_decode (MwReading *reading, GError **error);
void mw_tones_free (MwTones *self);

static inline guint8 *
mw_tones_at (const MwTones *self, int y, int x)
{
  return self->pixels + (gsize) y * self->bounds.cols + x;
}

int mw_tones_count (const MwTones *self, MwRect area, MwTone tone);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTones, mw_tones_free)
