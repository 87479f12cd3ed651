#include "app/canvas/layers.h"

MwScene
mw_layers_choose_marks (MwLayers layers, MwSession *session)
{
  const MwAnalysis *analysis = mw_analyst_get_analysis (mw_session_get_analyst (session));
  const gboolean is_hidden[MW_N_MARKS] = {
    [MW_MARK_BRANCHES] = !(layers & MW_LAYER_BRANCHES),
    [MW_MARK_SEALED] = !(layers & MW_LAYER_SEALED),
    [MW_MARK_CHOKEPOINTS] = !(layers & MW_LAYER_CHOKEPOINTS),
    [MW_MARK_LOST_TREATS] = analysis == NULL || analysis->status != MW_UNSOLVABLE,
    [MW_MARK_OFFENCES] = mw_level_get_property (mw_session_get_level (session), "rules") == NULL,
  };
  const MwPlaytest *test = mw_playtester_get_result (mw_session_get_playtester (session));
  MwScene scene = { 0 };

  if (analysis != NULL) {
    for (MwMark mark = 0; mark < MW_N_MARKS; mark++)
      scene.marks[mark] = is_hidden[mark] ? NULL : analysis->marks[mark];
    scene.heat = layers & MW_LAYER_HEAT ? analysis->heat : NULL;
    scene.tour = layers & MW_LAYER_TOUR ? analysis->tour : NULL;
  }
  scene.is_heat_of_deaths =
      (layers & MW_LAYER_DEATHS) && mw_bots_may_rate (mw_session_get_level (session));
  if (scene.is_heat_of_deaths)
    scene.heat = test != NULL ? test->heat : NULL;
  mw_difference_mark (mw_reviser_get_changes (mw_session_get_reviser (session)), &scene);
  return scene;
}
