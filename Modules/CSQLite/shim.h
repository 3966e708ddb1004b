#include <sqlite3.h>

/// Has SQLite copy the text, by a constant that Swift cannot import.
static inline int sectional_bind_text(sqlite3_stmt *statement, int index, const char *text, int count) {
  return sqlite3_bind_text(statement, index, text, count, SQLITE_TRANSIENT);
}
