import SectionalData
import Testing

@Suite struct WebRequestTests {
  @Test(arguments: [
    ("https://a.test/api", true), ("https://A.test:443/api/x?y=/../..", true), ("https://me:pw@a.test/api/x", true),
    ("https://a.test/x/../api/y", true), ("https://a.test/%61pi/a%2Fb", true), ("https://a.test/apis", false),
    ("https://a.test/", false), ("http://a.test/api/", false), ("https://a.test:444/api/", false),
    ("https://a.test.b.test/api/", false), ("https://a.test@b.test/api/", false), ("https://a.test/api/../x", false),
    ("https://a.test/api/%2e%2e/x", false), ("https://a.test/api/..%2fx", false), ("https://a.test?/api/", false),
    ("https://a.test/api/..;/x", false), ("/api/x", false),
  ])
  func aServiceCoversOnlyWhatLiesUnderIt(url: String, isCovered: Bool) {
    #expect(WebService("https://a.test/api/", headers: [:]).covers(url) == isCovered)
    #expect(WebService("https://a.test/api", headers: [:]).covers(url) == isCovered)
  }

  @Test func theNearestHeaderWins() {
    var request = WebRequest("https://a.test/v1/x", headers: ["B": "own", "c": nil])
    request.services = [
      WebService("https://a.test/v1/", headers: ["A": "narrow"]),
      WebService("https://a.test/", headers: ["a": "wide", "b": "wide", "C": "wide", "d": "wide"]),
      WebService("https://b.test/", headers: ["e": "other"]),
    ]
    #expect(request.allHeaders == ["a": "narrow", "b": "own", "d": "wide"])
    #expect("\(request) \(request.services)".contains("wide") == false)
  }

  @Test(arguments: [["A": "x\r\nB: y"], ["A": "x\n"], ["A": "x\0"], ["A: x": "x"], ["": "x"], ["Host": "x"]])
  func aMalformedHeaderIsRefusedWithoutItsValue(headers: [String: String?]) throws {
    let fault = try #require(WebRequest("https://a.test/", headers: headers).fault)
    #expect(!fault.description.contains("x"))
  }

  @Test(arguments: [
    ("POST", 301, "GET"), ("POST", 302, "GET"), ("PUT", 302, "PUT"), ("DELETE", 303, "GET"), ("HEAD", 303, "HEAD"),
    ("POST", 307, "POST"), ("PATCH", 308, "PATCH"), ("GET", 300, nil), ("GET", 304, nil), ("POST", 201, nil),
  ])
  func aRedirectKeepsOrDropsTheMethod(method: String, status: Int, next: String?) throws {
    let request = WebRequest("https://a.test/a/b", method: method, headers: ["A": "1"], body: .form([]))
    let response = WebResponse(url: request.url, status: status, headers: ["Location": "c"])
    let redirected = try request.redirected(by: response, after: 0, limit: 1)
    #expect(redirected?.method == next)
    guard let redirected else { return }
    #expect(redirected.url == "https://a.test/a/c")
    #expect(redirected.allHeaders["a"] == "1")
    #expect((redirected.body == nil) == (next != method))
  }

  @Test func linksAreReadAsTheStandardSays() {
    func links(_ header: String) -> [String: String] {
      WebResponse(url: "https://a.test/x/list?page=1", headers: ["Link": header]).links
    }
    #expect(links("<?page=2>; rel=next") == ["next": "https://a.test/x/list?page=2"])
    #expect(
      links(#"</a,b;c>; title="x, <y>; rel=\"no\""; REL = "Next  last"; rel=up,<d>;rel=next , <../e>;rel=prev"#) == [
        "next": "https://a.test/a,b;c", "last": "https://a.test/a,b;c", "prev": "https://a.test/e",
      ])
    #expect(links(##"</a>; rel=next; anchor="#other""##) == [:])
    for broken in ["", "<", "<a", "rel=next", "<a>;", "<a>; rel", ";;,,"] { #expect(links(broken) == [:]) }
  }

  @Test func aFormIsEncodedAsABrowserWould() {
    let body = WebRequest.Body.form([("a b", "1+1=2&é\n"), ("a b", "")])
    #expect(String(decoding: body.bytes, as: UTF8.self) == "a+b=1%2B1%3D2%26%C3%A9%0A&a+b=")
  }

  @Test func aResponseThatOvertakesAWriteIsNotFresh() {
    var cache = ResponseCache { _ in nil }
    let request = WebRequest("https://a.test/x")
    let early = cache.lookUp(request, at: 0)
    cache.noteWrite(to: "https://a.test/y")
    _ = cache.receive(
      WebResponse(url: request.url, headers: ["Cache-Control": "max-age=60"]), for: request, after: early, at: 0)
    #expect(cache.lookUp(request, at: 1).fresh == nil)
  }
}
