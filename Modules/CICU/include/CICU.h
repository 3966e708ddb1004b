// ICU's own headers stay out of Swift's sight: they clash with the copy inside Foundation, and name each function by a
// macro. All text is UTF-8.
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma clang assume_nonnull begin

/// Room for a result. Each function that takes one returns the result's whole length, or -1 on failure.
typedef struct {
  unsigned char *_Nullable bytes;
  int capacity;
} SectionalICUBuffer;

typedef enum __attribute__((enum_extensibility(closed))) {
  SectionalICUUnitSecond,
  SectionalICUUnitMinute,
  SectionalICUUnitHour,
  SectionalICUUnitDay,
  SectionalICUUnitWeek,
  SectionalICUUnitMonth,
  SectionalICUUnitYear,
} SectionalICUUnit;

/// A locale, with the formatters that it has needed so far. One thread may use it at a time.
typedef struct SectionalICULocale SectionalICULocale;

/// The version of the library that is running, such as 72.1.
int sectional_icu_version(SectionalICUBuffer output);

/// Null for a tag that is not well-formed, or a language that ICU has no data for. An empty tag is the root locale.
SectionalICULocale *_Nullable sectional_icu_open(const char *tag);
void sectional_icu_close(SectionalICULocale *locale);

int sectional_icu_tag(SectionalICULocale *locale, SectionalICUBuffer output);
/// The index of the language that suits the locale best, among tags with commas between. It is -1 if none is close.
int sectional_icu_match(SectionalICULocale *locale, const char *tags);
bool sectional_icu_is_right_to_left(SectionalICULocale *locale);
int sectional_icu_number(SectionalICULocale *locale, const char *skeleton, const char *digits, SectionalICUBuffer output);
/// The style is `short`, `medium`, `long`, `full`, or a skeleton. The time is read in UTC.
int sectional_icu_date(SectionalICULocale *locale, const char *style, bool isGregorian, double seconds,
                       SectionalICUBuffer output);
/// From 0 for Sunday.
int sectional_icu_first_weekday(SectionalICULocale *locale);
int sectional_icu_relative(SectionalICULocale *locale, double amount, SectionalICUUnit unit, bool isNamed,
                           SectionalICUBuffer output);
/// The plural category of a number, in which zeros after the point count.
int sectional_icu_plural(SectionalICULocale *locale, const char *digits, SectionalICUBuffer output);
int sectional_icu_change_case(SectionalICULocale *locale, const unsigned char *_Nullable text, int count, bool toUpper,
                              SectionalICUBuffer output);
int sectional_icu_sort_key(SectionalICULocale *locale, const unsigned char *_Nullable text, int count,
                           SectionalICUBuffer output);
/// The label of the text's place in an index. Empty for text that is not in the locale's alphabet.
int sectional_icu_index_label(SectionalICULocale *locale, const char *text, SectionalICUBuffer output);
/// The language most likely to be written in the script of a text's first character: ko for Hangul.
int sectional_icu_language_of_script(const char *text, SectionalICUBuffer output);

/// The text with case and compatibility forms folded, and each accent apart from its letter.
int sectional_icu_decompose(const unsigned char *_Nullable text, int count, SectionalICUBuffer output);

/// Seconds east of Greenwich at a time, by ICU's own rules. False if there is no such zone.
bool sectional_icu_zone_offset(const char *zone, double seconds, int *offset);
int sectional_icu_canonical_zone(const char *zone, SectionalICUBuffer output);
int sectional_icu_system_zone(SectionalICUBuffer output);

/// A compiled regular expression. One thread may use it at a time.
typedef struct SectionalICUPattern SectionalICUPattern;

/// Null for a pattern that is malformed. The position then counts its characters up to the fault.
SectionalICUPattern *_Nullable sectional_icu_pattern_open(const unsigned char *_Nullable text, int count, int *position);
void sectional_icu_pattern_close(SectionalICUPattern *pattern);
/// 1 if the pattern is found, 0 if not, and -1 if the search ran out of steps or memory. A step is 10,000 operations.
int sectional_icu_pattern_find(SectionalICUPattern *pattern, const unsigned char *_Nullable text, int count, int steps);

#pragma clang assume_nonnull end
#ifdef __cplusplus
}
#endif
