#include "core/memory.h"

#include <stdlib.h>
#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

gpointer
mw_memory_new (gsize size)
{
  gsize whole = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
  gpointer block = size >= HUGE_PAGE / 2 ? aligned_alloc (HUGE_PAGE, whole) : NULL;

  if (block == NULL)
    return g_malloc (size);
#ifdef MADV_HUGEPAGE
  madvise (block, whole, MADV_HUGEPAGE);
#endif
  return block;
}

gpointer
mw_memory_new_zeroed (gsize size)
{
  return memset (mw_memory_new (size), 0, size);
}
