import SectionalData
import Testing

@Suite struct URLTests {
  /// What stands in braces came from a binding.
  @Test(arguments: [
    ("https://a.test/s?q={a&b=c/d #é+}&n={1}", "https://a.test/s?q=a%26b%3Dc%2Fd%20%23%C3%A9%2B&n=1"),
    ("https://a.test/{x/y z?%}.json", "https://a.test/x/y%20z%3F%25.json"),
    ("{https://a.test/a%20b?c=d}&e={/}", "https://a.test/a%20b?c=d&e=%2F"),
    ("http://{a.test:80}/{a:b}", "http://a.test:80/a%3Ab"),
    ("http://a.test{@b.test}/", "http://a.test%40b.test/"),
  ])
  func aBoundValueStaysWhatItIs(pattern: String, expected: String) {
    var (text, values) = ("", [Range<Int>]())
    for (index, piece) in pattern.split(omittingEmptySubsequences: false, whereSeparator: "{}".contains).enumerated() {
      if index % 2 == 1 { values.append(text.utf8.count..<text.utf8.count + piece.utf8.count) }
      text += piece
    }
    #expect(text.encodingForURL(values) == expected)
  }

  /// The first rows are from section 5.4 of RFC 3986.
  @Test(arguments: [
    ("g", "http://u:p@a/b/c/g"), ("../../../g", "http://u:p@a/g"), ("?y", "http://u:p@a/b/c/d;p?y"),
    ("//g", "http://g"), ("g;x=1/../y", "http://u:p@a/b/c/y"), ("g?y/../x", "http://u:p@a/b/c/g?y/../x"),
    ("..", "http://u:p@a/b/"), ("https://b/x", "https://b/x"),
  ])
  func aReferenceResolvesAgainstItsBase(reference: String, expected: String) {
    #expect(reference.resolved(against: "http://u:p@a/b/c/d;p?q") == expected)
  }

  @Test func anEscapeIsNotEscapedAgain() {
    #expect("x%20y z?a[]=1".resolved(against: "http://a/").asSentURL.hasPrefix("http://a/x%20y%20z?a"))
  }

  @Test func aMessageShowsNoSecret() {
    #expect("https://name:p@ss@a.test/x@y?key=1#z".withoutSecrets == "https://a.test/x@y")
    #expect("a/b?c".withoutSecrets == "a/b?c")
  }
}
