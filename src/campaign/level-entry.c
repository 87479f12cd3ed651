#include "campaign/level-entry.h"

#include "campaign/fingerprint.h"
#include "formats/reader.h"

MwLevelEntry *
mw_level_entry_new (MwReading *reading, const MwLevel *edited)
{
  MwLevelEntry *self =
      g_memdup2 (&(MwLevelEntry){ reading, .diagnostics = mw_diagnostics_new () }, sizeof *self);

  if (edited != NULL) {
    mw_reading_load_project (reading, NULL);
    reading->level = mw_level_copy (edited);
    reading->holds = MW_HOLDS_ALL;
    self->part = reading->options.level_name;
  } else {
    mw_reading_run (reading, &self->error);
    self->part = reading->levels->len <= 1 || reading->settings.level_name == NULL ? NULL
                 : reading->chosen_level < reading->levels->len
                     ? reading->levels->pdata[reading->chosen_level]
                     : reading->settings.level_name;
  }
  self->name = mw_level_entry_make_name (reading->source.path, self->part);
  if (self->error == NULL) {
    mw_diagnostics_add_all (self->diagnostics, reading->warnings);
  } else {
    MwDiagnostic *diagnostic = mw_diagnostics_add (self->diagnostics, MW_DIAGNOSTIC_UNREADABLE,
                                                   "%s", self->error->message);

    if (reading->rests_on_guess)
      mw_diagnostic_add_cells (diagnostic, reading->guesses);
  }
  return self;
}

void
mw_level_entry_free (MwLevelEntry *self)
{
  mw_reading_free (self->reading);
  g_free (self->name);
  g_clear_error (&self->error);
  g_clear_pointer (&self->check, mw_check_free);
  g_ptr_array_unref (self->diagnostics);
  g_free (self->fingerprint);
  g_free (self);
}

char *
mw_level_entry_make_name (const char *path, const char *part)
{
  return part != NULL ? g_strdup_printf ("%s[%s]", path, part) : g_strdup (path);
}

void
mw_level_entry_drop_source (MwLevelEntry *self)
{
  MwReading *reading = self->reading;
  char *path = g_steal_pointer (&reading->source.path);

  mw_source_clear (&reading->source);
  reading->source.path = path;
  reading->root = reading->grid = reading->owner = NULL;
  if (reading->level != NULL)
    g_clear_pointer (&reading->level->details.original_text, g_bytes_unref);
}

void
mw_level_entry_check (MwLevelEntry *self, MwDiagnosticKinds kinds, GCancellable *cancellable)
{
  if (self->error != NULL)
    return;
  self->check = mw_level_check (self->reading->level, mw_project_get_game (self->reading->project),
                                kinds, MW_WORK_LIMIT, cancellable);
  mw_diagnostics_add_all (self->diagnostics, self->check->diagnostics);
  if (self->check->status == MW_UNDECIDED)
    g_set_error_literal (&self->error, MW_ERROR, MW_ERROR_TOO_LARGE,
                         ((MwDiagnostic *) self->check->diagnostics->pdata[0])->message);
}

const char *
mw_level_entry_get_fingerprint (MwLevelEntry *self)
{
  if (self->fingerprint == NULL && self->error == NULL)
    self->fingerprint = mw_level_dup_fingerprint (self->reading->level);
  return self->fingerprint;
}

const char *
mw_level_entry_find_fault (const MwLevelEntry *self)
{
  const MwDiagnostic *worst = NULL;

  for (guint i = 0; i < self->diagnostics->len; i++) {
    const MwDiagnostic *diagnostic = self->diagnostics->pdata[i];

    if (diagnostic->severity != MW_SEVERITY_ERROR && diagnostic->kind != MW_DIAGNOSTIC_VERDICT &&
        (worst == NULL ||
         (worst->severity == MW_SEVERITY_WARNING && diagnostic->severity == MW_SEVERITY_FAILURE)))
      worst = diagnostic;
  }
  return worst != NULL ? worst->message : NULL;
}
