#include "app/settings.h"

#include "core/files.h"

/* The build folder and an installation under any prefix both have the schema near the program. */
static GSettingsSchema *
look_beside_program (const char *relative)
{
  g_autofree char *schemas = mw_file_locate_from_program (relative);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (schemas, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, MW_APP_ID, FALSE) : NULL;
}

GSettings *
mw_settings_get (void)
{
  static GSettings *settings;
  static gboolean has_looked;
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema = NULL;

  if (has_looked)
    return settings;
  has_looked = TRUE;
  schema = look_beside_program ("../share/glib-2.0/schemas");
  if (schema == NULL)
    schema = look_beside_program ("../../data");
  if (schema == NULL && installed != NULL)
    schema = g_settings_schema_source_lookup (installed, MW_APP_ID, TRUE);
  settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
  return settings;
}
