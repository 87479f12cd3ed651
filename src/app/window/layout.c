#include "app/window/layout.h"

#include "app/settings.h"

/* Keeps a damaged setting from asking for a surface that cannot be had. */
#define LARGEST_SIDE 10000

void
mw_layout_restore (GtkWindow *window, AdwFlap *panel)
{
  GSettings *settings = mw_settings_get ();
  int width;
  int height;

  if (settings == NULL)
    return;
  adw_flap_set_reveal_flap (panel, g_settings_get_boolean (settings, "show-panel"));
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, LARGEST_SIDE),
                               CLAMP (height, 1, LARGEST_SIDE));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
}

void
mw_layout_remember (GtkWindow *window, AdwFlap *panel)
{
  GSettings *settings = mw_settings_get ();
  int width;
  int height;

  if (settings == NULL)
    return;
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  if (!adw_flap_get_folded (panel))
    g_settings_set_boolean (settings, "show-panel", adw_flap_get_reveal_flap (panel));
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

gboolean
mw_layout_wants_welcome (void)
{
  return mw_settings_get () == NULL || g_settings_get_boolean (mw_settings_get (), "show-welcome");
}

void
mw_layout_dismiss_welcome (void)
{
  if (mw_settings_get () != NULL)
    g_settings_set_boolean (mw_settings_get (), "show-welcome", FALSE);
}
