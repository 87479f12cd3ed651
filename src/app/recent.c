#include "app/recent.h"

#define MAX_ITEMS 10

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_item (GMenu *menu, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, "win.open-path", g_variant_new_bytestring (path));
  g_menu_append_item (menu, item);
}

static void
fill_menu (GMenu *menu)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);

  g_menu_remove_all (menu);
  for (GList *item = items;
       item != NULL && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MAX_ITEMS;
       item = item->next) {
    g_autofree char *path = g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL);

    if (path != NULL && gtk_recent_info_has_group (item->data, "mazewright") &&
        gtk_recent_info_exists (item->data))
      append_item (menu, path);
  }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
}

void
mw_recent_add (const char *path)
{
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;
  g_autofree char *type = uri != NULL ? g_content_type_guess (path, NULL, 0, NULL) : NULL;
  GtkRecentData data = { .mime_type = type,
                         .app_name = "Mazewright",
                         .app_exec = "mazewright %u",
                         .groups = (char *[]){ "mazewright", NULL } };

  if (uri == NULL)
    return;
  /* GTK warns instead of making the folder of its list. */
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

void
mw_recent_bind_menu (GMenu *menu)
{
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (fill_menu),
                           menu, G_CONNECT_SWAPPED);
  fill_menu (menu);
}
