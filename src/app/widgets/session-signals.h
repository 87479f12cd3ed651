/* Keeps a widget's handlers connected to the parts of whichever session it shows. */
#pragma once

#include "model/session.h"

typedef struct {
  /* Of the session itself, or of one of its parts. */
  GType type;
  const char *signal;
  /* Connected swapped. */
  GCallback callback;
} MwSessionHandler;

typedef struct MwSessionSignals MwSessionSignals;

/* @handlers ends with a row of zeros. */
MwSessionSignals *mw_session_signals_new (const MwSessionHandler *handlers, gpointer data);
void mw_session_signals_free (MwSessionSignals *self);
/* @session may be NULL. */
void mw_session_signals_set_target (MwSessionSignals *self, MwSession *session);
