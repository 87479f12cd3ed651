/* Changes to a tree of XML or JSON. They become splices of its text, laid out like what stands
 * around them, and they are the list against which the result is checked.
 *
 * A @source is text in the tree's own syntax. A function that is given NULL for a node does
 * nothing.
 */
#pragma once

#include "formats/syntax/node.h"
#include "formats/syntax/splices.h"

typedef struct MwTreeEdit MwTreeEdit;

/* The @root may be any node, whose changed copy is then wanted. Without one, it only holds splices.
 */
MwTreeEdit *mw_tree_edit_new (const MwNode *root);
void mw_tree_edit_free (MwTreeEdit *self);

void mw_tree_edit_set_number (MwTreeEdit *self, const MwNode *node, double value);
void mw_tree_edit_shift_number (MwTreeEdit *self, const MwNode *node, double by);
void mw_tree_edit_set_string (MwTreeEdit *self, const MwNode *node, const char *value);
void mw_tree_edit_replace (MwTreeEdit *self, const MwNode *node, const char *source);

/* These set a member or an attribute, and add it if it is missing. */
void mw_tree_edit_put_number (MwTreeEdit *self, const MwNode *parent, const char *name,
                              double value);
void mw_tree_edit_put_string (MwTreeEdit *self, const MwNode *parent, const char *name,
                              const char *value);

void mw_tree_edit_remove (MwTreeEdit *self, const MwNode *node);
/* Adds one child after the @sibling, or without one before all but the attributes. The @source of a
 * member includes its key. */
void mw_tree_edit_insert (MwTreeEdit *self, const MwNode *parent, const MwNode *sibling,
                          const char *source);
void mw_tree_edit_append (MwTreeEdit *self, const MwNode *parent, const char *source);

/* For a grid, whose cells are too many to be changed one by one. Gives the MwSplices, to which the
 * caller may add any inside the @node, which may be NULL. The check then leaves that node to the
 * caller. */
GArray *mw_tree_edit_open (MwTreeEdit *self, const MwNode *node);

/* One of these ends the edit: all its MwSplices, or the root's text with them applied. */
GArray *mw_tree_edit_finish (MwTreeEdit *self);
char *mw_tree_edit_finish_copy (MwTreeEdit *self);

/* The first node of the old tree from which the @result differs in a way that was not asked for; or
 * NULL. */
const MwNode *mw_tree_edit_find_unexplained (const MwTreeEdit *self, const MwNode *result);

/* As files spell it: without an exponent or needless decimals. */
const char *mw_number_format (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTreeEdit, mw_tree_edit_free)
