#define _GNU_SOURCE
#include "core/file-writing.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "core/error.h"

#define MAX_LINKS 40

static gboolean
write_descriptor (int fd, const char *data, gsize length, GError **error)
{
  while (length > 0) {
    gssize written = write (fd, data, length);

    if (written < 0 && errno != EINTR)
      return mw_error_set_errno (errno, error);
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
    return mw_error_set_errno (errno, error);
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

/* GLib names its temporary file from the start, so a program that is killed leaves it behind. This
 * one gets a name only when it is whole. Sets neither @error nor a file where the file system has
 * no files without a name. */
static gboolean
replace_unseen (const char *target, GBytes *contents, int mode, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *named = g_strdup_printf ("%s/.%s", folder, id);
  int fd = open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  g_autofree char *unnamed = g_strdup_printf ("/proc/self/fd/%d", fd);
  gboolean is_named;

  if (fd < 0)
    return FALSE;
  is_named = write_descriptor (fd, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                               error) &&
             (fsync (fd) == 0 || mw_error_set_errno (errno, error)) &&
             linkat (AT_FDCWD, unnamed, AT_FDCWD, named, AT_SYMLINK_FOLLOW) == 0;
  close (fd);
  if (!is_named)
    return FALSE;
  if (g_rename (named, target) != 0) {
    mw_error_set_errno (errno, error);
    g_remove (named);
    return FALSE;
  }
  /* The new name must last too. */
  fd = open (folder, O_RDONLY | O_CLOEXEC);
  if (fd >= 0) {
    fsync (fd);
    close (fd);
  }
  return TRUE;
}

static gboolean
replace (const char *target, GBytes *contents, int mode, GError **error)
{
  g_autoptr (GError) failure = NULL;
  sigset_t endings;
  sigset_t usual;

  /* Held back until the temporary file is gone. */
  sigemptyset (&endings);
  sigaddset (&endings, SIGHUP);
  sigaddset (&endings, SIGINT);
  sigaddset (&endings, SIGTERM);
  pthread_sigmask (SIG_BLOCK, &endings, &usual);
  if (!replace_unseen (target, contents, mode, &failure) && failure == NULL)
    g_file_set_contents_full (
        target, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &failure);
  pthread_sigmask (SIG_SETMASK, &usual, NULL);
  return failure == NULL || fail_with_cause (failure, error);
}

gboolean
mw_file_write (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *target = NULL;
  gsize length;
  const char *data = g_bytes_get_data (contents, &length);
  GStatBuf old;
  gboolean exists;

  if (g_str_equal (path, "-"))
    return write_descriptor (STDOUT_FILENO, data, length, error);

  exists = g_stat (path, &old) == 0;
  if (!mw_error_check_local (path, error))
    return FALSE;
  if (exists && !S_ISREG (old.st_mode))
    return write_special (path, data, length, error);
  /* Renaming would get past a read-only file, which version control uses to mean "hands off". */
  if (exists && g_access (path, W_OK) != 0)
    return mw_error_set_errno (errno, error);

  target = follow_links (path);
  if (target == NULL)
    return mw_error_set_errno (ELOOP, error);
  if (!replace (target, contents, exists ? (int) (old.st_mode & 0777) : 0666, error))
    return FALSE;

  if (exists) {
    /* Only root may give a file away, but a member may keep its group. The level is safe either
     * way. */
    if (chown (target, old.st_uid, old.st_gid) != 0 && chown (target, -1, old.st_gid) != 0)
      g_debug ("Could not keep the group of %s", target);
    g_chmod (target, old.st_mode & 07777);
  }
  return TRUE;
}
