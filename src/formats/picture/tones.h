/* A picture reduced to the few tones that can mean something in a maze. */
#pragma once

#include "formats/picture/decoding.h"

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
  /* The pixels that are well between light and dark. */
  MwGrid *halftones;
  /* Whether it is light on transparent; and whether a colour on black. */
  gboolean is_cut_out;
  gboolean is_colour_on_black;
} MwTones;

MwTones *mw_tones_new (GdkPixbuf *pixbuf);
void mw_tones_free (MwTones *self);

static inline guint8 *
mw_tones_at (const MwTones *self, int y, int x)
{
  return self->pixels + (gsize) y * self->bounds.cols + x;
}

int mw_tones_count (const MwTones *self, MwRect area, MwTone tone);

MwRect mw_tones_find_extent (const MwTones *tones, MwTone tone);
/* Whether the rim of @area, give or take a pixel of blur, is mostly of that tone. */
gboolean mw_tones_is_outlined (const MwTones *tones, MwRect area, MwTone tone, int percent);
/* Wipes out one patch of a tone. Returns its size in pixels, and sets its bounds. */
int mw_tones_take_patch (MwTones *tones, MwCell seed, MwRect *bounds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTones, mw_tones_free)
