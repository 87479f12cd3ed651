#include "campaign/cards.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "solve/record/record.h"

static MwStanding
find_standing (const MwLevelEntry *entry, gboolean is_strict)
{
  gboolean is_warned = mw_diagnostics_count (entry->diagnostics, MW_SEVERITY_WARNING) > 0;

  if (entry->error != NULL || mw_diagnostics_count (entry->diagnostics, MW_SEVERITY_FAILURE) > 0 ||
      (is_warned && is_strict))
    return MW_STANDING_FAILED;
  return is_warned ? MW_STANDING_WARNED : MW_STANDING_PASSED;
}

static void
add_figures (MwCard *card, MwCheck *check, GCancellable *cancellable)
{
  g_autoptr (MwRecord) record = mw_record_find (card->level, &check->game, cancellable);

  card->tenths = check->difficulty.tenths;
  card->captions[MW_CAPTION_DIFFICULTY] = mw_difficulty_describe (&check->difficulty);
  if (mw_record_is_found (record))
    card->captions[MW_CAPTION_TIMES] =
        g_strdup_printf (_ ("Record %.2f s · medals %.1f, %.1f, %.1f s"), record->seconds,
                         record->medals[0], record->medals[1], record->medals[2]);
  else if (record->status == MW_RECORD_NOT_FOUND)
    card->captions[MW_CAPTION_TIMES] = g_strdup (_ ("No record"));
}

MwCard
mw_card_of (MwLevelEntry *entry, const char *folder, gboolean is_strict, GCancellable *cancellable)
{
  MwCard card = { .standing = find_standing (entry, is_strict), .tenths = -1 };
  MwCheck *check = entry->check;
  g_autoptr (MwAnalysis) analysis = NULL;

  card.captions[MW_CAPTION_NAME] = g_filename_display_name (
      folder != NULL ? mw_file_get_name_below (folder, entry->name) : entry->name);
  card.captions[MW_CAPTION_FAULT] = g_strdup (mw_level_entry_find_fault (entry));
  if (entry->error != NULL) {
    card.captions[MW_CAPTION_VERDICT] = g_strdup (entry->error->message);
    return card;
  }
  card.level = mw_level_copy (entry->reading->level);
  if (mw_check_rate (check, card.level, cancellable))
    add_figures (&card, check, cancellable);
  else if (check->status == MW_UNSOLVABLE)
    analysis = mw_analysis_new (card.level, MW_PROOF, cancellable);
  card.repair = analysis != NULL ? g_steal_pointer (&analysis->marks[MW_MARK_REPAIR]) : NULL;
  card.captions[MW_CAPTION_VERDICT] =
      mw_verdict_describe (&check->verdict, check->is_rated ? &check->difficulty.length : NULL);
  return card;
}

char *
mw_cards_make_title (const char *path)
{
  g_autofree char *whole = path != NULL && g_file_test (path, G_FILE_TEST_EXISTS)
                               ? g_canonicalize_filename (path, NULL)
                               : NULL;
  g_autofree char *name = whole != NULL ? g_filename_display_basename (whole) : NULL;

  return name != NULL ? g_strdup_printf (_ ("Level Report: %s"), name)
                      : g_strdup (_ ("Level Report"));
}
