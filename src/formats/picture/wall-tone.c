#include "formats/picture/wall-tone.h"

#include <glib/gi18n.h>

/* A smaller share of the picture is noise. */
#define SMALLEST_PIECE 2000

/* A dark border around a light ring of corridor looks the same, but is no wider than the ring. */
static gboolean
is_light_on_dark (const MwTones *tones)
{
  MwRect light = mw_tones_find_extent (tones, MW_LIGHT);
  int margin = MIN (MIN (light.row, light.col), MIN (tones->bounds.rows - light.row - light.rows,
                                                     tones->bounds.cols - light.col - light.cols));
  int thickness = 1;

  if (margin < 2 || !mw_tones_is_outlined (tones, light, MW_LIGHT, 80))
    return FALSE;
  for (MwRect band = { light.row + 1, light.col, 1, light.cols };
       thickness < margin && 3 * mw_tones_count (tones, band, MW_LIGHT) > 2 * light.cols;
       band.row++)
    thickness++;
  return 2 * margin >= 3 * thickness || margin > thickness + 2;
}

static int
count_pieces (const MwTones *tones, MwTone tone)
{
  gsize size = (gsize) tones->bounds.rows * tones->bounds.cols;
  g_autofree guint8 *pixels = g_memdup2 (tones->pixels, size);
  MwTones copy = { tones->bounds, pixels };
  int count = 0;

  for (const guint8 *at = pixels; (at = memchr (at, tone, pixels + size - at)) != NULL;)
    count += (gsize) mw_tones_take_patch (&copy,
                                          MW_CELL ((int) ((at - pixels) / copy.bounds.cols),
                                                   (int) ((at - pixels) % copy.bounds.cols)),
                                          &(MwRect){ 0 }) *
                 SMALLEST_PIECE >=
             size;
  return count;
}

/* The colour at the edge is either the outer wall, or the paper around black walls. Corridors hang
 * together, and walls fall into pieces. */
static gboolean
has_coloured_walls (const MwTones *tones)
{
  gboolean is_closed_by_black;

  if (!tones->is_colour_on_black || !mw_tones_is_outlined (tones, tones->bounds, MW_LIGHT, 70))
    return FALSE;
  is_closed_by_black =
      mw_tones_is_outlined (tones, mw_tones_find_extent (tones, MW_DARK), MW_DARK, 99);
  return count_pieces (tones, MW_LIGHT) - 2 * is_closed_by_black >= count_pieces (tones, MW_DARK);
}

MwTone
mw_wall_tone_guess (MwReading *reading, const MwTones *tones)
{
  const char *reason =
      tones->is_cut_out ? _ ("light was read as wall, since the rest is transparent")
      : is_light_on_dark (tones)
          ? _ ("light was read as wall, since it outlines the maze on a dark margin")
      : has_coloured_walls (tones)
          ? _ ("light was read as wall, since it is a colour around black corridors")
          : NULL;

  mw_reading_note (reading, "%s", reason != NULL ? reason : _ ("dark was read as wall"));
  return reason != NULL ? MW_LIGHT : MW_DARK;
}
