#include "app/panels/level-row.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"
#include "formats/text/quoting.h"

struct _MwLevelRow {
  GtkBox parent_instance;

  MwPreview *preview;
  GtkLabel *title;
  GtkLabel *file;
  GtkLabel *summary;
  GtkLabel *fault;
  GtkLabel *number;
  GtkWidget *badge;
  GSignalGroup *signals;
  gboolean shows_time;
  guint position;
};

G_DEFINE_FINAL_TYPE (MwLevelRow, mw_level_row, GTK_TYPE_BOX)

/* The bots' margin would not fit on the line. */
static char *
describe_figure (const MwRating *rating, gboolean shows_time)
{
  int n_losers = mw_difficulty_count_losers (&rating->difficulty);

  if (shows_time)
    return rating->seconds >= 0 ? g_strdup_printf (_ ("Record %.2f s"), rating->seconds)
                                : g_strdup (_ ("No record"));
  if (rating->difficulty.rated_by != MW_RATED_BY_BOTS)
    return mw_difficulty_describe (&rating->difficulty);
  return g_strdup_printf (ngettext ("%d of 100 bots loses", "%d of 100 bots lose", n_losers),
                          n_losers);
}

static char *
describe (const MwRating *rating, gboolean shows_time)
{
  g_autofree char *difficulty = NULL;

  if (rating == NULL)
    return g_strdup (_ ("Reading…"));
  if (rating->error != NULL)
    return g_strdup_printf (_ ("Unreadable: %s"), rating->error);
  if (rating->n_parts > 0)
    return g_strdup_printf (
        ngettext ("%d level: %d solvable", "%d levels: %d solvable", rating->n_parts),
        rating->n_parts, rating->n_solvable_parts);
  if (!rating->is_rated && rating->awaits_bots)
    return g_strconcat (_ ("Solvable"), "\n", _ ("Bots are playing…"), NULL);
  if (!rating->is_rated)
    return g_strdup (rating->status == MW_SOLVABLE     ? _ ("Solvable")
                     : rating->status == MW_UNSOLVABLE ? _ ("Unsolvable")
                     : rating->status == MW_UNDECIDED  ? _ ("Undecided")
                                                       : _ ("Incomplete"));
  difficulty = describe_figure (rating, shows_time);
  /* Translators: then the difficulty, such as "32.1 easy". */
  return g_strdup_printf (
      ngettext ("Solvable, %d step\n%s", "Solvable, %d steps\n%s", rating->difficulty.length.steps),
      rating->difficulty.length.steps, difficulty);
}

static void
set_optional (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_level (MwLevelRow *self, MwListedLevel *level)
{
  const MwRating *rating = mw_listed_level_get_rating (level);
  const MwLevel *contents = rating != NULL ? rating->level : NULL;
  const char *name = contents != NULL ? mw_level_get_property (contents, "name") : NULL;
  g_autofree char *file = g_filename_display_basename (mw_listed_level_get_path (level));
  g_autofree char *title =
      g_strconcat (mw_listed_level_is_edited (level) ? "• " : "", name != NULL ? name : file, NULL);
  gboolean is_gone = mw_listed_level_is_missing (level) && mw_listed_level_is_edited (level);
  g_autofree char *summary = is_gone ? g_strdup (_ ("Deleted, with unsaved changes"))
                                     : describe (rating, self->shows_time);
  g_autofree char *fault =
      rating != NULL && rating->fault != NULL ? mw_text_to_sentence (rating->fault) : NULL;
  gboolean is_faulty =
      is_gone || (rating != NULL && (rating->error != NULL || rating->status != MW_SOLVABLE));

  mw_preview_set_level (self->preview, contents);
  mw_preview_set_art (self->preview, rating != NULL ? rating->artwork : NULL, NULL);
  gtk_label_set_text (self->title, title);
  set_optional (self->file, name != NULL ? file : NULL);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_opacity (GTK_WIDGET (self->summary),
                          rating != NULL && rating->awaits_bots ? 0.5 : 1);
  set_optional (self->fault, fault);
  gtk_widget_set_visible (self->badge, mw_listed_level_has_unseen_changes (level));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->summary),
      (const char *[]){ "caption", is_faulty ? "error" : "dim-label", NULL });
}

static void
item_changed_cb (MwLevelRow *self, GParamSpec *pspec, GtkListItem *item)
{
  g_autofree char *number = g_strdup_printf ("%u", gtk_list_item_get_position (item) + 1);

  if (self->signals == NULL)
    return;
  self->position = gtk_list_item_get_position (item);
  gtk_label_set_text (self->number, number);
  g_signal_group_set_target (self->signals, gtk_list_item_get_item (item));
}

static void
times_toggled_cb (MwLevelRow *self, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);
  g_autoptr (MwListedLevel) level =
      self->signals != NULL ? g_signal_group_dup_target (self->signals) : NULL;

  self->shows_time = g_variant_get_boolean (state);
  if (level != NULL)
    show_level (self, level);
}

static GdkContentProvider *
prepare_drag_cb (MwLevelRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (self->preview));

  gtk_drag_source_set_icon (source, picture, -12, -12);
  return gdk_content_provider_new_typed (MW_TYPE_LEVEL_ROW, self);
}

static gboolean
is_in_lower_half (MwLevelRow *self, double y)
{
  return y > gtk_widget_get_height (GTK_WIDGET (self)) / 2.0;
}

static void
drag_left_cb (GtkWidget *self)
{
  gtk_widget_remove_css_class (self, "drop-above");
  gtk_widget_remove_css_class (self, "drop-below");
}

static GdkDragAction
drag_moved_cb (MwLevelRow *self, double x, double y)
{
  drag_left_cb (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self),
                            is_in_lower_half (self, y) ? "drop-below" : "drop-above");
  return GDK_ACTION_MOVE;
}

static gboolean
drop_cb (MwLevelRow *self, const GValue *value, double x, double y)
{
  MwLevelRow *dragged = g_value_get_object (value);

  drag_left_cb (GTK_WIDGET (self));
  return gtk_widget_get_root (GTK_WIDGET (dragged)) == gtk_widget_get_root (GTK_WIDGET (self)) &&
         gtk_widget_activate_action (GTK_WIDGET (self), "win.drop-entries", "(uub)",
                                     dragged->position, self->position, is_in_lower_half (self, y));
}

static void
mw_level_row_dispose (GObject *object)
{
  g_clear_object (&MW_LEVEL_ROW (object)->signals);
  G_OBJECT_CLASS (mw_level_row_parent_class)->dispose (object);
}

static void
mw_level_row_class_init (MwLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_level_row_dispose;
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/level-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MwLevelRow, preview);
  gtk_widget_class_bind_template_child (widget_class, MwLevelRow, title);
  gtk_widget_class_bind_template_child (widget_class, MwLevelRow, file);
  gtk_widget_class_bind_template_child (widget_class, MwLevelRow, summary);
  gtk_widget_class_bind_template_child (widget_class, MwLevelRow, fault);
  gtk_widget_class_bind_template_child (widget_class, MwLevelRow, number);
  gtk_widget_class_bind_template_child (widget_class, MwLevelRow, badge);
}

static void
mw_level_row_init (MwLevelRow *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (MW_TYPE_LEVEL_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->signals = g_signal_group_new (MW_TYPE_LISTED_LEVEL);
  g_signal_group_connect_swapped (self->signals, "changed", G_CALLBACK (show_level), self);
  g_signal_connect_swapped (self->signals, "bind", G_CALLBACK (show_level), self);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (prepare_drag_cb), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (drag_moved_cb), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (drag_left_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
mw_level_row_new (GtkListItem *item, GAction *show_times)
{
  GtkWidget *self = g_object_new (MW_TYPE_LEVEL_ROW, NULL);

  g_signal_connect_object (show_times, "notify::state", G_CALLBACK (times_toggled_cb), self,
                           G_CONNECT_SWAPPED);
  times_toggled_cb (MW_LEVEL_ROW (self), NULL, show_times);
  g_signal_connect_object (item, "notify::item", G_CALLBACK (item_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::position", G_CALLBACK (item_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
