/* The text of a sidecar, which lies beside a game's file and has what that file cannot hold:
 *
 *   mazewright-sidecar 1
 *
 *   [Vault]              Which level follows, in a file that names its levels
 *   name: The Vault      A property, as in a .maze file
 *   unset author         A property of the game's file that the designer has removed
 *   size: 21x31          Of the level when it was locked
 *   lock 4,7 ##..#       Locked cells from that one rightwards, as wall or floor
 */
#pragma once

#include "formats/project/lock-runs.h"

typedef struct {
  GString *comments;
  /* From a name to its GString, or to NULL if it is unset. */
  GTree *keys;
  MwLockRuns locks;
} MwSidecarEntry;

typedef struct {
  /* From a level's name, or "" in a file that names none, to its MwSidecarEntry. */
  GTree *entries;
  const char *newline;
} MwSidecarFile;

/* Empty if there is no such file. An error begins with the file's name and the line. */
MwSidecarFile *mw_sidecar_file_load (const char *path, GError **error);
void mw_sidecar_file_free (MwSidecarFile *self);
/* "" if there is nothing in it. */
char *mw_sidecar_file_to_text (const MwSidecarFile *self);

/* Adds an empty one if the level has none. */
MwSidecarEntry *mw_sidecar_file_ensure_entry (MwSidecarFile *self, const char *level_name);

MwSidecarEntry *mw_sidecar_entry_new (void);
void mw_sidecar_entry_free (MwSidecarEntry *self);
gboolean mw_sidecar_entry_is_empty (const MwSidecarEntry *self);
/* A @value of NULL unsets the property. */
void mw_sidecar_entry_set_property (MwSidecarEntry *self, const char *name, const char *value);
void mw_sidecar_entry_append (const MwSidecarEntry *self, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSidecarFile, mw_sidecar_file_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSidecarEntry, mw_sidecar_entry_free)
