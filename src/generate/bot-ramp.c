#include "generate/bot-ramp.h"

#include "generate/target-search.h"
#include "solve/chase/playtest.h"

#define N_GAMES 400
/* A level that is easier than the one before costs as much as one that is this far off the line. */
#define DIP_PERCENT 15

static int
compare_numbers (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* The chain whose clear rates lie nearest to an even line from the easy end to the hard one. */
static void
choose_chain (const MwCandidate *candidates, int n_candidates, int count, guint8 *is_chosen)
{
  g_autofree int *rates = g_new (int, n_candidates);
  g_autofree int *costs = g_new (int, (gsize) count *n_candidates);
  g_autofree int *befores = g_new0 (int, (gsize) count *n_candidates);
  int last = n_candidates - 1;

  for (int i = 0; i < n_candidates; i++)
    rates[i] = candidates[i].clear_rate;
  qsort (rates, n_candidates, sizeof *rates, compare_numbers);
  for (int at = 0; at < count * n_candidates; at++) {
    int step = at / n_candidates;
    int i = at % n_candidates;
    int easiest = rates[n_candidates - 1 - n_candidates / 40];
    int miss = candidates[i].clear_rate -
               (easiest + (rates[n_candidates / 40] - easiest) * step / MAX (count - 1, 1));
    int cheapest = step == 0 ? 0 : G_MAXINT / 2;

    for (int before = 0; step > 0 && before < i; before++) {
      int cost =
          costs[at - i - n_candidates + before] +
          (candidates[i].clear_rate >= candidates[before].clear_rate ? DIP_PERCENT * DIP_PERCENT
                                                                     : 0) +
          (candidates[i].difficulty.tenths == candidates[before].difficulty.tenths ? DIP_PERCENT
                                                                                   : 0);

      befores[at] = cost < cheapest ? before : befores[at];
      cheapest = MIN (cheapest, cost);
    }
    costs[at] = cheapest + miss * miss;
  }
  for (int i = 0; i < n_candidates; i++)
    last =
        costs[(count - 1) * n_candidates + i] < costs[(count - 1) * n_candidates + last] ? i : last;
  for (int step = count - 1; step >= 0; last = befores[step-- * n_candidates + last])
    is_chosen[last] = TRUE;
}

void
mw_bot_ramp_choose (GArray *candidates, int count, const MwGameOptions *options,
                    GCancellable *cancellable)
{
  g_autofree guint8 *is_chosen = g_malloc0 (candidates->len);

  for (guint i = 0; i < candidates->len; i++) {
    MwCandidate *candidate = &g_array_index (candidates, MwCandidate, i);
    g_autoptr (MwPlaytest) test = mw_playtest_run (candidate->level, options, N_GAMES,
                                                   MW_USUAL_SEED, &(MwProgress){ cancellable });

    if (test == NULL)
      return;
    candidate->clear_rate = (int) (mw_playtest_get_rate (test) + 0.5);
  }
  choose_chain (&g_array_index (candidates, MwCandidate, 0), (int) candidates->len, count,
                is_chosen);
  for (guint i = candidates->len; i-- > 0;)
    if (!is_chosen[i])
      g_array_remove_index (candidates, i);
}
