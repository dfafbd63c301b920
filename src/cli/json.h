#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <jansson.h>

/* Writes the value and a newline to standard output, and releases it. */
void print_json(json_t *value);

#endif
