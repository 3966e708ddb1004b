#if XML
  import Foundation
  import Sectional
  import SectionalData

  /// The server of a generated app, as it stands at one step. Its records come and go, and each response says which version
  /// of them it holds.
  struct GeneratedServer: Sendable {
    static let host: String = "https://simulation.test"
    private static let pageSize: Int = 14

    let version: Int

    var responses: [StubResponse] {
      [
        StubResponse("\(Self.host)/items*").withBody(making: { items(for: $0) }),
        StubResponse("\(Self.host)/details/*").withBody(making: { "\"details of \(Self.lastPart(of: $0))\"" }),
        StubResponse("\(Self.host)/images/*").withBody(making: { "\(30 + (Int(Self.lastPart(of: $0)) ?? 0) % 3 * 30)" }
        ),
        StubResponse("\(Self.host)/profile", body: #"{"name": "Version \#(version)"}"#),
        StubResponse("\(Self.host)/saves/*", method: "POST", body: "{}"),
      ]
    }

    private static func lastPart(of url: String) -> Substring { url.split(separator: "/").last ?? "" }

    private func items(for url: String) -> String {
      var fields: [Substring: String] = [:]
      for pair in url.drop(while: { $0 != "?" }).dropFirst().split(separator: "&") {
        fields[pair.prefix { $0 != "=" }] = String(pair.drop { $0 != "=" }.dropFirst())
      }
      // A later page is of the version that its first page had.
      let (query, version) = (fields["q"] ?? "", fields["version"].flatMap { Int($0) } ?? version)
      let (age, before) = (version / 6, fields["before"].flatMap { Int($0) } ?? .max)
      let all = (1...40 + age).reversed().filter {
        $0 < before && ($0 + age) % 9 != 0 && $0 % (query.count % 3 + 1) == 0
      }
      let page = all.prefix(Self.pageSize)
      let records = page.map { id in
        let title = "Item \(id)" + String(repeating: " and more", count: (id + age / 2) % 7 == 0 ? 5 : 0)
        return
          #"{"id": \#(id), "version": \#(version), "title": "\#(title)", "details": null, "star": false, "memo": "", "memo-of": null}"#
      }
      let next =
        all.count > page.count
        ? "\"\(Self.host)/items?q=\(query)&version=\(version)&before=\(page.last ?? 0)\"" : "null"
      return
        #"{"query": "\#(query.removingPercentEncoding ?? query)", "version": \#(version), "next": \#(next), "items": [\#(records.joined(separator: ","))]}"#
    }
  }
#endif
