/* A sensible player. It goes for the nearest treat, unless that would leave it no way out; then for
 * the nearest that does, or a pellet, or else as far as it can. Now and then it slips. */
#pragma once

#include "solve/chase/chase.h"

typedef struct MwBot MwBot;

/* Borrows the @chase. */
MwBot *mw_bot_new (MwChase *chase, const MwGameOptions *options);
void mw_bot_free (MwBot *self);

/* Plays one game to its end. It is left running if the bot has nowhere to go, or goes on too long
 * without eating. @deaths, which may be NULL, is counted up atomically for each spot; @keys,
 * likewise, gets the MwDirection of each tick as a byte. */
void mw_bot_play (MwBot *self, guint64 seed, int *deaths, GByteArray *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBot, mw_bot_free)
