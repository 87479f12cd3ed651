/* Changes to one file, from the splices of its text to its new bytes. */
#pragma once

#include "formats/source.h"
#include "formats/syntax/tree-edit.h"

typedef struct {
  MwSource source;
  const MwNode *root;
  MwTreeEdit *edit;
  /* Once it is finished. A file that is no text is given its `data` before. */
  MwSource result;
} MwFileEdit;

/* The @root is that of the source's tree, or NULL for a file that is neither XML nor JSON. */
MwFileEdit *mw_file_edit_new (const MwSource *source, const MwNode *root);
void mw_file_edit_free (MwFileEdit *self);

/* Fails if the tree of the result differs from the old one in any way that was not asked for. */
gboolean mw_file_edit_finish (MwFileEdit *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFileEdit, mw_file_edit_free)
