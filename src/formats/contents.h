/* The levels that a file holds, and what its reader has parsed to find them. The readings of all
 * its levels share this, so that checking them takes one pass over the file. */
#pragma once

#include <glib.h>

typedef struct MwFormat MwFormat;

typedef struct {
  const MwFormat *format;
  /* No two are the same. */
  GPtrArray *names;
  gpointer data;
  /* From the legend's interned values to arrays of the MwLists that they name. See lists/cells.h.
   */
  GHashTable *lists;

  /*< private >*/
  GDestroyNotify free_data;
  GHashTable *places;
} MwContents;

MwContents *mw_contents_new (const MwFormat *format, gpointer data, GDestroyNotify free_data);
MwContents *mw_contents_ref (MwContents *self);
void mw_contents_unref (MwContents *self);

/* Without a @name, the level is called by its number. */
void mw_contents_add_level (MwContents *self, const char *name);
/* By its name, by the part of that after a slash if no other shares it, or by its number from 1.
 * Else -1. */
int mw_contents_find_level (const MwContents *self, const char *name);
