#include "solve/tours/parities.h"

/* Neither end, both ends, or one end and the finish. */
#define N_EFFECTS 4

MwParities
mw_parities_of_passage (const MwSweepStep *step, const MwCorridor *corridor,
                        const MwPassage *passage)
{
  gboolean is_first_odd = passage->once_from == 0 && passage->once_to > 0;
  gboolean is_second_odd =
      passage->once_to == corridor->length && passage->once_from < corridor->length;

  return (is_first_odd << (step->slots[0] + 1)) ^ (is_second_odd << (step->slots[1] + 1)) ^
         (is_first_odd != is_second_odd);
}

static void
bound_step (const MwCorridors *graph, const MwSweepStep *step, int size, const int *after,
            int *closing, int *before)
{
  const MwCorridor *corridor = &graph->corridors[step->corridor];
  MwParities effects[N_EFFECTS];
  int costs[N_EFFECTS];
  int n_effects = 0;

  for (int i = 0; i < corridor->n_passages; i++) {
    MwParities effect = mw_parities_of_passage (step, corridor, &corridor->passages[i]);
    int index = 0;

    while (index < n_effects && effects[index] != effect)
      index++;
    costs[index] =
        MIN (index < n_effects ? costs[index] : MW_IMPOSSIBLE, corridor->passages[i].steps);
    effects[index] = effect;
    n_effects = MAX (n_effects, index + 1);
  }
  for (int state = 0; state < size; state++) {
    MwParities parities = state;
    int cost = 0;

    for (int end = 0; end < 2; end++)
      cost += step->closes[end] ? mw_parities_close (&parities, step->slots[end],
                                                     &graph->junctions[corridor->ends[end]])
                                : 0;
    closing[state] = MIN (cost + after[parities], MW_IMPOSSIBLE);
    before[state] = MW_IMPOSSIBLE;
  }
  for (int i = 0; i < n_effects; i++)
    for (int state = 0; state < size; state += 1 + (effects[i] & MW_FINISHED))
      before[state] = MIN (before[state], costs[i] + closing[state ^ effects[i]]);
}

int *
mw_parities_bound_rest (const MwCorridors *graph, const MwSweepStep *steps, int width)
{
  int size = 2 << width;
  int *table = g_new (int, (gsize) (graph->n_corridors + 1) * size);
  g_autofree int *closing = g_new (int, size);
  int *row = table + (gsize) graph->n_corridors * size;

  for (int state = 0; state < size; state++)
    row[state] = state == MW_FINISHED ? 0 : MW_IMPOSSIBLE;
  for (int i = graph->n_corridors - 1; i >= 0; i--, row -= size)
    bound_step (graph, &steps[i], size, row, closing, row - size);
  return table;
}
