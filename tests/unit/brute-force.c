#include "brute-force.h"

static const char *const names[] = { "red", "green", "blue" };

static MwFixture
fixture_for (char symbol, MwCell cell)
{
  static const char arrows[] = "<>^v";
  static const char initials[] = "rgb";

  if (symbol == '=')
    return (MwFixture){ cell, MW_GATE };
  if (strchr (arrows, symbol) != NULL)
    return (MwFixture){ cell, MW_ONE_WAY, .arrow = strchr (arrows, symbol) - arrows };
  return (MwFixture){ cell, g_ascii_isupper (symbol) ? MW_DOOR : MW_KEY,
                      .name = mw_fixture_intern_name (
                          names[strchr (initials, g_ascii_tolower (symbol)) - initials]) };
}

MwLevel *
fixture_level_from_rows (const char *rows)
{
  g_autofree char *plain = g_strcanon (g_strdup (rows), "#.SE*/", '.');
  g_autoptr (GArray) list = mw_fixtures_list (NULL);
  MwLevel *level = level_from_rows (plain);
  int stride = level->cols + 1;

  for (int i = 0; rows[i] != '\0'; i++) {
    MwCell cell = MW_CELL (i / stride, i % stride);
    int twin = (int) (strrchr (rows, rows[i]) - rows);

    if (g_ascii_isdigit (rows[i]) && twin != i)
      mw_fixture_list_add (
          list, (MwFixture){ cell, MW_TELEPORTER, MW_CELL (twin / stride, twin % stride) });
    else if (!g_ascii_isdigit (rows[i]) && rows[i] != plain[i])
      mw_fixture_list_add (list, fixture_for (rows[i], cell));
  }
  mw_level_set_fixtures (level, list);
  return level;
}

void
add_random_fixture (MwLevel *level, MwRandom *random)
{
  static const char symbols[] = "=11<>^v<>^vrrgbRRGB";
  g_autoptr (GArray) list = mw_fixtures_list (level->details.fixtures);
  char symbol = symbols[mw_random_below (random, sizeof symbols - 1)];
  MwCell cell = random_cell (level, random);

  mw_fixture_list_add (list, symbol == '1'
                                 ? (MwFixture){ cell, MW_TELEPORTER, random_cell (level, random) }
                                 : fixture_for (symbol, cell));
  mw_level_set_fixtures (level, list);
}

MwLevel *
random_level_with_fixtures (int rows, int cols, int n_fixtures, int n_treats, MwRandom *random)
{
  MwLevel *level = random_level (rows, cols, 5 + (int) mw_random_below (random, 30), random);

  level->details.wrap =
      mw_random_below (random, 2) == 0 ? mw_random_below (random, 4) : MW_WRAP_NONE;
  mw_grid_fill (level->treats, mw_level_bounds (level), FALSE);
  for (int i = 0; i < n_fixtures; i++)
    add_random_fixture (level, random);
  for (int i = 0; i < n_treats; i++) {
    MwCell cell = random_cell (level, random);

    if (mw_level_get (level, cell) == MW_FLOOR)
      mw_level_set (level, cell, MW_TREAT);
  }
  if (mw_grid_count (level->treats) > 0 && mw_cell_is_set (level->details.end) &&
      mw_random_below (random, 3) == 0)
    mw_level_set (level, level->details.end, MW_FLOOR);
  return level;
}

static MwFixture
fixture_on (const MwLevel *level, MwCell cell)
{
  for (int i = 0; i < level->details.fixtures->count; i++)
    if (mw_cell_equal (level->details.fixtures->items[i].cell, cell))
      return level->details.fixtures->items[i];
  return (MwFixture){ cell, MW_N_FIXTURE_KINDS };
}

static guint
bit_of_name (const char *name)
{
  return name[0] == 'r' ? 1 : name[0] == 'g' ? 2 : 4;
}

gboolean
naive_step (const MwLevel *level, State *state, MwDirection direction)
{
  static const MwDirection backwards[] = {
    [MW_LEFT] = MW_RIGHT, [MW_RIGHT] = MW_LEFT, [MW_UP] = MW_DOWN, [MW_DOWN] = MW_UP
  };
  MwCell next = mw_cell_step (state->cell, direction);
  MwFixture left = fixture_on (level, state->cell);
  MwFixture entered;
  guint bit = 1;

  if (level->details.wrap & MW_WRAP_LEFT_RIGHT)
    next.col = (next.col + level->cols) % level->cols;
  if (level->details.wrap & MW_WRAP_TOP_BOTTOM)
    next.row = (next.row + level->rows) % level->rows;
  entered = fixture_on (level, next);
  if (!mw_level_is_walkable (level, next) ||
      (left.kind == MW_ONE_WAY && left.arrow == backwards[direction]) ||
      (entered.kind == MW_ONE_WAY && entered.arrow == backwards[direction]) ||
      (entered.kind == MW_DOOR && !(state->keys & bit_of_name (entered.name))))
    return FALSE;
  state->cell = entered.kind == MW_TELEPORTER ? entered.partner : next;
  if (entered.kind == MW_KEY)
    state->keys |= bit_of_name (entered.name);
  for (MwCell treat = MW_NO_CELL; mw_grid_next (level->treats, &treat); bit <<= 1)
    if (mw_cell_equal (treat, state->cell))
      state->eaten |= bit;
  return TRUE;
}

gboolean
naive_is_finished (const MwLevel *level, State state)
{
  return __builtin_popcount (state.eaten) == mw_grid_count (level->treats) &&
         (!mw_cell_is_set (level->details.end) || mw_cell_equal (state.cell, level->details.end));
}

static int
index_of (const BruteForce *self, State state)
{
  return (int) (state.eaten << G_N_ELEMENTS (names) | state.keys) * self->level->rows *
             self->level->cols +
         state.cell.row * self->level->cols + state.cell.col;
}

/* Every state that a walk reaches, nearest first. With @stops, no walk goes on once it has
 * finished. */
static GArray *
explore (const BruteForce *self, gboolean stops, int *distances)
{
  GArray *states = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (State)),
                                        &(State){ self->level->details.start }, 1);

  distances[index_of (self, g_array_index (states, State, 0))] = 1;
  for (guint i = 0; i < states->len; i++) {
    State state = g_array_index (states, State, i);

    for (MwDirection direction = 0;
         direction < MW_N_DIRECTIONS && !(stops && naive_is_finished (self->level, state));
         direction++) {
      State next = state;

      if (naive_step (self->level, &next, direction) && distances[index_of (self, next)] == 0) {
        distances[index_of (self, next)] = distances[index_of (self, state)] + 1;
        g_array_append_val (states, next);
      }
    }
  }
  return states;
}

static void
find_finishers (BruteForce *self, const GArray *states)
{
  for (gboolean has_grown = TRUE; has_grown;) {
    has_grown = FALSE;
    for (int i = (int) states->len - 1; i >= 0; i--) {
      State state = g_array_index (states, State, i);
      gboolean *can_finish = &self->can_finish[index_of (self, state)];

      for (MwDirection direction = 0; direction < MW_N_DIRECTIONS && !*can_finish; direction++) {
        State next = state;

        *can_finish =
            naive_is_finished (self->level, state) ||
            (naive_step (self->level, &next, direction) && brute_force_can_finish (self, next));
        has_grown |= *can_finish;
      }
    }
  }
}

BruteForce *
brute_force_new (const MwLevel *level)
{
  int n_states = level->rows * level->cols
                 << (G_N_ELEMENTS (names) + mw_grid_count (level->treats));
  BruteForce self = {
    level, -1, -1, FALSE, mw_grid_new (level->rows, level->cols), g_new0 (gboolean, n_states)
  };
  g_autofree int *distances = g_new0 (int, n_states);
  g_autofree int *in_play = g_new0 (int, n_states);
  g_autoptr (GArray) states = explore (&self, FALSE, distances);
  g_autoptr (GArray) played = explore (&self, TRUE, in_play);

  for (int i = (int) states->len - 1; i >= 0; i--) {
    State state = g_array_index (states, State, i);

    mw_grid_set (self.reach, state.cell, TRUE);
    if (fixture_on (level, state.cell).kind == MW_TELEPORTER)
      mw_grid_set (self.reach, fixture_on (level, state.cell).partner, TRUE);
    if (mw_cell_equal (state.cell, level->details.end))
      self.steps = distances[index_of (&self, state)] - 1;
    if (naive_is_finished (level, state))
      self.length = distances[index_of (&self, state)] - 1;
  }
  find_finishers (&self, played);
  for (guint i = 0; i < played->len; i++)
    self.has_softlock |= !brute_force_can_finish (&self, g_array_index (played, State, i));
  return g_memdup2 (&self, sizeof self);
}

gboolean
brute_force_can_finish (const BruteForce *self, State state)
{
  return self->can_finish[index_of (self, state)];
}

void
brute_force_free (BruteForce *self)
{
  mw_grid_free (self->reach);
  g_free (self->can_finish);
  g_free (self);
}
