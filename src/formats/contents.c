#include "formats/contents.h"

static void
contents_clear (gpointer data)
{
  MwContents *self = data;

  self->free_data (self->data);
  g_hash_table_unref (self->lists);
  g_hash_table_unref (self->places);
  g_ptr_array_unref (self->names);
}

MwContents *
mw_contents_new (const MwFormat *format, gpointer data, GDestroyNotify free_data)
{
  MwContents contents = {
    format,    g_ptr_array_new_with_free_func (g_free),
    data,      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref),
    free_data, g_hash_table_new (g_str_hash, g_str_equal)
  };

  return g_atomic_rc_box_dup (sizeof contents, &contents);
}

MwContents *
mw_contents_ref (MwContents *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_contents_unref (MwContents *self)
{
  g_atomic_rc_box_release_full (self, contents_clear);
}

void
mw_contents_add_level (MwContents *self, const char *name)
{
  guint number = self->names->len + 1;
  GString *unique = g_string_new (name);

  if (unique->len == 0)
    g_string_printf (unique, "%u", number);
  while (g_hash_table_contains (self->places, unique->str))
    g_string_append_printf (unique, " (%u)", number);
  g_ptr_array_add (self->names, g_string_free (unique, FALSE));
  g_hash_table_insert (self->places, self->names->pdata[number - 1], GUINT_TO_POINTER (number));
}

int
mw_contents_find_level (const MwContents *self, const char *name)
{
  guint64 number = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, name));

  if (number > 0)
    return (int) number - 1;
  for (guint i = 0; i < self->names->len; i++) {
    const char *slash = strchr (self->names->pdata[i], '/');

    if (g_ascii_strcasecmp (slash != NULL ? slash + 1 : self->names->pdata[i], name) != 0)
      continue;
    if (number > 0)
      return -1;
    number = i + 1;
  }
  if (number == 0 && self->names->len > 0)
    g_ascii_string_to_unsigned (name, 10, 1, self->names->len, &number, NULL);
  return (int) number - 1;
}
