#include "app/bars/tool-palette.h"

#include <glib/gi18n.h>

#include "model/editing/tool.h"

void
mw_tool_palette_fill (GtkBox *box)
{
  for (const MwTool *tool = mw_tools; tool->name != NULL; tool++) {
    g_autofree char *icon = g_strdup_printf ("mw-%s-symbolic", tool->name);
    g_autofree char *tooltip = g_strdup_printf ("%s (%c)\n%s", _ (tool->title),
                                                g_ascii_toupper (tool->key[0]), _ (tool->hint));
    GtkWidget *button = g_object_new (
        GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", tooltip, "focus-on-click", FALSE,
        "action-target", g_variant_new_string (tool->name), "action-name", "win.tool", NULL);

    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ (tool->title), -1);
    gtk_box_append (box, button);
  }
}
