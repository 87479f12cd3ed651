/* Splits a program in any of the usual languages into brackets, strings and words. */
#pragma once

#include "formats/text/lines.h"

typedef enum {
  MW_TOKEN_NONE,
  MW_TOKEN_OPEN,
  MW_TOKEN_CLOSE,
  MW_TOKEN_WORD,
  MW_TOKEN_STRING,
  MW_TOKEN_ASSIGN
} MwTokenType;

typedef struct {
  MwTokenType type;
  /* A string's is without its quotes. */
  MwSpan text;
  gboolean follows_semicolon;
} MwToken;

/* Copy it to look ahead. */
typedef struct {
  const char *at;
  const char *end;
  int line;
  MwToken last;
  /* Where that begins, with its quote or constructor. */
  const char *last_start;
  /* What the data that comes next is being assigned to; may be empty. */
  MwSpan name;
  MwSpan last_word;
  /* Of the last #if, #elif or #else whose outcome is not known; or 0. */
  int condition_line;
  /* What ends a line. */
  char newline;
} MwScanner;

/* Of at most the first @limit bytes. */
MwScanner mw_scanner_new (GBytes *text, gsize limit);
/* MW_TOKEN_NONE at the end. Comments, commas and what joins strings are passed over, and so is a
 * constructor before a row's bracket. */
MwToken mw_scanner_next (MwScanner *self);

static inline gboolean
mw_token_is_value (MwToken token)
{
  return token.type == MW_TOKEN_WORD || token.type == MW_TOKEN_STRING;
}

/* The lines of a string, which breaks or "\n" part, as MwSpans without the blank ones at either
 * end. A string of one line is a row even if it is blank. */
GArray *mw_token_split_lines (MwToken token);
