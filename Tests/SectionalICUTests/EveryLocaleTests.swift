#if ICU
  import SectionalCore
  import SectionalICU
  import SectionalPlugins
  import Testing

  @Suite struct EveryLocaleTests {
    private static let words: [String] = ["zebra", "Öl", "chata", "Ofen", "hora", "Яма", "张", "阿", "åsa", "ıs", "ix"]

    /// Prints a line for each locale that ICU has, aliases such as zh-TW included.
    private static let reference: String = #"""
      #include <stdio.h>
      #include <unicode/ucol.h>
      #include <unicode/udat.h>
      #include <unicode/udatpg.h>
      #include <unicode/unumberformatter.h>
      #include <unicode/ureldatefmt.h>
      #include <unicode/ustring.h>

      static UErrorCode status;
      static UChar text[256], pattern[256];

      static void put(void) {
        char bytes[1024];
        printf("\t%s", u_strToUTF8(bytes, 1024, NULL, text, -1, &status));
      }

      static void date(const char *locale, UDateFormatStyle style, const UChar *skeleton) {
        if (skeleton) {
          UDateTimePatternGenerator *generator = udatpg_open(locale, &status);
          udatpg_getBestPattern(generator, skeleton, -1, pattern, 256, &status);
          udatpg_close(generator);
        }
        UDateFormat *format = udat_open(skeleton ? UDAT_PATTERN : UDAT_NONE, style, locale, u"UTC", -1, pattern, -1, &status);
        udat_format(format, 1772719500000.0, text, 256, NULL, &status);
        udat_close(format);
        put();
      }

      static void number(const char *locale, const UChar *skeleton) {
        UNumberFormatter *formatter = unumf_openForSkeletonAndLocale(skeleton, -1, locale, &status);
        UFormattedNumber *result = unumf_openResult(&status);
        unumf_formatDecimal(formatter, "-1234567.891", -1, result, &status);
        unumf_resultToString(result, text, 256, &status);
        put();
      }

      int main(void) {
        const UChar *words[] = {\#(words.map { "u\"\($0)\"" }.joined(separator: ", "))};
        UEnumeration *all = uloc_openAvailableByType(ULOC_AVAILABLE_WITH_LEGACY_ALIASES, &status);
        for (const char *name; (name = uenum_next(all, NULL, &status));) {
          char tag[64], locale[64];
          uloc_toLanguageTag(name, tag, 64, 0, &status);
          uloc_forLanguageTag(tag, locale, 64, NULL, &status);
          printf("%s\t%d", tag, uloc_isRightToLeft(locale));
          for (int style = UDAT_SHORT; style >= UDAT_FULL; style--) date(locale, style, NULL);
          date(locale, UDAT_PATTERN, u"yMMMM");
          date(locale, UDAT_PATTERN, u"y");
          date(locale, UDAT_PATTERN, u"jm");
          number(locale, u"");
          number(locale, u"currency/EUR");
          number(locale, u"percent scale/100 precision-integer");
          number(locale, u"compact-short");
          URelativeDateTimeFormatter *relative =
              ureldatefmt_open(locale, NULL, UDAT_STYLE_LONG, UDISPCTX_CAPITALIZATION_NONE, &status);
          ureldatefmt_formatNumeric(relative, -3, UDAT_REL_UNIT_HOUR, text, 256, &status);
          put();
          u_strToUpper(text, 256, u"iά", -1, locale, &status);
          put();
          UCollator *collator = ucol_open(locale, &status);
          printf("\t");
          for (int i = 1; i < \#(words.count); i++) printf("%d", ucol_strcoll(collator, words[i - 1], -1, words[i], -1) <= 0);
          printf("\n");
        }
        return U_FAILURE(status);
      }
      """#

    @Test func eachLocaleShowsWhatICUItselfDoes() throws {
      let lines = try outputOfProgram(Self.reference, libraries: "-licui18n -licuuc")
      let (date, now) = (try time("2026-03-05T14:05:00Z"), try time("2026-03-05T17:05:00Z"))
      #expect(lines.count > 500)
      for line in lines {
        var environment = LayoutEnvironment()
        try environment.adopt(locale: line[0])
        let own = environment.localizer
        let styles: [NumberStyle] = [.decimal(), .currency("EUR"), .percent(), .compact]
        let numbers = try styles.map { try own.format(digits: "-1234567.891", as: $0) }
        let order = zip(Self.words, Self.words.dropFirst()).map {
          own.sorted([$0, $1], by: \.self)[0] == $0 ? "1" : "0"
        }
        var shown = [line[0], environment.direction == .rightToLeft ? "1" : "0"]
        shown += try DateStyle.allCases.map { try own.format(date, as: $0) } + numbers
        shown += [try own.format(date, relativeTo: now), own.uppercased("iά"), order.joined()]
        #expect(shown == line)
        #expect(own.digits(ofTyped: numbers[0]) == "-1234567.891", "\(line[0])")
        #expect(
          DecimalNumber("-1234.25").flatMap { own.digits(ofTyped: own.typedSpelling(of: $0)) } == "-1234.25",
          "\(line[0])")
      }
    }
  }
#endif
