/* Parses YAML as Unity writes it, through libyaml.
 *
 * The root is an array of documents. Each is an array of its one value. Its text begins with its
 * "--- " line, and its name is the rest of that line: Unity's tags and its word "stripped" are not
 * valid YAML. A scalar is a number if it begins like one, and else a string. */
#pragma once

#include "formats/syntax/tree.h"

void mw_yaml_parse (MwTreeBuilder *builder);
