#include "app/bars/notices.h"

#include <glib/gi18n.h>

#include "app/bars/banner.h"
#include "app/widgets/session-signals.h"
#include "formats/project/sidecar.h"

struct _MwNotices {
  GtkBox parent_instance;

  MwBanner *notice;
  MwBanner *disk;
  MwBanner *sidecar;
  /* Of the original that the last banner is about, so that it is not shown again once closed. */
  guint serial;
  MwSessionSignals *signals;
  /* Whether the notice is about unsaved work, and ends with it. */
  gboolean asks_to_save;
};

G_DEFINE_FINAL_TYPE (MwNotices, mw_notices, GTK_TYPE_BOX)

static void
show (MwNotices *self, const char *text, const char *button, const char *action)
{
  self->asks_to_save =
      g_strcmp0 (action, "win.save") == 0 || g_strcmp0 (action, "win.save-all") == 0;
  if (text != NULL)
    mw_banner_show (self->notice, text, button, action);
  else
    mw_banner_hide (self->notice);
}

static void
modified_cb (MwNotices *self, GParamSpec *pspec, MwSession *session)
{
  if (self->asks_to_save && !mw_document_is_modified (mw_session_get_document (session)))
    show (self, NULL, NULL, NULL);
}

static void
draft_failed_cb (MwNotices *self, const char *cause)
{
  g_autofree char *text =
      g_strdup_printf (_ ("No safety copy of your changes can be kept: %s"), cause);

  show (self, text, _ ("_Save"), "win.save");
}

static void
disk_news_cb (MwNotices *self, MwDiskNews news, const char *cause)
{
  g_autofree char *unreadable =
      cause != NULL
          ? g_strdup_printf (_ ("The file has changed and can no longer be read. %s"), cause)
          : NULL;

  if (news == MW_DISK_CONFLICT)
    mw_banner_show (
        self->disk,
        _ ("Another program has changed the file. Reload it in place of your unsaved changes?"),
        _ ("_Reload"), "win.reload");
  else if (news == MW_DISK_DELETED)
    mw_banner_show (self->disk,
                    _ ("The file has been deleted or moved. This window holds the only copy."),
                    _ ("Save _As…"), "win.save-as");
  else if (news == MW_DISK_UNREADABLE)
    mw_banner_show (self->disk, unreadable, _ ("Save _As…"), "win.save-as");
  else
    mw_banner_hide (self->disk);
}

static void
settled_cb (MwNotices *self, MwDocument *document)
{
  const MwOriginal *original = document != NULL ? mw_document_get_original (document) : NULL;

  if (original == NULL || original->sidecar_note == NULL)
    mw_banner_hide (self->sidecar);
  else if (original->serial != self->serial)
    mw_banner_show (self->sidecar, original->sidecar_note, NULL, NULL);
  self->serial = original != NULL ? original->serial : 0;
}

static void
mw_notices_dispose (GObject *object)
{
  g_clear_pointer (&MW_NOTICES (object)->signals, mw_session_signals_free);
  G_OBJECT_CLASS (mw_notices_parent_class)->dispose (object);
}

static void
mw_notices_class_init (MwNoticesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_notices_dispose;
}

static void
mw_notices_init (MwNotices *self)
{
  const MwSessionHandler handlers[] = {
    { MW_TYPE_SESSION, "notify::modified", G_CALLBACK (modified_cb) },
    { MW_TYPE_DOCUMENT, "settled", G_CALLBACK (settled_cb) },
    { MW_TYPE_DRAFT, "failed", G_CALLBACK (draft_failed_cb) },
    { MW_TYPE_MONITOR, "news", G_CALLBACK (disk_news_cb) },
    { 0 },
  };

  self->signals = mw_session_signals_new (handlers, self);
  self->notice = g_object_new (MW_TYPE_BANNER, NULL);
  self->disk = g_object_new (MW_TYPE_BANNER, NULL);
  self->sidecar = g_object_new (MW_TYPE_BANNER, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->notice));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->disk));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->sidecar));
}

void
mw_notices_set_session (MwNotices *self, MwSession *session)
{
  gboolean is_in_folder =
      session != NULL && mw_draft_get_source (mw_session_get_draft (session))->folder != NULL;
  const char *cause = NULL;
  MwDiskNews news = session != NULL ? mw_monitor_get_news (mw_session_get_monitor (session), &cause)
                                    : MW_DISK_AGREES;

  mw_session_signals_set_target (self->signals, session);
  disk_news_cb (self, news, cause);
  self->serial = 0;
  settled_cb (self, session != NULL ? mw_session_get_document (session) : NULL);
  show (self,
        session != NULL && mw_session_is_recovered (session)
            ? _ ("Recovered: this work had not been saved when Mazewright last stopped.")
            : NULL,
        is_in_folder ? _ ("_Save All") : _ ("_Save"), is_in_folder ? "win.save-all" : "win.save");
}

void
mw_notices_show (MwNotices *self, const char *text)
{
  show (self, text, NULL, NULL);
}

void
mw_notices_show_guesses (MwNotices *self, const MwReading *reading)
{
  g_autofree char *text = mw_reading_describe_notes (reading, " ");
  g_autofree char *sidecar_note = mw_sidecar_describe_note (reading);
  g_autoptr (GString) guesses = g_string_new (text);

  /* That one has a banner of its own. */
  if (sidecar_note != NULL)
    g_string_replace (guesses, sidecar_note, "", 1);
  show (self, *g_strstrip (guesses->str) != '\0' ? guesses->str : NULL,
        reading->symbols->len > 0 ? _ ("_Change…") : NULL, "win.reinterpret");
}
