#include <stddef.h>
#include <time.h>

// Every C library has this, but glibc declares it only under a macro that Swift does not set.
void *memmem(const void *whole, size_t wholeLength, const void *part, size_t partLength);

static inline const void *sectional_memmem(const void *whole, size_t wholeLength, const void *part, size_t partLength) {
  return memmem(whole, wholeLength, part, partLength);
}
