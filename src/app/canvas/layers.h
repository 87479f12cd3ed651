/* What the designer can choose to see on the canvas, apart from the searches. */
#pragma once

#include "model/session.h"
#include "render/scene.h"

typedef enum {
  MW_LAYER_GRID = 1 << 0,
  MW_LAYER_HEAT = 1 << 1,
  MW_LAYER_TOUR = 1 << 2,
  MW_LAYER_CHOKEPOINTS = 1 << 3,
  MW_LAYER_BRANCHES = 1 << 4,
  MW_LAYER_SEALED = 1 << 5,
  MW_LAYER_FOG = 1 << 6,
  MW_LAYER_STUCK_WALK = 1 << 7,
  MW_LAYER_DEATHS = 1 << 8,
  MW_LAYER_ART = 1 << 9,
} MwLayers;

/* A scene with only its marks, heat and tour, which it borrows from the session. */
MwScene mw_layers_choose_marks (MwLayers layers, MwSession *session);
