/* What a game's own values stand for. */
#pragma once

#include "core/level.h"

typedef struct {
  MwKind kind;
  /* The name of a pin to put on the cell, interned; or NULL. */
  const char *pin;
  gboolean is_gate;
  /* Any other fixture, as a legend spells it and interned: "key:red", say. Or NULL. */
  const char *fixture;
  /* For one of a pair: the value that both ends have, interned. It is no part of the meaning. */
  const char *pair;
} MwMeaning;

/* As options and mazewright.ini spell them, the first in the order of MwKind. Ends with NULL. */
extern const char *const mw_meaning_names[];

MwMeaning mw_meaning_named (const char *name);
char *mw_meaning_dup_name (MwMeaning self);
MwMeaning mw_meaning_of_fixture (const MwFixture *fixture);
/* For one that has a `fixture`: that, with no cell and no partner. */
MwFixture mw_meaning_get_fixture (MwMeaning self);

static inline gboolean
mw_meaning_equal (MwMeaning a, MwMeaning b)
{
  return a.kind == b.kind && a.pin == b.pin && a.is_gate == b.is_gate && a.fixture == b.fixture;
}

/* It is shared once it is filled in, and then never changes. */
typedef struct MwLegend MwLegend;

MwLegend *mw_legend_new (void);
/* @over, and those entries of @under that it replaces neither by meaning nor by value. Either may
 * be NULL. */
MwLegend *mw_legend_new_merged (const MwLegend *over, const MwLegend *under);
MwLegend *mw_legend_ref (MwLegend *self);
void mw_legend_unref (MwLegend *self);

/* Adds a list such as "3..9,-1,space" under the meaning of that @name. */
gboolean mw_legend_add_list (MwLegend *self, const char *name, const char *list, GError **error);
/* @value is spelled as by mw_value_normalise(), and a blank is "". */
void mw_legend_set (MwLegend *self, const char *value, MwMeaning meaning);

/* A single value wins over a range, and a range over a wider one. @self and @meaning may be NULL.
 */
gboolean mw_legend_find (const MwLegend *self, const char *value, MwMeaning *meaning);
gboolean mw_legend_has (const MwLegend *self, MwMeaning meaning);
typedef void (*MwLegendFunc) (const char *value, MwMeaning meaning, gpointer data);
/* Calls @func with each single value, and the first of each range. @self may be NULL. */
void mw_legend_foreach_example (const MwLegend *self, MwLegendFunc func, gpointer data);
/* A line "MEANING=VALUES" for each meaning. */
GStrv mw_legend_to_lines (const MwLegend *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLegend, mw_legend_unref)
