#include "formats/project/sidecar-file.h"

#include <glib/gi18n.h>

#include "formats/maze.h"
#include "formats/text/conflicts.h"
#include "formats/text/decoding.h"
#include "formats/text/pair.h"
#include "formats/text/quoting.h"

#define FIRST_LINE "mazewright-sidecar 1"
/* Not translated, so that the file is the same for all of a team. */
#define EXPLANATION "# What the game's file of this name cannot hold. The game does not need it."
#define LOCK "lock "
#define UNSET "unset "

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static void
value_free (gpointer value)
{
  if (value != NULL)
    g_string_free (value, TRUE);
}

static gboolean
fail (GError **error, const char *format, MwSpan line)
{
  g_autofree char *text = mw_span_dup (line);

  return mw_text_fail (error, format, text);
}

static gboolean
is_line (MwSpan line, const char *text)
{
  return line.length == (int) strlen (text) && mw_span_has_prefix (line, text);
}

static gboolean
read_size (MwLockRuns *locks, const char *value)
{
  return locks->rows == 0 && mw_text_parse_pair (value, "x", &locks->rows, &locks->cols) &&
         MIN (locks->rows, locks->cols) >= 1 && MAX (locks->rows, locks->cols) <= MW_MAX_SIDE;
}

static gboolean
read_key (MwSidecarEntry *entry, MwSpan line, GError **error)
{
  g_autofree char *value = NULL;
  g_autofree char *name = mw_maze_split_property (line, &value);
  GString *earlier = g_tree_lookup (entry->keys, name);

  if (g_ascii_strcasecmp (name, "size") == 0)
    return read_size (&entry->locks, value) ||
           fail (error, _ ("%s should be the level’s only size, as in “size: 21x31”"), line);
  if (g_str_equal (name, "pin"))
    return fail (error, _ ("%s belongs in the game’s file"), line);
  if (earlier != NULL)
    g_string_append_printf (earlier, "\n%s", value);
  else
    mw_sidecar_entry_set_property (entry, name, value);
  return TRUE;
}

static gboolean
read_lock (MwSidecarEntry *entry, MwSpan line, GError **error)
{
  g_autofree char *rest = mw_span_dup (mw_span_skip (line, strlen (LOCK)));
  g_auto (GStrv) parts = g_strsplit (rest, " ", 2);
  MwCell cell;

  return (g_strv_length (parts) == 2 && mw_text_parse_pair (parts[0], ",", &cell.row, &cell.col) &&
          mw_lock_runs_add (&entry->locks, cell, parts[1])) ||
         fail (error,
               _ ("%s should read “lock ROW,COL” and # or . for each cell, within the size "
                  "that is given above it"),
               line);
}

static gboolean
read_entry_line (MwSidecarEntry *entry, MwSpan line, GError **error)
{
  g_autofree char *name = NULL;

  if (line.text[0] == '#') {
    if (!is_line (line, EXPLANATION))
      g_string_append_printf (entry->comments, "%.*s\n", line.length, line.text);
    return TRUE;
  }
  if (g_tree_nnodes (entry->keys) > MW_MAX_KEYS)
    return mw_fail (error, MW_ERROR_INVALID, _ ("there are more keys than the limit of %d"),
                    MW_MAX_KEYS);
  if (memchr (line.text, ':', line.length) != NULL)
    return read_key (entry, line, error);
  if (mw_span_has_prefix (line, LOCK))
    return read_lock (entry, line, error);
  if (!mw_span_has_prefix (line, UNSET))
    return fail (error, _ ("%s is none of “[LEVEL]”, “KEY: VALUE”, “unset” and “lock”"), line);
  name = mw_span_dup (mw_span_skip (line, strlen (UNSET)));
  mw_sidecar_entry_set_property (entry, name, NULL);
  return TRUE;
}

static gboolean
parse (MwSidecarFile *self, GBytes *text, int *line_number, GError **error)
{
  MwSidecarEntry *entry = NULL;
  MwLines lines = mw_lines_of (text);
  MwSpan line;

  while (mw_lines_next (&lines, &line)) {
    if (mw_span_end (line) < lines.end && *mw_span_end (line) == '\r')
      self->newline = "\r\n";
    *line_number = line.line;
    line = mw_span_trim_end (line);
    if (line.length == 0)
      continue;
    if (entry == NULL) {
      if (!is_line (line, FIRST_LINE))
        return mw_fail (error, MW_ERROR_INVALID, _ ("the first line should be “%s”"), FIRST_LINE);
      entry = mw_sidecar_file_ensure_entry (self, "");
    } else if (line.text[0] == '[' && line.text[line.length - 1] == ']') {
      g_autofree char *name = g_strndup (line.text + 1, line.length - 2);

      if (g_tree_lookup (self->entries, name) != NULL)
        return fail (error, _ ("%s is there twice"), line);
      entry = mw_sidecar_file_ensure_entry (self, name);
    } else if (!read_entry_line (entry, line, error)) {
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
append_key_cb (gpointer name, gpointer value, gpointer out)
{
  if (value == NULL) {
    g_string_append_printf (out, UNSET "%s\n", (char *) name);
  } else {
    /* Indented, it cannot pass for a level's name. */
    g_autofree char *safe = g_strconcat (*(char *) name == '[' ? " " : "", name, NULL);

    mw_maze_append_property (out, safe, ((GString *) value)->str, "\n");
  }
  return FALSE;
}

static gboolean
append_entry_cb (gpointer name, gpointer data, gpointer out)
{
  const MwSidecarEntry *entry = data;

  if (mw_sidecar_entry_is_empty (entry) && entry->comments->len == 0)
    return FALSE;
  g_string_append_c (out, '\n');
  if (*(char *) name != '\0')
    g_string_append_printf (out, "[%s]\n", (char *) name);
  g_string_append (out, entry->comments->str);
  mw_sidecar_entry_append (entry, out);
  return FALSE;
}

MwSidecarFile *
mw_sidecar_file_load (const char *path, GError **error)
{
  g_autoptr (MwSidecarFile) self = g_new (MwSidecarFile, 1);
  g_autofree char *name = NULL;
  g_autoptr (GBytes) text = NULL;
  int line = 0;

  self->entries =
      g_tree_new_full (compare_names, NULL, g_free, (GDestroyNotify) mw_sidecar_entry_free);
  self->newline = "\n";
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&self);
  text = mw_text_read_file (path, error);
  if (text != NULL && mw_text_check_conflicts (text, &line, error) &&
      parse (self, text, &line, error))
    return g_steal_pointer (&self);
  name = g_filename_display_basename (path);
  if (line > 0)
    g_prefix_error (error, "%s:%d: ", name, line);
  else
    g_prefix_error (error, "%s: ", name);
  return NULL;
}

void
mw_sidecar_file_free (MwSidecarFile *self)
{
  g_tree_unref (self->entries);
  g_free (self);
}

char *
mw_sidecar_file_to_text (const MwSidecarFile *self)
{
  GString *text = g_string_new (NULL);

  g_tree_foreach (self->entries, append_entry_cb, text);
  if (text->len > 0)
    g_string_prepend (text, FIRST_LINE "\n" EXPLANATION "\n");
  if (!g_str_equal (self->newline, "\n"))
    g_string_replace (text, "\n", self->newline, 0);
  return g_string_free (text, FALSE);
}

MwSidecarEntry *
mw_sidecar_file_ensure_entry (MwSidecarFile *self, const char *level_name)
{
  MwSidecarEntry *entry = g_tree_lookup (self->entries, level_name);

  if (entry == NULL) {
    entry = mw_sidecar_entry_new ();
    g_tree_insert (self->entries, g_strdup (level_name), entry);
  }
  return entry;
}

MwSidecarEntry *
mw_sidecar_entry_new (void)
{
  MwSidecarEntry entry = { g_string_new (NULL),
                           g_tree_new_full (compare_names, NULL, g_free, value_free) };

  return g_memdup2 (&entry, sizeof entry);
}

void
mw_sidecar_entry_free (MwSidecarEntry *self)
{
  g_string_free (self->comments, TRUE);
  g_tree_unref (self->keys);
  mw_lock_runs_clear (&self->locks);
  g_free (self);
}

gboolean
mw_sidecar_entry_is_empty (const MwSidecarEntry *self)
{
  return g_tree_nnodes (self->keys) == 0 && self->locks.runs == NULL;
}

void
mw_sidecar_entry_set_property (MwSidecarEntry *self, const char *name, const char *value)
{
  g_tree_insert (self->keys, g_strdup (name), value != NULL ? g_string_new (value) : NULL);
}

void
mw_sidecar_entry_append (const MwSidecarEntry *self, GString *out)
{
  g_tree_foreach (self->keys, append_key_cb, out);
  if (self->locks.runs == NULL)
    return;
  g_string_append_printf (out, "size: %dx%d\n", self->locks.rows, self->locks.cols);
  for (guint i = 0; i < self->locks.runs->len; i++) {
    const MwLockRun *run = &g_array_index (self->locks.runs, MwLockRun, i);

    g_string_append_printf (out, LOCK "%d,%d %s\n", run->cell.row, run->cell.col, run->ground);
  }
}
