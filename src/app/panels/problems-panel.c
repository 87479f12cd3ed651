#include "app/panels/problems-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/problem-list.h"
#include "core/files.h"
#include "model/folder/problem-watch.h"

/* The list keeps one height, so that the canvas does not move under the brush. */
#define LIST_HEIGHT 150

struct _MwProblemsPanel {
  GtkBox parent_instance;

  GtkLabel *summary;
  MwProblemList *list;

  /* A weak pointer. */
  MwBrowser *browser;
  MwCanvas *canvas;
  MwProblemWatch *watch;
  /* The one whose level is yet to be shown, or NULL. */
  MwProblem *wanted;
  guint idle;
};

G_DEFINE_FINAL_TYPE (MwProblemsPanel, mw_problems_panel, GTK_TYPE_BOX)

static MwDocument *
get_document (MwProblemsPanel *self)
{
  MwSession *session = mw_workspace_get_session (mw_browser_get_workspace (self->browser));

  return session != NULL ? mw_session_get_document (session) : NULL;
}

static void
show_summary (MwProblemsPanel *self)
{
  guint count = g_list_model_get_n_items (mw_problem_watch_get_list (self->watch));
  g_autofree char *text = g_strdup_printf (ngettext ("%u Problem", "%u Problems", count), count);

  gtk_label_set_text (self->summary, !mw_problem_watch_is_complete (self->watch) ? _ ("Checking…")
                                     : count > 0                                 ? text
                                                 : _ ("No Problems"));
}

static void
follow_workspace (MwProblemsPanel *self)
{
  gboolean is_shown = gtk_widget_get_visible (GTK_WIDGET (self)) && self->browser != NULL &&
                      get_document (self) != NULL;

  if (self->watch == NULL)
    return;
  mw_problem_watch_follow (
      self->watch,
      is_shown ? mw_workspace_get_folder (mw_browser_get_workspace (self->browser)) : NULL,
      is_shown ? get_document (self) : NULL);
  show_summary (self);
  if (!is_shown && self->browser != NULL)
    mw_canvas_point_out (self->canvas, NULL);
}

static gboolean
is_in_shown_level (MwProblemsPanel *self, const MwProblem *problem)
{
  MwDocument *document = get_document (self);

  return document != NULL && (problem->where == NULL ||
                              (mw_document_get_path (document) != NULL &&
                               mw_file_is_same (problem->path, mw_document_get_path (document)) &&
                               (problem->part == NULL ||
                                g_strcmp0 (problem->part, mw_document_get_part (document)) == 0)));
}

static void
point_out_wanted (MwProblemsPanel *self)
{
  g_autoptr (MwProblem) problem = self->idle == 0 ? g_steal_pointer (&self->wanted) : NULL;

  if (problem != NULL && is_in_shown_level (self, problem))
    mw_canvas_point_out (self->canvas, problem->diagnostic->cells);
}

static gboolean
go_to_wanted_cb (gpointer data)
{
  MwProblemsPanel *self = data;

  self->idle = 0;
  if (self->browser != NULL && is_in_shown_level (self, self->wanted))
    point_out_wanted (self);
  else if (self->browser != NULL)
    mw_browser_show_file (self->browser, self->wanted->path, self->wanted->part);
  return G_SOURCE_REMOVE;
}

static void
mw_problems_panel_dispose (GObject *object)
{
  MwProblemsPanel *self = MW_PROBLEMS_PANEL (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_weak_pointer (&self->browser);
  g_clear_object (&self->watch);
  g_clear_object (&self->wanted);
  G_OBJECT_CLASS (mw_problems_panel_parent_class)->dispose (object);
}

static void
mw_problems_panel_class_init (MwProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_problems_panel_dispose;
  g_type_ensure (MW_TYPE_PROBLEM_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/problems-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, follow_workspace);
  gtk_widget_class_bind_template_callback (widget_class, mw_problems_panel_show_problem);
}

static void
mw_problems_panel_init (MwProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->watch = mw_problem_watch_new ();
  g_signal_connect_object (self->watch, "changed", G_CALLBACK (show_summary), self,
                           G_CONNECT_SWAPPED);
  mw_problem_list_set_model (self->list, mw_problem_watch_get_list (self->watch), LIST_HEIGHT);
  gtk_widget_set_size_request (GTK_WIDGET (self->list), -1, LIST_HEIGHT);
}

void
mw_problems_panel_attach (MwProblemsPanel *self, MwBrowser *browser, MwCanvas *canvas)
{
  g_set_weak_pointer (&self->browser, browser);
  self->canvas = canvas;
  g_signal_connect_object (mw_browser_get_workspace (browser), "notify",
                           G_CALLBACK (follow_workspace), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (browser, "settled", G_CALLBACK (point_out_wanted), self,
                           G_CONNECT_SWAPPED);
}

void
mw_problems_panel_show_problem (MwProblemsPanel *self, MwProblem *problem)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  g_set_object (&self->wanted, problem);
  /* If it was chosen in a dialog, the workspace is busy until that has had its reply. */
  if (self->idle == 0)
    self->idle = g_idle_add (go_to_wanted_cb, self);
}
