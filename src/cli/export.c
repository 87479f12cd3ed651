#include <glib/gi18n.h>
#include <stdio.h>

#include "campaign/delivery.h"
#include "campaign/joining.h"
#include "campaign/model-choice.h"
#include "cli/writing-options.h"

/* Returns the exit status that `check` would have. */
static int
report_level (const MwLevelEntry *entry, gboolean is_strict)
{
  if (entry->error != NULL) {
    mw_command_print_error (entry->reading, entry->name, entry->error);
    return MW_EXIT_ERROR;
  }
  mw_command_print_mere_notes (entry->reading, entry->name);
  for (guint i = 0; i < entry->diagnostics->len; i++) {
    const MwDiagnostic *diagnostic = entry->diagnostics->pdata[i];

    if (diagnostic->severity == MW_SEVERITY_FAILURE)
      fprintf (stderr, "%s: %s\n", entry->name, diagnostic->message);
  }
  mw_command_print_warnings (entry->diagnostics, entry->name);
  return mw_command_get_exit_status (entry->diagnostics, is_strict);
}

static int
report_levels (const MwDelivery *delivery, gboolean is_strict, gboolean is_unchecked)
{
  gboolean is_readable = mw_delivery_is_readable (delivery);
  int status = MW_EXIT_OK;

  for (guint i = 0; i < delivery->entries->len; i++) {
    int own = report_level (delivery->entries->pdata[i], is_strict);

    status = MAX (status, own);
  }
  if (status == MW_EXIT_OK || (is_unchecked && is_readable))
    return MW_EXIT_OK;
  fprintf (stderr, "%s\n",
           is_readable ? _ ("Nothing was written; --unchecked exports the levels as they are.")
                       : _ ("Nothing was written."));
  return status;
}

int
mw_export_command_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) read_options = mw_read_options_default ();
  g_auto (MwWritingOptions) options = { 0 };
  g_autoptr (MwDelivery) delivery = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwReading) model = NULL;
  g_autofree char *like = NULL;
  g_autofree char *into = NULL;
  gboolean is_strict = FALSE;
  gboolean is_unchecked = FALSE;
  const GOptionEntry entries[] = {
    { "like", 0, 0, G_OPTION_ARG_FILENAME, &like,
      N_ ("Write each level into a copy of this file of the game’s"), N_ ("FILE") },
    { "into", 0, 0, G_OPTION_ARG_FILENAME, &into,
      N_ ("Add the levels to this file of the game’s, after its own"), N_ ("FILE") },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &is_strict, N_ ("Fail levels that have a warning"), NULL },
    { "unchecked", 0, 0, G_OPTION_ARG_NONE, &is_unchecked,
      N_ ("Export even levels that fail the check"), NULL },
    { 0 },
  };
  int status;

  mw_writing_options_add (&options, context);
  if (!mw_command_parse (context, entries, arguments, &read_options))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != (into != NULL ? 1 : 2) ||
      !g_file_test ((*arguments)[0], G_FILE_TEST_IS_DIR))
    return mw_command_misuse (_ ("give a folder of levels, and a folder to write to or --into"));
  if ((options.to != NULL) + (like != NULL) + (into != NULL) > 1)
    return mw_command_misuse (_ ("give only one of --to, --like and --into"));
  if (is_strict && is_unchecked)
    return mw_command_misuse (_ ("give either --strict or --unchecked"));
  if (!mw_writing_options_settle (&options, options.to == NULL ? "-" : (*arguments)[1]))
    return MW_EXIT_ERROR;
  if (options.to == NULL) {
    MwReadOptions shared;

    model = mw_model_choose ((*arguments)[0], into != NULL ? into : like, &read_options,
                             into != NULL, &error);
    if (model == NULL)
      return mw_command_misuse (_ ("%s; give --to, --like or --into"), error->message);
    if (!mw_command_read_model (&model))
      return MW_EXIT_ERROR;
    shared = mw_model_get_level_options (model);
    mw_read_options_assign (&read_options, &shared);
  }
  delivery = mw_delivery_new ((MwDeliveryRequest){ (*arguments)[0], (*arguments)[1], model,
                                                   &options.writing, &read_options, .into = into },
                              &error);
  status = delivery != NULL ? report_levels (delivery, is_strict, is_unchecked) : MW_EXIT_OK;
  if (status != MW_EXIT_OK)
    return status;
  if (delivery == NULL || !(into != NULL ? mw_delivery_join : mw_delivery_write) (
                              delivery, options.guard.force, &error)) {
    fprintf (stderr,
             error->code == MW_ERROR_WOULD_DESTROY && error->domain == MW_ERROR
                 ? _ ("Nothing was written, since this would be lost: %s; --force replaces it\n")
                 : "%s\n",
             error->message);
    return MW_EXIT_ERROR;
  }
  if (into == NULL && model != NULL && mw_reading_wants_joining (model))
    g_ptr_array_add (
        delivery->notes,
        g_strdup (_ (
            "each level has a whole copy of the file; --into adds them all to the file itself")));
  mw_command_print_clauses (into != NULL ? into : delivery->request.out, delivery->notes);
  return MW_EXIT_OK;
}
