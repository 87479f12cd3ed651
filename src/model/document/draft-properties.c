#include "model/document/draft-properties.h"

#include "formats/project/stored-options.h"
#include "formats/reader.h"
#include "model/document/option-guess.h"

#define PREFIX "draft-"

static void
set_property (MwLevel *level, const char *name, const char *value)
{
  mw_level_set_prefixed (level, PREFIX, name, value);
}

static char *
take_key (MwLevel *level, const char *name)
{
  return mw_level_take_prefixed (level, PREFIX, name);
}

static char *
dup_uri (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  return file != NULL ? g_file_get_uri (file) : NULL;
}

static char *
dup_path (const char *uri)
{
  return uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
}

/* Which of the file's pins each of the level's is, by its number from 1, or 0 for a new one.
 * Without this, two chests that the designer has swapped would be saved as they were. */
static char *
list_pin_origins (const MwLevel *level, const MwLevel *original)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < original->details.pins->len; i++)
    g_hash_table_insert (numbers,
                         GUINT_TO_POINTER (g_array_index (original->details.pins, MwPin, i).id),
                         GUINT_TO_POINTER (i + 1));
  for (guint i = 0; i < level->details.pins->len; i++)
    g_string_append_printf (
        list, "%s%u", i > 0 ? " " : "",
        GPOINTER_TO_UINT (g_hash_table_lookup (
            numbers, GUINT_TO_POINTER (g_array_index (level->details.pins, MwPin, i).id))));
  return g_string_free (list, list->len == 0);
}

static void
restore_pin_origins (const MwLevel *level, MwLevel *original, const char *list)
{
  for (guint i = 0; list != NULL && i < level->details.pins->len; i++) {
    char *end;
    guint64 number = g_ascii_strtoull (list, &end, 10);

    if (number >= 1 && number <= original->details.pins->len)
      g_array_index (original->details.pins, MwPin, number - 1).id =
          g_array_index (level->details.pins, MwPin, i).id;
    list = end;
  }
}

MwLevel *
mw_draft_properties_add (const MwDraftSource *source)
{
  MwDocument *document = source->document;
  MwLevel *level = mw_level_copy (mw_document_get_level (document));
  const MwFormat *format = mw_document_get_format (document);
  const MwOriginal *original = mw_document_get_original (document);
  g_autoptr (MwReading) reading = mw_document_prepare_reading (document);
  g_autofree char *uri = dup_uri (mw_document_get_path (document));
  g_autofree char *folder = dup_uri (source->folder);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format_iso8601 (now);
  g_autofree char *origins = original != NULL ? list_pin_origins (level, original->level) : NULL;

  set_property (level, "written", time);
  set_property (level, "of", uri);
  set_property (level, "format", format != NULL ? format->name : NULL);
  set_property (level, "stamp", mw_document_get_stamp (document));
  set_property (level, "folder", folder != NULL ? folder : "");
  set_property (level, "sidecar", original != NULL ? original->sidecar_checksum : NULL);
  set_property (level, "pins", origins);
  mw_level_store_options (level, PREFIX, &reading->options);
  return level;
}

MwDraftSource
mw_draft_properties_restore (const MwLevel *level)
{
  g_autoptr (MwLevel) bare = mw_level_copy (level);
  g_autofree char *uri = take_key (bare, "of");
  g_autofree char *path = dup_path (uri);
  g_autofree char *format = take_key (bare, "format");
  g_autofree char *stamp = take_key (bare, "stamp");
  g_autofree char *folder = take_key (bare, "folder");
  g_autofree char *sidecar_checksum = take_key (bare, "sidecar");
  g_autofree char *origins = take_key (bare, "pins");
  g_autoptr (MwReading) reading = mw_reading_new (path);
  MwDraftSource source = { .folder = dup_path (folder), .is_old = folder == NULL };

  set_property (bare, "written", NULL);
  mw_level_take_options (bare, PREFIX, &reading->options);
  source.document = mw_document_new (bare, path);
  mw_document_set_format (source.document, format != NULL ? mw_format_named (format) : NULL);
  mw_document_set_stamp (source.document, stamp);
  if (path != NULL && format == NULL) {
    gboolean is_read;

    reading->source.must_be_regular = TRUE;
    reading->options.may_ask = TRUE;
    source.is_guessed = source.is_old && mw_option_guess (reading, bare);
    is_read = mw_reading_run (reading, NULL);
    if (is_read && g_strcmp0 (reading->source.stamp, stamp) == 0)
      restore_pin_origins (bare, reading->level, origins);
    mw_document_resume (source.document, reading, is_read, sidecar_checksum);
  }
  mw_document_mark_unsaved (source.document);
  return source;
}
