#ifdef SECTIONAL_ICU
#include "CICU.h"

#include <cstring>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <unicode/alphaindex.h>
#include <unicode/coll.h>
#include <unicode/datefmt.h>
#include <unicode/gregocal.h>
#include <unicode/localematcher.h>
#include <unicode/normalizer2.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>
#include <unicode/regex.h>
#include <unicode/reldatefmt.h>
#include <unicode/ures.h>
#include <unicode/uscript.h>

using namespace icu;

struct SectionalICULocale {
  Locale locale;
  std::unique_ptr<Collator> collator;
  std::unique_ptr<AlphabeticIndex::ImmutableIndex> index;
  std::unique_ptr<PluralRules> plurals;
  std::unique_ptr<RelativeDateTimeFormatter> relative;
  std::map<std::string, number::LocalizedNumberFormatter> numbers;
  std::map<std::string, std::unique_ptr<DateFormat>> dates;
  std::map<std::string, int> matches;
};

static int put(const UnicodeString &text, UErrorCode status, SectionalICUBuffer output) {
  CheckedArrayByteSink sink(reinterpret_cast<char *>(output.bytes), output.capacity);
  text.toUTF8(sink);
  return U_FAILURE(status) ? -1 : sink.NumberOfBytesAppended();
}

static UnicodeString unicode(const unsigned char *text, int count) {
  return UnicodeString::fromUTF8(StringPiece(reinterpret_cast<const char *>(text), count));
}

int sectional_icu_version(SectionalICUBuffer output) {
  UVersionInfo version;
  char text[U_MAX_VERSION_STRING_LENGTH];
  u_getVersion(version);
  u_versionToString(version, text);
  return put(UnicodeString::fromUTF8(text), U_ZERO_ERROR, output);
}

SectionalICULocale *sectional_icu_open(const char *tag) {
  UErrorCode status = U_ZERO_ERROR;
  Locale locale = Locale::forLanguageTag(tag, status);
  if (U_FAILURE(status) || (*tag && !*locale.getLanguage())) return nullptr;
  // For an unknown language ICU falls back on the machine's own locale. `ures_openDirect` would say so too, but it
  // caches a bundle without its parents, which spoils every later formatter for an alias such as nb or zh-TW.
  if (*tag) ures_close(ures_open(nullptr, locale.getLanguage(), &status));
  return U_FAILURE(status) || status == U_USING_DEFAULT_WARNING ? nullptr : new SectionalICULocale{locale};
}

void sectional_icu_close(SectionalICULocale *own) { delete own; }

int sectional_icu_tag(SectionalICULocale *own, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString tag = UnicodeString::fromUTF8(own->locale.toLanguageTag<std::string>(status));
  return put(tag, status, output);
}

int sectional_icu_match(SectionalICULocale *own, const char *tags) {
  if (auto known = own->matches.find(tags); known != own->matches.end()) return known->second;
  UErrorCode status = U_ZERO_ERROR;
  LocaleMatcher::Builder builder;
  std::istringstream list(tags);
  for (std::string tag; std::getline(list, tag, ',');) builder.addSupportedLocale(Locale(tag.c_str()));
  int index = builder.build(status).getBestMatchResult(own->locale, status).getSupportedIndex();
  return own->matches[tags] = U_SUCCESS(status) ? index : -1;
}

bool sectional_icu_is_right_to_left(SectionalICULocale *own) { return own->locale.isRightToLeft(); }

int sectional_icu_number(SectionalICULocale *own, const char *skeleton, const char *digits, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  if (!own->numbers.count(skeleton)) {
    auto formatter = number::NumberFormatter::forSkeleton(UnicodeString::fromUTF8(skeleton), status);
    if (U_FAILURE(status)) return -1;
    own->numbers[skeleton] = formatter.locale(own->locale);
  }
  UnicodeString text = own->numbers[skeleton].formatDecimal(digits, status).toString(status);
  return put(text, status, output);
}

static DateFormat *makeDateFormat(const std::string &style, const Locale &locale, UErrorCode &status) {
  const std::map<std::string, DateFormat::EStyle> styles = {
      {"short", DateFormat::kShort}, {"medium", DateFormat::kMedium}, {"long", DateFormat::kLong}, {"full", DateFormat::kFull}};
  DateFormat *format = styles.count(style)
                           ? DateFormat::createDateInstance(styles.at(style), locale)
                           : DateFormat::createInstanceForSkeleton(UnicodeString::fromUTF8(style), locale, status);
  Calendar *calendar = Calendar::createInstance(*TimeZone::getGMT(), locale, status);
  if (!format || !calendar) return nullptr;
  // ISO 8601 has no Julian dates.
  if (auto gregorian = dynamic_cast<GregorianCalendar *>(calendar)) gregorian->setGregorianChange(-1e15, status);
  format->adoptCalendar(calendar);
  return format;
}

int sectional_icu_date(SectionalICULocale *own, const char *style, bool isGregorian, double seconds,
                       SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  auto &format = own->dates[std::string(isGregorian ? "gregorian " : "") + style];
  if (!format) {
    Locale locale = own->locale;
    if (isGregorian) locale.setKeywordValue("calendar", "gregorian", status);
    format.reset(makeDateFormat(style, locale, status));
  }
  UnicodeString text;
  return format ? put(format->format(seconds * 1000, text), status, output) : -1;
}

int sectional_icu_first_weekday(SectionalICULocale *own) {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<Calendar> calendar(Calendar::createInstance(*TimeZone::getGMT(), own->locale, status));
  return calendar ? calendar->getFirstDayOfWeek(status) - UCAL_SUNDAY : 0;
}

struct SectionalICUPattern {
  std::unique_ptr<RegexPattern> compiled;
  std::unique_ptr<RegexMatcher> matcher;
  // The matcher refers to its text, and does not copy it.
  UnicodeString text;
};

SectionalICUPattern *sectional_icu_pattern_open(const unsigned char *text, int count, int *position) {
  UErrorCode status = U_ZERO_ERROR;
  UParseError error = {};
  auto own = std::make_unique<SectionalICUPattern>();
  own->compiled.reset(RegexPattern::compile(unicode(text, count), UREGEX_ERROR_ON_UNKNOWN_ESCAPES, error, status));
  *position = error.offset;
  if (U_SUCCESS(status)) own->matcher.reset(own->compiled->matcher(status));
  return U_SUCCESS(status) ? own.release() : nullptr;
}

void sectional_icu_pattern_close(SectionalICUPattern *own) { delete own; }

int sectional_icu_pattern_find(SectionalICUPattern *own, const unsigned char *text, int count, int steps) {
  UErrorCode status = U_ZERO_ERROR;
  own->text = unicode(text, count);
  own->matcher->reset(own->text).setTimeLimit(steps, status);
  bool isFound = own->matcher->find(status);
  return U_FAILURE(status) ? -1 : isFound;
}

int sectional_icu_relative(SectionalICULocale *own, double amount, SectionalICUUnit unit, bool isNamed,
                           SectionalICUBuffer output) {
  const URelativeDateTimeUnit units[] = {UDAT_REL_UNIT_SECOND, UDAT_REL_UNIT_MINUTE, UDAT_REL_UNIT_HOUR, UDAT_REL_UNIT_DAY,
                                         UDAT_REL_UNIT_WEEK,   UDAT_REL_UNIT_MONTH,  UDAT_REL_UNIT_YEAR};
  UErrorCode status = U_ZERO_ERROR;
  if (!own->relative) own->relative.reset(new RelativeDateTimeFormatter(own->locale, status));
  if (U_FAILURE(status)) return own->relative.reset(), -1;
  UnicodeString text;
  if (isNamed) own->relative->format(amount, units[unit], text, status);
  else own->relative->formatNumeric(amount, units[unit], text, status);
  return put(text, status, output);
}

int sectional_icu_plural(SectionalICULocale *own, const char *digits, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  if (!own->plurals) own->plurals.reset(PluralRules::forLocale(own->locale, status));
  if (!own->plurals) return -1;
  const char *point = std::strchr(digits, '.');
  auto precision = number::Precision::fixedFraction(point ? std::strlen(point + 1) : 0);
  auto shown = number::NumberFormatter::withLocale(Locale::getRoot()).precision(precision).formatDecimal(digits, status);
  UnicodeString category = own->plurals->select(shown, status);
  return put(category, status, output);
}

int sectional_icu_change_case(SectionalICULocale *own, const unsigned char *text, int count, bool toUpper,
                              SectionalICUBuffer output) {
  UnicodeString result = unicode(text, count);
  return put(toUpper ? result.toUpper(own->locale) : result.toLower(own->locale), U_ZERO_ERROR, output);
}

int sectional_icu_sort_key(SectionalICULocale *own, const unsigned char *text, int count, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  if (!own->collator) own->collator.reset(Collator::createInstance(own->locale, status));
  return own->collator ? own->collator->getSortKey(unicode(text, count), output.bytes, output.capacity) : -1;
}

int sectional_icu_index_label(SectionalICULocale *own, const char *text, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  if (!own->index) own->index.reset(AlphabeticIndex(own->locale, status).buildImmutableIndex(status));
  if (!own->index) return -1;
  auto bucket = own->index->getBucket(own->index->getBucketIndex(UnicodeString::fromUTF8(text), status));
  bool isLetter = bucket && bucket->getLabelType() == U_ALPHAINDEX_NORMAL;
  return put(isLetter ? bucket->getLabel() : UnicodeString(), status, output);
}

int sectional_icu_language_of_script(const char *text, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  const char *script = uscript_getShortName(uscript_getScript(UnicodeString::fromUTF8(text).char32At(0), &status));
  if (!script) return -1;
  Locale locale((std::string("und_") + script).c_str());
  locale.addLikelySubtags(status);
  return put(UnicodeString::fromUTF8(locale.getLanguage()), status, output);
}

int sectional_icu_decompose(const unsigned char *text, int count, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  auto normalizer = Normalizer2::getInstance(nullptr, "nfkc_cf", UNORM2_DECOMPOSE, status);
  if (!normalizer) return -1;
  UnicodeString result = normalizer->normalize(unicode(text, count), status);
  return put(result, status, output);
}

bool sectional_icu_zone_offset(const char *name, double seconds, int *offset) {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<TimeZone> zone(TimeZone::createTimeZone(UnicodeString::fromUTF8(name)));
  int32_t standard = 0, saving = 0;
  zone->getOffset(seconds * 1000, false, standard, saving, status);
  *offset = (standard + saving) / 1000;
  return U_SUCCESS(status) && *zone != TimeZone::getUnknown();
}

int sectional_icu_canonical_zone(const char *name, SectionalICUBuffer output) {
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString canonical;
  TimeZone::getCanonicalID(UnicodeString::fromUTF8(name), canonical, status);
  return put(canonical, status, output);
}

int sectional_icu_system_zone(SectionalICUBuffer output) {
  UnicodeString name;
  return put(std::unique_ptr<TimeZone>(TimeZone::detectHostTimeZone())->getID(name), U_ZERO_ERROR, output);
}
#endif
