#include "core/diagnostic.h"

static const struct {
  const char *name;
  MwSeverity severity;
} kinds[MW_N_DIAGNOSTIC_KINDS] = {
  [MW_DIAGNOSTIC_UNREADABLE] = { "unreadable", MW_SEVERITY_ERROR },
  [MW_DIAGNOSTIC_UNDECIDED] = { "undecided", MW_SEVERITY_ERROR },
  [MW_DIAGNOSTIC_VERDICT] = { "verdict", MW_SEVERITY_FAILURE },
  [MW_DIAGNOSTIC_RULE] = { "rule", MW_SEVERITY_FAILURE },
  [MW_DIAGNOSTIC_GATE] = { "gate", MW_SEVERITY_FAILURE },
  [MW_DIAGNOSTIC_EXPORT_VERDICT] = { "export-verdict", MW_SEVERITY_FAILURE },
  [MW_DIAGNOSTIC_EXPORT_LENGTH] = { "export-length", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_GUESS] = { "guess", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_IN_WALL] = { "in-wall", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_SECOND_START] = { "second-start", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_SOFTLOCK] = { "softlock", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_PELLET] = { "pellet", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_GHOST] = { "ghost", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_NO_RUN] = { "no-run", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_TARGET] = { "target", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_SETTING] = { "setting", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_REPEAT] = { "repeat", MW_SEVERITY_WARNING },
  [MW_DIAGNOSTIC_FOLDER] = { "folder", MW_SEVERITY_WARNING },
};

static void
diagnostic_clear (gpointer data)
{
  MwDiagnostic *self = data;

  g_free (self->message);
  g_array_unref (self->cells);
}

const char *
mw_diagnostic_get_kind_name (const MwDiagnostic *self)
{
  return kinds[self->kind].name;
}

const char *
mw_diagnostic_get_severity_name (const MwDiagnostic *self)
{
  static const char *const names[] = { [MW_SEVERITY_WARNING] = "warning",
                                       [MW_SEVERITY_FAILURE] = "failure",
                                       [MW_SEVERITY_ERROR] = "error" };

  return names[self->severity];
}

MwDiagnostic *
mw_diagnostic_ref (MwDiagnostic *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_diagnostic_unref (MwDiagnostic *self)
{
  g_atomic_rc_box_release_full (self, diagnostic_clear);
}

void
mw_diagnostic_add_cell (MwDiagnostic *self, MwCell cell)
{
  if (mw_cell_is_set (cell) && self->cells->len < MW_MAX_DIAGNOSTIC_CELLS)
    g_array_append_val (self->cells, cell);
}

void
mw_diagnostic_add_cells (MwDiagnostic *self, const MwGrid *cells)
{
  for (MwCell cell = MW_NO_CELL;
       self->cells->len < MW_MAX_DIAGNOSTIC_CELLS && mw_grid_next (cells, &cell);)
    mw_diagnostic_add_cell (self, cell);
}

GPtrArray *
mw_diagnostics_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mw_diagnostic_unref);
}

MwDiagnostic *
mw_diagnostics_add (GPtrArray *self, MwDiagnosticKind kind, const char *format, ...)
{
  MwDiagnostic *diagnostic = g_atomic_rc_box_new (MwDiagnostic);
  va_list arguments;

  va_start (arguments, format);
  *diagnostic = (MwDiagnostic){ kind, kinds[kind].severity, g_strdup_vprintf (format, arguments),
                                g_array_new (FALSE, FALSE, sizeof (MwCell)) };
  va_end (arguments);
  g_ptr_array_add (self, diagnostic);
  return diagnostic;
}

void
mw_diagnostics_add_all (GPtrArray *self, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (self, mw_diagnostic_ref (others->pdata[i]));
}

int
mw_diagnostics_count (const GPtrArray *self, MwSeverity severity)
{
  int count = 0;

  for (guint i = 0; i < self->len; i++)
    count += ((const MwDiagnostic *) self->pdata[i])->severity == severity;
  return count;
}
