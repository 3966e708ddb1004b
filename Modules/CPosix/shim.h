#include <stddef.h>
#include <time.h>

// Every C library has these, but glibc declares them only under a macro that Swift does not set.
char *strptime(const char *text, const char *format, struct tm *fields);
void *memmem(const void *whole, size_t wholeLength, const void *part, size_t partLength);

static inline const void *sectional_memmem(const void *whole, size_t wholeLength, const void *part, size_t partLength) {
  return memmem(whole, wholeLength, part, partLength);
}
