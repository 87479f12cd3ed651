#include "app/widgets/legend-editor.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"
#include "formats/grid/sheet.h"
#include "formats/lists/notation.h"
#include "formats/text/choice.h"
#include "formats/text/quoting.h"
#include "formats/tilemap/pictures.h"

#define TILE_SIDE 32
#define SWATCH_SIDE 16

typedef struct {
  char *value;
  GtkToggleButton *button;
  MwPreview *swatch;
  GtkLabel *caption;
} Chip;

struct _MwLegendEditor {
  AdwBin parent_instance;

  GtkFlowBox *values;
  GtkFlowBox *meanings;
  GtkButton *select_all;
  GtkMenuButton *pieces;
  GtkLabel *missing;

  GArray *chips;
  MwTilePictures *pictures;
};

G_DEFINE_FINAL_TYPE (MwLegendEditor, mw_legend_editor, ADW_TYPE_BIN)

static guint assigned_signal;

/* In the order of mw_meaning_names. */
static const char *const titles[] = { N_ ("Floor"), N_ ("Wall"),   N_ ("Start"), N_ ("End"),
                                      N_ ("Treat"), N_ ("Pellet"), N_ ("Gate"),  N_ ("Ghost") };

static Chip *
chip_at (MwLegendEditor *self, guint index)
{
  return &g_array_index (self->chips, Chip, index);
}

static void
chip_clear (gpointer chip)
{
  g_free (((Chip *) chip)->value);
}

static GStrv
list_selected (MwLegendEditor *self)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (guint i = 0; i < self->chips->len; i++)
    if (gtk_toggle_button_get_active (chip_at (self, i)->button))
      g_strv_builder_add (values, chip_at (self, i)->value);
  return g_strv_builder_end (values);
}

static void
selection_changed_cb (MwLegendEditor *self)
{
  g_auto (GStrv) values = list_selected (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "legend.assign", *values != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pieces), *values != NULL);
  gtk_button_set_label (self->select_all, *values != NULL ? _ ("Select _None") : _ ("Select _All"));
}

static void
select_all_cb (MwLegendEditor *self)
{
  g_auto (GStrv) values = list_selected (self);

  for (guint i = 0; i < self->chips->len; i++)
    gtk_toggle_button_set_active (chip_at (self, i)->button, *values == NULL);
}

static void
assign_cb (GtkWidget *widget, const char *action, GVariant *meaning)
{
  MwLegendEditor *self = MW_LEGEND_EDITOR (widget);
  g_auto (GStrv) values = list_selected (self);

  /* The button that has the focus is about to be disabled. */
  for (guint i = 0; i < self->chips->len; i++)
    if (g_str_equal (chip_at (self, i)->value, *values))
      gtk_widget_grab_focus (GTK_WIDGET (chip_at (self, i)->button));
  select_all_cb (self);
  g_signal_emit (self, assigned_signal, 0, values, g_variant_get_string (meaning, NULL));
}

static void
show_swatch (MwPreview *swatch, MwMeaning meaning)
{
  g_autoptr (MwLevel) level = mw_level_new (1, 1);
  g_autoptr (GArray) fixtures = mw_fixtures_list (NULL);
  MwFixture fixture =
      meaning.fixture != NULL ? mw_meaning_get_fixture (meaning) : (MwFixture){ .kind = MW_GATE };

  fixture.cell = MW_CELL (0, 0);
  fixture.is_loose = TRUE;
  mw_level_set (level, MW_CELL (0, 0), meaning.kind);
  if (meaning.pin != NULL)
    mw_level_add_pin (level, MW_CELL (0, 0), meaning.pin);
  if (meaning.is_gate || meaning.fixture != NULL)
    mw_fixture_list_add (fixtures, fixture);
  mw_level_set_fixtures (level, fixtures);
  mw_preview_set_level (swatch, level);
}

static const char *
get_title (MwMeaning meaning)
{
  g_autofree char *name = mw_meaning_dup_name (meaning);
  int index = mw_text_find_choice (mw_meaning_names, name);

  if (meaning.fixture != NULL)
    return _ (mw_fixture_kind_get_info (mw_meaning_get_fixture (meaning).kind).title);
  return index >= 0 ? _ (titles[index]) : meaning.pin;
}

static void
append_fixture (GMenu *menu, const char *label, MwFixture fixture)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "legend.assign", "s",
                                     mw_meaning_of_fixture (&fixture).fixture);
  g_menu_append_item (menu, item);
}

/* A kind that takes a name or a direction has a submenu of those. */
static GMenu *
list_fixtures (void)
{
  GMenu *menu = g_menu_new ();

  for (MwFixtureKind kind = 0; kind < MW_N_FIXTURE_KINDS; kind++) {
    MwFixtureInfo info = mw_fixture_kind_get_info (kind);
    g_autoptr (GMenu) choices = g_menu_new ();

    for (int i = 0; info.argument == MW_TAKES_NAME && mw_usual_key_names[i] != NULL; i++)
      append_fixture (choices, mw_usual_key_names[i],
                      (MwFixture){ .kind = kind, .name = mw_usual_key_names[i] });
    for (MwDirection arrow = 0; info.argument == MW_TAKES_DIRECTION && arrow < MW_N_DIRECTIONS;
         arrow++)
      append_fixture (choices, _ (mw_direction_names[arrow]),
                      (MwFixture){ .kind = kind, .arrow = arrow });
    if (g_menu_model_get_n_items (G_MENU_MODEL (choices)) > 0)
      g_menu_append_submenu (menu, _ (info.title), G_MENU_MODEL (choices));
    else if (info.ground != MW_ON_WALL)
      append_fixture (menu, _ (info.title), (MwFixture){ .kind = kind });
  }
  return menu;
}

static GtkWidget *
new_caption (MwPreview **swatch, GtkLabel **label)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

  *swatch = g_object_new (MW_TYPE_PREVIEW, "width-request", SWATCH_SIDE, "height-request",
                          SWATCH_SIDE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                          GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 9,
                         "css-classes", (const char *[]){ "caption", NULL }, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (*swatch), "swatch");
  gtk_box_append (box, GTK_WIDGET (*swatch));
  gtk_box_append (box, GTK_WIDGET (*label));
  return GTK_WIDGET (box);
}

/* Only the button takes the focus, not the cell around it. */
static void
append_button (GtkFlowBox *box, GtkWidget *button)
{
  gtk_flow_box_append (box, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static const char *
get_caption (const MwSymbol *symbol)
{
  MwListNotation list;

  if (mw_list_notation_parse (symbol->text, &list, NULL))
    return list.name;
  return *symbol->text != '\0' ? symbol->text : "␣";
}

static GtkWidget *
new_face (MwLegendEditor *self, const MwSymbol *symbol)
{
  g_autoptr (GdkPixbuf) tile = mw_tile_pictures_cut (self->pictures, &symbol->image);
  g_autofree char *text = g_utf8_make_valid (get_caption (symbol), -1);
  /* Enlarged here, since the toolkit would blur pixel art. */
  g_autoptr (GdkPixbuf) large =
      tile != NULL ? gdk_pixbuf_scale_simple (tile, 2 * TILE_SIDE, 2 * TILE_SIDE,
                                              gdk_pixbuf_get_width (tile) < 2 * TILE_SIDE
                                                  ? GDK_INTERP_NEAREST
                                                  : GDK_INTERP_BILINEAR)
                   : NULL;
  g_autoptr (GdkTexture) texture = large != NULL ? gdk_texture_new_for_pixbuf (large) : NULL;

  if (tile == NULL && symbol->image.path != NULL) {
    g_autofree char *name = g_filename_display_basename (symbol->image.path);
    g_autofree char *reason = g_strdup_printf (_ ("The picture “%s” is missing or cannot be read, "
                                                  "so its tiles are shown by their values."),
                                               name);

    gtk_label_set_text (self->missing, reason);
    gtk_widget_set_visible (GTK_WIDGET (self->missing), TRUE);
  }
  if (texture != NULL)
    return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", TILE_SIDE, "halign",
                         GTK_ALIGN_CENTER, NULL);
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_START,
                       "max-width-chars", 8, "height-request", TILE_SIDE, "css-classes",
                       (const char *[]){ "monospace", NULL }, NULL);
}

static void
add_chip (MwLegendEditor *self, const MwSymbol *symbol)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  Chip chip = { g_strdup (symbol->text),
                g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, NULL) };

  gtk_box_append (box, new_face (self, symbol));
  gtk_box_append (box, new_caption (&chip.swatch, &chip.caption));
  g_signal_connect_object (chip.button, "toggled", G_CALLBACK (selection_changed_cb), self,
                           G_CONNECT_SWAPPED);
  append_button (self->values, GTK_WIDGET (chip.button));
  g_array_append_val (self->chips, chip);
}

static void
update_chip (const Chip *chip, const MwSymbol *symbol)
{
  const char *title = get_title (symbol->meaning);
  g_autofree char *quoted =
      *symbol->text != '\0' ? mw_text_quote (symbol->text) : g_strdup (_ ("Blank"));
  /* Translators: a value in a file, how often it occurs, and what it means. */
  g_autofree char *label =
      g_strdup_printf (ngettext ("%s, %d time: %s", "%s, %d times: %s", symbol->count), quoted,
                       symbol->count, title);

  show_swatch (chip->swatch, symbol->meaning);
  gtk_label_set_text (chip->caption, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (chip->button), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
}

static void
mw_legend_editor_finalize (GObject *object)
{
  g_array_unref (MW_LEGEND_EDITOR (object)->chips);
  mw_tile_pictures_free (MW_LEGEND_EDITOR (object)->pictures);
  G_OBJECT_CLASS (mw_legend_editor_parent_class)->finalize (object);
}

static void
mw_legend_editor_class_init (MwLegendEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_legend_editor_finalize;
  assigned_signal = g_signal_new ("assigned", MW_TYPE_LEGEND_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRV, G_TYPE_STRING);
  gtk_widget_class_install_action (widget_class, "legend.assign", "s", assign_cb);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/legend-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwLegendEditor, values);
  gtk_widget_class_bind_template_child (widget_class, MwLegendEditor, meanings);
  gtk_widget_class_bind_template_child (widget_class, MwLegendEditor, select_all);
  gtk_widget_class_bind_template_child (widget_class, MwLegendEditor, missing);

  gtk_widget_class_bind_template_callback (widget_class, select_all_cb);
}

static void
mw_legend_editor_init (MwLegendEditor *self)
{
  g_autoptr (GMenu) fixtures = list_fixtures ();

  self->chips = g_array_new (FALSE, FALSE, sizeof (Chip));
  g_array_set_clear_func (self->chips, chip_clear);
  self->pictures = mw_tile_pictures_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    MwPreview *swatch;
    GtkLabel *label;
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", new_caption (&swatch, &label),
                                      "action-target", g_variant_new_string (mw_meaning_names[i]),
                                      "action-name", "legend.assign", NULL);
    g_autofree char *text = g_strdup_printf (_ ("Read as: %s"), _ (titles[i]));

    show_swatch (swatch, mw_meaning_named (mw_meaning_names[i]));
    gtk_label_set_text (label, _ (titles[i]));
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                    -1);
    append_button (self->meanings, button);
  }
  self->pieces =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Piece"), "menu-model", fixtures, "direction",
                    GTK_ARROW_UP, "tooltip-text", _ ("Keys, Doors, Teleporters and Arrows"), NULL);
  append_button (self->meanings, GTK_WIDGET (self->pieces));
  selection_changed_cb (self);
}

void
mw_legend_editor_set_symbols (MwLegendEditor *self, const GArray *symbols)
{
  const MwSymbol *list = (const MwSymbol *) (gconstpointer) symbols->data;
  guint count = MIN (symbols->len, 4 * MW_MAX_SYMBOLS);
  guint kept = 0;

  while (kept < MIN (count, self->chips->len) &&
         g_str_equal (list[kept].text, chip_at (self, kept)->value))
    kept++;
  while (self->chips->len > kept) {
    GtkWidget *button = GTK_WIDGET (chip_at (self, self->chips->len - 1)->button);

    g_array_set_size (self->chips, self->chips->len - 1);
    gtk_flow_box_remove (self->values, button);
  }
  for (guint i = 0; i < count; i++) {
    if (i >= kept)
      add_chip (self, &list[i]);
    update_chip (chip_at (self, i), &list[i]);
  }
  selection_changed_cb (self);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}
