#if ICU
  import Foundation
  import SectionalCore
  import SectionalData
  import SectionalPlugins
  import Testing

  @testable import SectionalICU

  @Suite struct TimeZoneTests {
    private static let hasDatabase: Bool = FileManager.default.fileExists(atPath: "/usr/share/zoneinfo/zone.tab")

    /// Prints each zone of the system with instants from 1970 to 2070, which lie on both sides of every change of offset.
    private static let reference: String = #"""
      #include <stdio.h>
      #include <stdlib.h>
      #include <time.h>

      static long offset(time_t instant) { return localtime(&instant)->tm_gmtoff; }

      static void show(const char *zone) {
        setenv("TZ", zone, 1);
        printf("%s\t0\t%ld", zone, offset(0));
        for (time_t start = 0, step = 50 * 86400; start < 3155760000; start += step) {
          time_t low = start, high = start + step;
          if (offset(low) == offset(high)) continue;
          while (high - low > 1) *(offset((low + high) / 2) == offset(start) ? &low : &high) = (low + high) / 2;
          printf("\t%ld\t%ld\t%ld\t%ld", low, offset(low), high, offset(high));
        }
        printf("\n");
      }

      int main(void) {
        FILE *table = fopen("/usr/share/zoneinfo/zone.tab", "r");
        for (char line[512], zone[512]; fgets(line, 512, table);)
          if (*line != '#' && sscanf(line, "%*s %*s %s", zone) == 1) show(zone);
        show("CET-1CEST,M3.5.0,M10.5.0/3");
        show("<+0330>-3:30<+0430>,J79/24,263/24");
      }
      """#

    @Test(.enabled(if: hasDatabase)) func eachZoneChangesItsClocksWhenTheCLibraryDoes() throws {
      let lines = try outputOfProgram(Self.reference)
      #expect(lines.count > 300)
      for line in lines {
        let rules = try #require(TimeZoneRules.named(line[0]))
        let numbers = line.dropFirst().compactMap { Double($0) }
        let mistake = stride(from: 0, to: numbers.count, by: 2).first {
          rules.offset(at: numbers[$0]) != numbers[$0 + 1]
        }
        #expect(mistake.map { numbers[$0] } == nil, "\(line[0])")
      }
    }

    @Test(.enabled(if: hasDatabase)) func aFileThatIsCutShortDoesNotTrap() throws {
      let bytes = Array(try Data(contentsOf: URL(fileURLWithPath: "/usr/share/zoneinfo/Asia/Tokyo")))
      let offsets = Set((0...bytes.count).compactMap { ZoneFile(Array(bytes.prefix($0)))?.offset(at: 0) })
      #expect(offsets == [32_400.0])
    }

    @Test func aFixedOffsetIsAZoneAndAPathIsNot() throws {
      #expect(try localizer(nil, in: "GMT+05:30").format(time("2026-03-05T00:00:00Z"), as: .time) == "05:30")
      for name in ["../zoneinfo/UTC", "/usr/share/zoneinfo/UTC", "Europe", "zone.tab", ""] {
        #expect(throws: LoadError.self, "\(name)") { try localizer(nil, in: name) }
      }
    }

    @Test(arguments: [
      ("2026-03-29", "2026-03-28T23:00:00Z"), ("2026-03-29 02:30", "2026-03-29T01:30:00Z"),
      ("2026-03-29 03:00", "2026-03-29T01:00:00Z"), ("2026-10-25 02:30", "2026-10-25T00:30:00Z"),
      ("2026-10-25 03:00", "2026-10-25T02:00:00Z"),
    ])
    func aTimeWithNoZoneIsOnTheReadersClock(clock: String, instant: String) throws {
      #expect(try localizer(nil, in: "Europe/Berlin").instant(of: time(clock)) == time(instant).instant)
    }
  }
#endif
