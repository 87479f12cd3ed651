#include "app/widgets/theme.h"

#include <adwaita.h>

static const MwPalette *
get_palette (gboolean dark)
{
  return adw_style_manager_get_high_contrast (adw_style_manager_get_default ())
             ? mw_palette_get_high_contrast (dark)
             : mw_palette_get (dark);
}

const MwPalette *
mw_theme_get_palette (void)
{
  return get_palette (adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

void
mw_theme_apply (MwScene *scene, const MwArtwork *artwork)
{
  scene->artwork = artwork;
  scene->palette = artwork != NULL ? get_palette (artwork->is_dark) : mw_theme_get_palette ();
}
