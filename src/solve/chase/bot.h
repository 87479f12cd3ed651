/* A player that the computer controls. No one kind of bot ranks boards as people do, since each has
 * blind spots of its own, so a playtest takes the kinds in turn. */
#pragma once

#include "solve/chase/chase.h"

/* What a bot heads for. */
typedef enum {
  MW_BOT_SEEKS_NEAREST_TREAT,
  /* The treats in the order of the shortest walk over them. */
  MW_BOT_SEEKS_PAR,
  /* A frightened ghost if one is near, as for its points; else the nearest treat. */
  MW_BOT_SEEKS_GHOSTS,
} MwBotAim;

typedef struct {
  /* As in JSON. */
  const char *name;
  /* Marked for translation. */
  const char *title;
  MwBotAim aim;
  /* Whether it avoids ways that ghosts could close. Else it only runs from a ghost that is close.
   */
  gboolean looks_ahead;
  /* It sees the ghosts where they were so long ago. */
  double reaction_seconds;
  int minded_ghosts;
  /* The percentage of its turns at which it runs straight on. */
  int missed_turns;
} MwBotKind;

#define MW_N_BOT_KINDS 4
extern const MwBotKind mw_bot_kinds[MW_N_BOT_KINDS];

typedef struct MwBot MwBot;

/* @par is an array of the spots along par, and may be NULL. Borrows it and the @chase. */
MwBot *mw_bot_new (MwChase *chase, const MwGameOptions *options, const GArray *par);
void mw_bot_free (MwBot *self);

/* Plays one game to its end. It is left running if the bot has nowhere to go, or goes on too long
 * without eating. @deaths, which may be NULL, is counted up atomically for each spot; @keys,
 * likewise, gets the MwDirection of each tick as a byte. */
void mw_bot_play (MwBot *self, const MwBotKind *kind, guint64 seed, int *deaths, GByteArray *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBot, mw_bot_free)
