/* The problems of the window's folder or level, which are looked for only while it is visible. */
#pragma once

#include "app/canvas/canvas.h"
#include "model/browser.h"
#include "model/problem.h"

#define MW_TYPE_PROBLEMS_PANEL (mw_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwProblemsPanel, mw_problems_panel, MW, PROBLEMS_PANEL, GtkBox)

/* Borrows both. */
void mw_problems_panel_attach (MwProblemsPanel *self, MwBrowser *browser, MwCanvas *canvas);

/* Makes the panel visible, goes to the problem's level and points out its cells. */
void mw_problems_panel_show_problem (MwProblemsPanel *self, MwProblem *problem);
