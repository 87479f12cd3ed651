/* Finds and changes the parts of an XML element or a JSON object, in text that has been parsed once
 * and so is known to be valid. The first character tells which it is. */
#pragma once

#include "formats/patch/splices.h"

static inline gboolean
mw_element_is_xml (MwSpan self)
{
  return self.text[0] == '<';
}

/* The MwSpan of every element, in the order in which they begin. */
GArray *mw_xml_list_elements (MwSpan text);

/* An attribute without its quotes, or a member. The text is NULL if there is none. */
MwSpan mw_element_get (MwSpan self, const char *name);
/* What stands between its tags or brackets. */
MwSpan mw_element_get_inside (MwSpan self);
/* Without the spaces and line breaks around it. */
MwSpan mw_element_trim (MwSpan text);
/* Of a JSON array. */
MwSpan mw_element_get_nth (MwSpan self, int index);

/* These do nothing if the text of @number is NULL. */
void mw_number_set (GArray *splices, MwSpan number, double value);
void mw_number_shift (GArray *splices, MwSpan number, double by);
/* Adds it if it is missing. */
void mw_element_set_number (GArray *splices, MwSpan self, const char *name, double value);

typedef struct {
  MwSpan text;
  gboolean is_removed;
} MwListItem;

/* Takes @items out of the element or array @self, and adds the texts of @additions at its end. The
 * items are all of its MwListItems, in order. */
void mw_element_edit_list (GArray *splices, MwSpan self, const GArray *items,
                           const GPtrArray *additions);
