#include "model/problem.h"

#include "formats/text/quoting.h"

G_DEFINE_FINAL_TYPE (MwProblem, mw_problem, G_TYPE_OBJECT)

static char *
shorten_paths (const char *text, const char *folder)
{
  g_autoptr (GString) shorter = g_string_new (text);
  g_autofree char *prefix = folder != NULL ? g_build_filename (folder, "/", NULL) : NULL;

  if (prefix != NULL && strlen (prefix) > 1)
    g_string_replace (shorter, prefix, "", 0);
  return g_utf8_make_valid (shorter->str, -1);
}

static MwProblem *
add_problem (GPtrArray *list, const char *message, const char *folder)
{
  MwProblem *self = g_object_new (MW_TYPE_PROBLEM, NULL);
  g_autofree char *clause = shorten_paths (message, folder);

  self->text = mw_text_to_sentence (clause);
  g_ptr_array_add (list, self);
  return self;
}

static int
get_gravity (gconstpointer item)
{
  const MwDiagnostic *diagnostic = (*(MwProblem *const *) item)->diagnostic;

  return diagnostic != NULL ? (int) diagnostic->severity : -1;
}

static int
compare_gravity (gconstpointer a, gconstpointer b)
{
  return get_gravity (b) - get_gravity (a);
}

static void
mw_problem_finalize (GObject *object)
{
  MwProblem *self = MW_PROBLEM (object);

  g_clear_pointer (&self->diagnostic, mw_diagnostic_unref);
  g_free (self->text);
  g_free (self->where);
  g_free (self->path);
  g_free (self->part);
  G_OBJECT_CLASS (mw_problem_parent_class)->finalize (object);
}

static void
mw_problem_class_init (MwProblemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_problem_finalize;
}

static void
mw_problem_init (MwProblem *self)
{
}

void
mw_problems_add (GPtrArray *list, const GPtrArray *diagnostics, const MwLevelEntry *entry,
                 const char *folder)
{
  for (guint i = 0; i < diagnostics->len; i++) {
    MwDiagnostic *diagnostic = diagnostics->pdata[i];
    MwProblem *self = add_problem (list, diagnostic->message, folder);

    self->diagnostic = mw_diagnostic_ref (diagnostic);
    if (entry == NULL || diagnostic->kind == MW_DIAGNOSTIC_FOLDER)
      continue;
    self->where = folder != NULL ? shorten_paths (entry->name, folder) : NULL;
    self->path = g_strdup (entry->reading->source.path);
    self->part = g_strdup (entry->part);
  }
}

void
mw_problems_add_notes (GPtrArray *list, const GPtrArray *notes, const char *folder)
{
  for (guint i = 0; i < notes->len; i++)
    add_problem (list, notes->pdata[i], folder);
}

void
mw_problems_sort (GPtrArray *list)
{
  g_ptr_array_sort (list, compare_gravity);
}
