/* The frame of a modal dialog with Cancel and one suggested button. Subclasses fill in `body` from
 * their templates and override `accept`.
 *
 * Signals:
 *   result (gpointer result)   What the designer settled on, lent for the emission.
 */
#pragma once

#include <adwaita.h>

#define MW_TYPE_FORM (mw_form_get_type ())
G_DECLARE_DERIVABLE_TYPE (MwForm, mw_form, MW, FORM, AdwWindow)

struct _MwFormClass {
  AdwWindowClass parent_class;

  /* Returns whether the dialog may close. */
  gboolean (*accept) (MwForm *self);
};

void mw_form_set_acceptable (MwForm *self, gboolean acceptable);
/* Hides the dialog, emits the result and destroys it. */
void mw_form_return (MwForm *self, gconstpointer result);
