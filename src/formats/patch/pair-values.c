/* Under a legend, two teleporters are a pair because they have one value. A pair of the edited
 * level keeps the value that either of its ends had, and a new pair takes one that is left. */
#include "formats/patch/plan-private.h"

static MwCode
get_value (const MwFixture *fixture)
{
  return fixture != NULL && fixture->value != NULL ? mw_code_of (mw_meaning_of_fixture (fixture))
                                                   : 0;
}

static int
compare_codes (gconstpointer a, gconstpointer b)
{
  return (GPOINTER_TO_UINT (a) > GPOINTER_TO_UINT (b)) -
         (GPOINTER_TO_UINT (a) < GPOINTER_TO_UINT (b));
}

static MwCode
find_old_value (const MwPlan *self, const MwFixture *fixture, gboolean needs_both_ends)
{
  const MwFixture *old = mw_level_get_fixture (self->before, fixture->cell);

  return old != NULL && (!needs_both_ends || mw_cell_equal (old->partner, fixture->partner))
             ? get_value (old)
             : 0;
}

MwCode *
mw_plan_list_old_pair_values (const MwPlan *self)
{
  const MwFixtures *fixtures = self->before->details.fixtures;
  MwCode *values = g_new0 (MwCode, fixtures->n_pairs + 1);

  for (int i = 0; i < fixtures->count; i++)
    values[fixtures->items[i].pair] = get_value (&fixtures->items[i]);
  return values;
}

MwCode *
mw_plan_choose_pair_values (const MwPlan *self)
{
  const MwFixtures *fixtures = self->after->details.fixtures;
  MwCode *values = g_new0 (MwCode, fixtures->n_pairs + 1);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GList) known = g_list_sort (g_hash_table_get_keys (self->favourites), compare_codes);
  const GList *spare = known;

  for (int needs_both_ends = 1; needs_both_ends >= 0; needs_both_ends--) {
    for (const MwFixture *fixture = fixtures->items; fixture < fixtures->items + fixtures->count;
         fixture++) {
      MwCode old = fixture->pair != 0 ? find_old_value (self, fixture, needs_both_ends) : 0;

      if (old != 0 && values[fixture->pair] == 0 &&
          g_hash_table_add (taken, GUINT_TO_POINTER (old)))
        values[fixture->pair] = old;
    }
  }
  for (int pair = 1; pair <= fixtures->n_pairs; pair++)
    for (; values[pair] == 0 && spare != NULL; spare = spare->next)
      if (mw_code_is_paired (GPOINTER_TO_UINT (spare->data)) &&
          !g_hash_table_contains (taken, spare->data))
        values[pair] = GPOINTER_TO_UINT (spare->data);
  return values;
}
