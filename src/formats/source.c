#include "formats/source.h"

#include "core/files.h"
#include "formats/text/decoding.h"

void
mw_source_copy (MwSource *to, const MwSource *from)
{
  to->path = g_strdup (from->path);
  to->data = from->data != NULL ? g_bytes_ref (from->data) : NULL;
  to->must_be_regular = from->must_be_regular;
  to->stamp = g_strdup (from->stamp);
  to->text = from->text != NULL ? g_bytes_ref (from->text) : NULL;
  to->tree = from->tree != NULL ? mw_tree_ref (from->tree) : NULL;
  to->guessed_encoding = from->guessed_encoding;
  to->contents = from->contents != NULL ? mw_contents_ref (from->contents) : NULL;
}

void
mw_source_clear (MwSource *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->data, g_bytes_unref);
  g_clear_pointer (&self->stamp, g_free);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->tree, mw_tree_unref);
  g_clear_pointer (&self->contents, mw_contents_unref);
}

gboolean
mw_source_load (MwSource *self, MwProgress *progress, GError **error)
{
  if (self->data == NULL) {
    g_free (self->stamp);
    g_clear_pointer (&self->text, g_bytes_unref);
    g_clear_pointer (&self->tree, mw_tree_unref);
    g_clear_pointer (&self->contents, mw_contents_unref);
    self->stamp = mw_file_dup_stamp (self->path);
    self->data = self->must_be_regular ? mw_file_read_regular (self->path, progress, error)
                                       : mw_file_read (self->path, progress, error);
  }
  if (self->data != NULL && self->text == NULL)
    self->text = mw_text_decode (self->data, &self->guessed_encoding);
  if (self->text != NULL && self->tree == NULL)
    self->tree = mw_tree_new (self->text);
  return self->data != NULL;
}

gboolean
mw_source_has_extension (const MwSource *self, const char *extension)
{
  const char *dot = self->path != NULL ? strrchr (self->path, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

char *
mw_source_locate_neighbour (const MwSource *self, const char *reference)
{
  g_autofree char *folder = g_path_get_dirname (self->path != NULL ? self->path : "");
  g_autofree char *portable = g_strdelimit (g_strdup (reference), "\\", '/');

  return g_build_filename (g_path_is_absolute (portable) ? "/" : folder, portable, NULL);
}
