/* The edits that need no gesture. Each is one undo step. */
#pragma once

#include "core/range.h"
#include "core/symmetry.h"
#include "model/editing/editor.h"
#include "solve/judging/house-rules.h"

/* A NULL @value removes the property. */
typedef struct {
  const char *key;
  const char *value;
} MwKeyChange;

void mw_edit_change_properties (MwDocument *document, const MwKeyChange *changes, guint n_changes);
void mw_edit_set_target (MwDocument *document, MwRange target);
void mw_edit_set_rule (MwDocument *document, MwRule rule, gboolean is_on);
void mw_edit_set_symmetry (MwDocument *document, MwSymmetry symmetry);
void mw_edit_set_wrap (MwDocument *document, MwWrap wrap, gboolean is_on);
void mw_edit_make_symmetric (MwDocument *document);

/* As mw_level_reframe(). */
void mw_edit_reframe (MwDocument *document, MwRect frame, MwKind outside);
void mw_edit_remove_end (MwDocument *document);
/* Clears the selection, or else the cell under the cursor. */
void mw_edit_delete (MwEditor *editor);
/* Renames the pin and those of its reflections that have its name. */
void mw_edit_rename_pin (MwDocument *document, MwCell cell, const char *name);

/* Makes the @cells wall or floor, but for locked ones. Walls pass over pins. */
void mw_edit_paint_cells (MwDocument *document, const MwGrid *cells, gboolean as_wall);
/* Opens walls until the start reaches the @cells. If locked walls are in the way, @refused is
 * called with the @object, a GObject, unless that is gone. */
void mw_edit_connect_cells (MwDocument *document, const MwGrid *cells, GCallback refused,
                            gpointer object);
/* On the bare floor and the pellets that the player can reach. */
void mw_edit_fill_with_treats (MwDocument *document);
