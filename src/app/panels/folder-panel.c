#include "app/panels/folder-panel.h"

#include <glib/gi18n.h>

#include "app/panels/level-row.h"
#include "app/widgets/curve.h"
#include "render/chart.h"

struct _MwFolderPanel {
  AdwBin parent_instance;

  GtkLabel *title;
  MwCurve *curve;
  GtkListView *list;
  GtkSelectionModel *selection;
  /* The level that the window shows. A weak pointer. */
  MwListedLevel *shown;
  /* Belongs to the panel's action group. */
  GAction *show_times;
  guint curve_timer;
  gboolean is_selecting;
};

G_DEFINE_FINAL_TYPE (MwFolderPanel, mw_folder_panel, ADW_TYPE_BIN)

static guint
find_shown (MwFolderPanel *self)
{
  GListModel *folder = gtk_multi_selection_get_model (GTK_MULTI_SELECTION (self->selection));

  return folder != NULL ? mw_folder_get_position (MW_FOLDER (folder), self->shown)
                        : GTK_INVALID_LIST_POSITION;
}

static void
setup_cb (MwFolderPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, mw_level_row_new (item, self->show_times));
}

static int
get_tenths (const MwRating *rating, gboolean is_of_time)
{
  if (rating == NULL || !rating->is_rated)
    return rating == NULL || rating->awaits_bots ? MW_CHART_PENDING : -1;
  if (!is_of_time)
    return rating->difficulty.tenths;
  return rating->seconds >= 0 ? (int) (rating->seconds * 10) : -1;
}

static gboolean
draw_curve_cb (gpointer data)
{
  MwFolderPanel *self = data;
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GVariant) shows_times = g_action_get_state (self->show_times);

  self->curve_timer = 0;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->curve),
                               g_variant_get_boolean (shows_times)
                                   ? _ ("Record of Each Level, in Seconds")
                                   : _ ("Difficulty of Each Level"));
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++) {
    g_autoptr (MwListedLevel) level = g_list_model_get_item (G_LIST_MODEL (self->selection), i);
    int tenths =
        get_tenths (mw_listed_level_get_rating (level), g_variant_get_boolean (shows_times));

    g_array_append_val (scores, tenths);
  }
  mw_curve_set_scores (self->curve, scores, (int) find_shown (self));
  return G_SOURCE_REMOVE;
}

static void
queue_curve (MwFolderPanel *self)
{
  if (self->curve_timer == 0 && self->selection != NULL)
    self->curve_timer = g_timeout_add (50, draw_curve_cb, self);
}

static void
selection_changed_cb (MwFolderPanel *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  if (!self->is_selecting && gtk_bitset_get_size (selected) == 1)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-entry", "u",
                                gtk_bitset_get_minimum (selected));
}

static void
mw_folder_panel_dispose (GObject *object)
{
  MwFolderPanel *self = MW_FOLDER_PANEL (object);

  g_clear_handle_id (&self->curve_timer, g_source_remove);
  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  self->selection = NULL;
  g_clear_weak_pointer (&self->shown);
  G_OBJECT_CLASS (mw_folder_panel_parent_class)->dispose (object);
}

static void
mw_folder_panel_class_init (MwFolderPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_folder_panel_dispose;
  g_type_ensure (MW_TYPE_CURVE);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/folder-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, curve);
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, list);
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, queue_curve);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
}

static void
mw_folder_panel_init (MwFolderPanel *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) show_times =
      g_simple_action_new_stateful ("show-times", NULL, g_variant_new_boolean (FALSE));

  self->show_times = G_ACTION (show_times);
  g_action_map_add_action (G_ACTION_MAP (actions), self->show_times);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "folder", G_ACTION_GROUP (actions));
  g_signal_connect_object (show_times, "notify::state", G_CALLBACK (queue_curve), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_folder_panel_set_folder (MwFolderPanel *self, MwFolder *folder)
{
  g_autofree char *name = g_filename_display_basename (mw_folder_get_path (folder));

  gtk_label_set_text (self->title, name);
  g_signal_connect_object (folder, "rated", G_CALLBACK (queue_curve), self, G_CONNECT_SWAPPED);
  gtk_multi_selection_set_model (GTK_MULTI_SELECTION (self->selection), G_LIST_MODEL (folder));
}

void
mw_folder_panel_select (MwFolderPanel *self, MwListedLevel *level)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  gboolean is_other = g_set_weak_pointer (&self->shown, level);
  guint position = find_shown (self);
  guint64 n_selected = gtk_bitset_get_size (selected);

  queue_curve (self);
  if (n_selected > 1 ? !is_other || gtk_bitset_contains (selected, position)
                     : gtk_bitset_get_minimum (selected) == position)
    return;
  self->is_selecting = TRUE;
  gtk_selection_model_unselect_all (self->selection);
  if (position != GTK_INVALID_LIST_POSITION) {
    gtk_selection_model_select_item (self->selection, position, TRUE);
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
  }
  self->is_selecting = FALSE;
}

GPtrArray *
mw_folder_panel_list_selected (MwFolderPanel *self)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    if (gtk_selection_model_is_selected (self->selection, i))
      g_ptr_array_add (levels, g_list_model_get_item (G_LIST_MODEL (self->selection), i));
  return levels;
}
