#include "app/bars/toasts.h"

#include <glib/gi18n.h>

#define CHANGES_SECONDS 10

static void
dismissed_cb (GObject *overlay, AdwToast *toast)
{
  g_object_set_data (overlay, adw_toast_get_action_name (toast), NULL);
}

/* The overlay knows each by its @action. */
static void
show (AdwToastOverlay *overlay, const char *text, const char *button, const char *action,
      guint seconds)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), action);

  if (toast != NULL && text != NULL) {
    adw_toast_set_title (toast, text);
  } else if (toast != NULL) {
    adw_toast_dismiss (toast);
  } else if (text != NULL) {
    toast = g_object_new (ADW_TYPE_TOAST, "title", text, "button-label", button, "action-name",
                          action, "priority", ADW_TOAST_PRIORITY_HIGH, "timeout", seconds, NULL);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), overlay,
                             G_CONNECT_SWAPPED);
    g_object_set_data (G_OBJECT (overlay), action, toast);
    adw_toast_overlay_add_toast (overlay, toast);
  }
}

void
mw_jobs_toast_show (AdwToastOverlay *overlay, const char *text)
{
  show (overlay, text, _ ("_Cancel"), "win.cancel-jobs", 0);
}

void
mw_changes_toast_show (AdwToastOverlay *overlay, const char *text)
{
  show (overlay, text, _ ("Show Changes"), "win.show-changes", CHANGES_SECONDS);
}
