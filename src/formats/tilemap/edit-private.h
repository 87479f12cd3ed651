/* The steps of mw_map_patch(). */
#pragma once

#include "formats/tilemap/edit.h"

/* A change that moves the object by so many cells, and does nothing else. */
MwObjectEdit mw_object_edit_new (const MwMapEdit *edit, const MwMapObject *object, MwCell by);
/* A new object that takes up the @cells. */
MwObjectEdit mw_object_edit_new_at (const MwMapEdit *edit, int layer, MwRect cells);
/* Of objects that could be copied, one of those that most are like. */
const MwMapObject *mw_map_objects_choose_usual (const GPtrArray *objects);

/* Plain and upright. */
gboolean mw_map_object_is_rectangle (const MwMapObject *object);

/* objects.c: those that stand on one cell. */
void mw_map_edit_add_things (MwMapEdit *self);
/* @own has an MwObjectEdit for each of the map's objects. */
void mw_map_edit_update_things (MwMapEdit *self, MwObjectEdit *own);

/* areas.c: walls and gates that stand as shapes, each over any number of cells. Gives the array
 * that the other function takes. */
GArray *mw_map_edit_find_areas (MwMapEdit *self);
/* Cuts out the cells that have been opened, and adds rectangles for those that are new. */
void mw_map_edit_update_areas (MwMapEdit *self, const GArray *areas, MwObjectEdit *own);

/* merging.c: the walls of one layer, once some have been @cut and others added from @first_added of
 * the edit's objects on. */
void mw_map_edit_merge_rectangles (MwMapEdit *self, const GPtrArray *cut, guint first_added);

/* auto-tiling.c: the values of an auto-layer for the edited level, once its tiles are known. */
guint32 *mw_map_edit_retile_auto_layer (const MwMapEdit *self, const MwAutoLayer *layer);

/* checking.c: an MwPatch's `check`. */
gboolean mw_map_check_result (const MwPatch *patch, const MwReading *result, GError **error);
