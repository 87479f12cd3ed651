/* The toast that offers wrapping when the designer opens facing cells of the border. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

typedef struct MwWrapOffer MwWrapOffer;

MwWrapOffer *mw_wrap_offer_new (AdwToastOverlay *overlay);
void mw_wrap_offer_free (MwWrapOffer *self);
/* @session may be NULL. */
void mw_wrap_offer_set_session (MwWrapOffer *self, MwSession *session);
