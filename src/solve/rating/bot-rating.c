#include "solve/rating/bot-rating.h"

#include <glib/gi18n.h>

#include "solve/chase/bot-games.h"

/* Fewer treats than one to so many floor cells are things to fetch in a maze. */
#define FLOOR_PER_TREAT 4

gboolean
mw_level_lacks_ghosts (const MwLevel *level)
{
  int n_cells = level->rows * level->cols;

  return n_cells <= MW_BOT_RATED_CELLS && !mw_level_has_ghosts (level) &&
         FLOOR_PER_TREAT * mw_grid_count (level->treats) > n_cells - mw_grid_count (level->walls);
}

void
mw_difficulty_ask_bots (MwDifficulty *difficulty, const MwLevel *level,
                        const MwGameOptions *project, GCancellable *cancellable)
{
  MwGameOptions options = mw_game_options_of (project, level);
  g_autoptr (MwBotGames) games =
      mw_bots_may_rate (level) ? mw_bot_games_new (level, &options, MW_USUAL_SEED) : NULL;

  if (games != NULL && mw_bot_games_play (games, 0, MW_USUAL_GAMES, MW_BOT_RATING_WORK,
                                          &(MwProgress){ cancellable }))
    mw_difficulty_take_games (difficulty, level, games->n_cleared, MW_USUAL_GAMES);
  else
    mw_difficulty_take_games (difficulty, level, 0, 0);
}

void
mw_difficulty_take_games (MwDifficulty *difficulty, const MwLevel *level, int n_cleared,
                          int n_games)
{
  if (n_games > 0) {
    difficulty->rated_by = MW_RATED_BY_BOTS;
    difficulty->tenths = (int) lround (1000.0 * (n_games - n_cleared) / n_games);
    difficulty->margin = (int) lround (10 * mw_margin_of_share (n_cleared, n_games));
    return;
  }
  difficulty->rated_by = mw_level_has_ghosts (level)     ? MW_RATED_BEYOND_BOTS
                         : mw_level_lacks_ghosts (level) ? MW_RATED_FOR_WANT_OF_GHOSTS
                                                         : MW_RATED_BY_SHAPE;
  difficulty->tenths = difficulty->margin = 0;
  for (int i = 0; i < MW_N_SCORE_PARTS; i++)
    difficulty->tenths += difficulty->parts[i];
}

double
mw_difficulty_miss (const MwDifficulty *self, MwRange range)
{
  return mw_range_miss_by (range, self->tenths / 10.0, self->margin / 10.0);
}

gboolean
mw_difficulty_is_below (const MwDifficulty *self, const MwDifficulty *other)
{
  return other->tenths - self->tenths > hypot (self->margin, other->margin);
}

const char *
mw_rated_by_get_name (MwRatedBy rated_by)
{
  return rated_by == MW_RATED_BY_BOTS ? N_ ("bots") : N_ ("shape");
}

int
mw_difficulty_count_losers (const MwDifficulty *self)
{
  return CLAMP ((self->tenths + 5) / 10, self->tenths > 0, 100 - (self->tenths < 1000));
}

int
mw_difficulty_round_margin (const MwDifficulty *self)
{
  return MAX ((self->margin + 5) / 10, 1);
}

char *
mw_difficulty_describe (const MwDifficulty *self)
{
  int n_losers = mw_difficulty_count_losers (self);

  if (self->rated_by == MW_RATED_BY_BOTS)
    return g_strdup_printf (
        ngettext ("%d of 100 bots loses (±%d)", "%d of 100 bots lose (±%d)", n_losers), n_losers,
        mw_difficulty_round_margin (self));
  /* Translators: a score and its band, such as "32.1 easy". */
  return g_strdup_printf (self->rated_by == MW_RATED_BY_SHAPE ? "%.1f %s" : _ ("%.1f %s, by shape"),
                          self->tenths / 10.0, _ (mw_difficulty_get_band (self->tenths)));
}
