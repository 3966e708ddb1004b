#include <time.h>

// Every C library has it, but glibc declares it only under a macro that Swift does not set.
char *strptime(const char *text, const char *format, struct tm *fields);
