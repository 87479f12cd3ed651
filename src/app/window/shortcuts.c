/* Every key, once: for the controller, the menus and the list of shortcuts. Keys are handled as
 * they bubble up, since as application accelerators they would be taken from text entries. */
#include <glib/gi18n.h>

#include "app/window/shortcuts.h"
#include "model/editing/tool.h"

/* A row without keys begins a group, and one without an action is handled elsewhere. */
static const struct {
  const char *title;
  const char *keys;
  const char *action;
} shortcuts[] = {
  { N_ ("Tool Settings") },
  { N_ ("Smaller brush"), "bracketleft", "win.grow-brush(-1)" },
  { N_ ("Larger brush"), "bracketright", "win.grow-brush(1)" },
  { N_ ("Next piece; or wall, floor or treats for shapes"), "x", "win.cycle-paint" },
  { N_ ("Next direction or name of the piece"), "<Shift>x", "win.cycle-detail" },
  { N_ ("Filled or outlined rectangles"), "<Shift>p", "win.toggle-filled" },
  { N_ ("Next symmetry"), "m", "win.cycle-symmetry" },
  { N_ ("Cell Cursor") },
  { N_ ("Move"), "Left Right Up Down" },
  { N_ ("Move eight cells"), "<Control>Right" },
  { N_ ("Use the tool; begin or end a shape"), "Return" },
  { N_ ("Erase"), "<Shift>Return" },
  { N_ ("Drag"), "<Shift>Right" },
  { N_ ("Cancel, deselect or stop"), "Escape", "win.cancel" },
  { N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Cut"), "<Control>x", "win.cut" },
  { N_ ("Copy"), "<Control>c", "win.copy" },
  { N_ ("Paste"), "<Control>v", "win.paste" },
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Clear the selection or cell"), "Delete BackSpace", "win.delete" },
  { N_ ("Selection or Level") },
  { N_ ("Flip left to right"), "h", "win.transform::flip-left-right" },
  { N_ ("Flip top to bottom"), "v", "win.transform::flip-top-bottom" },
  { N_ ("Rotate right"), "z", "win.transform::turn-right" },
  { N_ ("Rotate left"), "<Shift>z", "win.transform::turn-left" },
  { N_ ("Invert"), "i", "win.transform::invert" },
  { N_ ("Choose the tile for a guess"), "<Control>t", "win.choose-tile" },
  { N_ ("Repair"), "<Control>j", "win.repair" },
  { N_ ("Fill with treats"), "<Shift>t", "win.fill-treats" },
  { N_ ("Crop to selection"), "<Control><Shift>x", "win.crop" },
  { N_ ("Resize"), "<Control>r", "win.resize" },
  { N_ ("Add a border"), "<Control>b", "win.add-border" },
  { N_ ("Wrap left to right"), "<Alt>h", "win.wrap-left-right" },
  { N_ ("Wrap top to bottom"), "<Alt>v", "win.wrap-top-bottom" },
  { N_ ("Name, author and notes"), "<Control>i", "win.details" },
  { N_ ("Generating") },
  { N_ ("Variants"), "<Control>m", "win.variants" },
  { N_ ("Campaign"), "<Control><Shift>m", "win.campaign" },
  { N_ ("Make harder"), "<Control>period", "win.make-harder" },
  { N_ ("Make easier"), "<Control>comma", "win.make-easier" },
  { N_ ("View") },
  { N_ ("BFS overlay"), "1", "win.show-bfs" },
  { N_ ("DFS overlay"), "2", "win.show-dfs" },
  { N_ ("Where time is lost"), "3", "win.show-heat" },
  { N_ ("The tour"), "4", "win.show-tour" },
  { N_ ("Chokepoints"), "5", "win.show-chokepoints" },
  { N_ ("Dead-end branches"), "6", "win.show-branches" },
  { N_ ("Sealed-off floor"), "7", "win.show-sealed" },
  { N_ ("A walk that ends stuck"), "8", "win.show-stuck-walk" },
  { N_ ("Where bots die"), "9", "win.show-deaths" },
  { N_ ("What has changed"), "<Control><Shift>k", "win.show-changes" },
  { N_ ("Problems"), "F8", "win.show-problems" },
  { N_ ("Difficulty panel"), "F9", "win.show-panel" },
  { N_ ("Grid lines"), "<Control>g", "win.show-grid" },
  { N_ ("The game’s own art"), "0", "win.show-art" },
  { N_ ("Zoom in"), "<Control>plus <Control>equal <Control>KP_Add", "win.zoom-in" },
  { N_ ("Zoom out"), "<Control>minus <Control>KP_Subtract", "win.zoom-out" },
  { N_ ("Fit to window"), "<Control>0 <Control>KP_0", "win.zoom-fit" },
  { N_ ("Playing and Watching") },
  { N_ ("Play the level"), "F5", "win.play" },
  { N_ ("Play again from the start"), "<Shift>F5", "win.restart" },
  { N_ ("Pause or resume the game"), "space" },
  { N_ ("Watch a lost game"), "F7", "win.watch-loss" },
  { N_ ("Watch the record"), "<Shift>F7", "win.watch-record" },
  { N_ ("Watch a search"), "F6", "win.watch" },
  { N_ ("Pause or resume the search"), "slash", "win.watch-pause" },
  { N_ ("One visit back"), "comma", "win.watch-step(-1)" },
  { N_ ("One visit forward"), "period", "win.watch-step(1)" },
  { N_ ("Folder") },
  { N_ ("Open a folder"), "<Control><Shift>o", "win.open-folder" },
  { N_ ("Previous level"), "Page_Up", "win.step-entry(-1)" },
  { N_ ("Next level"), "Page_Down", "win.step-entry(1)" },
  { N_ ("Move the level up"), "<Alt>Up", "win.move-entry(-1)" },
  { N_ ("Move the level down"), "<Alt>Down", "win.move-entry(1)" },
  { N_ ("Duplicate the level"), "<Control>d", "win.duplicate-entry" },
  { N_ ("Rename the level"), "F2", "win.rename-entry" },
  { N_ ("Compare two levels"), "<Control>k", "win.compare-entries" },
  { N_ ("Move to the trash"), "<Control>Delete", "win.trash-entries" },
  { N_ ("Save all"), "<Control><Shift>l", "win.save-all" },
  { N_ ("Export all"), "<Control><Shift>a", "win.export-all" },
  { N_ ("Report as PDF"), "<Control>p", "win.report" },
  { N_ ("Files") },
  { N_ ("New"), "<Control>n", "win.new" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Export again"), "<Control>e", "win.export-again" },
  { N_ ("Export as"), "<Control><Shift>e", "win.export-as" },
  { N_ ("Close"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { N_ ("Help"), "F1", "win.help" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
};

static void
add (GtkEventController *controller, const char *keys, const char *detailed_action)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);
  g_autoptr (GVariant) argument = NULL;
  g_autofree char *action = NULL;

  g_action_parse_detailed_name (detailed_action, &action, &argument, NULL);
  /* Menus show the key that was added last. */
  for (int i = (int) g_strv_length (each) - 1; i >= 0; i--) {
    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (each[i]),
                                              gtk_named_action_new (action));

    gtk_shortcut_set_arguments (shortcut, argument);
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static void
add_row (AdwPreferencesGroup *group, const char *title, const char *keys)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  /* Keypad and other spare keys would only crowd the list. */
  g_autofree char *shown =
      g_strndup (keys, strstr (keys, "KP_") != NULL ? strcspn (keys, " ") : strlen (keys));

  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", shown,
                                                "valign", GTK_ALIGN_CENTER, NULL));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

/* Lists and entries have uses of their own for some keys that nobody knows, such as Ctrl+Shift+A to
 * select nothing. Redo is the one that an entry does need. */
static gboolean
comes_first (const char *keys)
{
  return (g_str_has_prefix (keys, "<Control><Shift>") &&
          !g_str_has_prefix (keys, "<Control><Shift>z")) ||
         strstr (keys, "Page_") != NULL;
}

void
mw_shortcuts_add (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  GtkEventController *first = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), first);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      add (comes_first (shortcuts[i].keys) ? first : controller, shortcuts[i].keys,
           shortcuts[i].action);
  for (const MwTool *tool = mw_tools; tool->name != NULL; tool++) {
    g_autofree char *action = g_strconcat ("win.tool::", tool->name, NULL);

    add (controller, tool->key, action);
  }
}

/* GtkShortcutsWindow logs warnings on GTK 4.8 and is deprecated since 4.18; this list can be
 * searched too. */
static GtkWindow *
new_window (void)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "hide-on-close",
                    TRUE, "default-width", 560, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = add_group (page, _ ("Tools"));

  for (const MwTool *tool = mw_tools; tool->name != NULL; tool++)
    add_row (group, _ (tool->title), tool->key);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].keys == NULL)
      group = add_group (page, _ (shortcuts[i].title));
    else
      add_row (group, _ (shortcuts[i].title), shortcuts[i].keys);
  }
  adw_preferences_window_add (window, page);
  return GTK_WINDOW (window);
}

/* libadwaita 1.2 never frees the rows of such a window, so there is only ever one. */
void
mw_shortcuts_show (GtkWindow *parent)
{
  static GtkWindow *window;

  if (window == NULL)
    window = new_window ();
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
