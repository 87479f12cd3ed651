#include "app/bars/jobs-toast.h"

#include <glib/gi18n.h>

#define KEY "jobs-toast"

static void
dismissed_cb (GObject *overlay)
{
  g_object_set_data (overlay, KEY, NULL);
}

void
mw_jobs_toast_show (AdwToastOverlay *overlay, const char *text)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), KEY);

  if (toast != NULL && text != NULL) {
    adw_toast_set_title (toast, text);
  } else if (toast != NULL) {
    adw_toast_dismiss (toast);
  } else if (text != NULL) {
    toast =
        g_object_new (ADW_TYPE_TOAST, "title", text, "button-label", _ ("_Cancel"), "action-name",
                      "win.cancel-jobs", "priority", ADW_TOAST_PRIORITY_HIGH, "timeout", 0, NULL);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), overlay,
                             G_CONNECT_SWAPPED);
    g_object_set_data (G_OBJECT (overlay), KEY, toast);
    adw_toast_overlay_add_toast (overlay, toast);
  }
}
