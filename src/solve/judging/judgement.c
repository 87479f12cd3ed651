#include "solve/judging/judgement.h"

typedef struct {
  const MwRegions *regions;
  /* For each node: whether some walk reaches it, and the edge by which a search that passes doors
   * came to it, or -1. */
  gboolean *is_reached;
  int *came_by;
  /* The nodes in that search's order. */
  int *order;
  int n_ordered;
} Diagnosis;

/* Goes on from all that is reached, through every door and perhaps against the arrows. */
static void
search_past_obstacles (Diagnosis *self, gboolean against_arrows)
{
  const MwRegions *regions = self->regions;

  self->n_ordered = 0;
  for (int node = 0; node < regions->n_nodes; node++) {
    self->came_by[node] = -1;
    if (self->is_reached[node])
      self->order[self->n_ordered++] = node;
  }
  for (int i = 0; i < self->n_ordered; i++) {
    const MwRegionNode *node = &regions->nodes[self->order[i]];

    for (int edge = node->first_edge; edge < node[1].first_edge; edge++) {
      const MwEdge *step = mw_regions_get_edge (regions, edge);

      if ((against_arrows || step->against == NULL) && !self->is_reached[step->to] &&
          self->came_by[step->to] < 0) {
        self->came_by[step->to] = edge;
        self->order[self->n_ordered++] = step->to;
      }
    }
  }
}

/* The step that leaves the reached nodes on the way to the nearest node with that @key, or with 0
 * to the nearest goal; or NULL. Sets @cell to that node's. */
static const MwEdge *
find_obstacle (const Diagnosis *self, MwKeys key, MwCell *cell)
{
  for (int i = 0; i < self->n_ordered; i++) {
    int at = self->order[i];
    const MwRegionNode *node = &self->regions->nodes[at];
    const MwEdge *step = NULL;

    if (self->is_reached[at] || !(key != 0 ? mw_fixture_gives (node->fixture) == key
                                           : node->treats > 0 || at == self->regions->end))
      continue;
    for (*cell = node->cell; !self->is_reached[at]; at = step->from)
      step = mw_regions_get_edge (self->regions, self->came_by[at]);
    return step;
  }
  return NULL;
}

static int
find_key (const Diagnosis *self, MwKeys key, gboolean must_be_reached)
{
  for (int node = 0; node < self->regions->n_nodes; node++)
    if (mw_fixture_gives (self->regions->nodes[node].fixture) == key &&
        (self->is_reached[node] || !must_be_reached))
      return node;
  return MW_NO_NODE;
}

/* Follows a door to its key, that to the door before it, and so on to where the trouble begins. */
static void
blame_door (const Diagnosis *self, const MwFixture *door, MwVerdict *verdict)
{
  for (MwKeys asked = 0; (asked & door->key) == 0;) {
    int reached = find_key (self, door->key, TRUE);
    int any = find_key (self, door->key, FALSE);
    const MwEdge *obstacle;

    asked |= door->key;
    verdict->key_name = verdict->door_name = door->name;
    verdict->culprits[0] = door->cell;
    verdict->culprits[1] = any != MW_NO_NODE
                               ? self->regions->nodes[reached != MW_NO_NODE ? reached : any].cell
                               : MW_NO_CELL;
    obstacle =
        reached == MW_NO_NODE ? find_obstacle (self, door->key, &verdict->culprits[1]) : NULL;
    verdict->cause = obstacle != NULL        ? MW_CAUSE_KEY_BEHIND_DOOR
                     : any == MW_NO_NODE     ? MW_CAUSE_NO_KEY
                     : reached == MW_NO_NODE ? MW_CAUSE_KEY_CUT_OFF
                                             : MW_CAUSE_KEY_STRANDED;
    if (obstacle == NULL)
      return;
    door = self->regions->nodes[obstacle->to].fixture;
    verdict->door_name = door->name;
    verdict->culprits[0] = door->cell;
  }
}

static void
find_cause (Diagnosis *self, MwVerdict *verdict)
{
  const MwEdge *obstacle;
  MwCell goal;

  search_past_obstacles (self, FALSE);
  obstacle = find_obstacle (self, 0, &goal);
  if (obstacle == NULL) {
    search_past_obstacles (self, TRUE);
    obstacle = find_obstacle (self, 0, &goal);
  }
  if (obstacle != NULL && obstacle->against != NULL) {
    verdict->cause = MW_CAUSE_ARROW;
    verdict->culprits[0] = obstacle->against->cell;
  } else if (obstacle != NULL) {
    blame_door (self, self->regions->nodes[obstacle->to].fixture, verdict);
  }
}

/* Returns how many sets of keys can be held. */
static int
survey (const MwStages *stages, gboolean *is_reached, MwVerdict *verdict)
{
  const MwRegions *regions = stages->regions;
  int n_sets = 0;

  for (int keys = 0; keys < MW_N_KEY_SETS; keys++) {
    if (stages->layers[keys] == NULL)
      continue;
    n_sets++;
    verdict->keys |= keys;
    for (int node = 0; node < regions->n_nodes; node++)
      is_reached[node] |= stages->layers[keys][node] != MW_NO_STAGE;
  }
  for (int node = 0; node < regions->n_nodes; node++)
    verdict->treats_reachable += is_reached[node] ? regions->nodes[node].treats : 0;
  verdict->end_reachable = regions->end != MW_NO_NODE && is_reached[regions->end];
  return n_sets;
}

MwVerdict
mw_judge_regions (MwRegions *regions, gint64 work)
{
  MwVerdict verdict = mw_verdict_begin (regions->level);
  gint64 n_cells = (gint64) regions->level->rows * regions->level->cols;
  g_autofree gboolean *is_reached = g_new0 (gboolean, regions->n_nodes + 1);
  g_autofree int *came_by = g_new (int, regions->n_nodes + 1);
  g_autofree int *order = g_new (int, regions->n_nodes + 1);
  g_autofree guint64 *treats = NULL;
  g_autoptr (MwStages) stages = NULL;

  verdict.treats = regions->all_treats;
  stages = mw_stages_new (regions, &work);
  if (stages == NULL) {
    verdict.cause = MW_CAUSE_TOO_INTRICATE;
  } else if (survey (stages, is_reached, &verdict) * n_cells > MW_MAX_STATES) {
    verdict.cause = MW_CAUSE_TOO_MANY_KEYS;
  } else if (mw_verdict_get_status (&verdict) == MW_UNSOLVABLE) {
    find_cause (&(Diagnosis){ regions, is_reached, came_by, order }, &verdict);
  } else if (mw_verdict_get_status (&verdict) == MW_SOLVABLE) {
    MwOutcome outcome = mw_stages_plan (stages, stages->n_stages - 1,
                                        treats = mw_stages_list_treats (stages), NULL, &work);

    verdict.cause = outcome == MW_YES  ? MW_CAUSE_WALLS
                    : outcome == MW_NO ? MW_CAUSE_NO_SINGLE_WALK
                                       : MW_CAUSE_TOO_INTRICATE;
  }
  return verdict;
}
