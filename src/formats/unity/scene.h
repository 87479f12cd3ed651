/* What load.c leaves in an MwScene for storing. The scene's data is its MwUnityDocuments. That of a
 * node is its Transform or instance, that of a layer its Tilemap, and that of a tile the entry of a
 * cell that has it. */
#pragma once

#include "formats/scene/scene.h"
#include "formats/unity/documents.h"

/* A cell has an index into each of these arrays of its Tilemap. They are the numbers of its tile's
 * key. */
typedef enum {
  MW_UNITY_ASSET,
  MW_UNITY_SPRITE,
  MW_UNITY_MATRIX,
  MW_UNITY_COLOUR,
  MW_UNITY_OBJECT,
  MW_N_UNITY_ARRAYS
} MwUnityArray;

extern const char *const mw_unity_array_names[MW_N_UNITY_ARRAYS];

/* store-objects.c */
gboolean mw_unity_store_objects (const MwMapEdit *edit, GError **error);
