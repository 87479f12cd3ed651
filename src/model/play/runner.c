#include "model/play/runner.h"

#include "model/play/best-times.h"

/* A jump to a death lands so long before it, to show how it came about. */
#define LEAD_SECONDS 2

struct _MwRunner {
  GObject parent_instance;

  MwDocument *document;
  MwPlaytester *playtester;
  MwGame *game;
  MwRace race;
  gint64 best_time;
  gint64 best_stepwise_time;
};

G_DEFINE_FINAL_TYPE (MwRunner, mw_runner, G_TYPE_OBJECT)

static guint game_replaced_signal;
static guint game_sought_signal;
static guint player_moved_signal;

/* Takes @game. The old one outlasts the signal, since views still point to it. */
static void
set_game (MwRunner *self, MwGame *game)
{
  g_autoptr (MwGame) old = self->game;

  self->game = game;
  if (game != old)
    g_signal_emit (self, game_replaced_signal, 0);
}

static void
choose_rival (MwRunner *self)
{
  const MwRecord *record = mw_playtester_get_record (self->playtester);
  g_autoptr (GBytes) keys = NULL;

  if (self->game == NULL || self->game->chase == NULL || self->game->recorded != NULL)
    return;
  if (self->race == MW_RACE_RECORD && mw_record_is_found (record))
    keys = g_bytes_ref (record->keys);
  else if (self->race == MW_RACE_OWN_BEST)
    keys = mw_best_times_dup_keys (mw_document_get_level (self->document), &self->game->options);
  mw_game_set_rival (self->game, keys);
  g_signal_emit (self, player_moved_signal, 0);
}

/* The record may arrive after play has begun. */
static void
tested_cb (MwRunner *self)
{
  if (self->game != NULL && self->game->rival == NULL &&
      mw_playtester_get_record (self->playtester) != NULL)
    choose_rival (self);
}

static void
mw_runner_finalize (GObject *object)
{
  MwRunner *self = MW_RUNNER (object);

  g_clear_pointer (&self->game, mw_game_free);
  g_object_unref (self->playtester);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_runner_parent_class)->finalize (object);
}

static void
mw_runner_class_init (MwRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_runner_finalize;
  game_replaced_signal = g_signal_new ("game-replaced", MW_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  game_sought_signal = g_signal_new ("game-sought", MW_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
  player_moved_signal = g_signal_new ("player-moved", MW_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
mw_runner_init (MwRunner *self)
{
}

MwRunner *
mw_runner_new (MwDocument *document, MwPlaytester *playtester)
{
  MwRunner *self = g_object_new (MW_TYPE_RUNNER, NULL);

  self->document = g_object_ref (document);
  self->playtester = g_object_ref (playtester);
  g_signal_connect_object (playtester, "tested", G_CALLBACK (tested_cb), self, G_CONNECT_SWAPPED);
  return self;
}

const MwGame *
mw_runner_get_game (MwRunner *self)
{
  return self->game;
}

void
mw_runner_play (MwRunner *self, const MwGameOptions *project_game, gboolean is_stepwise)
{
  const MwLevel *level = mw_document_get_level (self->document);
  MwGameOptions options = mw_game_options_of (project_game, level);

  is_stepwise |= !mw_level_has_ghosts (level) || !mw_arena_can_hold (level);
  self->best_time = mw_best_times_get (level, is_stepwise ? NULL : &options);
  self->best_stepwise_time = mw_best_times_get (level, NULL);
  set_game (self,
            is_stepwise ? mw_game_new (level) : mw_game_new_real_time (level, &options, NULL));
  choose_rival (self);
}

void
mw_runner_stop (MwRunner *self)
{
  set_game (self, NULL);
}

static void
watch_game (MwRunner *self, const MwGameOptions *options, const MwRecording *recording,
            gboolean is_record)
{
  MwGame *game = mw_game_new_real_time (mw_document_get_level (self->document), options, recording);

  game->is_record = is_record;
  mw_document_commit_edit (self->document);
  self->best_time = -1;
  set_game (self, game);
}

gboolean
mw_runner_watch_lost_game (MwRunner *self)
{
  const MwPlaytest *test = mw_playtester_get_result (self->playtester);

  if (test == NULL || test->typical_loss.keys == NULL)
    return FALSE;
  watch_game (self, &test->options, &test->typical_loss, FALSE);
  return TRUE;
}

gboolean
mw_runner_watch_record (MwRunner *self)
{
  const MwRecord *record = mw_playtester_get_record (self->playtester);

  if (!mw_record_is_found (record) || record->ticks == 0)
    return FALSE;
  watch_game (self, &record->options, &(MwRecording){ MW_USUAL_SEED, record->keys }, TRUE);
  return TRUE;
}

void
mw_runner_seek_game (MwRunner *self, int tick, gboolean is_paused)
{
  if (self->game == NULL || self->game->recorded == NULL)
    return;
  mw_game_seek (self->game, mw_document_get_level (self->document), tick);
  self->game->is_paused = is_paused;
  g_signal_emit (self, game_sought_signal, 0);
  g_signal_emit (self, player_moved_signal, 0);
}

void
mw_runner_seek_death (MwRunner *self)
{
  int lead;
  int tick;

  if (self->game == NULL || self->game->recorded == NULL)
    return;
  lead = mw_chase_count_ticks (self->game->chase, LEAD_SECONDS);
  tick = mw_game_find_death (self->game, self->game->chase->ticks + lead);
  tick = tick >= 0 ? tick : mw_game_find_death (self->game, 0);
  if (tick >= 0)
    mw_runner_seek_game (self, tick - lead, FALSE);
}

void
mw_runner_set_pace (MwRunner *self, double pace)
{
  if (self->game != NULL && self->game->recorded != NULL)
    self->game->pace = pace;
}

void
mw_runner_set_race (MwRunner *self, MwRace race)
{
  if (race == self->race)
    return;
  self->race = race;
  choose_rival (self);
}

static void
announce_move (MwRunner *self)
{
  if (self->game->is_won && self->game->recorded == NULL)
    self->best_time =
        mw_best_times_record (mw_document_get_level (self->document),
                              self->game->chase != NULL ? &self->game->options : NULL,
                              mw_game_get_milliseconds (self->game, 0), self->game->keys_pressed);
  g_signal_emit (self, player_moved_signal, 0);
}

void
mw_runner_move_player (MwRunner *self, MwDirection direction)
{
  if (self->game != NULL && mw_game_move (self->game, direction, g_get_monotonic_time ()))
    announce_move (self);
}

void
mw_runner_advance_game (MwRunner *self, gint64 now)
{
  if (self->game != NULL && mw_game_advance (self->game, now))
    announce_move (self);
}

void
mw_runner_pause_game (MwRunner *self, gboolean is_paused)
{
  if (self->game == NULL || self->game->chase == NULL || self->game->is_waiting ||
      mw_game_is_over (self->game))
    return;
  self->game->is_paused = is_paused;
  g_signal_emit (self, player_moved_signal, 0);
}

gint64
mw_runner_get_best_time (MwRunner *self)
{
  return self->best_time;
}

gint64
mw_runner_get_best_stepwise_time (MwRunner *self)
{
  return self->best_stepwise_time;
}
