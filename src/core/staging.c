#define _GNU_SOURCE
#include "core/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "core/error.h"

#define MAX_LINKS 40
#define ACL_ATTRIBUTE "system.posix_acl_access"

static gboolean
write_descriptor (int fd, GBytes *contents, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (contents, &length);

  while (length > 0) {
    gssize written = write (fd, data, length);

    if (written < 0 && errno != EINTR)
      return mw_error_set_errno (errno, error);
    data += MAX (written, 0);
    length -= MAX (written, 0);
  }
  return TRUE;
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

/* In a file with an ACL, the group's bits of the mode are the most that anybody named in it may do.
 * Without the ACL they would be the group's own rights, so losing it is a failure. Other attributes
 * are kept where that is allowed. */
static gboolean
copy_attributes (const char *target, int fd, GError **error)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize size = listxattr (target, names, XATTR_LIST_MAX);

  /* The folder may have given the new file one that the old one did not have. */
  fremovexattr (fd, ACL_ATTRIBUTE);
  for (const char *name = names; name < names + MAX (size, 0); name += strlen (name) + 1) {
    gssize length = getxattr (target, name, value, XATTR_SIZE_MAX);

    if ((length < 0 || fsetxattr (fd, name, value, length, 0) != 0) &&
        g_str_equal (name, ACL_ATTRIBUTE))
      return mw_error_set_errno (errno, error);
  }
  return TRUE;
}

static gboolean
copy_permissions (const char *target, const GStatBuf *old, int fd, GError **error)
{
  mode_t mode = old->st_mode & 07777;

  /* Only root may give a file away, but a member may keep its group. A group that gets the file in
   * place of that has no more rights than anybody. */
  if (fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, -1, old->st_gid) != 0)
    mode &= ~S_IRWXG | (mode & S_IRWXO) << 3;
  if (!copy_attributes (target, fd, error))
    return FALSE;
  fchmod (fd, mode);
  return TRUE;
}

/* @old is NULL for a new file. */
static gboolean
fill (int fd, const char *target, const GStatBuf *old, GBytes *contents, GError **error)
{
  return write_descriptor (fd, contents, error) &&
         (old == NULL || copy_permissions (target, old, fd, error)) &&
         (fsync (fd) == 0 || mw_error_set_errno (errno, error));
}

/* The file gets its name only when it is whole, so a program that is killed leaves nothing behind.
 * Sets neither @error nor a file where the file system has no files without a name. */
static gboolean
write_unseen (const char *name, const char *target, const GStatBuf *old, GBytes *contents,
              GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);
  int fd = open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  g_autofree char *unnamed = g_strdup_printf ("/proc/self/fd/%d", fd);
  gboolean is_named;

  if (fd < 0)
    return FALSE;
  is_named = fill (fd, target, old, contents, error) &&
             linkat (AT_FDCWD, unnamed, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
  close (fd);
  return is_named;
}

static gboolean
write_named (const char *name, const char *target, const GStatBuf *old, GBytes *contents,
             GError **error)
{
  int fd = open (name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  gboolean is_written;

  if (fd < 0)
    return mw_error_set_errno (errno, error);
  is_written = fill (fd, target, old, contents, error);
  close (fd);
  if (!is_written)
    g_remove (name);
  return is_written;
}

static gboolean
check_replaceable (const char *path, const GStatBuf *old, GError **error)
{
  if (S_ISDIR (old->st_mode))
    return mw_error_set_errno (EISDIR, error);
  if (!S_ISREG (old->st_mode))
    return mw_fail (error, MW_ERROR_INVALID, _ ("this is not a regular file"));
  /* Renaming would get past a read-only file, which version control uses to mean "hands off". */
  return g_access (path, W_OK) == 0 || mw_error_set_errno (errno, error);
}

gboolean
mw_file_is_stream (const char *path)
{
  GStatBuf status;

  return g_str_equal (path, "-") || (g_stat (path, &status) == 0 && !S_ISREG (status.st_mode));
}

gboolean
mw_file_write_stream (const char *path, GBytes *contents, GError **error)
{
  int fd = g_str_equal (path, "-") ? dup (STDOUT_FILENO) : open (path, O_WRONLY | O_CLOEXEC);
  gboolean is_written;

  if (fd < 0)
    return mw_error_set_errno (errno, error);
  is_written = write_descriptor (fd, contents, error);
  close (fd);
  return is_written;
}

char *
mw_file_name_hidden (const char *target)
{
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *id = g_uuid_string_random ();

  return g_strdup_printf ("%s/.%s", folder, id);
}

char *
mw_file_stage (const char *path, GBytes *contents, char **target, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = NULL;
  GStatBuf status;
  const GStatBuf *old = g_stat (path, &status) == 0 ? &status : NULL;

  if (!mw_error_check_local (path, error) || (old != NULL && !check_replaceable (path, old, error)))
    return NULL;
  *target = follow_links (path);
  if (*target == NULL) {
    mw_error_set_errno (ELOOP, error);
    return NULL;
  }
  name = mw_file_name_hidden (*target);
  if (write_unseen (name, *target, old, contents, &failure) ||
      (failure == NULL && write_named (name, *target, old, contents, &failure)))
    return g_steal_pointer (&name);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}
