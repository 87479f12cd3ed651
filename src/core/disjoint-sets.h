/* Disjoint sets, as an array in which each number leads to its parent. */
#pragma once

#include <glib.h>

static inline int *
mw_sets_new (int count)
{
  int *parents = g_new0 (int, count);

  for (int i = 0; i < count; i++)
    parents[i] = i;
  return parents;
}

static inline int
mw_sets_find (int *parents, int member)
{
  while (parents[member] != member)
    member = parents[member] = parents[parents[member]];
  return member;
}

/* FALSE if the two were in one set already. */
static inline gboolean
mw_sets_join (int *parents, int a, int b)
{
  a = mw_sets_find (parents, a);
  b = mw_sets_find (parents, b);
  parents[MAX (a, b)] = MIN (a, b);
  return a != b;
}
