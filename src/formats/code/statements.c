#include "formats/code/statements.h"

#define LONGEST_JOINT 16

/* The code between two rows. */
typedef struct {
  /* Of its text but the digits of the row's number. */
  guint hash;
  /* The token with its last digits, and their value; or -1. */
  MwToken numbered;
  gint64 number;
  /* The hash as it was at those digits. */
  guint head;
} Joint;

/* One that is too short or too long is a row too, so that it is reported. */
static gboolean
skip_row (MwScanner *scanner, int cols)
{
  MwScanner ahead = *scanner;
  int count = 0;

  if (mw_scanner_next (&ahead).type != MW_TOKEN_OPEN)
    return FALSE;
  while (mw_token_is_value (mw_scanner_next (&ahead)))
    count++;
  if (ahead.last.type != MW_TOKEN_CLOSE || 2 * count <= cols || count >= 2 * cols)
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

static void
add_token (Joint *joint, MwToken token)
{
  for (int i = 0; i < token.text.length; i++) {
    char c = token.text.text[i];

    if (!g_ascii_isdigit (c)) {
      joint->hash = 33 * joint->hash + (guchar) c;
      continue;
    }
    if (i == 0 || !g_ascii_isdigit (token.text.text[i - 1])) {
      joint->hash += (guint) joint->number;
      joint->number = 0;
    }
    joint->number = MIN (10 * joint->number + c - '0', G_MAXINT);
    joint->numbered = token;
    joint->head = joint->hash;
  }
}

static gboolean
skip_joint (MwScanner *scanner, int cols, Joint *joint)
{
  *joint = (Joint){ .number = -1 };
  for (int i = 0; i < LONGEST_JOINT; i++) {
    MwScanner ahead = *scanner;

    if (skip_row (&ahead, cols))
      return i > 0;
    add_token (joint, mw_scanner_next (scanner));
  }
  return FALSE;
}

/* A next statement that sets a row in some other way, as "map[9] = map[1];" does, must not cut the
 * grid short. Gives its number's token, or none. */
static MwToken
find_unread_row (MwScanner scanner, const Joint *last)
{
  Joint joint = { .number = -1 };

  for (int i = 0; last->number >= 0 && i < LONGEST_JOINT; i++) {
    add_token (&joint, mw_scanner_next (&scanner));
    if (joint.head == last->head && joint.number == last->number + 1)
      return joint.numbered;
  }
  return (MwToken){ 0 };
}

MwStatements
mw_statements_find (MwScanner scanner, int cols)
{
  MwStatements found = { 1, scanner };
  Joint last = { 0 };

  for (Joint joint; skip_joint (&scanner, cols, &joint); last = joint) {
    /* The first row is number 0 or 1. */
    gboolean follows = found.count == 1 ? joint.number <= 2
                                        : joint.number == (last.number < 0 ? -1 : last.number + 1);

    /* Counting from the start again begins another level. */
    if (found.count > 1 && (joint.hash != last.hash || (!follows && joint.number <= 1)))
      break;
    if (!follows && found.fault.type == MW_TOKEN_NONE)
      found.fault = joint.numbered;
    skip_row (&scanner, cols);
    found.end = scanner;
    found.count++;
  }
  if (found.count > 1 && found.fault.type == MW_TOKEN_NONE)
    found.fault = find_unread_row (found.end, &last);
  return found;
}

void
mw_statements_skip_to_row (MwScanner *scanner, int cols)
{
  skip_joint (scanner, cols, &(Joint){ 0 });
}
