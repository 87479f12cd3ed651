/* A file's list of objects that stand on cells, such as a layer of Tiled or LDtk. */
#pragma once

#include "formats/patch/cast.h"
#include "formats/patch/elements.h"

typedef struct {
  MwCell cell;
  MwCode code;
  MwSpan text;
  gconstpointer source;
} MwThing;

/* Adds the splices that take a thing to @cell. A copy needs an identity of its own. */
typedef void (*MwMoveFunc) (const MwThing *thing, MwCell cell, gboolean is_copy, GArray *splices,
                            gpointer data);

typedef struct {
  int carrier;
  /* Of MwThing; those whose code is floor are left alone. */
  GArray *things;
  /* For mw_element_edit_list(). */
  GArray *items;
  GPtrArray *additions;
} MwThingList;

MwThingList mw_thing_list_new (int carrier);
void mw_thing_list_clear (MwThingList *self);
/* Also counts it. */
void mw_thing_list_add (MwThingList *self, MwCast *cast, MwThing thing);
/* Moves the things that are no longer wanted to where new ones are, and copies or removes the rest.
 */
void mw_thing_list_update (MwThingList *self, MwCast *cast, GArray *splices, MwMoveFunc move,
                           gpointer data);
/* Of two, the one with less to it, which is the better one to copy. @other may be NULL. */
const MwThing *mw_thing_choose_plainer (const MwThing *self, const MwThing *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwThingList, mw_thing_list_clear)
