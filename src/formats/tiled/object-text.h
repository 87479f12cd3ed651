/* Moves, copies and makes the objects of a map, as text. */
#pragma once

#include "formats/patch/patch.h"
#include "formats/patch/thing-list.h"
#include "formats/tiled/building.h"

typedef struct {
  MwPatch *patch;
  const MwTiledAnatomy *anatomy;
  double first_id;
  double next_id;
} MwObjectWriter;

MwObjectWriter mw_object_writer_new (MwPatch *patch);
/* Tells the map which ids are taken now. */
void mw_object_writer_finish (MwObjectWriter *self);

/* An MwMoveFunc, whose data is the writer. The thing's source is its MwTiledObject. */
void mw_object_writer_move (const MwThing *thing, MwCell cell, gboolean is_copy, GArray *splices,
                            gpointer data);
/* Makes a rectangle take up the @cells. Edges that it shares with those that it @covered stay
 * exactly where they are. */
void mw_object_writer_fit (MwObjectWriter *self, const MwTiledObject *object, MwRect covered,
                           MwRect cells, gboolean is_copy, GArray *splices);
/* A new rectangle for a layer whose origin is at @layer's. The names may be empty. */
char *mw_object_writer_make (MwObjectWriter *self, const MwTiledLayer *layer, MwRect cells,
                             const char *name, const char *class_name);
/* Adds a layer of @objects on top of the others. */
void mw_object_writer_add_layer (MwObjectWriter *self, const GPtrArray *objects);
