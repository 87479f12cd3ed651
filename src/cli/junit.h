/* Findings as JUnit XML, which CI servers show as tests. */
#pragma once

#include "cli/finding.h"

typedef struct MwJunit MwJunit;

/* Fails with MW_ERROR_WOULD_DESTROY if @path holds anything but such a report. */
MwJunit *mw_junit_new (const char *path, GError **error);
void mw_junit_add (MwJunit *self, const MwFinding *finding);
gboolean mw_junit_write (const MwJunit *self, GError **error);
void mw_junit_free (MwJunit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwJunit, mw_junit_free)
