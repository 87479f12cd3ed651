#include "formats/text/choice.h"

int
mw_text_find_choice (const char *const *names, const char *word)
{
  for (int i = 0; word != NULL && names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], word) == 0)
      return i;
  return -1;
}
