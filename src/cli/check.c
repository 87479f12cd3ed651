#include "cli/batch.h"

static void
report_cb (const MwFinding *finding, const MwQuestions *questions, gpointer data)
{
  mw_finding_print (finding, questions);
}

int
mw_check_run (GOptionContext *context, char ***arguments)
{
  g_autoptr (MwReading) settings = mw_reading_new (NULL);
  MwQuestions questions = { 0 };

  return mw_batch_parse (context, arguments, settings, &questions)
             ? mw_batch_run (*arguments, settings, &questions, report_cb, NULL)
             : MW_EXIT_ERROR;
}
