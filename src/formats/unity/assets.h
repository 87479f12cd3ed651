/* The assets of a Unity project. A scene refers to one by the GUID in the .meta file beside it. */
#pragma once

#include "formats/tilemap/map.h"
#include "formats/unity/documents.h"

typedef struct MwUnityAssets MwUnityAssets;

MwUnityAssets *mw_unity_assets_new (MwReading *reading);
void mw_unity_assets_free (MwUnityAssets *self);

/* The path of the file that {fileID: N, guid: G} leads to; or NULL. */
const char *mw_unity_assets_locate (MwUnityAssets *self, const MwNode *reference);
/* The document in it, or NULL. */
const MwUnityDocument *mw_unity_assets_follow (MwUnityAssets *self, const MwNode *reference);
/* Gives the @tile the picture of a sprite, for cells of that size in Unity's units. */
void mw_unity_assets_set_picture (MwUnityAssets *self, const MwNode *sprite, double width,
                                  double height, MwTile *tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwUnityAssets, mw_unity_assets_free)
