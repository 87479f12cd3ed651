#include "cli/batch.h"
#include "cli/report.h"

static void
report_cb (const MwFinding *finding, const MwQuestions *questions, gpointer data)
{
  mw_report_finding (finding, questions);
}

int
mw_check_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  MwQuestions questions = { 0 };

  return mw_batch_parse (context, arguments, &options, &questions)
             ? mw_batch_run (*arguments, &options, &questions, report_cb, NULL)
             : MW_EXIT_ERROR;
}
