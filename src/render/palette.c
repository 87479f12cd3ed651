#include "render/palette.h"

static const MwPalette light_palette = {
  .floor = 0xffffff,
  .wall = 0x3b3f52,
  .grid = 0x8a8fa3,
  .ink = 0x5e5c64,
  .start = 0x14804a,
  .end = 0xb5206e,
  .on_marker = 0xffffff,
  .treat = 0xb87700,
  .pin = 0x6a3fb5,
  .gate = 0x7a3fa5,
  .tunnel = 0x0b7285,
  .arrow = 0x2f3345,
  .keys = { 0xc01c28, 0x1a5fb4, 0x1b7f3b, 0x9c7400, 0x8e3bb0, 0xc64600, 0x00808f, 0x666b7a },
  .error = 0xe01b24,
  .warning = 0xd9480f,
  .cursor = 0x1c71d8,
  .fog = 0xb4b8c8,
  .player = 0xf5a800,
  .heat = 0xe8590c,
  .deaths = 0x9c36b5,
  .marks = { 0x8a8fa3, 0x7d5ba6, 0x0b7285, 0xc01c28, 0xffd43b, 0xe01b24, 0x1a9fb5, 0x14804a,
             0xffa94d, 0x1c71d8, 0xc2255c },
  .reach = { 0xbfe8d2, 0xf8d3e6 },
  .early = { 0xe3effd, 0xfff2d9 },
  .late = { 0x6aa6ee, 0xf7ac52 },
  .route = { 0x0f3f9e, 0xb83c00 },
};

static const MwPalette dark_palette = {
  .floor = 0x16171d,
  .wall = 0x767d9d,
  .grid = 0x5d627a,
  .ink = 0xc0bfbc,
  .start = 0x57e389,
  .end = 0xff8cc6,
  .on_marker = 0x16171d,
  .treat = 0xf9d65c,
  .pin = 0xc7a6ff,
  .gate = 0xc7a6ff,
  .tunnel = 0x66d9e8,
  .arrow = 0xdee2f2,
  .keys = { 0xff7b72, 0x79b0ff, 0x6fdc8c, 0xf9e04b, 0xdc9bf5, 0xffa94d, 0x5ee0ee, 0xd5d8e2 },
  .error = 0xff6b6b,
  .warning = 0xffa94d,
  .cursor = 0xffffff,
  .fog = 0x363949,
  .player = 0xffd43b,
  .heat = 0xd9541e,
  .deaths = 0xc03ad6,
  .marks = { 0x5d627a, 0xb197fc, 0x66d9e8, 0xff7b72, 0xffe066, 0xff6b6b, 0x3bc9db, 0x57e389,
             0xffc078, 0x79b0ff, 0xff8cc6 },
  .reach = { 0x17452f, 0x4f1f3b },
  .early = { 0x172338, 0x2e2114 },
  .late = { 0x1c54a8, 0x8f4a0c },
  .route = { 0xb5dbff, 0xffa347 },
};

const MwPalette *
mw_palette_get (gboolean dark)
{
  return dark ? &dark_palette : &light_palette;
}

void
mw_colour_use (cairo_t *cr, MwColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

const MwPalette *
mw_palette_get_high_contrast (gboolean dark)
{
  static MwPalette palettes[2];
  MwPalette *palette = &palettes[dark != FALSE];

  *palette = *mw_palette_get (dark);
  palette->floor = dark ? 0x000000 : 0xffffff;
  palette->wall = dark ? 0xe6e6e6 : 0x000000;
  palette->grid = 0x808080;
  return palette;
}

static int
find_usual_name (const char *name)
{
  for (int i = 0; i < MW_MAX_KEY_NAMES; i++)
    if (g_ascii_strcasecmp (name, mw_usual_key_names[i]) == 0)
      return i;
  return -1;
}

MwColour
mw_palette_get_key (const MwPalette *self, const MwFixtures *fixtures, const char *name)
{
  guint unclaimed = MW_ALL_KEYS;

  if (find_usual_name (name) >= 0)
    return self->keys[find_usual_name (name)];
  for (int i = 0; i < fixtures->n_names; i++)
    if (find_usual_name (fixtures->names[i]) >= 0)
      unclaimed &= ~(1U << find_usual_name (fixtures->names[i]));
  for (int i = 0; fixtures->names[i] != name; i++)
    if (find_usual_name (fixtures->names[i]) < 0)
      unclaimed &= ~(1U << g_bit_nth_msf (unclaimed, -1));
  return self->keys[g_bit_nth_msf (unclaimed, -1)];
}
