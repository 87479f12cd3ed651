#include "app/dialogs/framing-form.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "core/worker.h"
#include "formats/reader.h"

struct _MwFramingForm {
  AdwBin parent_instance;

  GtkCheckButton *has_gaps;
  GtkCheckButton *wraps_across;
  GtkCheckButton *wraps_down;
  GtkWidget *masking;
  GtkLabel *mask_name;
  GtkWidget *unmask;
  MwLevel *mask;
  MwWorker *reader;
};

typedef struct {
  MwReading *reading;
  GError *error;
} Result;

G_DEFINE_FINAL_TYPE (MwFramingForm, mw_framing_form, ADW_TYPE_BIN)

static void
set_mask (MwFramingForm *self, const MwLevel *mask, const char *name)
{
  g_clear_pointer (&self->mask, mw_level_free);
  self->mask = mask != NULL ? mw_level_copy (mask) : NULL;
  gtk_label_set_text (self->mask_name, mask != NULL ? name : _ ("In the Shape of a Picture…"));
  gtk_widget_set_visible (self->unmask, mask != NULL);
}

static void
result_free (gpointer data)
{
  Result *result = data;

  mw_reading_free (result->reading);
  g_clear_error (&result->error);
  g_free (result);
}

static gpointer
read_in_thread (gpointer path, GCancellable *cancellable)
{
  Result result = { mw_reading_new (path) };

  result.reading->options.is_fragment = result.reading->options.may_ask = TRUE;
  result.reading->source.must_be_regular = TRUE;
  mw_reading_run (result.reading, &result.error);
  return g_memdup2 (&result, sizeof result);
}

static void
read_cb (gpointer self, gpointer data)
{
  Result *result = data;
  g_autofree char *name = g_filename_display_basename (result->reading->source.path);
  g_autofree char *cause = result->error != NULL
                               ? mw_reading_describe_error (result->reading, name, result->error)
                               : NULL;

  if (cause != NULL)
    mw_dialog_tell (gtk_widget_get_root (self), _ ("Could Not Read the Mask"), cause);
  else
    set_mask (self, result->reading->level, name);
  result_free (result);
}

static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwFramingForm) self = data;
  g_auto (GStrv) paths = mw_dialog_choose_finish (result);

  if (paths != NULL && self->reader != NULL)
    mw_worker_submit (self->reader, g_strdup (paths[0]), 0);
}

static void
choose_cb (MwFramingForm *self)
{
  mw_dialog_choose_level_async (gtk_widget_get_root (GTK_WIDGET (self)), _ ("Choose a Mask"), NULL,
                                chosen_cb, g_object_ref (self));
}

static void
unmask_cb (MwFramingForm *self)
{
  set_mask (self, NULL, NULL);
}

static void
mw_framing_form_dispose (GObject *object)
{
  g_clear_pointer (&MW_FRAMING_FORM (object)->reader, mw_worker_free);
  g_clear_pointer (&MW_FRAMING_FORM (object)->mask, mw_level_free);
  G_OBJECT_CLASS (mw_framing_form_parent_class)->dispose (object);
}

static void
mw_framing_form_class_init (MwFramingFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_framing_form_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/framing-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MwFramingForm, has_gaps);
  gtk_widget_class_bind_template_child (widget_class, MwFramingForm, wraps_across);
  gtk_widget_class_bind_template_child (widget_class, MwFramingForm, wraps_down);
  gtk_widget_class_bind_template_child (widget_class, MwFramingForm, masking);
  gtk_widget_class_bind_template_child (widget_class, MwFramingForm, mask_name);
  gtk_widget_class_bind_template_child (widget_class, MwFramingForm, unmask);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, unmask_cb);
}

static void
mw_framing_form_init (MwFramingForm *self)
{
  static const MwWork work = { read_in_thread, read_cb, g_free, result_free };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->reader = mw_worker_new (&work, self);
  unmask_cb (self);
}

void
mw_framing_form_set_generator (MwFramingForm *self, const MwGenerator *generator)
{
  gtk_widget_set_visible (GTK_WIDGET (self->has_gaps), !(generator->flags & MW_GENERATOR_BOARD));
  gtk_widget_set_visible (self->masking, !(generator->flags & MW_GENERATOR_BOARD));
}

void
mw_framing_form_restore (MwFramingForm *self, const MwFraming *framing)
{
  gtk_check_button_set_active (self->has_gaps, framing->has_gaps);
  gtk_check_button_set_active (self->wraps_across, (framing->wrap & MW_WRAP_LEFT_RIGHT) != 0);
  gtk_check_button_set_active (self->wraps_down, (framing->wrap & MW_WRAP_TOP_BOTTOM) != 0);
  set_mask (self, framing->mask, _ ("The Same Mask"));
}

MwFraming
mw_framing_form_read (MwFramingForm *self)
{
  gboolean is_maze = gtk_widget_get_visible (self->masking);

  return (MwFraming){ is_maze ? self->mask : NULL,
                      .has_gaps = is_maze && gtk_check_button_get_active (self->has_gaps),
                      .wrap =
                          gtk_check_button_get_active (self->wraps_across) * MW_WRAP_LEFT_RIGHT |
                          gtk_check_button_get_active (self->wraps_down) * MW_WRAP_TOP_BOTTOM };
}
