#include "model/undo.h"

#include <glib/gi18n.h>

#include "model/document/operations.h"

static MwDocument *
get_document (MwWorkspace *workspace)
{
  return mw_session_get_document (mw_workspace_get_session (workspace));
}

static gboolean
is_order_next (MwWorkspace *workspace, gboolean is_undo)
{
  MwFolder *folder = mw_workspace_get_folder (workspace);
  gint64 order = folder != NULL ? mw_folder_get_step_time (folder, is_undo) : 0;
  gint64 edit = mw_document_get_step_time (get_document (workspace), is_undo);

  return order != 0 && (edit == 0 || (order > edit) == is_undo);
}

gboolean
mw_workspace_can_step (MwWorkspace *workspace, gboolean is_undo)
{
  MwDocument *document = get_document (workspace);

  return is_order_next (workspace, is_undo) ||
         (is_undo ? mw_document_can_undo (document) || mw_operations_are_pending (document)
                  : mw_document_can_redo (document));
}

void
mw_workspace_step (MwWorkspace *workspace, gboolean is_undo)
{
  g_autoptr (GError) error = NULL;

  if (is_undo && mw_operations_cancel (get_document (workspace)))
    return;
  if (!is_order_next (workspace, is_undo))
    (is_undo ? mw_document_undo : mw_document_redo) (get_document (workspace));
  else if (!mw_folder_step (mw_workspace_get_folder (workspace), is_undo, &error))
    mw_prompter_tell (mw_workspace_get_prompter (workspace), _ ("Could Not Change the Folder"),
                      error->message);
}
