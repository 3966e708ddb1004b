#include <sqlite3.h>

/// Has SQLite copy the text, by a constant that Swift cannot import.
static inline int sectional_bind_text(sqlite3_stmt *statement, int index, const char *text, int count) {
  return sqlite3_bind_text(statement, index, text, count, SQLITE_TRANSIENT);
}

static inline int sectional_bind_blob(sqlite3_stmt *statement, int index, const void *bytes, int count) {
  return sqlite3_bind_blob(statement, index, count ? bytes : "", count, SQLITE_TRANSIENT);
}

/// Swift cannot import this constant either.
static inline int sectional_readonly_directory(void) { return SQLITE_READONLY_DIRECTORY; }

/// A file system that differs from SQLite's own only in its clock.
typedef struct {
  sqlite3_vfs base;
  sqlite3_int64 now;
  char name[40];
} SectionalStoppedClock;

static inline int sectional_stopped_time(sqlite3_vfs *clock, sqlite3_int64 *now) {
  *now = ((SectionalStoppedClock *)clock)->now;
  return SQLITE_OK;
}

/// Registers a file system whose clock stays at the present moment. Unregister it, and then pass it to `sqlite3_free`.
static inline sqlite3_vfs *sectional_stop_clock(void) {
  sqlite3_vfs *system = sqlite3_vfs_find(0);
  SectionalStoppedClock *clock = system && system->iVersion >= 2 ? sqlite3_malloc(sizeof *clock) : 0;
  if (!clock) return 0;
  clock->base = *system;
  clock->base.zName = sqlite3_snprintf(sizeof clock->name, clock->name, "sectional-%p", clock);
  clock->base.xCurrentTimeInt64 = sectional_stopped_time;
  system->xCurrentTimeInt64(system, &clock->now);
  sqlite3_vfs_register(&clock->base, 0);
  return &clock->base;
}
