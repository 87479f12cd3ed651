#include "app/bars/wrap-offer.h"

#include <glib/gi18n.h>

#include "app/widgets/session-signals.h"
#include "model/editing/tunnels.h"

/* In cells. The search takes a flood, and games' levels are far smaller. */
#define LARGEST_SEARCHED (256 * 256)

struct MwWrapOffer {
  AdwToastOverlay *overlay;
  MwSessionSignals *signals;
  /* NULL once it is dismissed. */
  AdwToast *toast;
  MwWrap offered;
};

static void
dismissed_cb (MwWrapOffer *self)
{
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
}

static void
withdraw (MwWrapOffer *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
}

static void
tunnel_opened_cb (MwWrapOffer *self, MwWrap wrap)
{
  withdraw (self);
  self->offered = wrap;
  self->toast = g_object_new (
      ADW_TYPE_TOAST, "title", _ ("Join these openings as a tunnel?"), "button-label",
      _ ("Wrap Around"), "timeout", 10, "action-name",
      wrap == MW_WRAP_LEFT_RIGHT ? "win.wrap-left-right" : "win.wrap-top-bottom", NULL);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (dismissed_cb), self);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

/* The button toggles, and would turn the wrapping off again. */
static void
settled_cb (MwWrapOffer *self, MwDocument *document)
{
  if (mw_document_get_level (document)->details.wrap & self->offered)
    withdraw (self);
}

/* Few games' files have a way to say that they wrap. */
static void
offer_for_file (MwWrapOffer *self, MwSession *session)
{
  const MwLevel *level = mw_session_get_level (session);
  MwWrap wrap;

  if (mw_document_get_original (mw_session_get_document (session)) == NULL ||
      level->rows * level->cols > LARGEST_SEARCHED ||
      g_object_get_data (G_OBJECT (session), "offered-wrap") != NULL)
    return;
  g_object_set_data (G_OBJECT (session), "offered-wrap", self);
  wrap = mw_tunnels_find_opened (NULL, level);
  if (wrap != MW_WRAP_NONE)
    tunnel_opened_cb (self, wrap);
}

MwWrapOffer *
mw_wrap_offer_new (AdwToastOverlay *overlay)
{
  const MwSessionHandler handlers[] = {
    { MW_TYPE_EDITOR, "tunnel-opened", G_CALLBACK (tunnel_opened_cb) },
    { MW_TYPE_DOCUMENT, "settled", G_CALLBACK (settled_cb) },
    { 0 },
  };
  MwWrapOffer *self = g_new0 (MwWrapOffer, 1);

  self->overlay = overlay;
  self->signals = mw_session_signals_new (handlers, self);
  return self;
}

void
mw_wrap_offer_free (MwWrapOffer *self)
{
  if (self->toast != NULL)
    dismissed_cb (self);
  mw_session_signals_free (self->signals);
  g_free (self);
}

void
mw_wrap_offer_set_session (MwWrapOffer *self, MwSession *session)
{
  withdraw (self);
  mw_session_signals_set_target (self->signals, session);
  if (session != NULL)
    offer_for_file (self, session);
}
