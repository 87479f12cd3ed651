#include "solve/record/beam.h"

/* The games on one spot tend to share their fate, so they get at most this part of a full beam. */
#define SHARES 8
/* It gives up after longer than the ghosts' round without coming nearer to a win. */
#define PATIENCE_SECONDS 40
/* A tick and its bookkeeping, and the copying of so many bytes, in units of work. */
#define WORK_OF_A_TRY 16
#define BYTES_PER_WORK 64

/* A game after a tick. Its board, which is the chase's flags and then the guide's memo, is large,
 * so a game that has only been tried has none of its own. */
typedef struct {
  MwChase chase;
  int estimate;
  /* Of what has been eaten, and of the whole game. */
  guint64 eaten_hash;
  guint64 hash;
  /* The game of the last beam that it came from, and how. */
  int parent;
  MwDirection pressed;
  /* What the tick left of the flags under the player. */
  guint8 flags;
} Game;

typedef struct {
  int parent;
  guint8 pressed;
} Link;

typedef struct {
  MwGuide *guide;
  int width;
  int n_spots;
  int n_ghosts;
  gint64 work;
  /* The beam, and what was tried from it. Each game has its ghosts in the array beside. */
  Game *games;
  MwGhost *ghosts;
  int n_games;
  Game *tries;
  MwGhost *tried_ghosts;
  int n_tries;
  /* Of Link, `width` for each tick. */
  GArray *history;
  /* Every board that was made, and those that no game has. */
  GPtrArray *boards;
  GPtrArray *spare_boards;
} Beam;

static inline guint64
mix (guint64 hash, guint64 value)
{
  return mw_random_next (&(MwRandom){ hash ^ value });
}

static guint64
hash_game (const Game *game)
{
  const MwChase *chase = &game->chase;
  guint64 hash = mix (game->eaten_hash ^ chase->random.state,
                      (guint64) chase->player << 32 | chase->keys << 8 | chase->facing);

  hash = mix (hash, (guint64) chase->phase_ticks << 32 | chase->fright_left);
  for (const MwGhost *ghost = chase->ghosts; ghost < chase->ghosts + chase->n_ghosts; ghost++)
    hash =
        mix (hash, (guint64) ghost->trail[0] << 32 | ghost->waiting << 16 | ghost->progress << 8 |
                       ghost->facings[0] << 4 | ghost->state << 1 | ghost->must_turn_back);
  return hash;
}

static guint8 *
copy_board (Beam *self, const guint8 *flags, const guint8 *memo)
{
  guint8 *board;

  if (self->spare_boards->len > 0) {
    board = g_ptr_array_steal_index_fast (self->spare_boards, self->spare_boards->len - 1);
  } else {
    board = g_malloc (self->n_spots + self->guide->memo_size);
    g_ptr_array_add (self->boards, board);
  }
  memcpy (board, flags, self->n_spots);
  memcpy (board + self->n_spots, memo, self->guide->memo_size);
  self->work += (gint64) (self->n_spots + self->guide->memo_size) / BYTES_PER_WORK;
  return board;
}

/* A bit for each key that does something of its own. Against a wall, one more makes the player
 * wait.
 */
static guint
list_keys (const MwChase *chase)
{
  guint open = mw_chase_list_ways (chase);
  guint blocked = ~open & ((1U << MW_N_DIRECTIONS) - 1);

  return open & 1U << chase->facing ? open : open | (blocked & -blocked);
}

/* Plays one tick on the parent's board, and then puts that back as it was. */
static Game *
try_key (Beam *self, MwChase *scratch, int parent, MwDirection pressed)
{
  const Game *from = &self->games[parent];
  Game *game = &self->tries[self->n_tries];
  MwChase *chase = &game->chase;
  int next =
      mw_arena_step_player (from->chase.arena, from->chase.player, pressed, from->chase.keys);
  int spot = next != MW_NO_SPOT ? next : from->chase.player;
  guint8 flags_before = from->chase.flags[spot];

  *game = *from;
  game->parent = parent;
  game->pressed = pressed;
  chase->ghosts = memcpy (self->tried_ghosts + (gsize) self->n_tries * self->n_ghosts,
                          from->chase.ghosts, self->n_ghosts * sizeof (MwGhost));
  /* All games share the room for a hunting ghost's search. */
  chase->mark = scratch->mark;
  chase->work = WORK_OF_A_TRY;
  mw_chase_tick (chase, pressed);
  scratch->mark = chase->mark;
  game->estimate = self->guide->estimate (self->guide, chase, chase->flags + self->n_spots,
                                          from->estimate, FALSE);
  game->flags = chase->flags[spot];
  game->eaten_hash ^= game->flags != flags_before ? mix (0, spot) : 0;
  game->hash = hash_game (game);
  chase->flags[spot] = flags_before;
  self->work += chase->work;
  self->n_tries += !chase->is_caught;
  return game;
}

/* Returns a game that has won, if there is one. */
static const Game *
try_all (Beam *self, MwChase *scratch)
{
  self->n_tries = 0;
  for (int i = 0; i < self->n_games; i++) {
    for (guint keys = list_keys (&self->games[i].chase); keys != 0; keys &= keys - 1) {
      const Game *game = try_key (self, scratch, i, __builtin_ctz (keys));

      if (game->chase.state == MW_CHASE_WON)
        return game;
    }
  }
  return NULL;
}

/* Among equally good games the hash decides, which is as fair as chance. */
static int
compare_games (gconstpointer a, gconstpointer b)
{
  const Game *first = *(const Game *const *) a;
  const Game *second = *(const Game *const *) b;

  if (first->estimate != second->estimate)
    return first->estimate - second->estimate;
  return first->hash != second->hash ? (first->hash < second->hash ? -1 : 1)
                                     : (first > second) - (first < second);
}

/* The best of the tries, each game once. */
static GPtrArray *
choose (const Beam *self, int *n_on_spot)
{
  GPtrArray *chosen = g_ptr_array_sized_new (self->n_tries);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  int most_on_spot = self->n_tries > self->width ? MAX (self->width / SHARES, 2) : self->width;
  int count = 0;

  for (int i = 0; i < self->n_tries; i++) {
    g_ptr_array_add (chosen, &self->tries[i]);
    n_on_spot[self->tries[i].chase.player] = 0;
  }
  g_ptr_array_sort (chosen, compare_games);
  for (int i = 0; i < self->n_tries && count < self->width; i++) {
    Game *game = chosen->pdata[i];

    if (n_on_spot[game->chase.player] == most_on_spot || !g_hash_table_add (seen, &game->hash))
      continue;
    n_on_spot[game->chase.player]++;
    chosen->pdata[count++] = game;
  }
  g_ptr_array_set_size (chosen, count);
  return chosen;
}

/* Makes the @chosen tries the beam. In a corridor most games have one heir, which takes the board
 * without copying it. */
static void
adopt (Beam *self, const GPtrArray *chosen)
{
  g_autofree int *n_heirs = g_new0 (int, self->n_games);
  guint first_link = self->history->len;

  for (guint i = 0; i < chosen->len; i++)
    n_heirs[((Game *) chosen->pdata[i])->parent]++;
  for (int i = 0; i < self->n_games; i++)
    if (n_heirs[i] == 0)
      g_ptr_array_add (self->spare_boards, self->games[i].chase.flags);
  for (guint i = 0; i < chosen->len; i++) {
    Game *game = chosen->pdata[i];
    MwChase *chase = &game->chase;

    if (--n_heirs[game->parent] > 0)
      chase->flags = copy_board (self, chase->flags, chase->flags + self->n_spots);
    chase->flags[chase->player] = game->flags;
    self->guide->estimate (self->guide, chase, chase->flags + self->n_spots, 0, TRUE);
  }
  g_array_set_size (self->history, first_link + self->width);
  for (guint i = 0; i < chosen->len; i++) {
    Game *game = &self->games[i];

    *game = *(Game *) chosen->pdata[i];
    game->chase.ghosts = memcpy (self->ghosts + (gsize) i * self->n_ghosts, game->chase.ghosts,
                                 self->n_ghosts * sizeof (MwGhost));
    g_array_index (self->history, Link, first_link + i) = (Link){ game->parent, game->pressed };
  }
  self->n_games = (int) chosen->len;
}

static GByteArray *
trace_back (const Beam *self, const Game *winner)
{
  GByteArray *keys = g_byte_array_set_size (g_byte_array_new (), winner->chase.ticks);
  Link link = { winner->parent, winner->pressed };

  for (int tick = winner->chase.ticks - 1; tick > 0; tick--) {
    keys->data[tick] = link.pressed;
    link = g_array_index (self->history, Link, (gsize) (tick - 1) * self->width + link.parent);
  }
  keys->data[0] = link.pressed;
  return keys;
}

static void
beam_clear (Beam *self)
{
  g_free (self->games);
  g_free (self->ghosts);
  g_free (self->tries);
  g_free (self->tried_ghosts);
  g_array_unref (self->history);
  g_ptr_array_unref (self->boards);
  g_ptr_array_unref (self->spare_boards);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Beam, beam_clear)

GByteArray *
mw_beam_search (MwChase *chase, MwGuide *guide, int width, int most_ticks,
                GCancellable *cancellable)
{
  gsize most_tries = (gsize) width * MW_N_DIRECTIONS;
  g_auto (Beam) self = { guide,
                         width,
                         chase->arena->n_spots,
                         chase->n_ghosts,
                         .games = g_new (Game, width),
                         .ghosts = g_new (MwGhost, (gsize) width * chase->n_ghosts + 1),
                         .n_games = 1,
                         .tries = g_new (Game, most_tries),
                         .tried_ghosts = g_new (MwGhost, most_tries * chase->n_ghosts + 1),
                         .history = g_array_new (FALSE, FALSE, sizeof (Link)),
                         .boards = g_ptr_array_new_with_free_func (g_free),
                         .spare_boards = g_ptr_array_new () };
  g_autofree int *n_on_spot = g_new (int, self.n_spots);
  int patience = mw_chase_count_ticks (chase, PATIENCE_SECONDS);
  int lowest = G_MAXINT;

  self.games[0] = (Game){ *chase, guide->first_estimate };
  self.games[0].chase.flags = copy_board (&self, chase->flags, guide->first_memo);
  for (int tick = 1, n_idle = 0;
       tick < most_ticks && n_idle < patience && self.work < MW_BEAM_WORK &&
       !g_cancellable_is_cancelled (cancellable);
       tick++) {
    const Game *winner = try_all (&self, chase);
    g_autoptr (GPtrArray) chosen = NULL;

    if (winner != NULL)
      return trace_back (&self, winner);
    if (self.n_tries == 0)
      break;
    chosen = choose (&self, n_on_spot);
    adopt (&self, chosen);
    n_idle = self.games[0].estimate < lowest ? 0 : n_idle + 1;
    lowest = MIN (lowest, self.games[0].estimate);
  }
  return NULL;
}
