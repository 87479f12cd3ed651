#include "app/widgets/session-signals.h"

#define N_PARTS 11

struct MwSessionSignals {
  GSignalGroup *groups[N_PARTS];
};

MwSessionSignals *
mw_session_signals_new (const MwSessionHandler *handlers, gpointer data)
{
  const GType types[N_PARTS] = { MW_TYPE_SESSION, MW_TYPE_DOCUMENT, MW_TYPE_DRAFT,
                                 MW_TYPE_MONITOR, MW_TYPE_EDITOR,   MW_TYPE_REVISER,
                                 MW_TYPE_SOLVER,  MW_TYPE_ANALYST,  MW_TYPE_PLAYTESTER,
                                 MW_TYPE_SKIN,    MW_TYPE_RUNNER };
  MwSessionSignals *self = g_new (MwSessionSignals, 1);

  for (int i = 0; i < N_PARTS; i++) {
    self->groups[i] = g_signal_group_new (types[i]);
    for (const MwSessionHandler *handler = handlers; handler->signal != NULL; handler++)
      if (handler->type == types[i])
        g_signal_group_connect_swapped (self->groups[i], handler->signal, handler->callback, data);
  }
  return self;
}

void
mw_session_signals_free (MwSessionSignals *self)
{
  for (int i = 0; i < N_PARTS; i++)
    g_object_unref (self->groups[i]);
  g_free (self);
}

void
mw_session_signals_set_target (MwSessionSignals *self, MwSession *session)
{
  const gpointer *parts = session == NULL
                              ? (gpointer[N_PARTS]){ NULL }
                              : (gpointer[N_PARTS]){ session,
                                                     mw_session_get_document (session),
                                                     mw_session_get_draft (session),
                                                     mw_session_get_monitor (session),
                                                     mw_session_get_editor (session),
                                                     mw_session_get_reviser (session),
                                                     mw_session_get_solver (session),
                                                     mw_session_get_analyst (session),
                                                     mw_session_get_playtester (session),
                                                     mw_session_get_skin (session),
                                                     mw_session_get_runner (session) };

  for (int i = 0; i < N_PARTS; i++)
    g_signal_group_set_target (self->groups[i], parts[i]);
}
