#include <glib/gi18n.h>

#include "cli/batch.h"
#include "cli/junit.h"
#include "cli/report.h"

static void
report_cb (const MwFinding *finding, const MwQuestions *questions, gpointer junit)
{
  mw_report_finding (finding, questions);
  if (junit != NULL)
    mw_junit_add (junit, finding);
}

int
mw_check_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_autofree char *junit_path = NULL;
  g_autoptr (MwJunit) junit = NULL;
  g_autoptr (GError) error = NULL;
  MwQuestions questions = { 0 };
  const GOptionEntry entries[] = {
    { "rising", 0, 0, G_OPTION_ARG_NONE, &questions.must_rise,
      N_ ("Go in campaign order, and fail a level that is easier than the one before"), NULL },
    { "quiet", 'q', 0, G_OPTION_ARG_NONE, &questions.is_quiet,
      N_ ("Print only failures and the summary"), NULL },
    { "junit", 0, 0, G_OPTION_ARG_FILENAME, &junit_path, N_ ("Also write JUnit XML"), N_ ("FILE") },
    { 0 },
  };
  int status;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!mw_batch_parse (context, arguments, &options, &questions))
    return MW_EXIT_ERROR;
  junit = junit_path != NULL ? mw_junit_new (junit_path, &error) : NULL;
  if (error != NULL)
    return mw_command_fail_to_write (junit_path, error);
  status = mw_batch_run (*arguments, &options, &questions, report_cb, junit);
  return junit == NULL || mw_junit_write (junit, &error)
             ? status
             : mw_command_fail_to_write (junit_path, error);
}
