#include "cli/junit.h"

#include <glib/gi18n.h>

#include "core/file-writing.h"
#include "core/files.h"
#include "formats/text/quoting.h"

struct MwJunit {
  const char *path;
  GString *cases;
  int by_exit_status[MW_EXIT_ERROR + 1];
};

static void
append_escaped (GString *out, const char *before, const char *text, const char *after)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *escaped = mw_text_escape_xml (valid);

  g_string_append_printf (out, "%s%s%s", before, escaped, after);
}

MwJunit *
mw_junit_new (const char *path, GError **error)
{
  g_autoptr (GBytes) old = mw_file_read_regular (path, NULL, NULL);
  gsize size = old != NULL ? g_bytes_get_size (old) : 0;

  /* "--junit *.maze" must not write over the first level. */
  if (size > 0 && g_strstr_len (g_bytes_get_data (old, NULL), (gssize) MIN (size, 1024),
                                "<testsuite") == NULL) {
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID,
                         _ ("not replaced, since it is not a JUnit report"));
    return NULL;
  }
  return g_memdup2 (&(MwJunit){ path, g_string_new (NULL) }, sizeof (MwJunit));
}

/* Some servers show a failure's message, and GitLab shows only its text. */
static void
append_failure (GString *out, const char *tag, const char *description, const GPtrArray *causes)
{
  g_autoptr (GString) text = g_string_new (description);

  for (guint i = 0; causes != NULL && i < causes->len; i++)
    g_string_append_printf (text, ", %s", (char *) causes->pdata[i]);
  g_string_append_printf (out, "      <%s", tag);
  append_escaped (out, " message=\"", text->str, "\">");
  append_escaped (out, "", text->str, "</");
  g_string_append_printf (out, "%s>\n", tag);
}

void
mw_junit_add (MwJunit *self, const MwFinding *finding)
{
  int status = mw_finding_get_exit_status (finding);
  g_autofree char *description = mw_finding_describe (finding);
  g_autoptr (GPtrArray) warnings = mw_finding_list_messages (finding, MW_SEVERITY_WARNING);

  self->by_exit_status[status]++;
  append_escaped (self->cases, "    <testcase classname=\"levels\" name=\"", finding->entry->name,
                  "\"");
  append_escaped (self->cases, " file=\"", finding->entry->reading->source.path, "\">\n");
  if (status != MW_EXIT_OK)
    append_failure (self->cases, status == MW_EXIT_ERROR ? "error" : "failure", description,
                    finding->is_strict ? warnings : NULL);
  append_escaped (self->cases, "      <system-out>", description, "</system-out>\n");
  for (guint i = 0; i < warnings->len; i++)
    append_escaped (self->cases, i == 0 ? "      <system-err>" : "\n", warnings->pdata[i],
                    i + 1 == warnings->len ? "</system-err>\n" : "");
  g_string_append (self->cases, "    </testcase>\n");
}

gboolean
mw_junit_write (const MwJunit *self, GError **error)
{
  const int *counts = self->by_exit_status;
  g_autofree char *totals =
      g_strdup_printf ("tests=\"%d\" failures=\"%d\" errors=\"%d\"",
                       counts[MW_EXIT_OK] + counts[MW_EXIT_FAILED_CHECK] + counts[MW_EXIT_ERROR],
                       counts[MW_EXIT_FAILED_CHECK], counts[MW_EXIT_ERROR]);
  g_autofree char *text =
      g_strdup_printf ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite "
                       "name=\"mazewright\" %s>\n%s  </testsuite>\n</testsuites>\n",
                       totals, totals, self->cases->str);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  return mw_file_write (self->path, contents, error);
}

void
mw_junit_free (MwJunit *self)
{
  g_string_free (self->cases, TRUE);
  g_free (self);
}
