#include "model/document/draft-properties.h"

#include "formats/project/ini.h"
#include "formats/reader.h"
#include "model/document/option-guess.h"

static void
set_property (MwLevel *level, const char *name, const char *value)
{
  g_autofree char *key = g_strconcat ("draft-", name, NULL);

  mw_level_set_property (level, key, value);
}

/* Removes the property, and returns its value or NULL. */
static char *
take_key (MwLevel *level, const char *name)
{
  g_autofree char *key = g_strconcat ("draft-", name, NULL);
  char *value = g_strdup (mw_level_get_property (level, key));

  mw_level_set_property (level, key, NULL);
  return value;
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

static void
add_options (MwLevel *level, const MwReadOptions *options)
{
  g_auto (GStrv) lines = options->legend != NULL ? mw_legend_to_lines (options->legend) : NULL;
  g_autofree char *legend = lines != NULL ? g_strjoinv ("\n", lines) : NULL;

  for (const char *const *name = mw_read_option_names; *name != NULL; name++) {
    g_autofree char *value = mw_project_dup_option (options, *name);
    /* A property would lose the spaces at the end of a layer's name. */
    g_autofree char *escaped = value != NULL ? g_uri_escape_string (value, ",=/", TRUE) : NULL;

    set_property (level, *name, escaped);
  }
  set_property (level, "legend", legend);
}

static void
take_options (MwLevel *level, MwReadOptions *options)
{
  g_autofree char *legend = take_key (level, "legend");
  g_auto (GStrv) lines = g_strsplit (legend != NULL ? legend : "", "\n", -1);

  for (const char *const *name = mw_read_option_names; *name != NULL; name++) {
    g_autofree char *escaped = take_key (level, *name);
    g_autofree char *value = g_uri_unescape_string (escaped, NULL);

    if (value != NULL)
      mw_read_options_set (options, *name, value, NULL);
  }
  options->legend = *lines != NULL ? mw_legend_new () : NULL;
  for (char **text = lines; *text != NULL; text++) {
    g_auto (MwIniLine) line = mw_ini_line_parse ((MwSpan){ *text, (int) strlen (*text), 0 });

    if (line.type == MW_INI_KEY)
      mw_legend_add_list (options->legend, line.name, line.value, NULL);
  }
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
  add_options (level, &reading->options);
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
  take_options (bare, &reading->options);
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
