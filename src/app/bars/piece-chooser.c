#include "app/bars/piece-chooser.h"

#include <glib/gi18n.h>

#include "app/widgets/theme.h"
#include "render/fixture-symbols.h"
#include "render/symbols.h"

struct _MwPieceChooser {
  AdwBin parent_instance;
  GtkDrawingArea *picture;
  GtkDropDown *kind;
  GtkDropDown *arrow;
  GtkEditable *name;
  GMenu *names_menu;
  GtkLabel *hint;
  /* The level's own names, and then the usual ones. Interned. */
  GPtrArray *names;
};

G_DEFINE_FINAL_TYPE (MwPieceChooser, mw_piece_chooser, ADW_TYPE_BIN)

static guint changed_signal;

/* The list has these, and then the kinds of fixture. */
static const struct {
  const char *name;
  const char *title;
  const char *hint;
} pins[] = {
  { MW_GHOST_NAME, N_ ("Ghost"), N_ ("Where a ghost begins") },
  { MW_PELLET_NAME, N_ ("Power Pellet"), N_ ("Must be eaten, like a treat") },
};

#define N_PINS G_N_ELEMENTS (pins)
#define N_PIECES (N_PINS + MW_N_FIXTURE_KINDS)

static guint
get_position (MwPieceChooser *self)
{
  return gtk_drop_down_get_selected (self->kind) % N_PIECES;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const MwPalette *palette = mw_theme_get_palette ();
  MwPiece piece = mw_piece_chooser_get_piece (self);
  g_autoptr (MwLevel) level = mw_level_new (2, 1);
  g_autoptr (GArray) list = mw_fixtures_list (NULL);
  const MwFixture *placed;

  if (piece.pin != NULL) {
    mw_level_add_pin (level, MW_CELL (0, 0), piece.pin);
    mw_symbol_draw_pin (cr, palette, mw_level_find_pin (level, MW_CELL (0, 0)), TRUE, width / 2.0,
                        height / 2.0, width);
    return;
  }
  piece.fixture.cell = MW_CELL (1, 0);
  if (mw_piece_fits (&piece, level))
    mw_fixture_list_add (list, piece.fixture);
  mw_level_set_fixtures (level, list);
  placed = mw_level_get_fixture (level, MW_CELL (1, 0));
  if (placed != NULL)
    mw_symbol_draw_fixture (cr, palette, level, placed, 0, width / 2.0, height / 2.0, width);
}

static void
changed_cb (MwPieceChooser *self)
{
  MwPiece piece = mw_piece_chooser_get_piece (self);

  gtk_widget_set_visible (GTK_WIDGET (self->arrow), mw_piece_takes (&piece, MW_TAKES_DIRECTION));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->name)),
                          mw_piece_takes (&piece, MW_TAKES_NAME));
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  g_signal_emit (self, changed_signal, 0);
}

static void
return_to_canvas (MwPieceChooser *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-canvas", NULL);
}

static void
choose_name_cb (GtkWidget *widget, const char *action, GVariant *name)
{
  gtk_editable_set_text (MW_PIECE_CHOOSER (widget)->name, g_variant_get_string (name, NULL));
}

static void
list_names (MwPieceChooser *self, const MwFixtures *fixtures)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = 0; i < fixtures->n_names; i++)
    if (!g_strv_contains (mw_usual_key_names, fixtures->names[i]))
      g_ptr_array_add (names, (gpointer) fixtures->names[i]);
  for (const char *const *name = mw_usual_key_names; *name != NULL; name++)
    g_ptr_array_add (names, (gpointer) g_intern_static_string (*name));
  if (names->len == self->names->len &&
      memcmp (names->pdata, self->names->pdata, names->len * sizeof (gpointer)) == 0)
    return;
  g_ptr_array_set_size (self->names, 0);
  g_ptr_array_extend (self->names, names, NULL, NULL);
  g_menu_remove_all (self->names_menu);
  for (guint i = 0; i < names->len; i++) {
    g_autoptr (GString) label = g_string_new (names->pdata[i]);
    g_autoptr (GMenuItem) item = NULL;

    g_string_replace (label, "_", "__", 0);
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "piece.name", "s", names->pdata[i]);
    g_menu_append_item (self->names_menu, item);
  }
}

static void
mw_piece_chooser_finalize (GObject *object)
{
  g_ptr_array_unref (MW_PIECE_CHOOSER (object)->names);
  G_OBJECT_CLASS (mw_piece_chooser_parent_class)->finalize (object);
}

static void
mw_piece_chooser_class_init (MwPieceChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_piece_chooser_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_PIECE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "piece.name", "s", choose_name_cb);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/piece-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPieceChooser, picture);
  gtk_widget_class_bind_template_child (widget_class, MwPieceChooser, kind);
  gtk_widget_class_bind_template_child (widget_class, MwPieceChooser, arrow);
  gtk_widget_class_bind_template_child (widget_class, MwPieceChooser, name);
  gtk_widget_class_bind_template_child (widget_class, MwPieceChooser, names_menu);
  gtk_widget_class_bind_template_child (widget_class, MwPieceChooser, hint);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, return_to_canvas);
}

static void
mw_piece_chooser_init (MwPieceChooser *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->names = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < N_PIECES; i++)
    gtk_string_list_append (
        titles, _ (i < N_PINS ? pins[i].title : mw_fixture_kind_get_info (i - N_PINS).title));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (titles));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->picture, G_CONNECT_SWAPPED);
  changed_cb (self);
}

MwPiece
mw_piece_chooser_get_piece (MwPieceChooser *self)
{
  guint position = get_position (self);

  if (position < N_PINS)
    return (MwPiece){ pins[position].name };
  return (MwPiece){ .fixture = {
                        .kind = position - N_PINS,
                        .arrow = gtk_drop_down_get_selected (self->arrow) % MW_N_DIRECTIONS,
                        .name = mw_fixture_intern_name (gtk_editable_get_text (self->name)) } };
}

void
mw_piece_chooser_cycle_kind (MwPieceChooser *self)
{
  gtk_drop_down_set_selected (self->kind, (get_position (self) + 1) % N_PIECES);
}

void
mw_piece_chooser_cycle_detail (MwPieceChooser *self)
{
  MwPiece piece = mw_piece_chooser_get_piece (self);
  guint index = 0;
  gboolean is_listed = g_ptr_array_find (self->names, piece.fixture.name, &index);

  if (mw_piece_takes (&piece, MW_TAKES_DIRECTION))
    gtk_drop_down_set_selected (self->arrow, (piece.fixture.arrow + 1) % MW_N_DIRECTIONS);
  else if (mw_piece_takes (&piece, MW_TAKES_NAME))
    gtk_editable_set_text (self->name, self->names->pdata[(index + is_listed) % self->names->len]);
}

void
mw_piece_chooser_update (MwPieceChooser *self, MwEditor *editor)
{
  const MwLevel *level = mw_document_get_settled_level (mw_editor_get_document (editor));
  MwPiece piece = mw_piece_chooser_get_piece (self);
  const char *hint =
      mw_cell_is_set (mw_editor_get_first_click (editor))
          ? _ ("Now click the other end; Escape cancels")
      : mw_piece_fits (&piece, level)
          ? _ (piece.pin != NULL ? pins[get_position (self)].hint
                                 : mw_fixture_kind_get_info (piece.fixture.kind).hint)
      : piece.fixture.name == NULL ? _ ("Type a name first")
                                   : _ ("The level has eight names already");

  if (!g_str_equal (hint, gtk_label_get_text (self->hint)))
    gtk_label_set_text (self->hint, hint);
  list_names (self, level->details.fixtures);
}
