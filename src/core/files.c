#include "core/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/error.h"
#include "core/memory.h"

#define CHUNK ((gsize) 4 << 20)

static GBytes *
refuse_size (GError **error)
{
  g_set_error_literal (error, MW_ERROR, MW_ERROR_TOO_LARGE,
                       _ ("the file is larger than the limit of 1 GiB"));
  return NULL;
}

static GBytes *
read_descriptor (int fd, MwProgress *progress, GError **error)
{
  GStatBuf status;
  g_autofree char *data = NULL;
  gsize capacity;
  gsize length = 0;

  if (fstat (fd, &status) != 0) {
    mw_error_set_errno (errno, error);
    return NULL;
  }
  if ((guint64) status.st_size > MW_MAX_FILE_SIZE)
    return refuse_size (error);
  capacity = MAX ((gsize) status.st_size + 1, 4096);
  data = mw_memory_new (capacity);
  for (;;) {
    gssize got = read (fd, data + length, MIN (CHUNK, capacity - length));

    if (got == 0)
      return g_bytes_new_take (g_steal_pointer (&data), length);
    if (got < 0 && errno != EINTR) {
      mw_error_set_errno (errno, error);
      return NULL;
    }
    length += MAX (got, 0);
    if (length > MW_MAX_FILE_SIZE)
      return refuse_size (error);
    /* No format opens with four NULs, so a disk image or /dev/zero need not be read to its end. */
    if (length >= 4 && memcmp (data, "\0\0\0\0", 4) == 0)
      return g_bytes_new (data, 4);
    if (!mw_progress_report (progress, 0.5 * (double) length / (double) capacity, error))
      return NULL;
    if (length == capacity) {
      capacity = MIN (capacity * 2, MW_MAX_FILE_SIZE + 1);
      data = g_realloc (data, capacity);
    }
  }
}

static GBytes *
read_path (const char *path, gboolean must_be_regular, MwProgress *progress, GError **error)
{
  /* Opening a pipe would wait for a writer. */
  int fd = open (path, O_RDONLY | O_CLOEXEC | (must_be_regular ? O_NONBLOCK : 0));
  GBytes *contents = NULL;
  GStatBuf status;

  if (fd < 0) {
    int cause = errno;

    if (mw_error_check_local (path, error))
      mw_error_set_errno (cause, error);
    return NULL;
  }
  if (must_be_regular && fstat (fd, &status) == 0 && !S_ISREG (status.st_mode))
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID, _ ("this is not a regular file"));
  else
    contents = read_descriptor (fd, progress, error);
  close (fd);
  return contents;
}

GBytes *
mw_file_read (const char *path, MwProgress *progress, GError **error)
{
  return g_str_equal (path, "-") ? read_descriptor (STDIN_FILENO, progress, error)
                                 : read_path (path, FALSE, progress, error);
}

GBytes *
mw_file_read_regular (const char *path, MwProgress *progress, GError **error)
{
  return read_path (path, TRUE, progress, error);
}

char *
mw_file_dup_stamp (const char *path)
{
  GStatBuf status;

  if (path == NULL || g_stat (path, &status) != 0)
    return NULL;
  /* A pipe's time changes as it is read, and it cannot be read again. */
  if (!S_ISREG (status.st_mode))
    return g_strdup ("special");
  return g_strdup_printf ("%" G_GINT64_FORMAT ".%09ld-%" G_GINT64_FORMAT "-%" G_GUINT64_FORMAT,
                          (gint64) status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                          (gint64) status.st_size, (guint64) status.st_ino);
}

char *
mw_file_dup_real_path (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  char *real = realpath (path, NULL);
  g_autofree char *real_folder = real == NULL ? realpath (folder, NULL) : NULL;

  return real != NULL ? real
                      : g_build_filename (real_folder != NULL ? real_folder : folder, name, NULL);
}

gboolean
mw_file_is_same (const char *path, const char *other)
{
  GStatBuf first;
  GStatBuf second;

  return path != NULL && other != NULL &&
         (g_str_equal (path, other) ||
          (g_stat (path, &first) == 0 && g_stat (other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino));
}

gboolean
mw_file_is_granted_alone (void)
{
  return g_getenv ("FLATPAK_ID") != NULL;
}

const char *
mw_file_find_suffix (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && strchr (dot, '/') == NULL ? dot : path + strlen (path);
}

char *
mw_file_dup_stem (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_strndup (name, mw_file_find_suffix (name) - name);
}

int
mw_file_compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

const char *
mw_file_get_name_below (const char *folder, const char *path)
{
  const char *name = g_str_has_prefix (path, folder) ? path + strlen (folder) : path;

  return name + strspn (name, "/");
}

gboolean
mw_file_is_within (const char *path, const char *folder)
{
  g_autofree char *inner = mw_file_dup_real_path (path);
  g_autofree char *outer = mw_file_dup_real_path (folder);

  return g_str_has_prefix (inner, outer) && strchr ("/", inner[strlen (outer)]) != NULL;
}

char *
mw_file_locate_from_program (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  return g_canonicalize_filename (relative, folder);
}

char *
mw_file_locate_reference (const char *path, const char *reference)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real = mw_file_dup_real_path (folder);
  g_autofree char *absolute = g_canonicalize_filename (real, NULL);
  g_autofree char *portable = g_strdelimit (g_strdup (reference), "\\", '/');

  return g_canonicalize_filename (portable, absolute);
}

char *
mw_file_make_reference (const char *path, const char *file)
{
  g_autofree char *folder = mw_file_locate_reference (path, ".");
  g_autoptr (GFile) target = g_file_new_for_path (file);
  g_autoptr (GFile) above = g_file_new_for_path (folder);
  GString *steps = g_string_new (NULL);
  g_autofree char *rest = NULL;

  while ((rest = g_file_get_relative_path (above, target)) == NULL &&
         g_file_has_parent (above, NULL)) {
    g_autoptr (GFile) child = above;

    above = g_file_get_parent (child);
    g_string_append (steps, "../");
  }
  return g_string_free (g_string_append (steps, rest != NULL ? rest : ""), FALSE);
}
