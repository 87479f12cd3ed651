#include "cli/roster.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "formats/project/fingerprint.h"
#include "formats/project/level-files.h"
#include "formats/project/level-order.h"
#include "formats/project/omissions.h"

static void
member_clear (gpointer member)
{
  g_free (((MwMember *) member)->path);
}

static int
compare_members (const void *a, const void *b)
{
  return strcmp (((const MwMember *) a)->path, ((const MwMember *) b)->path);
}

static void
add_folder (MwRoster *self, const char *folder, gboolean in_campaign_order)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) folders = mw_level_files_walk (folder, paths);
  guint first = self->members->len;
  MwMember *members;

  /* A gate that was pointed at the wrong folder must not pass. */
  if (paths->len == 0) {
    fprintf (
        stderr,
        _ ("%s: there is no .maze file in this folder; “files” in mazewright.ini names others\n"),
        folder);
    self->has_empty_folder = TRUE;
    return;
  }
  mw_level_order_apply (folder, paths);
  for (guint i = 0; i < paths->len; i++)
    g_array_append_vals (self->members,
                         &(MwMember){ g_strdup (paths->pdata[i]), folder, first + i }, 1);
  members = &g_array_index (self->members, MwMember, first);
  if (!in_campaign_order)
    qsort (members, paths->len, sizeof *members, compare_members);
  members->warnings = g_ptr_array_new_with_free_func (g_free);
  mw_warn_of_omissions (members->warnings, folders, paths);
}

static void
check_rise (MwRoster *self, const MwMember *member, MwFinding *finding)
{
  int tenths = finding->analysis->difficulty.tenths;

  if (self->last_name != NULL && member->folder == self->last_folder && tenths < self->last_tenths)
    g_ptr_array_add (finding->objections,
                     g_strdup_printf (_ ("at %d.%d it is easier than %s at %d.%d"), tenths / 10,
                                      tenths % 10, self->last_name, self->last_tenths / 10,
                                      self->last_tenths % 10));
  g_free (self->last_name);
  self->last_name = g_strdup (finding->name);
  self->last_tenths = tenths;
  self->last_folder = member->folder;
}

static void
check_repeat (MwRoster *self, MwFinding *finding)
{
  g_autofree char *fingerprint = mw_level_dup_fingerprint (finding->reading->level);
  const char *earlier = g_hash_table_lookup (self->names_by_fingerprint, fingerprint);

  if (earlier == NULL)
    g_hash_table_insert (self->names_by_fingerprint, g_steal_pointer (&fingerprint),
                         g_strdup (finding->name));
  else if (!g_str_equal (earlier, finding->name))
    g_ptr_array_add (finding->warnings, g_strdup_printf (_ ("the level repeats %s"), earlier));
}

MwRoster *
mw_roster_new (char **operands, gboolean in_campaign_order)
{
  MwRoster *self = g_new0 (MwRoster, 1);

  self->members = g_array_new (FALSE, FALSE, sizeof (MwMember));
  g_array_set_clear_func (self->members, member_clear);
  self->names_by_fingerprint = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->pending = g_ptr_array_new_with_free_func (g_free);
  for (char **operand = operands; *operand != NULL; operand++)
    if (g_file_test (*operand, G_FILE_TEST_IS_DIR))
      add_folder (self, *operand, in_campaign_order);
    else
      g_array_append_vals (self->members,
                           &(MwMember){ g_strdup (*operand), NULL, self->members->len }, 1);
  return self;
}

void
mw_roster_free (MwRoster *self)
{
  for (guint i = 0; i < self->pending->len; i++)
    mw_command_print_warning (g_get_prgname (), self->pending->pdata[i]);
  g_ptr_array_unref (self->pending);
  g_hash_table_unref (self->names_by_fingerprint);
  g_array_unref (self->members);
  g_free (self->last_name);
  g_free (self);
}

void
mw_roster_compare (MwRoster *self, MwMember *member, MwFinding *finding,
                   const MwQuestions *questions)
{
  finding->folder = member->folder;
  finding->place = member->place;
  if (member->warnings != NULL)
    g_ptr_array_extend_and_steal (self->pending, g_steal_pointer (&member->warnings));
  if (finding->error != NULL)
    return;
  while (self->pending->len > 0)
    g_ptr_array_add (finding->warnings, g_ptr_array_steal_index (self->pending, 0));
  if (self->members->len > 1 || finding->reading->levels->len > 1)
    check_repeat (self, finding);
  if (questions->must_rise && mw_verdict_get_status (&finding->verdict) == MW_SOLVABLE)
    check_rise (self, member, finding);
  finding->has_failed_by_warning = questions->is_strict && finding->warnings->len > 0;
}
