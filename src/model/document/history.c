#include "model/document/history.h"

typedef struct {
  MwEdit *edit;
  guint64 position;
  gint64 time;
} Step;

struct MwHistory {
  GArray *steps;
  guint n_done;
  guint64 last_position;
};

static void
step_clear (gpointer step)
{
  mw_edit_free (((Step *) step)->edit);
}

MwHistory *
mw_history_new (void)
{
  MwHistory *self = g_new0 (MwHistory, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
  return self;
}

void
mw_history_free (MwHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

void
mw_history_push (MwHistory *self, MwEdit *edit)
{
  Step step = { edit, ++self->last_position, g_get_monotonic_time () };

  g_array_set_size (self->steps, self->n_done++);
  g_array_append_val (self->steps, step);
}

gboolean
mw_history_can_undo (const MwHistory *self)
{
  return self->n_done > 0;
}

gboolean
mw_history_can_redo (const MwHistory *self)
{
  return self->n_done < self->steps->len;
}

void
mw_history_undo (MwHistory *self, MwLevel *level)
{
  if (mw_history_can_undo (self))
    mw_edit_toggle (g_array_index (self->steps, Step, --self->n_done).edit, level);
}

void
mw_history_redo (MwHistory *self, MwLevel *level)
{
  if (mw_history_can_redo (self))
    mw_edit_toggle (g_array_index (self->steps, Step, self->n_done++).edit, level);
}

guint64
mw_history_get_position (const MwHistory *self)
{
  return self->n_done > 0 ? g_array_index (self->steps, Step, self->n_done - 1).position : 0;
}

gint64
mw_history_get_time (const MwHistory *self, gboolean is_undo)
{
  return (is_undo ? mw_history_can_undo (self) : mw_history_can_redo (self))
             ? g_array_index (self->steps, Step, self->n_done - is_undo).time
             : 0;
}
