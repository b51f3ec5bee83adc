/* The tables of tictactoe.db. docs/formats.md describes them. */
#ifndef SCHEMA_H
#define SCHEMA_H

enum { SCHEMA_VERSION = 1 };

/* Step N takes a database from user_version N to N + 1. A released step never changes. */
extern const char *const SCHEMA_STEPS[SCHEMA_VERSION];

#endif
