#include <curl/curl.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

// Swift cannot call a function with a variable number of arguments.

static inline void sectional_curl_set_number(CURL *easy, CURLoption option, long value) {
  curl_easy_setopt(easy, option, value);
}

static inline void sectional_curl_set_text(CURL *easy, CURLoption option, const char *value) {
  curl_easy_setopt(easy, option, value);
}

static inline void sectional_curl_set_pointer(CURL *easy, CURLoption option, void *value) {
  curl_easy_setopt(easy, option, value);
}

static inline void sectional_curl_set_callback(CURL *easy, CURLoption option, curl_write_callback value) {
  curl_easy_setopt(easy, option, value);
}

static inline long sectional_curl_status(CURL *easy) {
  long status = 0;
  curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
  return status;
}

// Swift cannot see the macros that these need.

static inline void *sectional_use_utf8_locale(void) {
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
  return utf8 ? uselocale(utf8) : NULL;
}

static inline void sectional_restore_locale(void *earlier) {
  if (earlier) freelocale(uselocale((locale_t)earlier));
}
