/* Brings in the text files that releases 1.0 to 1.2 kept in the state folder. */
#ifndef OLD_FILES_H
#define OLD_FILES_H

#include "database.h"

/*
 * Stores them in one transaction, and then moves them to old/. A file that is of no use stays, and
 * fills `notice` only the first time. With no such files, it does not touch the database.
 */
void old_files_import(struct database *database, struct text *notice);

#endif
