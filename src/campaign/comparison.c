#include "campaign/comparison.h"

#include <glib/gi18n.h>

#include "render/comparison-sheet.h"

MwComparison *
mw_comparison_new (MwDifference *difference, const MwGameOptions projects[2],
                   GCancellable *cancellable)
{
  MwComparison self = { mw_difference_ref (difference) };

  for (int side = 0; side < 2; side++) {
    const MwLevel *level = side == 0 ? difference->before : difference->after;
    MwGameOptions game = mw_game_options_of (&projects[side], level);

    self.figures[side] = mw_figures_of (level, &projects[side], cancellable);
    self.records[side] = mw_record_find (level, &game, cancellable);
  }
  return g_memdup2 (&self, sizeof self);
}

void
mw_comparison_free (MwComparison *self)
{
  mw_difference_unref (self->difference);
  mw_record_free (self->records[0]);
  mw_record_free (self->records[1]);
  g_free (self);
}

const char *
mw_figure_get_title (MwFigure figure)
{
  static const char *const titles[MW_N_FIGURES] = { N_ ("Verdict"), N_ ("Par"), N_ ("Record"),
                                                    N_ ("Difficulty") };

  return _ (titles[figure]);
}

static char *
describe (const MwComparison *self, int side, MwFigure figure)
{
  const MwFigures *figures = &self->figures[side];
  const MwRecord *record = self->records[side];

  if (figure == MW_FIGURE_VERDICT)
    return figures->status == MW_SOLVABLE ? g_strdup (_ ("Solvable"))
                                          : mw_verdict_describe (&figures->verdict, NULL);
  if (figure == MW_FIGURE_PAR && figures->length >= 0)
    return g_strdup_printf (figures->tenths < 0 || figures->difficulty.length.exact
                                ? ngettext ("%d step", "%d steps", figures->length)
                                : ngettext ("about %d step", "about %d steps", figures->length),
                            figures->length);
  if (figure == MW_FIGURE_RECORD && record->status != MW_RECORD_NOT_SOUGHT)
    return mw_record_is_found (record) ? g_strdup_printf (_ ("%.2f s"), record->seconds)
                                       : g_strdup (_ ("No record"));
  if (figure == MW_FIGURE_DIFFICULTY && figures->tenths >= 0)
    return mw_difficulty_describe (&figures->difficulty);
  return g_strdup ("–");
}

char *
mw_comparison_describe_change (const MwComparison *self, MwFigure figure, gboolean *differs)
{
  g_autofree char *before = describe (self, 0, figure);
  g_autofree char *after = describe (self, 1, figure);

  if (differs != NULL)
    *differs = !g_str_equal (before, after);
  return g_str_equal (before, after) ? g_steal_pointer (&after)
                                     : g_strdup_printf ("%s → %s", before, after);
}

GBytes *
mw_comparison_draw (const MwComparison *self, const char *const names[2], const char *format)
{
  g_autoptr (GPtrArray) phrases = mw_difference_describe (self->difference);
  g_autoptr (GPtrArray) table = g_ptr_array_new_with_free_func (g_free);
  MwComparisonSheet sheet = { { { self->difference->before }, { self->difference->after } },
                              { names[0], names[1] },
                              table,
                              phrases };

  mw_difference_mark (self->difference, &sheet.scenes[1]);
  for (MwFigure figure = 0; figure < MW_N_FIGURES; figure++) {
    g_ptr_array_add (table, g_strdup (mw_figure_get_title (figure)));
    for (int side = 0; side < 2; side++)
      g_ptr_array_add (table, describe (self, side, figure));
  }
  return mw_comparison_sheet_draw (&sheet, format);
}
