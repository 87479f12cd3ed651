#include "app/widgets/theme.h"

#include <adwaita.h>

const MwPalette *
mw_theme_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  return adw_style_manager_get_high_contrast (style) ? mw_palette_get_high_contrast (dark)
                                                     : mw_palette_get (dark);
}
