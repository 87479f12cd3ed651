#include "formats/patch/thing-list.h"

static int
count_letters (MwSpan text)
{
  int count = 0;

  for (int i = 0; i < text.length; i++)
    count += g_ascii_isalpha (text.text[i]);
  return count;
}

static char *
copy (const MwThing *thing, MwCell cell, MwMoveFunc move, gpointer data)
{
  g_autoptr (GArray) splices = mw_splices_new ();

  move (thing, cell, TRUE, splices, data);
  return g_string_free (mw_splices_apply (splices, thing->text), FALSE);
}

MwThingList
mw_thing_list_new (int carrier)
{
  return (MwThingList){ carrier, g_array_new (FALSE, FALSE, sizeof (MwThing)),
                        g_array_new (FALSE, FALSE, sizeof (MwListItem)),
                        g_ptr_array_new_with_free_func (g_free) };
}

void
mw_thing_list_clear (MwThingList *self)
{
  g_clear_pointer (&self->things, g_array_unref);
  g_clear_pointer (&self->items, g_array_unref);
  g_clear_pointer (&self->additions, g_ptr_array_unref);
}

void
mw_thing_list_add (MwThingList *self, MwCast *cast, MwThing thing)
{
  g_array_append_val (self->things, thing);
  g_array_append_vals (self->items, &(MwListItem){ thing.text }, 1);
  if (thing.code != MW_CODE_FLOOR && !mw_code_is_fixture (thing.code))
    mw_cast_count (cast, self->carrier, thing.code, 1);
}

void
mw_thing_list_update (MwThingList *self, MwCast *cast, GArray *splices, MwMoveFunc move,
                      gpointer data)
{
  const MwThing *things = (void *) self->things->data;
  MwListItem *items = (void *) self->items->data;
  /* By code: the thing to copy, and one more than the place of the last spare one. */
  g_autoptr (GHashTable) models = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) spares = g_hash_table_new (NULL, NULL);
  g_autofree gpointer *earlier_spares = g_new0 (gpointer, self->things->len + 1);

  for (guint i = 0; i < self->things->len; i++) {
    gpointer code = GUINT_TO_POINTER (things[i].code);

    g_hash_table_insert (
        models, code,
        (gpointer) mw_thing_choose_plainer (&things[i], g_hash_table_lookup (models, code)));
    if (mw_cast_keeps (cast, self->carrier, things[i].cell, things[i].code))
      continue;
    items[i].is_removed = TRUE;
    earlier_spares[i] = g_hash_table_lookup (spares, code);
    g_hash_table_insert (spares, code, GUINT_TO_POINTER (i + 1));
  }
  /* Backwards, as the spare ones come, so that several of a kind keep their order. */
  for (guint i = cast->needs->len; i-- > 0;) {
    MwNeed *need = &g_array_index (cast->needs, MwNeed, i);
    gpointer code = GUINT_TO_POINTER (need->code);
    guint spare = GPOINTER_TO_UINT (g_hash_table_lookup (spares, code));

    if (spare > 0 && mw_cast_assigns (cast, self->carrier, need)) {
      g_hash_table_insert (spares, code, earlier_spares[spare - 1]);
      items[spare - 1].is_removed = FALSE;
      move (&things[spare - 1], need->cell, FALSE, splices, data);
    }
  }
  for (guint i = 0; i < cast->needs->len; i++) {
    MwNeed *need = &g_array_index (cast->needs, MwNeed, i);
    const MwThing *model = g_hash_table_lookup (models, GUINT_TO_POINTER (need->code));

    if (model != NULL && mw_cast_assigns (cast, self->carrier, need))
      g_ptr_array_add (self->additions, copy (model, need->cell, move, data));
  }
}

const MwThing *
mw_thing_choose_plainer (const MwThing *self, const MwThing *other)
{
  return other == NULL || count_letters (self->text) < count_letters (other->text) ? self : other;
}
