#include "model/editing/tool.h"

#include <glib/gi18n.h>

#define SHAPE (MW_TOOL_SIZED | MW_TOOL_PAINTED | MW_TOOL_REDRAWS | MW_TOOL_SPANS)

const MwTool mw_tools[] = {
  { "wall", N_ ("Wall Brush"), N_ ("Drag to paint; right-drag to erase"), "b", MW_WALL,
    MW_TOOL_SIZED, mw_tool_brush },
  { "eraser", N_ ("Eraser"), N_ ("Drag to remove walls, treats, pieces and pins"), "e", MW_FLOOR,
    MW_TOOL_SIZED, mw_tool_brush },
  { "line", N_ ("Line"), N_ ("Drag from end to end; Escape cancels"), "l", MW_WALL, SHAPE,
    mw_tool_line },
  { "rectangle", N_ ("Rectangle"), N_ ("Drag from corner to corner; Escape cancels"), "p", MW_WALL,
    SHAPE | MW_TOOL_FILLABLE, mw_tool_rectangle },
  { "fill", N_ ("Fill"), N_ ("Click an area to fill it; right-click to clear it"), "f", MW_WALL,
    MW_TOOL_PAINTED | MW_TOOL_ONCE, mw_tool_fill },
  { "select", N_ ("Select"), N_ ("Drag to select; drag the selection to move it"), "r", MW_FLOOR,
    MW_TOOL_SELECTS | MW_TOOL_SPANS, NULL },
  { "start", N_ ("Start"), N_ ("Click to place; right-click it to remove"), "s", MW_START,
    MW_TOOL_MARKER | MW_TOOL_REDRAWS, mw_tool_marker },
  { "end", N_ ("End"), N_ ("Click to place; right-click it to remove"), "g", MW_END,
    MW_TOOL_MARKER | MW_TOOL_REDRAWS, mw_tool_marker },
  { "treat", N_ ("Treat Brush"), N_ ("Drag to lay treats on floor; right-drag to erase"), "t",
    MW_TREAT, MW_TOOL_SIZED, mw_tool_brush },
  { "piece", N_ ("Game Pieces"),
    N_ ("Ghosts, pellets, gates, teleporters, one-way cells, keys and doors"), "o", MW_WALL,
    MW_TOOL_PIECES | MW_TOOL_REDRAWS, mw_tool_piece },
  { "pin", N_ ("Pin"),
    N_ ("Click to name a cell for the game; click a pin to rename it, or drag it"), "n", MW_WALL,
    MW_TOOL_NAMED | MW_TOOL_REDRAWS, mw_tool_pin },
  { "lock", N_ ("Lock"), N_ ("Drag over cells that variants must keep; right-drag to unlock"), "k",
    MW_WALL, MW_TOOL_REDRAWS | MW_TOOL_SPANS | MW_TOOL_LOCKS, mw_tool_lock },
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
