#include "core/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/error.h"

#define CHUNK ((gsize) 4 << 20)
#define MAX_LINKS 40

static gboolean
fail_with_errno (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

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
    fail_with_errno (errno, error);
    return NULL;
  }
  if ((guint64) status.st_size > MW_MAX_FILE_SIZE)
    return refuse_size (error);
  capacity = MAX ((gsize) status.st_size + 1, 4096);
  data = g_malloc (capacity);
  for (;;) {
    gssize got = read (fd, data + length, MIN (CHUNK, capacity - length));

    if (got == 0)
      return g_bytes_new_take (g_steal_pointer (&data), length);
    if (got < 0 && errno != EINTR) {
      fail_with_errno (errno, error);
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

static gboolean
write_descriptor (int fd, const char *data, gsize length, GError **error)
{
  while (length > 0) {
    gssize written = write (fd, data, length);

    if (written < 0 && errno != EINTR)
      return fail_with_errno (errno, error);
    data += MAX (written, 0);
    length -= MAX (written, 0);
  }
  return TRUE;
}

/* Pipes and devices cannot be replaced, only written to. */
static gboolean
write_special (const char *path, const char *data, gsize length, GError **error)
{
  int fd = open (path, O_WRONLY | O_CLOEXEC);
  gboolean written;

  if (fd < 0)
    return fail_with_errno (errno, error);
  written = write_descriptor (fd, data, length, error);
  close (fd);
  return written;
}

/* Unlike realpath(), this follows a link whose target does not exist yet. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link (current, NULL);
    g_autofree char *folder = g_path_get_dirname (current);

    if (target == NULL)
      return g_steal_pointer (&current);
    g_free (current);
    current = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                          : g_build_filename (folder, target, NULL);
  }
  return NULL;
}

/* GLib's message names its temporary file, which means nothing to the user; the cause ends it. */
static gboolean
fail_with_cause (const GError *failure, GError **error)
{
  const char *cause = g_strrstr (failure->message, ": ");

  g_set_error_literal (error, failure->domain, failure->code,
                       cause != NULL ? cause + 2 : failure->message);
  return FALSE;
}

GBytes *
mw_file_read (const char *path, MwProgress *progress, GError **error)
{
  GBytes *contents;
  int fd;

  if (g_str_equal (path, "-"))
    return read_descriptor (STDIN_FILENO, progress, error);
  fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) {
    fail_with_errno (errno, error);
    return NULL;
  }
  contents = read_descriptor (fd, progress, error);
  close (fd);
  return contents;
}

gboolean
mw_file_write (const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *target = NULL;
  gsize length;
  const char *data = g_bytes_get_data (contents, &length);
  GStatBuf old;
  gboolean exists;

  if (g_str_equal (path, "-"))
    return write_descriptor (STDOUT_FILENO, data, length, error);
  exists = g_stat (path, &old) == 0;
  if (exists && !S_ISREG (old.st_mode))
    return write_special (path, data, length, error);
  /* Renaming would get past a read-only file, which version control uses to mean "hands off". */
  if (exists && g_access (path, W_OK) != 0)
    return fail_with_errno (errno, error);
  target = follow_links (path);
  if (target == NULL)
    return fail_with_errno (ELOOP, error);
  if (!g_file_set_contents_full (target, data, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) (old.st_mode & 0777) : 0666, &failure))
    return fail_with_cause (failure, error);
  if (exists) {
    /* Only root may give a file away, but a member may keep its group. The level is safe either
     * way. */
    if (chown (target, old.st_uid, old.st_gid) != 0 && chown (target, -1, old.st_gid) != 0)
      g_debug ("Could not keep the group of %s", target);
    g_chmod (target, old.st_mode & 07777);
  }
  return TRUE;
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
