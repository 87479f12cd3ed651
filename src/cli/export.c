#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/writing-options.h"
#include "formats/project/delivery.h"

static int
report_faults (const MwDelivery *delivery)
{
  g_autofree char *faults = mw_delivery_describe_faults (delivery);
  gboolean has_error = delivery->parcels->len == 0;

  for (guint i = 0; i < delivery->parcels->len; i++) {
    const MwParcel *parcel = &g_array_index (delivery->parcels, MwParcel, i);

    has_error |= parcel->error != NULL || parcel->figures.status == MW_UNDECIDED;
    if (parcel->error == NULL)
      mw_command_print_notes (parcel->reading, parcel->name);
  }
  if (faults == NULL)
    return MW_EXIT_OK;
  fprintf (stderr, "%s%s\n", faults, _ ("Nothing was written."));
  return has_error ? MW_EXIT_ERROR : MW_EXIT_FAILED_CHECK;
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
  const GOptionEntry entries[] = {
    { "like", 0, 0, G_OPTION_ARG_FILENAME, &like,
      N_ ("Write each level into a copy of this file of the game’s"), N_ ("FILE") },
    { 0 },
  };
  int status;

  mw_writing_options_add (&options, context);
  if (!mw_command_parse (context, entries, arguments, &read_options))
    return MW_EXIT_ERROR;
  if (g_strv_length (*arguments) != 2 || !g_file_test ((*arguments)[0], G_FILE_TEST_IS_DIR))
    return mw_command_misuse (_ ("give a folder of levels and a folder to write to"));
  if ((options.to == NULL) == (like == NULL))
    return mw_command_misuse (_ ("give either --to or --like"));
  if (!mw_writing_options_settle (&options, like != NULL ? "-" : (*arguments)[1]))
    return MW_EXIT_ERROR;
  if (like != NULL) {
    model = mw_reading_new_with_options (NULL, &read_options);
    if (!mw_command_read_model (&model, like))
      return MW_EXIT_ERROR;
    /* The options are for the model. The levels share only how the game wraps. */
    mw_read_options_assign (&read_options,
                            &(MwReadOptions){ .start = MW_NO_CELL,
                                              .end = MW_NO_CELL,
                                              .wrap = model->settings.wrap,
                                              .has_wrap = model->settings.has_wrap });
  }
  delivery = mw_delivery_new ((*arguments)[0], (*arguments)[1], &read_options, NULL);
  status = report_faults (delivery);
  if (status != MW_EXIT_OK)
    return status;
  if (!mw_delivery_write (delivery, &options.writing, model, options.guard.force, &error)) {
    fprintf (stderr,
             error->code == MW_ERROR_WOULD_DESTROY && error->domain == MW_ERROR
                 ? _ ("Nothing was written, since this would be lost: %s; --force replaces it\n")
                 : "%s\n",
             error->message);
    return MW_EXIT_ERROR;
  }
  mw_command_print_clauses (delivery->out, delivery->warnings);
  return MW_EXIT_OK;
}
