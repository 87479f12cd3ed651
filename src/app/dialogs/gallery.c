#include "app/dialogs/gallery.h"

#include "app/dialogs/variant-tile.h"

struct _MwGallery {
  AdwBin parent_instance;

  GtkStack *pages;
  GtkWidget *grid_page;
  GtkWidget *large_page;
  GtkFlowBox *tiles;
  AdwBin *large;
  GListModel *variants;
  GtkToggleButton *tint;
  guint enlarged;
};

G_DEFINE_FINAL_TYPE (MwGallery, mw_gallery, ADW_TYPE_BIN)

static guint changed_signal;

static void
emit_changed (MwGallery *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
activated_cb (MwGallery *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "variants.replace", NULL);
}

static GtkWidget *
new_tile (MwGallery *self, MwVariant *variant, gboolean is_small)
{
  GtkWidget *tile = mw_variant_tile_new (variant, is_small);

  g_object_bind_property (self->tint, "active", tile, "tinted", G_BINDING_SYNC_CREATE);
  return tile;
}

static GtkWidget *
create_child_cb (gpointer variant, gpointer self)
{
  GtkWidget *tile = new_tile (self, variant, TRUE);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", tile, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mw_variant_tile_get_summary (MW_VARIANT_TILE (tile)), -1);
  g_signal_handlers_disconnect_by_func (variant, emit_changed, self);
  g_signal_connect_object (variant, "notify::kept", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return child;
}

static void
enlarge (MwGallery *self, guint position)
{
  g_autoptr (MwVariant) variant = g_list_model_get_item (self->variants, position);

  if (variant == NULL)
    return;
  self->enlarged = position;
  adw_bin_set_child (self->large, new_tile (self, variant, FALSE));
  mw_variant_tile_set_position (MW_VARIANT_TILE (adw_bin_get_child (self->large)), position);
  gtk_stack_set_visible_child (self->pages, self->large_page);
  emit_changed (self);
}

static gboolean
is_enlarged (MwGallery *self)
{
  return gtk_stack_get_visible_child (self->pages) == self->large_page;
}

static void
items_changed_cb (MwGallery *self)
{
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->tiles, i)) != NULL; i++)
    mw_variant_tile_set_position (MW_VARIANT_TILE (gtk_flow_box_child_get_child (child)), i);
  if (is_enlarged (self) && g_list_model_get_n_items (self->variants) > 0)
    enlarge (self, MIN (self->enlarged, g_list_model_get_n_items (self->variants) - 1));
}

static void
enlarge_cb (GtkWidget *widget, const char *action, GVariant *position)
{
  enlarge (MW_GALLERY (widget), g_variant_get_uint32 (position));
  gtk_widget_child_focus (MW_GALLERY (widget)->large_page, GTK_DIR_TAB_FORWARD);
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *by)
{
  if (is_enlarged (MW_GALLERY (widget)))
    enlarge (MW_GALLERY (widget), MW_GALLERY (widget)->enlarged + g_variant_get_int32 (by));
}

static void
shrink_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mw_gallery_shrink (MW_GALLERY (widget));
}

/* GTK can hold on to the flow box, and the search goes on finding variants for the next gallery. */
static void
mw_gallery_dispose (GObject *object)
{
  MwGallery *self = MW_GALLERY (object);

  if (self->tiles != NULL) {
    g_signal_handlers_disconnect_by_data (self->tiles, self);
    gtk_flow_box_bind_model (self->tiles, NULL, NULL, NULL, NULL);
  }
  G_OBJECT_CLASS (mw_gallery_parent_class)->dispose (object);
}

static void
mw_gallery_class_init (MwGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_gallery_dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "gallery.enlarge", "u", enlarge_cb);
  gtk_widget_class_install_action (widget_class, "gallery.step", "i", step_cb);
  gtk_widget_class_install_action (widget_class, "gallery.shrink", NULL, shrink_cb);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, MwGallery, pages);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, grid_page);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, large_page);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, tiles);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, large);
  gtk_widget_class_bind_template_callback (widget_class, emit_changed);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
mw_gallery_init (MwGallery *self)
{
  GtkScrolledWindow *scroller;

  gtk_widget_init_template (GTK_WIDGET (self));
  /* Selecting by a drag scrolls through these, and does not check that they are there. */
  scroller = GTK_SCROLLED_WINDOW (self->grid_page);
  gtk_flow_box_set_hadjustment (self->tiles, gtk_scrolled_window_get_hadjustment (scroller));
  gtk_flow_box_set_vadjustment (self->tiles, gtk_scrolled_window_get_vadjustment (scroller));
}

void
mw_gallery_bind (MwGallery *self, GListModel *variants, GtkToggleButton *tint)
{
  self->variants = variants;
  self->tint = tint;
  gtk_flow_box_bind_model (self->tiles, variants, create_child_cb, self, NULL);
  g_signal_connect_object (variants, "items-changed", G_CALLBACK (items_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  items_changed_cb (self);
}

GPtrArray *
mw_gallery_list_chosen (MwGallery *self, gboolean or_all)
{
  GPtrArray *chosen = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->tiles);
  GtkFlowBoxChild *child;

  for (guint i = 0; i < g_list_model_get_n_items (self->variants) &&
                    (child = gtk_flow_box_get_child_at_index (self->tiles, (int) i)) != NULL;
       i++)
    if (is_enlarged (self) ? i == self->enlarged
                           : gtk_flow_box_child_is_selected (child) || (or_all && selected == NULL))
      g_ptr_array_add (chosen, g_list_model_get_item (self->variants, i));
  return chosen;
}

gboolean
mw_gallery_shrink (MwGallery *self)
{
  gboolean was_enlarged = is_enlarged (self);

  gtk_stack_set_visible_child (self->pages, self->grid_page);
  emit_changed (self);
  return was_enlarged;
}
