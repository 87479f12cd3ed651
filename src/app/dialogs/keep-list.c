#include "app/dialogs/keep-list.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"

static const char *const titles[MW_N_ESSENTIALS] = {
  [MW_ESSENTIAL_ROOMS] = N_ ("The pen and other rooms"),
  [MW_ESSENTIAL_START] = N_ ("The start"),
  [MW_ESSENTIAL_PINS] = N_ ("Ghosts, pellets and pins"),
  [MW_ESSENTIAL_TUNNELS] = N_ ("The tunnels"),
  [MW_ESSENTIAL_VALUES] = N_ ("Tiles with a meaning"),
};

struct _MwKeepList {
  AdwBin parent_instance;

  MwPreview *preview;
  GtkBox *kinds;
  GtkCheckButton *exact;
  MwLevel *level;
  /* Both are NULL for what the level does not have. */
  MwGrid *cells[MW_N_ESSENTIALS];
  GtkCheckButton *buttons[MW_N_ESSENTIALS];
};

G_DEFINE_FINAL_TYPE (MwKeepList, mw_keep_list, ADW_TYPE_BIN)

static gboolean
is_lifted (MwKeepList *self, MwEssential essential)
{
  return self->buttons[essential] != NULL &&
         !gtk_check_button_get_active (self->buttons[essential]);
}

static void
show_locks (MwKeepList *self)
{
  g_autoptr (MwLevel) locked = mw_level_copy (self->level);

  for (MwEssential essential = 0; essential < MW_N_ESSENTIALS; essential++)
    if (self->cells[essential] != NULL && !is_lifted (self, essential))
      mw_grid_fill_mask (locked->locks, self->cells[essential], TRUE);
  mw_preview_set_level (self->preview, locked);
}

/* The smaller kinds lie within the rooms, and come first. */
static void
clicked_cb (MwKeepList *self, int n_presses, double x, double y)
{
  MwCell cell = mw_preview_locate (self->preview, x, y);

  for (int essential = MW_N_ESSENTIALS - 1; essential >= 0; essential--) {
    if (self->cells[essential] != NULL && mw_grid_get (self->cells[essential], cell)) {
      gtk_check_button_set_active (self->buttons[essential], is_lifted (self, essential));
      return;
    }
  }
}

static void
mw_keep_list_finalize (GObject *object)
{
  MwKeepList *self = MW_KEEP_LIST (object);

  g_clear_pointer (&self->level, mw_level_free);
  for (MwEssential essential = 0; essential < MW_N_ESSENTIALS; essential++)
    g_clear_pointer (&self->cells[essential], mw_grid_free);
  G_OBJECT_CLASS (mw_keep_list_parent_class)->finalize (object);
}

static void
mw_keep_list_class_init (MwKeepListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_keep_list_finalize;
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/keep-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MwKeepList, preview);
  gtk_widget_class_bind_template_child (widget_class, MwKeepList, kinds);
  gtk_widget_class_bind_template_child (widget_class, MwKeepList, exact);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
mw_keep_list_init (MwKeepList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_preview_show_locks (self->preview);
}

gboolean
mw_keep_list_fill (MwKeepList *self, const MwLevel *level, const MwArtUse *art)
{
  int n_treats = mw_grid_count (level->treats);
  g_autofree char *exact =
      g_strdup_printf (ngettext ("Exactly %d treat", "Exactly %d treats", n_treats), n_treats);
  gboolean has_more = n_treats > 0;

  self->level = mw_level_copy (level);
  for (MwEssential essential = 0; essential < MW_N_ESSENTIALS; essential++) {
    g_autoptr (MwGrid) cells = mw_essential_find (essential, level, art);
    GtkWidget *button;

    if (!mw_grid_next (cells, &MW_NO_CELL))
      continue;
    button =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (titles[essential]), "active", TRUE, NULL);
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (show_locks), self);
    gtk_box_append (self->kinds, button);
    self->buttons[essential] = GTK_CHECK_BUTTON (button);
    self->cells[essential] = g_steal_pointer (&cells);
    has_more |= essential != MW_ESSENTIAL_START;
  }
  gtk_check_button_set_label (self->exact, exact);
  gtk_widget_set_visible (GTK_WIDGET (self->exact), n_treats > 0);
  show_locks (self);
  return has_more;
}

void
mw_keep_list_restore (MwKeepList *self, const MwRecipe *recipe)
{
  for (MwEssential essential = 0; essential < MW_N_ESSENTIALS; essential++)
    if (self->buttons[essential] != NULL)
      gtk_check_button_set_active (self->buttons[essential], !(recipe->lifted >> essential & 1));
  gtk_check_button_set_active (
      self->exact, recipe->treats > 0 && recipe->treats == mw_grid_count (self->level->treats));
}

void
mw_keep_list_read (MwKeepList *self, MwRecipe *recipe)
{
  for (MwEssential essential = 0; essential < MW_N_ESSENTIALS; essential++)
    recipe->lifted |= is_lifted (self, essential) << essential;
  if (recipe->treats < 0 && gtk_check_button_get_active (self->exact))
    recipe->treats = mw_grid_count (self->level->treats);
}
