/* Working on a folder of levels in one window. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs/dialogs.h"
#include "app/opening.h"
#include "app/window/window-private.h"

#define NONE GTK_INVALID_LIST_POSITION

static guint
find_current (MwWindow *self)
{
  for (guint i = 0; self->set != NULL && mw_level_set_get (self->set, i) != NULL; i++)
    if (mw_listed_level_get_draft (mw_level_set_get (self->set, i)) == self->draft)
      return i;
  return NONE;
}

static void
report (MwWindow *self, GError *error)
{
  if (error != NULL)
    mw_dialog_tell (self, _ ("Could Not Change the Folder"), error->message);
  mw_level_files_panel_select (self->sidebar, find_current (self));
}

static void
switch_to (MwWindow *self, MwDraft *draft, MwConnectivity *prepared)
{
  mw_document_commit_edit (self->document);
  /* A level that was saved under another name has left the folder, and must not vanish with its
   * edits. */
  if (find_current (self) == NONE && mw_document_is_modified (self->document) &&
      !self->is_discarded) {
    MwWindow *other = mw_window_new (gtk_window_get_application (GTK_WINDOW (self)));

    mw_window_set_draft (other, self->draft, NULL);
    gtk_window_present (GTK_WINDOW (other));
  }
  mw_window_set_draft (self, draft, prepared);
  mw_level_files_panel_select (self->sidebar, find_current (self));
}

static void
entry_read_cb (MwWindow *self, const MwReading *reading, MwConnectivity *prepared)
{
  g_autoptr (MwDocument) document = mw_document_new_from_reading (reading);
  g_autoptr (MwDraft) draft = mw_draft_new (document);

  if (self->wanted_entry == NULL || mw_listed_level_get_draft (self->wanted_entry) != NULL ||
      !g_str_equal (mw_listed_level_get_path (self->wanted_entry), reading->source.path)) {
    g_clear_pointer (&prepared, mw_connectivity_free);
    return;
  }
  mw_listed_level_set_draft (self->wanted_entry, draft);
  switch_to (self, draft, prepared);
}

static void
show_entry (MwWindow *self, guint position)
{
  MwListedLevel *entry = self->set != NULL ? mw_level_set_get (self->set, position) : NULL;

  if (entry == NULL)
    return;
  self->wanted_entry = entry;
  if (mw_document_is_saving (self->document) || mw_listed_level_get_draft (entry) == NULL)
    mw_level_files_panel_select (self->sidebar, find_current (self));
  if (mw_document_is_saving (self->document))
    mw_window_show_toast (self, _ ("The level is still being saved"));
  else if (mw_listed_level_get_draft (entry) == NULL)
    mw_opening_read (self, mw_listed_level_get_path (entry), entry_read_cb);
  else if (mw_listed_level_get_draft (entry) != self->draft)
    switch_to (self, mw_listed_level_get_draft (entry), NULL);
}

static void
show_entry_cb (GSimpleAction *action, GVariant *position, gpointer self)
{
  show_entry (self, g_variant_get_uint32 (position));
}

static void
step_entry_cb (GSimpleAction *action, GVariant *by, gpointer data)
{
  MwWindow *self = data;
  guint position = find_current (self);
  MwListedLevel *entry;

  do
    entry = self->set != NULL
                ? mw_level_set_get (self->set, position += g_variant_get_int32 (by) < 0 ? -1 : 1)
                : NULL;
  while (entry != NULL && mw_listed_level_get_rating (entry) != NULL &&
         mw_listed_level_get_rating (entry)->error != NULL);
  show_entry (self, position);
}

static void
move_entry_cb (GSimpleAction *action, GVariant *by, gpointer data)
{
  MwWindow *self = data;
  g_autoptr (GError) error = NULL;
  guint position = find_current (self);

  if (position == NONE)
    return;
  mw_level_files_panel_select (self->sidebar, NONE);
  mw_level_set_move (self->set, position, position + g_variant_get_int32 (by), &error);
  report (self, error);
}

static void
sort_entries_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MwWindow *self = data;
  g_autoptr (GError) error = NULL;

  if (self->set == NULL)
    return;
  mw_level_files_panel_select (self->sidebar, NONE);
  mw_level_set_sort_by_difficulty (self->set, &error);
  report (self, error);
}

static void
duplicate_entry_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MwWindow *self = data;
  g_autoptr (GError) error = NULL;
  guint position = find_current (self);

  if (position == NONE)
    return;
  if (mw_level_set_add_copy (self->set, position, mw_document_get_settled_level (self->document),
                             &error))
    show_entry (self, position + 1);
  else
    report (self, error);
}

static void
folder_chosen_cb (gpointer self, const char *const *paths)
{
  if (*paths != NULL)
    mw_opening_start (self, *paths);
}

static void
open_folder_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_dialog_choose_folder (self, _ ("Open Folder"),
                           mw_document_get_path (mw_window_get_document (self)), folder_chosen_cb);
}

void
mw_window_init_folder (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open-folder", open_folder_cb },    { "show-entry", show_entry_cb, "u" },
    { "step-entry", step_entry_cb, "i" }, { "move-entry", move_entry_cb, "i" },
    { "sort-entries", sort_entries_cb },  { "duplicate-entry", duplicate_entry_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
mw_window_open_folder (MwWindow *from, const char *folder)
{
  MwLevelSet *set = mw_level_set_open (folder);
  MwWindow *self;

  if (mw_level_set_get (set, 0) == NULL) {
    mw_dialog_tell (from, _ ("Could Not Open the Folder"), _ ("There is no .maze file in it."));
    mw_level_set_free (set);
    return;
  }
  self = from->is_placeholder ? from : mw_application_new_window ();
  self->is_placeholder = FALSE;
  self->set = set;
  mw_level_files_panel_attach (self->sidebar, set);
  gtk_widget_set_visible (self->sidebar_button, TRUE);
  adw_flap_set_reveal_flap (self->sidebar_flap, TRUE);
  /* From now on it may come and go with the room that there is for it. */
  adw_flap_set_locked (self->sidebar_flap, FALSE);
  show_entry (self, 0);
}

gboolean
mw_window_show_unsaved_entry (MwWindow *self)
{
  guint current = find_current (self);

  if (self->is_discarded && current != NONE)
    mw_listed_level_set_draft (mw_level_set_get (self->set, current), NULL);
  for (guint i = 0; self->set != NULL && mw_level_set_get (self->set, i) != NULL; i++) {
    if (mw_listed_level_is_modified (mw_level_set_get (self->set, i))) {
      show_entry (self, i);
      return TRUE;
    }
  }
  return FALSE;
}
