/* Watches a document's file and its sidecar, and reloads it while that loses nothing.
 *
 * Signals:
 *   news (guint MwDiskNews, const char *cause)   The cause is NULL except for MW_DISK_UNREADABLE.
 *   reloaded (const MwLevel *before)   Comes just before that news.
 */
#pragma once

#include "model/document/document.h"

typedef enum {
  /* Whatever was reported before is over. */
  MW_DISK_AGREES,
  MW_DISK_RELOADED,
  /* The file and the document have both changed. */
  MW_DISK_CONFLICT,
  MW_DISK_DELETED,
  MW_DISK_UNREADABLE,
} MwDiskNews;

#define MW_TYPE_MONITOR (mw_monitor_get_type ())
G_DECLARE_FINAL_TYPE (MwMonitor, mw_monitor, MW, MONITOR, GObject)

MwMonitor *mw_monitor_new (MwDocument *document);

/* Looks at the file soon, for file systems that do not announce changes. */
void mw_monitor_check (MwMonitor *self);

/* Reloads even a modified document. That can be undone. */
void mw_monitor_reload (MwMonitor *self);

/* What is amiss at present; never MW_DISK_RELOADED. */
MwDiskNews mw_monitor_get_news (MwMonitor *self, const char **cause);
