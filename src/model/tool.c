#include "model/tool.h"

#include <glib/gi18n.h>

const MwTool mw_tools[] = {
  { "wall", N_ ("Wall Brush"), N_ ("Drag to paint; right-drag to erase"), "b", MW_WALL, FALSE,
    mw_tool_brush },
  { "eraser", N_ ("Eraser"), N_ ("Drag to turn walls and treats into floor"), "e", MW_FLOOR, FALSE,
    mw_tool_brush },
  { "start", N_ ("Start"), N_ ("Click to place; right-click it to remove"), "s", MW_START, TRUE,
    mw_tool_marker },
  { "end", N_ ("End"), N_ ("Click to place; right-click it to remove"), "g", MW_END, TRUE,
    mw_tool_marker },
  { 0 },
};

const MwTool *
mw_tool_named (const char *name)
{
  for (const MwTool *tool = mw_tools; tool->name != NULL; tool++)
    if (g_str_equal (tool->name, name))
      return tool;
  return NULL;
}
